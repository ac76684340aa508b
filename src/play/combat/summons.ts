/** Brings summons into play and takes them out of it. Only a GM may create and delete actors and tokens. */
import { fighterOf } from "../../data/actor/fighter.ts";
import { combatantsOf, combatOf, presentTokensOf } from "../../data/actor/in-play.ts";
import { allSummons, summonedBy, summonId, summonSource } from "../../data/actor/summons.ts";
import { numberIn, withNumber, withoutNumber } from "../../platform/copy-names.ts";
import type { Point } from "../../platform/grid.ts";
import { documentName, findActor, findDocument } from "../../platform/lookup.ts";
import { createOnce, deleteOnce } from "../../platform/once.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createToken, isFree } from "../../platform/tokens.ts";
import { range } from "../../rules/common/numbers.ts";

type Actor = Actor.Implementation;
type Placed = TokenDocument.Implementation;

const FARTHEST_PLACE = 3;

/** A summon arrives whole, whatever has happened to the actor that it copies. */
const UNHURT = { vida: { value: null }, energia: { value: null }, dyingTurns: 0, dead: false };

/** The top left corner of the nearest free place around a token. */
function placeBeside({ _source: { x, y, width } }: Placed, scene: Scene.Implementation, summon: Actor): Point {
  const { size } = scene.grid;
  const steps = range(-FARTHEST_PLACE, FARTHEST_PLACE + Math.ceil(width));
  const places = steps
    .flatMap((row) => steps.map((column) => ({ row, column })))
    .sort((a, b) => Math.hypot(a.row, a.column) - Math.hypot(b.row, b.column))
    .map(({ row, column }) => ({ x: x + column * size, y: y + row * size }));
  return places.find((corner) => Math.min(corner.x, corner.y) >= 0 && isFree(scene, corner, summon)) ?? { x, y };
}

/** The token stands on its summoner's side and Level, and is hidden if theirs is. */
async function placeSummon(summon: Actor, anchor: Placed | undefined): Promise<Placed | undefined> {
  const scene = anchor?.parent;
  if (!anchor || !scene) return undefined;
  const _id = summon.id ?? "";
  const { hidden, disposition, elevation } = anchor;
  const level: unknown = Reflect.get(anchor._source, "level");
  const like = { _id, hidden, disposition, elevation, ...(level ? { level } : {}) };
  return createOnce(
    () => scene.tokens.get(_id),
    () => createToken(summon, scene, placeBeside(anchor, scene, summon), like),
  );
}

/** It acts on its summoner's initiative. */
async function joinCombat(summon: Actor, summoner: Actor, token: Placed | undefined): Promise<void> {
  const combat = combatOf(summoner);
  const beside = combatantsOf(summoner).find((one) => one.combat === combat);
  if (!combat || !beside) return;
  const _id = summon.id ?? "";
  const { initiative, hidden } = beside;
  const data = { _id, actorId: _id, tokenId: token?.id, sceneId: token?.parent?.id, initiative, hidden };
  await createOnce(
    () => combat.combatants.get(_id),
    () => combat.createEmbeddedDocuments("Combatant", [data], { keepId: true }),
  );
}

/**
 * The lowest number that no namesake on the scene has, or null if there is no namesake. One in hiding counts only for
 * a summon that is hidden too, so that no number tells of it.
 */
function freeNumber(name: string, anchor: Placed | undefined): number | null {
  if (!anchor?.parent || !game.settings.get(SYSTEM_ID, "numberCopies")) return null;
  const taken = anchor.parent.tokens
    .filter((token) => withoutNumber(token.name) === withoutNumber(name) && (anchor.hidden || !token.hidden))
    .map((token) => numberIn(token.name) ?? 1);
  return taken.length ? (range(1, taken.length + 1).find((number) => !taken.includes(number)) ?? null) : null;
}

export function requireSummonSource(name: string): string {
  const uuid = summonSource(name);
  if (!uuid) throw new Refusal("FL.ActionCard.Refusal.noSummon", { name: documentName(name) });
  return uuid;
}

/** Creates the summon that one of an actor's conditions stands for, with its token and its place in the combat. */
export async function summon(summoner: Actor, conditionId: string): Promise<void> {
  const condition = summoner.items.get(conditionId);
  const name = condition?.getFlag(SYSTEM_ID, "summons");
  if (!condition || !name) return;
  const source = await findDocument(requireSummonSource(name));
  if (!(source instanceof Actor) || !fighterOf(source)) throw new Refusal("FL.Condition.notBearer", { name });
  const _id = summonId(summoner.uuid, conditionId);
  const data = source.toObject();
  const [anchor] = presentTokensOf(summoner);
  // Those that it replaces give up their numbers and their places first.
  await dismissSummons();
  const number = freeNumber(source.prototypeToken.name, anchor) ?? numberIn(condition.name);
  const numbered = (text: string): string => (number ? withNumber(text, number) : text);
  foundry.utils.mergeObject(data.system, UNHURT, { insertKeys: false });
  const copy = {
    ...data,
    ...{ _id, name: numbered(data.name), folder: null, ownership: { ...summoner.ownership } },
    prototypeToken: { ...data.prototypeToken, name: numbered(source.prototypeToken.name), actorLink: true },
    flags: {
      ...data.flags,
      [SYSTEM_ID]: { ...data.flags[SYSTEM_ID], summonedBy: { uuid: summoner.uuid, conditionId } },
    },
  };
  const actor = await createOnce(
    () => game.actors.get(_id),
    () => Actor.implementation.create(copy, { keepId: true }),
  );
  if (actor) await joinCombat(actor, summoner, await placeSummon(actor, anchor));
}

async function deleteTokensAndCombatants({ id: summonedId }: Actor): Promise<void> {
  const isIts = ({ actorId }: { actorId: string | null }): boolean => actorId === summonedId;
  for (const { combatants } of game.combats) {
    for (const { id } of combatants.filter(isIts)) await deleteOnce(() => combatants.get(id ?? ""));
  }
  for (const { tokens } of game.scenes) {
    for (const { id } of tokens.filter(isIts)) await deleteOnce(() => tokens.get(id ?? ""));
  }
}

/** Deletes every summon whose condition has ended, or whose summoner is gone. */
export async function dismissSummons(): Promise<void> {
  for (const actor of allSummons()) {
    const link = summonedBy(actor);
    if (!link || findActor(link.uuid)?.items.has(link.conditionId)) continue;
    await deleteTokensAndCombatants(actor);
    await deleteOnce(() => game.actors.get(actor.id ?? ""));
  }
}

/** Foundry leaves the tokens of a deleted actor. An undo may have brought the summon back by the time this runs. */
export async function clearDeletedSummon(deleted: Actor): Promise<void> {
  if (summonedBy(deleted) && !game.actors.has(deleted.id ?? "")) await deleteTokensAndCombatants(deleted);
}
