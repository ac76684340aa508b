import { type Addend, sum, type Sum, sumOf } from "../common/numbers.ts";

export const MODIFIER_TARGETS = [
  "allTests",
  "attribute",
  "skill",
  "defesaTotal",
  "damageDealt",
  "damageTaken",
  "maxVida",
  "maxEnergia",
  "advantage",
  "disadvantage",
] as const;
export type ModifierTarget = (typeof MODIFIER_TARGETS)[number];

/** What gear or a condition changes. The value is added: `damageTaken` of -3 means 3 less damage. */
export interface Modifier {
  target: ModifierTarget;
  /** The attribute or skill, for those two targets; otherwise "". */
  key: string;
  value: number;
  /** The name of the item that gives it, for showing a sum. */
  source?: string;
}

export function needsKey(target: ModifierTarget): boolean {
  return target === "attribute" || target === "skill";
}

/** Vantagem and Desvantagem are there or not: their value is ignored. */
export function needsValue(target: ModifierTarget): boolean {
  return target !== "advantage" && target !== "disadvantage";
}

/** One addend for each modifier of a target, named after its source. */
export function modifierAddends(
  modifiers: readonly Modifier[],
  target: ModifierTarget,
  key = "",
): Addend<"modifier">[] {
  return modifiers
    .filter((modifier) => modifier.target === target && (!needsKey(target) || modifier.key === key))
    .map(({ value, source = "" }) => ({ key: "modifier", value: needsValue(target) ? value : 1, name: source }));
}

export function modifierTotal(modifiers: readonly Modifier[], target: ModifierTarget, key = ""): number {
  return sum(modifierAddends(modifiers, target, key).map(({ value }) => value));
}

/** A maximum Vida or Energia with its modifiers. It never falls below 0. */
export function modifiedMaximum<Key extends string>(
  base: Addend<Key>[],
  modifiers: readonly Modifier[],
  target: "maxVida" | "maxEnergia",
): Sum<Key | "modifier"> {
  const { total, addends } = sumOf<Key | "modifier">(base, modifierAddends(modifiers, target));
  return { total: Math.max(0, total), addends };
}
