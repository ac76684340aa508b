/** The playtest report, as the rules API has it. It stays out of the rules' index.ts, which loads with every world. */
import { completeRules } from "../house/partial.ts";
import type { HouseOverrides } from "../house/types.ts";
import type { RunOptions } from "../lab/setup.ts";
import { type Forecasts, forecastFights } from "./forecasts.ts";
import { byRules, playOf } from "./play.ts";
import type { PlaytestRecord, RecordedRules } from "./record.ts";
import { replayRolls, type RollReplay } from "./replay.ts";
import { type Report, reportOn } from "./report.ts";

export { exportRecord, importRecord } from "./file.ts";
export { report } from "./report.ts";
export { evenings, fights, merge, select } from "./scopes.ts";

export interface Replay {
  rolls: RollReplay;
  forecasts: Forecasts;
}

/** Judges the recorded rolls again under a draft, and simulates the fights under their own rules and under it. */
export function replay(records: readonly PlaytestRecord[], draft: HouseOverrides, run?: RunOptions): Replay {
  const [play, house] = [playOf(records), completeRules(draft)];
  return { rolls: replayRolls(play, house), forecasts: forecastFights(play, house, run) };
}

export interface Study extends RecordedRules {
  report: Report;
  forecasts: Forecasts;
  replay?: RollReplay;
}

/** For each set of rules, the most played first: its report, its fights' forecasts and, with a `draft`, its replay. */
export function study(
  records: readonly PlaytestRecord[],
  { draft, ...run }: RunOptions & { draft?: HouseOverrides } = {},
): Study[] {
  const house = draft && completeRules(draft);
  return [...byRules(playOf(records))].map(([{ game, changes }, play]) => ({
    ...{ game, changes, report: reportOn(play), forecasts: forecastFights(play, house, run) },
    replay: house && replayRolls(play, house),
  }));
}
