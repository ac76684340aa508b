/** The start and the end of a fight, as facts. */
import { isDefeated } from "../../data/actor/defeat.ts";
import { fighterOf, luaFighterOf } from "../../data/actor/fighter.ts";
import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { isHidden } from "../../data/actor/secrets.ts";
import { sideOf } from "../../data/actor/side.ts";
import { type ActorRef, refTo } from "../../data/message/card.ts";
import { belongsToCheck } from "../../platform/check-documents.ts";
import { sceneSetup } from "../../platform/scene.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { labFighterOf } from "../../rolls/lab-fighters.ts";
import { lua } from "../../rules/index.ts";
import { type CombatantFact, type Entry, type Fact, factsOf, type Side } from "../../rules/playtest/record.ts";
import { type Cast, shortId } from "./cast.ts";
import { changeFact } from "./parts.ts";

type Actor = Actor.Implementation;
type Combat = Combat.Implementation;

/** For `JSON.stringify`: takes the GM's prose out of the lab's data, and the UUIDs that lead back to the world. */
function anonymous(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (["text", "description", "img"].includes(key)) return "";
  return /^(Actor|Scene|Compendium)\.\S+$/.test(value) ? shortId(value) : value;
}

/** A boss with several turns has several places in the tracker, and is one fighter. */
export function fightersIn({ combatants }: Combat): Actor[] {
  const actors = combatants.contents.flatMap(({ actor }) => (actor && fighterOf(actor) ? actor : []));
  return [...new Set(actors)].filter((actor) => !belongsToCheck(actor));
}

function isDown(actor: Actor): boolean {
  return isDefeated(actor) || fighterOf(actor)?.vidaPool.value === 0;
}

const isSummon = (actor: Actor): boolean => Boolean(actor.getFlag(SYSTEM_ID, "summonedBy"));

function maximumsOf(actor: Actor): Pick<CombatantFact, "build" | "fromBase"> {
  const fighter = luaFighterOf(actor);
  if (fighter instanceof LuaCharacterData) {
    return { build: { level: fighter.playedLevel, k: lua.classK(fighter.classPoints) } };
  }
  if (!(fighter instanceof LuaNpcData)) return {};
  const typed = { vida: fighter.baseVida, energia: fighter.baseEnergia };
  return { fromBase: (["vida", "energia"] as const).filter((resource) => typed[resource] === null) };
}

export function startFacts(combat: Combat, cast: Cast): Fact[] {
  const combatants = fightersIn(combat).flatMap((actor): Fact[] => {
    const whole = labFighterOf(actor);
    if (!whole) return [];
    const about = { who: cast.idOf(actor), copy: shortId(actor.uuid), down: isDown(actor) || undefined };
    return [
      { type: "combatant", ...about, fighter: JSON.parse(JSON.stringify(whole, anonymous)), ...maximumsOf(actor) },
    ];
  });
  const scene = combat.scene ?? game.scenes.active ?? undefined;
  return [{ type: "start", name: scene?.name ?? "", rank: sceneSetup(scene).rank || undefined }, ...combatants];
}

/** The `copy` of each fighter in the tracker who was not there at the start. A summon is no newcomer. */
export function newcomersIn(combat: Combat, start: Entry): string[] {
  const began = factsOf(start, "combatant").map(({ copy }) => copy);
  const copies = fightersIn(combat).flatMap((actor) => (isSummon(actor) ? [] : shortId(actor.uuid)));
  return copies.filter((copy) => !began.includes(copy));
}

export interface FighterAtEnd {
  ref: ActorRef;
  side: Side;
  isPlayers: boolean;
  isSummon: boolean;
  isHidden: boolean;
  isDown: boolean;
  /** When the card that felled them was posted, or 0 if no card did. */
  felledAt: number;
}

/** A combat that has just been deleted. Its tokens often go next, so all that is needed of them is read at once. */
export interface Ending {
  id: string;
  createdAt: number;
  round: number;
  fighters: FighterAtEnd[];
}

export function endingOf(combat: Combat): Ending {
  const fighters = fightersIn(combat).map((actor) => {
    const falls = Object.values(fighterOf(actor)?.receipts ?? {}).filter(
      ({ undone, amounts }) => !undone && amounts.fall,
    );
    const places = combat.combatants.filter((combatant) => combatant.actor === actor);
    return {
      ref: refTo(actor),
      side: sideOf(actor),
      isPlayers: actor.hasPlayerOwner,
      isSummon: isSummon(actor),
      isHidden: isHidden(actor) || places.every(({ hidden }) => hidden),
      isDown: isDown(actor),
      felledAt: Math.max(0, ...falls.map(({ at }) => at)),
    };
  });
  return { id: combat.id ?? "", createdAt: combat._stats.createdTime ?? 0, round: combat.round, fighters };
}

/** A side with nobody left in the tracker has lost too: many GMs remove the fallen as they fall. */
export function winnerAmong(fighters: readonly FighterAtEnd[]): Side | undefined {
  const standing = new Set(fighters.flatMap(({ side, isDown }) => (isDown ? [] : side)));
  return standing.size === 1 ? [...standing][0] : undefined;
}

/** The last round in which someone acted, since the tracker is often moved on once more before it is ended. */
export function roundsFought(entries: readonly Entry[]): number {
  return entries.reduce((last, entry) => (factsOf(entry, "use").length ? Math.max(last, entry.round ?? 1) : last), 0);
}

/** Someone whose Vida was typed down to 0, or who was marked as defeated, fell with no receipt to say so. */
export function endFacts({ fighters, round }: Ending, start: Entry, entries: readonly Entry[], cast: Cast): Fact[] {
  const began = new Map(factsOf(start, "combatant").map((fact) => [fact.copy, fact]));
  const factOf = ({ ref }: FighterAtEnd): CombatantFact | undefined => began.get(shortId(ref.uuid));
  const byHand = fighters.filter((one) => one.isDown && !factOf(one)?.down && one.felledAt < start.at);
  const joined = new Set([
    ...entries.flatMap((entry) => factsOf(entry, "arrival").map(({ copy }) => copy)),
    ...fighters.flatMap((one) => (one.isSummon || factOf(one) ? [] : shortId(one.ref.uuid))),
  ]).size;
  return [
    { type: "end", rounds: roundsFought(entries) || round, winner: winnerAmong(fighters), joined },
    ...byHand.flatMap(({ ref }) => changeFact({ cause: "ruling", who: cast.idOf(ref) }, { fell: 1 })),
  ];
}
