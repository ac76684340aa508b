/** Plays a Fratura's scenes. Each step adds only what is missing, so it is safe to repeat. */
import { clockOf } from "../../data/actor/clock.ts";
import { isDefeated } from "../../data/actor/defeat.ts";
import type { FraturaData, FraturaScene, Link } from "../../data/actor/fratura.ts";
import { partyMembers } from "../../data/actor/parties.ts";
import { derivedId } from "../../platform/ids.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { fitExtraTurns } from "../../play/turns/combatants.ts";
import { range } from "../../rules/common/numbers.ts";
import { tokenDataFor } from "../party/place.ts";
import { clockInWorld, findClock, findOpponent, opponentInWorld } from "./links.ts";
import { placeClock, placeOn, type Stage, stageOf } from "./stage.ts";

type Token = TokenDocument.Implementation;

/** Two buttons pressed one after the other would otherwise both make the Scene. */
const inTurn = serialQueue();

export function requireInWorld({ parent }: FraturaData): void {
  requireGM();
  if (parent.pack) throw new Refusal("FL.Fratura.Refusal.inCompendium", { name: parent.name });
}

function tokensOf({ scene }: Stage, actor: Actor.Implementation): Token[] {
  return scene.tokens.filter(({ actorId }) => actorId === actor.id);
}

/** A Time clock counts every round of any combat, so only those of the scene in play may run. */
export async function runOnlyClocks(fratura: FraturaData, running: Link[], resumed: Link[] = []): Promise<void> {
  for (const link of [fratura, ...fratura.scenes].flatMap(({ clocks }) => clocks)) {
    const clock = clockOf(await findClock(fratura, link));
    const paused = !running.some(({ uuid }) => uuid === link.uuid);
    if (clock?.kind !== "tempo" || clock.parent.pack || clock.paused === paused) continue;
    if (paused || resumed.some(({ uuid }) => uuid === link.uuid)) await clock.parent.update({ system: { paused } });
  }
}

/** The Scene is shown last, because Foundry would be drawing it while the tokens arrive. */
async function enter(fratura: FraturaData, entry: FraturaScene, stage: Stage): Promise<void> {
  for (const member of partyMembers()) {
    if (!tokensOf(stage, member).length) await placeOn(stage, "P", member, tokenDataFor(member));
  }
  const clocks = [...fratura.clocks, ...entry.clocks];
  const arriving: Link[] = [];
  for (const link of clocks) {
    const clock = (await findClock(fratura, link)) && (await clockInWorld(fratura, link));
    if (!clock || tokensOf(stage, clock).length) continue;
    await placeClock(stage, clock);
    arriving.push(link);
  }
  // A clock that the GM has paused during this scene stays paused. Several scenes may share the active Scene.
  await runOnlyClocks(fratura, clocks, stage.scene.active ? arriving : clocks);
  await (stage.scene.active ? stage.scene.view() : stage.scene.activate());
}

/** Refuses before anything is placed, so that an encounter never arrives with a part missing. */
async function requireOpponents({ name, opponents }: FraturaScene): Promise<void> {
  if (!opponents.length) throw new Refusal("FL.Fratura.Refusal.noOpponents", { name });
  for (const link of opponents)
    if (!(await findOpponent(link))) throw new Refusal("FL.Refusal.actorGone", { name: link.name });
}

async function placeHidden(entry: FraturaScene, stage: Stage): Promise<Token[]> {
  const tokens: Token[] = [];
  for (const link of entry.opponents) {
    const actor = await opponentInWorld(link);
    // Linked tokens share one Vida, so several of one actor must be copies.
    const actorLink = actor.prototypeToken.actorLink && link.count === 1;
    for (const copy of range(1, link.count)) {
      const _id = (actorLink && tokensOf(stage, actor)[0]?.id) || derivedId(entry.id, link.uuid, copy);
      if (!stage.scene.tokens.has(_id)) await placeOn(stage, "F", actor, { _id, hidden: true, actorLink });
      tokens.push(...stage.scene.tokens.filter(({ id }) => id === _id));
    }
  }
  return tokens;
}

/** Takes everyone to a scene, with the party's tokens and the scene's clocks. */
export async function goToScene(fratura: FraturaData, entry: FraturaScene): Promise<Scene.Implementation> {
  requireInWorld(fratura);
  return inTurn(async () => {
    const stage = await stageOf(fratura, entry);
    await enter(fratura, entry, stage);
    return stage.scene;
  });
}

/** Puts a scene's opponents on it, hidden, and shows that Scene to the GM alone. */
export async function placeOpponents(fratura: FraturaData, entry: FraturaScene): Promise<Token[]> {
  requireInWorld(fratura);
  await requireOpponents(entry);
  return inTurn(async () => {
    const stage = await stageOf(fratura, entry);
    const tokens = await placeHidden(entry, stage);
    await stage.scene.view();
    return tokens;
  });
}

/** Goes to a scene, reveals its opponents, and starts a combat between them and the party. */
export async function startFight(fratura: FraturaData, entry: FraturaScene): Promise<Combat.Implementation | null> {
  requireInWorld(fratura);
  await requireOpponents(entry);
  return inTurn(async () => {
    const stage = await stageOf(fratura, entry);
    const { scene } = stage;
    const open = game.combats.find((one) => one.scene === scene);
    // Once the fight is under way, whoever has been hidden in it, or has fallen, stays as they are.
    const hasFought = ({ id, actor }: Token): boolean =>
      Boolean(open?.started && (open.combatants.some(({ tokenId }) => tokenId === id) || (actor && isDefeated(actor))));
    const foes = (await placeHidden(entry, stage)).filter((token) => !hasFought(token));
    const revealed = foes.filter(({ hidden }) => hidden).map(({ id }) => ({ _id: id, hidden: false }));
    await scene.updateEmbeddedDocuments("Token", revealed);
    await enter(fratura, entry, stage);

    const combat = open ?? (await Combat.create({ scene: scene.id, active: true }));
    if (!combat) return null;
    const joining = [...partyMembers().flatMap((member) => tokensOf(stage, member).slice(0, 1)), ...foes]
      .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
      .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
    const joined = await combat.createEmbeddedDocuments("Combatant", joining);
    // The executor would add a Boss's extra turns too late for the roll.
    for (const combatant of joined ?? []) await fitExtraTurns(combatant);
    await combat.rollAll();
    if (!combat.started) await combat.startCombat();
    return combat;
  });
}
