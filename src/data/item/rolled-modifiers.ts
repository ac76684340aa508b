import { rollFormula } from "../../platform/dice.ts";
import { dice, refusalOf } from "../../rules/index.ts";

/** `value` is the result of the formula in `rolled`. It counts only while `formula` is still the same. */
export interface RolledModifier {
  formula: string;
  rolled?: string;
  value?: number;
}

/** A modifier's number, or null while its dice have not been rolled. */
export function modifierValue({ formula, rolled, value = 0 }: RolledModifier): number | null {
  if (formula === rolled) return value;
  return refusalOf(() => dice.total(formula, [])) ? null : dice.total(formula, []);
}

/** Rolls the values that have not been rolled yet, and leaves the others as they are. */
export async function rollModifiers<Modifier extends RolledModifier>(
  modifiers: readonly Modifier[],
): Promise<Modifier[]> {
  const frozen: Modifier[] = [];
  for (const modifier of modifiers) {
    const { formula } = modifier;
    if (modifierValue(modifier) !== null || refusalOf(() => dice.parse(formula))) frozen.push(modifier);
    else {
      const { faces } = await rollFormula(formula, { automatic: true });
      frozen.push({ ...modifier, rolled: formula, value: dice.total(formula, faces) });
    }
  }
  return frozen;
}
