import { rollFormula } from "../../platform/dice.ts";
import { dice, refusalOf } from "../../rules/index.ts";

/** `value` is what the formula `rolled` came to. It stands for as long as that is still the modifier's formula. */
export interface Frozen {
  formula: string;
  rolled?: string;
  value?: number;
}

/** A modifier's number, or null while its dice have not been rolled. */
export function valueOf({ formula, rolled, value = 0 }: Frozen): number | null {
  if (formula === rolled) return value;
  return refusalOf(() => dice.total(formula, [])) ? null : dice.total(formula, []);
}

/** Rolls the values that have not been rolled yet, and leaves the others as they are. */
export async function freeze<Modifier extends Frozen>(modifiers: readonly Modifier[]): Promise<Modifier[]> {
  const frozen: Modifier[] = [];
  for (const modifier of modifiers) {
    const { formula } = modifier;
    if (valueOf(modifier) !== null || refusalOf(() => dice.parse(formula))) frozen.push(modifier);
    else {
      const { faces } = await rollFormula(formula, { automatic: true });
      frozen.push({ ...modifier, rolled: formula, value: dice.total(formula, faces) });
    }
  }
  return frozen;
}
