/** Simulates recorded fights again from how they began, under the rules that they were played with and under a draft. */
import { type ErrorCode, type ErrorData, RuleError } from "../common/errors.ts";
import type { HouseRules } from "../house/types.ts";
import { forecastSetup } from "../lab/forecast.ts";
import {
  type Estimate,
  type FightReport,
  type LuaFighter,
  type RiftFighter,
  type RunOptions,
  type Setup,
  simulate,
} from "../lab/index.ts";
import { type Verdict, verdictOf } from "../lab/verdict.ts";
import { maxResources, playableLevel } from "../lua/index.ts";
import { startsIn } from "./fights.ts";
import type { Play, PlayedEntry } from "./play.ts";
import { type CombatantFact, factsOf, type Side } from "./record.ts";
import type { Compared } from "./rejudge.ts";
import { changedPaths } from "./replay.ts";

/** A campaign has many fights, so each is simulated less closely than a single forecast is. */
const RUN = { fights: 2000, margin: 0.025 } as const;
/** The share of simulated fights that are shorter than `usualRounds`, and the share that are longer. */
const TAIL = 0.05;

export interface Outlook {
  verdict: Verdict;
  wins: Estimate;
  rounds: Estimate;
  /** Nine fights in ten last from this many rounds to that many. */
  usualRounds: [number, number];
  /** The party's. */
  falls: Estimate;
  deaths: Estimate;
}

export interface Simulated {
  outlook?: Outlook;
  /** Why the lab could not play it. */
  problem?: { code: ErrorCode | "playtestFighters"; data: ErrorData };
}

/** By the id of each fight. It has no `draft` if the draft changes nothing in its game. */
export type Forecasts = Record<string, { played?: Simulated; draft?: Simulated }>;

export interface FightTask {
  fight: string;
  under: "played" | "draft";
  /** It throws if the fighters of a file make no sense. */
  setup(): Setup;
  house: HouseRules;
}

/** L11, L24: moves the numbers that a sheet works out from the rules. What had been lost stays lost. */
function luaFighterUnder(fighter: LuaFighter, { build, fromBase }: CombatantFact, rules: Compared): LuaFighter {
  const growth = (resource: "vida" | "energia"): number => {
    const maximum = (house: HouseRules): number => {
      if (build) return maxResources(playableLevel(build.level, house), build.k, house)[resource];
      return fromBase?.includes(resource) ? house.lua.resources.base : 0;
    };
    return maximum(rules.draft) - maximum(rules.played);
  };
  const defesaTotal = fighter.defesaTotal + rules.draft.lua.defesaBase - rules.played.lua.defesaBase;
  const moved = { ...fighter, defesaTotal, now: fighter.now && { ...fighter.now } };
  for (const resource of ["vida", "energia"] as const) {
    moved[resource] = Math.max(Number(resource === "vida"), moved[resource] + growth(resource));
    const left = moved.now?.[resource];
    if (moved.now && left) moved.now[resource] = Math.max(1, left + growth(resource));
  }
  return moved;
}

function setupOf(start: PlayedEntry, draft: HouseRules, run: RunOptions): Setup {
  const { game, house: played } = start.rules;
  const on = (side: Side): CombatantFact[] =>
    factsOf(start, "combatant").filter(({ who }) => start.character(who).side === side);
  const rift = (side: Side): RiftFighter[] => on(side).flatMap(({ fighter }) => ("kind" in fighter ? fighter : []));
  const lua = (side: Side): LuaFighter[] =>
    on(side).flatMap((fact) => ("kind" in fact.fighter ? [] : luaFighterUnder(fact.fighter, fact, { played, draft })));
  const settings = { ...RUN, ...run };
  return forecastSetup(
    game === "rift"
      ? { game, sceneRank: factsOf(start, "start")[0]?.rank, party: rift("party"), foes: rift("foes"), ...settings }
      : { game, party: lua("party"), foes: lua("foes"), ...settings },
  );
}

/** What must be simulated, the latest fight first. */
export function fightTasks(play: Play, draft?: HouseRules, run: RunOptions = {}): FightTask[] {
  return startsIn(play)
    .reverse()
    .flatMap((start) => {
      const task = (under: FightTask["under"], house: HouseRules): FightTask => {
        return { fight: start.id, under, house, setup: () => setupOf(start, house, run) };
      };
      const differs = draft && changedPaths(start.rules, draft).length > 0;
      return [task("played", start.rules.house), ...(differs ? [task("draft", draft)] : [])];
    });
}

export function outlookOf(report: FightReport): Outlook {
  const { wins, rounds, falls, deaths, roundShares } = report;
  const roundBy = (share: number): number => {
    let ended = 0;
    return roundShares.findIndex((part) => (ended += part) >= share - 1e-9) + 1;
  };
  const usualRounds: Outlook["usualRounds"] = [roundBy(TAIL), roundBy(1 - TAIL)];
  return { verdict: verdictOf(report), wins, rounds, usualRounds, falls: falls.party, deaths: deaths.party };
}

/** A file's fighters are checked only by the lab, which fails in its own way on what is no fighter at all. */
export function failureOf(error: unknown): Simulated {
  if (error instanceof RuleError) return { problem: { code: error.code, data: error.data } };
  return { problem: { code: "playtestFighters", data: { reason: error instanceof Error ? error.message : "" } } };
}

export function forecastFights(play: Play, draft?: HouseRules, run?: RunOptions): Forecasts {
  const forecasts: Forecasts = {};
  for (const { fight, under, setup, house } of fightTasks(play, draft, run)) {
    const results = (forecasts[fight] ??= {});
    try {
      results[under] = { outlook: outlookOf(simulate(setup(), house)) };
    } catch (error) {
      results[under] = failureOf(error);
    }
  }
  return forecasts;
}
