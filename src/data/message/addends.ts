import { clamp, sum } from "../../rules/common/numbers.ts";
import type { Addend } from "../../rules/index.ts";
import { group, integer, list, text } from "../fields.ts";

/** The named parts of a sum. They are stored by key, so that each reader gets them in their own language. */
export const addendsField = () => list(group({ key: text(), name: text(), value: integer() }));

export function storedAddends(addends: readonly Addend[]): Required<Addend>[] {
  return addends.map(({ key, name = "", value }) => ({ key, name, value }));
}

export function totalOf(addends: readonly Addend[]): number {
  return sum(addends.map(({ value }) => value));
}

/** The modifier that the roller typed, limited to what a roll dialog accepts. */
export function typedModifier(addends: readonly Addend[]): number {
  return clamp(addends.find(({ key, name }) => key === "modifier" && !name)?.value ?? 0, -99, 99);
}
