import { sum } from "../common/numbers.ts";
import { asFormula, format, type Formula } from "./formula.ts";

/** `chances[i]` is the exact chance of the value `min + i`. */
export interface Distribution {
  readonly min: number;
  readonly chances: readonly number[];
}

export function certain(value: number): Distribution {
  return { min: value, chances: [1] };
}

/** The distribution of the sum of two independent values. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (let i = 0; i < a.chances.length; i++) {
    const chance = a.chances[i] ?? 0;
    for (let j = 0; j < b.chances.length; j++) chances[i + j] = (chances[i + j] ?? 0) + chance * (b.chances[j] ?? 0);
  }
  return { min: a.min + b.min, chances };
}

function addDie({ min, chances: before }: Distribution, sides: number, sign: number): Distribution {
  const length = before.length + sides - 1;
  const chances = new Array<number>(length).fill(0);
  // Each new chance is the mean of `sides` old ones. Sums of dice are symmetric, so only the rising half is computed
  // and then mirrored, which also keeps the tiny chances of the far tail precise.
  for (let i = 0, window = 0; i < length / 2; i++) {
    window += (before[i] ?? 0) - (i >= sides ? (before[i - sides] ?? 0) : 0);
    chances[i] = chances[length - 1 - i] = window / sides;
  }
  return { min: min + (sign > 0 ? 1 : -sides), chances };
}

const CACHE_SIZE = 200;
const cache = new Map<string, Distribution>();

export function distribution(formula: Formula | string): Distribution {
  const { dice, constant } = asFormula(formula);
  const key = format({ dice, constant });
  let result = cache.get(key);
  if (result) return result;
  result = certain(constant);
  for (const { count, sides, sign } of dice) {
    for (let added = 0; added < count; added++) result = addDie(result, sides, sign);
  }
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(key, result);
  return result;
}

/** The mean of the value, or of some function of it. */
export function expectation({ min, chances }: Distribution, of = (value: number): number => value): number {
  return chances.reduce((total, chance, index) => total + chance * of(min + index), 0);
}

export function chanceAtLeast({ min, chances }: Distribution, value: number): number {
  return value <= min ? 1 : Math.min(1, sum(chances.slice(value - min)));
}

/** Returns a quick function for the mean amount by which the value exceeds a threshold, counting 0 when it does not. */
export function meanExcess(values: Distribution): (threshold: number) => number {
  const { min, chances } = values;
  let [above, excess] = [0, 0];
  const fromTheTop = chances.toReversed().map((chance) => {
    excess += above;
    above += chance;
    return excess;
  });
  const table = fromTheTop.reverse();
  return (threshold) => (threshold < min ? excess + (min - threshold) * above : (table[threshold - min] ?? 0));
}

/** Returns a quick function for the chance that the value is strictly below a number. */
export function chanceBelow({ min, chances }: Distribution): (value: number) => number {
  let running = 0;
  const cumulative = chances.map((chance) => (running += chance));
  return (value) => (value <= min ? 0 : (cumulative[value - min - 1] ?? 1));
}

/** Multiplies each value's chance by a weight from 0 to 1, such as the chance that an attack of that total hits. */
export function weigh({ min, chances }: Distribution, weight: (value: number) => number): Distribution {
  return { min, chances: chances.map((chance, index) => chance * weight(min + index)) };
}
