/** How each recorded fight went. */
import type { Game } from "../lab/setup.ts";
import type { Play, PlayedEntry } from "./play.ts";
import { factsOf, type Side } from "./record.ts";

export interface FightRow {
  id: string;
  at: number;
  /** The name of its scene. */
  name: string;
  game: Game;
  /** How many began it on each side. */
  sides: Record<Side, number>;
  /** `open` until the tracker is ended, and `undecided` if it was ended with both sides standing. */
  outcome: "won" | "lost" | "undecided" | "open";
  rounds: number;
  /** The party's. */
  falls: number;
  deaths: number;
  /** False if fighters came in later, or its start was not recorded in round 1. A forecast then tells of another fight. */
  isAsItBegan: boolean;
  /** The damage that each side took in each round. */
  damage: Record<Side, number[]>;
}

function fightRow(start: PlayedEntry, name: string, entries: PlayedEntry[]): FightRow {
  const [end] = entries.flatMap((entry) => factsOf(entry, "end"));
  const rounds = end?.rounds ?? entries.reduce((last, { round = 1 }) => Math.max(last, round), 1);
  const damage = { party: new Array<number>(rounds).fill(0), foes: new Array<number>(rounds).fill(0) };
  const lost = { falls: 0, deaths: 0 };
  for (const entry of entries) {
    const round = Math.min(rounds, entry.round ?? rounds) - 1;
    for (const { who, vida = 0, fell = 0, died = 0 } of factsOf(entry, "change")) {
      const { side } = entry.character(who);
      damage[side][round] = (damage[side][round] ?? 0) + Math.max(0, -vida);
      if (side !== "party") continue;
      lost.falls += fell;
      lost.deaths = Math.max(0, lost.deaths + died);
    }
  }
  const sides = { party: 0, foes: 0 };
  for (const { who } of factsOf(start, "combatant")) sides[start.character(who).side]++;
  const ended = end?.winner === "party" ? "won" : end?.winner === "foes" ? "lost" : "undecided";
  return {
    ...{ id: start.id, at: start.at, name, game: start.rules.game, sides, rounds, ...lost, damage },
    outcome: end ? ended : "open",
    isAsItBegan: !end?.joined && (start.round ?? 1) === 1,
  };
}

/** The entries that start fights. A fight whose start has left the record, or is outside the scope, has none. */
export function startsIn({ fights }: Play): PlayedEntry[] {
  return [...fights].flatMap(([id, entries]) => entries.find((entry) => entry.id === id) ?? []);
}

export function fightsIn(play: Play): FightRow[] {
  return startsIn(play).flatMap((start) =>
    factsOf(start, "start").map(({ name }) => fightRow(start, name, play.fights.get(start.id) ?? [])),
  );
}
