/** Conditions with their formulas read beforehand, so that a fight only has to roll them. */
import { perTurnFormulas, type ResourceChange, upkeepOf } from "../abilities/turn-start.ts";
import { oneOf } from "../common/check.ts";
import { roll } from "../dice/faces.ts";
import { type Formula, mean, parse } from "../dice/formula.ts";
import { type ConditionSpec, ownRollSign, type Resource, type RunningDuration } from "../durations/conditions.ts";
import { MODIFIER_TARGETS, type ModifierTarget, needsValue } from "../durations/modifiers.ts";
import type { Combatant } from "./combatant.ts";
import type { GameRules } from "./game.ts";
import type { Die } from "./random.ts";

/** Dice, or the ability's own roll with a sign. */
export interface Amount {
  dice: Formula;
  ownRollSign: number;
}

function amountOf(formula: string): Amount {
  const sign = ownRollSign(formula);
  return { dice: parse(sign ? "0" : formula || "0"), ownRollSign: sign };
}

export function rollAmount(amount: Amount, ownRoll: number, die: Die): number {
  return amount.ownRollSign === 0 ? roll(amount.dice, die) : (amount.ownRollSign * ownRoll) | 0;
}

export function meanAmount(amount: Amount, ownRoll: number): number {
  return mean(amount.dice) + amount.ownRollSign * ownRoll;
}

export interface ConditionModifier {
  target: ModifierTarget;
  key: string;
  amount: Amount;
}

export interface Condition {
  /** It counts from 0 in each simulation, so that what is known of a condition can be kept in an array. */
  id: number;
  spec: ConditionSpec;
  duration: RunningDuration;
  modifiers: ConditionModifier[];
  /** `evenAsItEnds` says whether the change happens on the turn when the duration runs out. */
  perTurn: { resource: Resource; amount: Amount; evenAsItEnds: boolean }[];
  /** What a Condição Ativa charges, which is nothing if its cost is only words. Null for any other condition. */
  upkeep: ResourceChange | null;
  stopsActing: boolean;
  stopsReacting: boolean;
  meanOwnRoll: number;
}

/** A condition on someone, with the values that were rolled for it. */
export interface Held {
  condition: Condition;
  bearer: Combatant;
  payer: Combatant | null;
  /** One for each modifier. */
  values: number[];
  ownRoll: number;
  duration: RunningDuration;
  hasRunOut: boolean;
}

export type ReadCondition = (spec: ConditionSpec & { filled?: number }, meanOwnRoll?: number) => Condition;

const FREE: ResourceChange = { resource: "energia", amount: 0 };

export function conditionReader({ abilityRules, ignores, hasEnergia }: GameRules): ReadCondition {
  let count = 0;
  return (spec, meanOwnRoll = 0) => {
    const { type, die, size } = spec.duration;
    const price = upkeepOf(spec.duration);
    const exists = ({ resource }: { resource: Resource }): boolean => hasEnergia || resource === "vida";
    const evenAsItEnds = perTurnFormulas(spec, true, abilityRules).length > 0;
    return {
      id: count++,
      spec,
      duration: { type, die, size, filled: spec.filled ?? 0 },
      modifiers: spec.modifiers
        .filter(({ target }) => !ignores.includes(oneOf(MODIFIER_TARGETS, target, "target")))
        .map(({ target, key, formula }) => ({ target, key, amount: amountOf(needsValue(target) ? formula : "1") })),
      perTurn: perTurnFormulas(spec, false, abilityRules)
        .filter(exists)
        .map(({ resource, formula }) => ({ resource, amount: amountOf(formula), evenAsItEnds })),
      upkeep: type !== "active" ? null : price && exists(price) ? price : FREE,
      stopsActing: spec.forbids.includes("act"),
      stopsReacting: spec.forbids.includes("react"),
      meanOwnRoll,
    };
  };
}
