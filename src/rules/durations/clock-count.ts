/**
 * R21: how a clock that is in play keeps count through moves, restarts and undoing. A clock that restarts loses no
 * segment: its completed laps, its filled segments and those that it carries always add up to the moves that stand.
 */
import { clamp } from "../common/numbers.ts";

/** How many completions of a clock that restarts may wait for their gatilhos, each of which posts a card. */
export const MOST_LAPS = 50;

export interface ClockShape {
  size: number;
  restarts: boolean;
}

export interface ClockCount {
  filled: number;
  /** Segments beyond the last, kept for after the restart. */
  carried: number;
  /** The gatilho is due while the clock is full and `fired` is behind `completions`. */
  completions: number;
  fired: number;
  /** How many of the completions were undone. */
  takenBack: number;
}

export interface Counted {
  count: ClockCount;
  /** The segments that really moved. */
  change: number;
}

function totalOf({ filled, carried }: ClockCount, { size, restarts }: ClockShape): number {
  return Math.min(filled, size) + (restarts ? carried : 0);
}

function capacityOf({ size, restarts }: ClockShape): number {
  return restarts ? size * (MOST_LAPS + 1) - 1 : size;
}

function holding(count: ClockCount, { size }: ClockShape, total: number): ClockCount {
  const filled = Math.min(size, total);
  const completes = filled === size && count.filled < size;
  return { ...count, filled, carried: total - filled, completions: count.completions + Number(completes) };
}

/** The completions that have not been undone. Emptying a clock by hand does not undo one. */
export function standingCompletions({ completions, takenBack }: ClockCount): number {
  return completions - takenBack;
}

/** Starts a full clock again, if it restarts and its gatilho has happened. */
export function afterRestart(count: ClockCount, shape: ClockShape): ClockCount {
  const isOwed = shape.restarts && count.filled >= shape.size && count.fired >= count.completions;
  return isOwed ? holding({ ...count, filled: 0 }, shape, count.carried) : count;
}

/** Fills a clock, or empties it with a negative number. */
export function afterMove(before: ClockCount, shape: ClockShape, segments: number): Counted {
  // A clock that was set to restart while it was already complete does so as it is next filled.
  const count = segments > 0 ? afterRestart(before, shape) : before;
  const total = totalOf(count, shape);
  const change = clamp(total + segments, 0, Math.max(total, capacityOf(shape))) - total;
  return { count: change ? holding(count, shape, total + change) : before, change };
}

/** Whether a move would add a completion, at once or after those that are waiting. */
export function completesClock(count: ClockCount, shape: ClockShape, segments: number): boolean {
  const total = totalOf(count, shape);
  const after = shape.restarts ? total + segments : Math.min(total + segments, shape.size);
  return Math.floor(after / shape.size) > Math.floor(total / shape.size);
}

/** Takes back the segments of an earlier move, going back through restarts if it must. */
export function afterTakingBack(count: ClockCount, shape: ClockShape, segments: number): Counted {
  const { size, restarts } = shape;
  const total = totalOf(count, shape);
  const wasFull = total >= size;
  const laps = restarts ? Math.max(0, standingCompletions(count) - Number(wasFull)) : 0;
  const unwound = clamp(Math.ceil((segments - total) / size), 0, laps);
  const left = Math.max(0, total + unwound * size - segments);
  const takenBack = count.takenBack + unwound + Number(wasFull && left < size);
  return { count: { ...holding(count, shape, left), takenBack }, change: left - total - unwound * size };
}
