/** One named part of a sum that a person will see. `name` tells apart several with one key: a skill, an item. */
export interface Addend<Key extends string = string> {
  key: Key;
  value: number;
  name?: string;
}

export interface Sum<Key extends string = string> {
  total: number;
  addends: Addend<Key>[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Adds up the addends. Those of `optional` are listed only when they count. */
export function sumOf<Key extends string>(always: Addend<Key>[], optional: Addend<Key>[] = []): Sum<Key> {
  const addends = [...always, ...optional.filter(({ value }) => value !== 0)];
  return { total: sum(addends.map(({ value }) => value)), addends };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Multiplies and rounds down, without 1.15 × 100 falling to 114. */
export function scaleDown(value: number, factor: number): number {
  return Math.floor(value * factor + 1e-9);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
