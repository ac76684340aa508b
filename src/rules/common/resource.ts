import { integer, whole } from "./check.ts";

/**
 * How much a resource really changes when `amount` is added, given that it stops at 0 and at its maximum.
 * To undo a change, apply the negative of what this returned.
 */
export function realChange(value: number, max: number, amount: number): number {
  integer(value, "value", 0);
  integer(max, "max", 0);
  if (whole(amount, "amount") >= 0) return Math.max(0, Math.min(amount, max - value));
  return Math.max(0, value + amount) - value;
}

/** Half of some damage or healing, rounded down. */
export function halve(amount: number): number {
  return Math.floor(integer(amount, "amount", 0) / 2);
}
