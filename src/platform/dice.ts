import { dice } from "../rules/index.ts";

export interface Rolled {
  roll: Roll;
  /** Every face that came up, in order. The rules decide which ones count. */
  faces: number[];
}

export interface RollOptions {
  /** Nobody asked for the roll, so it must not stop to ask for physical dice. */
  automatic?: boolean;
}

/** Rolls with Foundry's dice. */
export async function rollDice(formula: string, { automatic = false }: RollOptions = {}): Promise<Rolled> {
  const roll = await new Roll(formula).evaluate({ allowInteractive: !automatic });
  return { roll, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}

/** Rolls a formula that a user typed. Our parser reads it first, so that only dice and numbers reach Foundry. */
export function rollFormula(typed: string, options?: RollOptions): Promise<Rolled> {
  return rollDice(dice.format(typed), options);
}

/** The rules add the bonus themselves. It is in the formula too, for modules that read a message's total. */
export function withBonus(formula: string, bonus: number): string {
  return bonus ? `${formula} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : formula;
}
