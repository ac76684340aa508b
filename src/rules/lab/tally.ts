/** What is counted as fights are run, and the report that is made from it. */
import { range, sum } from "../common/numbers.ts";
import type { Run } from "./run.ts";
import { assumptions, type Game, type Setup, type Team, type Unused } from "./setup.ts";
import { type Estimate, marginOf, meanOf, rate } from "./statistics.ts";

export interface FightReport {
  game: Game;
  seed: number;
  maxRounds: number;
  /** How many fights have been run so far, and how many rounds they took in all. */
  fights: number;
  totalRounds: number;
  /** Wins and losses are the party's. A draw is a fight that was still going after `maxRounds`. */
  wins: Estimate;
  losses: Estimate;
  draws: Estimate;
  /** The widest margin of those three. */
  margin: number;
  rounds: Estimate;
  /** The share of fights that took 1, 2, 3… rounds. */
  roundShares: number[];
  /** Means for one fight. Someone who is rescued can fall again. */
  falls: Record<Team, Estimate>;
  deaths: Record<Team, Estimate>;
  /** The chance that each fighter falls at least once, and that they die, in the order of the setup. */
  fighters: { name: string; team: Team; id?: string; fell: Estimate; died: Estimate }[];
  assumptions: string[];
  unused: Unused[];
}

/** `falls[n]` is the number of fights with n falls on this side. `fell[n]` is that in which its nth member fell. */
export type TeamTally = { wins: number } & Record<"falls" | "deaths" | "fell" | "died", number[]>;

/** It holds only whole counts, so tallies add up to exactly the same however the fights were split. */
export interface Tally extends Record<Team, TeamTally> {
  fights: number;
  /** `rounds[n]` is the number of fights that took n rounds. */
  rounds: number[];
}

export function emptyTally(): Tally {
  const team = (): TeamTally => ({ wins: 0, falls: [], deaths: [], fell: [], died: [] });
  return { fights: 0, rounds: [], party: team(), foes: team() };
}

export function count(counts: number[], place: number, times = 1): void {
  while (counts.length <= place) counts.push(0);
  counts[place] = (counts[place] ?? 0) + times;
}

export function addTally(total: Tally, more: Tally): void {
  const add = (into: number[], from: number[]): void => from.forEach((times, place) => count(into, place, times));
  total.fights += more.fights;
  add(total.rounds, more.rounds);
  for (const team of ["party", "foes"] as const) {
    total[team].wins += more[team].wins;
    for (const list of ["falls", "deaths", "fell", "died"] as const) add(total[team][list], more[team][list]);
  }
}

function outcomesOf({ fights, party, foes }: Tally): Pick<FightReport, "wins" | "losses" | "draws" | "margin"> {
  const [wins, losses] = [rate(party.wins, fights), rate(foes.wins, fights)];
  const draws = rate(fights - party.wins - foes.wins, fights);
  return { wins, losses, draws, margin: Math.max(marginOf(wins), marginOf(losses), marginOf(draws)) };
}

/** How much of a run is done, from 0 to 1. A margin shrinks with the square root of the fights. */
export function shareDone(run: Run, tally: Tally): number {
  return Math.min(1, Math.max(tally.fights / run.fights, (run.margin / outcomesOf(tally).margin) ** 2));
}

export function reportOf(setup: Setup, run: Run, tally: Tally, unused: Unused[]): FightReport {
  const { fights, rounds, party, foes } = tally;
  const fightersOf = (team: Team): FightReport["fighters"] =>
    setup[team].map(({ name, id }, place) => ({
      name,
      team,
      ...(id !== undefined && { id }),
      fell: rate(tally[team].fell[place] ?? 0, fights),
      died: rate(tally[team].died[place] ?? 0, fights),
    }));
  return {
    game: setup.game,
    seed: run.seed,
    maxRounds: run.maxRounds,
    fights,
    totalRounds: sum(rounds.map((times, length) => times * length)),
    ...outcomesOf(tally),
    rounds: meanOf(rounds),
    roundShares: range(1, rounds.length - 1).map((length) => (rounds[length] ?? 0) / fights),
    falls: { party: meanOf(party.falls), foes: meanOf(foes.falls) },
    deaths: { party: meanOf(party.deaths), foes: meanOf(foes.deaths) },
    fighters: [...fightersOf("party"), ...fightersOf("foes")],
    assumptions: assumptions(setup.game, run.tactics),
    unused,
  };
}
