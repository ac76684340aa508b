import { sum } from "../common/numbers.ts";

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959963984540054;

/** A rate with Wilson's interval, which unlike the normal one stays accurate near 0 and 1. */
export function rate(count: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = count / trials;
  const centre = (count + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z * Math.sqrt(count * (1 - value) + Z ** 2 / 4)) / (trials + Z ** 2);
  return { value, low: count === 0 ? 0 : centre - margin, high: count === trials ? 1 : centre + margin };
}

/** A mean with the normal interval. `counts[n]` is how many times the value was n. */
export function meanOf(counts: readonly number[]): Estimate {
  const trials = sum(counts);
  const value = trials > 0 ? sum(counts.map((count, n) => count * n)) / trials : 0;
  const squares = sum(counts.map((count, n) => count * (n - value) ** 2));
  const margin = trials > 1 ? Z * Math.sqrt(squares / (trials - 1) / trials) : 0;
  return { value, low: Math.max(0, value - margin), high: value + margin };
}

/** How far from its value an estimate's interval reaches, on its longer side. */
export function marginOf({ value, low, high }: Estimate): number {
  return Math.max(value - low, high - value);
}
