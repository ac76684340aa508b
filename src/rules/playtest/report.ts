/** The playtest report. Its cost follows the size of the record, and it simulates nothing. */
import { type Amounts, amountsIn } from "./amounts.ts";
import { type ClockRow, clocksIn, type CounterRow, countersIn } from "./durations.ts";
import { type FightRow, fightsIn } from "./fights.ts";
import { type LuckReport, luckReport } from "./luck.ts";
import { type Play, playOf } from "./play.ts";
import { factsOf, type PlaytestRecord, type RecordedRules } from "./record.ts";

export interface Report extends Amounts {
  tables: number;
  evenings: number;
  /** How many rolls had odds to be judged against. */
  rolls: number;
  /** Each set of rules that it was played under. */
  rules: RecordedRules[];
  luck: LuckReport;
  fights: FightRow[];
  clocks: ClockRow[];
  counters: CounterRow[];
}

export function reportOn(play: Play): Report {
  const { entries } = play;
  return {
    tables: new Set(entries.map(({ table }) => table)).size,
    evenings: new Set(entries.map(({ evening }) => evening)).size,
    rolls: entries.reduce((count, entry) => count + factsOf(entry, "roll").length, 0),
    rules: [...new Set(entries.map(({ rules }) => rules))].map(({ game, changes }) => ({ game, changes })),
    luck: luckReport(entries),
    ...amountsIn(entries),
    fights: fightsIn(play),
    clocks: clocksIn(entries),
    counters: countersIn(entries),
  };
}

/** One report on all of these records, whatever rules they were played under. */
export function report(records: readonly PlaytestRecord[]): Report {
  return reportOn(playOf(records));
}
