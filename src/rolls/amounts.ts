import type { RolledFormula } from "../data/message/action.ts";
import { rollFormula } from "../platform/dice.ts";
import { dice } from "../rules/index.ts";

/** Rolls damage or healing. A formula with no dice rolls nothing. */
export async function rollAmount(typed: string): Promise<{ amount: RolledFormula; rolls: Roll[] }> {
  const formula = dice.format(typed || "0");
  if (!dice.diceCount(formula)) return { amount: { formula, faces: [] }, rolls: [] };
  const { roll, faces } = await rollFormula(formula);
  return { amount: { formula, faces }, rolls: [roll] };
}
