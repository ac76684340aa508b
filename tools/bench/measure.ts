/** One figure, and the target that it must meet if it has one. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}

export interface Section {
  title: string;
  figures: Figure[];
  /** What goes in the last line under `--json`. */
  summary?: Record<string, number>;
}

export function holds({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

/** CPU seconds, which other programs on the machine disturb less than they do the wall clock. */
function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

const REPEATS = 5;

/** The median CPU seconds of each piece of work. They take turns, after one run each to warm up. */
export function medianSeconds(...works: (() => unknown)[]): number[] {
  for (const work of works) work();
  const runs = Array.from({ length: REPEATS }, () => works.map(cpuSeconds));
  return works.map((_, place) => median(runs.map((run) => run[place] ?? NaN)));
}
