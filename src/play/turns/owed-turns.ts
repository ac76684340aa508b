/**
 * The turn starts that a combat owes, worked out from its stored state. Foundry's own turn events would fire again
 * after a rewind, once in each tab of the GM, and never while no GM is online.
 */
import { allCounters } from "../../data/actor/counter.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { groupOf } from "../../data/actor/groups.ts";
import { tokensOf } from "../../data/actor/in-play.ts";
import { derivedId } from "../../platform/ids.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { durations } from "../../rules/index.ts";

declare global {
  interface FlagConfig {
    /**
     * Stored on the combat, which players cannot write. It is keyed by actor, so that it survives a combatant's
     * removal.
     */
    Combat: { "fratura-e-lua": { turns?: Record<string, durations.TurnMark> } };
  }
}

const TOP_OF_THE_ROUND = -1;

export interface Participant {
  actor: Actor.Implementation;
  /** Its key among the combat's marks. */
  key: string;
  mark: durations.TurnMark;
  /** The earliest round whose turn it has yet to start. */
  owed: number | null;
}

/** The free-standing counters that a round moves: all but those that stand only on other scenes. */
export function countersOn(scene: Scene.Implementation | null): Actor.Implementation[] {
  return allCounters()
    .map(({ parent }) => parent)
    .filter((actor) => {
      const scenes = game.scenes.filter(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id));
      return !scenes.length || (scene ? scenes.some((one) => one === scene) : tokensOf(actor).length > 0);
    });
}

function placesIn(combat: Combat.Implementation): Map<Actor.Implementation, number[]> {
  const places = new Map(countersOn(combat.scene).map((actor) => [actor, [TOP_OF_THE_ROUND]]));
  for (const combatant of combat.turns) {
    const { actor } = combatant;
    // Each member of a group starts its turn when the first one does.
    const shared = groupOf(combatant).map((member) => combat.turns.indexOf(member));
    if (actor && fighterOf(actor)) places.set(actor, [...(places.get(actor) ?? []), ...shared]);
  }
  return places;
}

/** In turn order. */
export function participantsOf(combat: Combat.Implementation): Participant[] {
  if (!combat.started) return [];
  const marks = combat.getFlag(SYSTEM_ID, "turns");
  return [...placesIn(combat)].map(([actor, places]) => {
    const key = derivedId(actor.uuid);
    const unplaced = places.every((place) => combat.turns[place]?.initiative === null);
    const standing = { round: combat.round ?? 0, turn: combat.turn ?? null, places, unplaced };
    const mark = durations.settleMark(marks?.[key], standing, { founder: !marks });
    return { actor, key, mark, owed: durations.owedRound(mark, standing) };
  });
}
