/** One part of a sum that a card shows. `name`, such as an item's, tells apart several parts with the same key. */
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

/** Adds up the addends. Those in `optional` are left out of the list when they are 0. */
export function sumOf<Key extends string>(always: Addend<Key>[], optional: Addend<Key>[] = []): Sum<Key> {
  const addends = [...always, ...optional.filter(({ value }) => value !== 0)];
  return { total: sum(addends.map(({ value }) => value)), addends };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Multiplies and rounds down. The tiny margin keeps floating point from turning 1.15 × 100 into 114. */
export function scaleDown(value: number, factor: number): number {
  return Math.floor(value * factor + 1e-9);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
