import { boolean, integer, whole } from "../common/check.ts";
import { RuleError, show } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { clamp } from "../common/numbers.ts";

export const CLOCK_SIZES = { min: 2, max: 60 } as const;
export const CLOCK_KINDS = ["progresso", "ameaca", "tempo", "narrativa"] as const;
export type ClockKind = (typeof CLOCK_KINDS)[number];

export interface Clock {
  size: number;
  filled: number;
}

export interface ClockChange extends Clock {
  /** True only for the change that completes the clock. */
  triggered: boolean;
  /** The segments that really moved; fill by its negative to undo. */
  change: number;
}

export function checkClockSize(size: number): number {
  if (Number.isInteger(size) && size >= CLOCK_SIZES.min && size <= CLOCK_SIZES.max) return size;
  throw new RuleError("clockSize", { ...CLOCK_SIZES, value: show(size) });
}

/** R21: the size that `Rl6`, or a bare `6`, stands for. */
export function parseClock(text: string): number {
  const size = /^(?:rl\s*)?(\d+)$/i.exec(String(text).trim())?.[1];
  if (!size) throw new RuleError("badClock", { value: show(text) });
  return checkClockSize(Number(size));
}

export function formatClock(size: number): string {
  return `Rl${size}`;
}

/** R21: fills a clock, or empties it with a negative number. It never wraps. */
export function fillClock(clock: Clock, segments: number): ClockChange {
  const size = checkClockSize(clock.size);
  const before = integer(clock.filled, "filled", 0, size);
  const filled = clamp(before + whole(segments, "segments"), 0, size);
  return { size, filled, triggered: filled === size && before < size, change: filled - before };
}

export interface Verdict {
  success: boolean;
  triple?: boolean;
}

/** R6, R22: what a test gives to the Progresso and Ameaça clocks tied to it. */
export function tiedSegments(result: Verdict, house = DEFAULT_HOUSE_RULES): { progress: number; threat: number } {
  const success = boolean(result.success, "success");
  if (boolean(result.triple ?? false, "triple")) return { progress: house.rift.tripleMultiplier, threat: 0 };
  return success ? { progress: 1, threat: 0 } : { progress: 0, threat: 1 };
}
