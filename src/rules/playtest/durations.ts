/** Which clocks filled, and how long Contadores lasted. */
import { sum } from "../common/numbers.ts";
import { nameKey } from "../common/names.ts";
import { expectedRolls, stepCounter } from "../durations/counters.ts";
import { type PlayedEntry, getOrAdd } from "./play.ts";
import { factsOf } from "./record.ts";

export interface ClockRow {
  name: string;
  kind: string;
  size: number;
  times: number;
  /** When it last filled. */
  at: number;
}

/** The Contadores of one name that started on one die. */
export interface CounterRow {
  name: string;
  die: number;
  /** How many rolls each took, of those that ran out. */
  lengths: number[];
  /** The same for those that were removed first, or are still running. */
  unfinished: number[];
  /** The mean of `lengths`, or null if none ran out. */
  mean: number | null;
  expected: number;
}

export function clocksIn(entries: readonly PlayedEntry[]): ClockRow[] {
  const rows = new Map<string, ClockRow>();
  for (const entry of entries) {
    for (const { name, kind, size } of factsOf(entry, "clock")) {
      const row = getOrAdd(rows, `${kind} ${size} ${nameKey(name)}`, () => ({ name, kind, size, times: 0, at: 0 }));
      row.times++;
      row.at = Math.max(row.at, entry.at);
    }
  }
  return [...rows.values()];
}

export function countersIn(entries: readonly PlayedEntry[]): CounterRow[] {
  const rows = new Map<string, Pick<CounterRow, "name" | "die" | "lengths" | "unfinished">>();
  const running = new Map<string, { name: string; die: number; next: number; rolls: number }>();
  const close = (key: string, list: "lengths" | "unfinished"): void => {
    const run = running.get(key);
    if (!run) return;
    const { name, die, rolls } = run;
    getOrAdd(rows, `${die} ${nameKey(name)}`, () => ({ name, die, lengths: [], unfinished: [] }))[list].push(rolls);
    running.delete(key);
  };
  for (const entry of entries) {
    for (const { counter, name, die, face } of factsOf(entry, "tick")) {
      const key = `${entry.table}.${counter}`;
      // A die that has grown was started again.
      if (die > (running.get(key)?.next ?? die)) close(key, "unfinished");
      const run = getOrAdd(running, key, () => ({ name, die, next: die, rolls: 0 }));
      run.rolls++;
      run.next = stepCounter(die, face) ?? 0;
      if (run.next === 0) close(key, "lengths");
    }
  }
  for (const key of [...running.keys()]) close(key, "unfinished");
  return [...rows.values()].map((row) => ({
    ...row,
    mean: row.lengths.length ? sum(row.lengths) / row.lengths.length : null,
    expected: expectedRolls(row.die),
  }));
}
