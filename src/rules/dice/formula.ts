import { RuleError, show } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";
import { plainDashes } from "../common/text.ts";

export const FORMULA_LIMITS = { length: 100, dice: 500, sides: 100, constant: 100_000 } as const;

export interface DiceTerm {
  count: number;
  sides: number;
  sign: 1 | -1;
}

/** A sum of dice and a whole number. No term has zero dice. */
export interface Formula {
  dice: DiceTerm[];
  constant: number;
}

const TERM = /^([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d+))$/i;

/** Reads a sum such as `5d4 + 2`, in any case and spacing. */
export function parse(text: string): Formula {
  const value = show(text);
  if (typeof text !== "string") throw new RuleError("badFormula", { value });
  const typed = plainDashes(text.trim()).replace(/\s+/g, " ");
  if (typed.length > FORMULA_LIMITS.length) {
    throw new RuleError("formulaTooLong", { value: typed.length, max: FORMULA_LIMITS.length });
  }
  const formula: Formula = { dice: [], constant: 0 };
  for (const part of typed.split(/(?=[+-])/)) {
    const match = TERM.exec(part.trim());
    if (!match) throw new RuleError("badFormula", { value });
    const [, operator, count, sides, constant] = match;
    const sign = operator === "-" ? -1 : 1;
    if (constant) formula.constant += sign * Number(constant);
    else formula.dice.push({ count: Number(count || 1), sides: Number(sides), sign });
  }
  checkLimits(formula, value);
  return { ...formula, dice: formula.dice.filter(({ count }) => count > 0) };
}

function checkLimits(formula: Formula, value: string): void {
  const { dice, sides: maxSides, constant } = FORMULA_LIMITS;
  if (formula.dice.some(({ sides }) => sides < 2 || sides > maxSides)) {
    throw new RuleError("badDie", { value, max: maxSides });
  }
  if (diceCount(formula) > dice) throw new RuleError("tooManyDice", { value, max: dice });
  if (Math.abs(formula.constant) > constant) throw new RuleError("formulaTooLarge", { value, max: constant });
}

export function asFormula(formula: Formula | string): Formula {
  return typeof formula === "object" && formula ? formula : parse(formula);
}

export function diceCount(formula: Formula | string): number {
  return sum(asFormula(formula).dice.map(({ count }) => count));
}

/** The canonical text, which holds nothing but digits, `d` and signs, and so is safe to give to Foundry's Roll. */
export function format(formula: Formula | string): string {
  const { dice, constant } = asFormula(formula);
  const parts = dice.map(({ count, sides, sign }) => `${sign < 0 ? "-" : "+"} ${count}d${sides}`);
  if (constant !== 0 || parts.length === 0) parts.push(`${constant < 0 ? "-" : "+"} ${Math.abs(constant)}`);
  return parts.join(" ").replace(/^\+ /, "").replace(/^- /, "-");
}

/** The canonical text of a formula with a number added. */
export function plus(formula: Formula | string, amount: number): string {
  const { dice, constant } = asFormula(formula);
  return format({ dice, constant: constant + amount });
}

export function mean(formula: Formula | string): number {
  const { dice, constant } = asFormula(formula);
  return constant + sum(dice.map(({ count, sides, sign }) => (sign * count * (sides + 1)) / 2));
}
