import { isOneOf } from "../common/check.ts";
import { checkFace } from "../dice/faces.ts";
import { RuleError, show } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";

export const COUNTER_DICE = [4, 6, 8, 10, 12] as const;
export type CounterDie = (typeof COUNTER_DICE)[number];

export function checkCounterDie(die: number): CounterDie {
  if (isOneOf(COUNTER_DICE, die)) return die;
  throw new RuleError("badCounter", { value: typeof die === "number" ? formatCounter(die) : show(die) });
}

/** R23: the die that `Ct8`, `d8` or a bare `8` stands for. */
export function parseCounter(text: string): CounterDie {
  const die = /^(?:(?:ct|d)\s*)?(\d{1,9})$/i.exec(String(text).trim())?.[1];
  if (!die) throw new RuleError("badCounter", { value: show(text) });
  return checkCounterDie(Number(die));
}

export function formatCounter(die: number): string {
  return `Ct${die}`;
}

/** R23: the die after one roll, or null when the effect ends. */
export function stepCounter(die: number, face: number): CounterDie | null {
  const current = checkCounterDie(die);
  if (checkFace(face, current) > 1) return current;
  return COUNTER_DICE[COUNTER_DICE.indexOf(current) - 1] ?? null;
}

/** R23: how many more rolls a counter lasts on average. Each die waits as many rolls as it has sides. */
export function expectedRolls(die: number): number {
  const current = checkCounterDie(die);
  return sum(COUNTER_DICE.filter((sides) => sides <= current));
}
