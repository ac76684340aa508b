/** Whether effects are for the good of those who get them. */
import { mean } from "../dice/formula.ts";
import { type ConditionSpec, ownRollSign } from "../durations/conditions.ts";
import { needsValue } from "../durations/modifiers.ts";
import type { Effect } from "./ability.ts";

function signOf(formula: string): number {
  return ownRollSign(formula) || Math.sign(mean(formula || "0"));
}

function conditionSigns({ modifiers, perTurn, forbids }: ConditionSpec): number[] {
  return [
    ...modifiers.map(({ target, formula }) => {
      const sign = needsValue(target) ? signOf(formula) : 1;
      return target === "damageTaken" || target === "disadvantage" ? -sign : sign;
    }),
    ...Object.values(perTurn).map(signOf),
    ...forbids.map(() => -1),
  ];
}

/** 1 for each thing that an effect does for its recipient, and -1 for each that it does against them. */
function signsOf(effect: Effect): number[] {
  if (effect.type === "condition") return conditionSigns(effect.condition);
  if (effect.type === "energia") return [signOf(effect.formula)];
  return effect.type === "healing" ? [1] : effect.type === "damage" ? [-1] : [];
}

/** 1 if these effects only help, -1 if they only harm, and 0 if they do both or are only words. */
export function helpOrHarm(effects: readonly Effect[]): number {
  const signs = effects.flatMap(signsOf);
  return Number(signs.includes(1)) - Number(signs.includes(-1));
}
