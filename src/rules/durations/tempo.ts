import { finite } from "../common/check.ts";

export const PACES = ["round", "hour", "day"] as const;
export type Pace = (typeof PACES)[number];
export const PACE_SECONDS = { hour: 3600, day: 86_400 } as const;

/** What a Tempo clock remembers: the latest time that it has seen, and the time not yet worth a segment. */
export interface Pacing {
  mark: number;
  remainder: number;
}

/**
 * R22: the segments due at `now`, at one for each `period`. Only time beyond the mark counts, so rewinding and
 * advancing again never ticks twice. Time that passes while paused is skipped.
 */
export function advanceTempo(
  pacing: Pacing,
  now: number,
  period: number,
  paused = false,
): Pacing & { segments: number } {
  const mark = Math.max(finite(pacing.mark, "mark"), finite(now, "now"));
  const banked = finite(pacing.remainder, "remainder", 0);
  if (paused) return { mark, remainder: banked, segments: 0 };
  const elapsed = banked + mark - pacing.mark;
  return { mark, remainder: elapsed % finite(period, "period", 1), segments: Math.floor(elapsed / period) };
}
