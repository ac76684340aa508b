/** Runs forecasts of real actors in the lab's workers. */
import { houseRules } from "../../platform/house-rules.ts";
import { labEncounterOf } from "../../rolls/lab-fighters.ts";
import { range, sum } from "../../rules/common/numbers.ts";
import { forecastSetup, howMany, type HowMany } from "../../rules/lab/forecast.ts";
import { LAB_LIMITS, type RunOptions, type Setup } from "../../rules/lab/index.ts";
import { type Difficulty, type Forecast, forecastOf } from "../../rules/lab/verdict.ts";
import { simulateInWorkers } from "../lab/workers.ts";
import { isSameKind, type Member, type Sides } from "./lineup.ts";

export interface ForecastOptions extends RunOptions {
  /** Plays everyone as after a rest. */
  rested?: boolean;
  /** Dungeon Rift: each character adds their best Traço to their attacks. */
  withTraits?: boolean;
  /** Dungeon Rift: the Rank that healing is tested against, in place of the viewed scene's. */
  sceneRank?: string;
}

interface Watch {
  signal?: AbortSignal;
  onEstimate?(forecast: Forecast): void;
}

export function fighting(members: Member[]): Member[] {
  return members.filter(({ absence }) => !absence);
}

export function setupOf(sides: Sides, { rested, withTraits, sceneRank, ...run }: ForecastOptions): Setup {
  const copies = (members: Member[]): { actor: Actor.Implementation; name: string }[] =>
    fighting(members).flatMap(({ actor, name, count }) => (actor ? range(1, count).map(() => ({ actor, name })) : []));
  const teams = { party: copies(sides.party), foes: copies(sides.foes) };
  return forecastSetup({ ...run, ...labEncounterOf(sides.game, teams, { rested, withTraits, sceneRank }) });
}

export async function runForecast(setup: Setup, { signal, onEstimate }: Watch = {}): Promise<Forecast> {
  const onProgress = onEstimate && ((report: Parameters<typeof forecastOf>[0]): void => onEstimate(forecastOf(report)));
  return forecastOf(await simulateInWorkers(setup, houseRules(), { signal, onProgress }));
}

/** The opponents, with this many of one of them in place of all of its kind. */
export function withCount(foes: Member[], foe: Member, count: number): Member[] {
  const first = foes.findIndex((other) => isSameKind(other, foe));
  const others = foes.filter((other) => !isSameKind(other, foe));
  return others.toSpliced(first < 0 ? others.length : first, 0, { ...foe, count });
}

/** `onEstimate` hears the finished forecast of each number in turn. */
export function countOpponents(
  sides: Sides,
  foe: Member,
  { difficulty, ...options }: ForecastOptions & { difficulty?: Difficulty },
  { signal, onEstimate }: Watch = {},
): Promise<HowMany> {
  const others = sum(fighting(withCount(sides.foes, foe, 0)).map(({ count }) => count));
  const forecastWith = async (count: number): Promise<Forecast> => {
    const setup = setupOf({ ...sides, foes: withCount(sides.foes, foe, count) }, options);
    const forecast = await runForecast(setup, { signal });
    onEstimate?.(forecast);
    return forecast;
  };
  return howMany(forecastWith, LAB_LIMITS.side - others, difficulty);
}
