/** Conditions with their formulas read beforehand, so that a fight only has to roll them. */
import { perTurnFormulas, type ResourceChange, upkeepOf } from "../abilities/turn-start.ts";
import { oneOf } from "../common/check.ts";
import {
  type ConditionSpec,
  type ModifierSpec,
  ownRollSign,
  type Resource,
  type RunningDuration,
  tickDuration,
} from "../durations/conditions.ts";
import { MODIFIER_TARGETS, type ModifierTarget, needsValue } from "../durations/modifiers.ts";
import type { Combatant } from "./combatant.ts";
import type { GameRules } from "./game.ts";
import { type Dice, formulaRoll, type Roll } from "./dice.ts";
import { type Stage, stagesOf } from "./stages.ts";

/** Dice, or the ability's own roll with a sign. */
export interface Amount {
  roll: Roll;
  ownRollSign: number;
}

function amountOf(formula: string): Amount {
  const sign = ownRollSign(formula);
  return { roll: formulaRoll(sign ? "0" : formula || "0"), ownRollSign: sign };
}

function isFixed({ roll, ownRollSign }: Amount): boolean {
  return roll.sides.length === 0 && ownRollSign === 0;
}

export function rollAmount(amount: Amount, ownRoll: number, dice: Dice): number {
  return amount.ownRollSign === 0 ? dice.roll(amount.roll) : (amount.ownRollSign * ownRoll) | 0;
}

export function meanAmount(amount: Amount, ownRoll: number): number {
  return amount.roll.mean + amount.ownRollSign * ownRoll;
}

type Duration = RunningDuration & { ended: boolean };

function plainDuration({ type, die, size, filled, ended }: Duration): Duration {
  return { type, die, size, filled, ended };
}

export interface ConditionModifier {
  id: number;
  target: ModifierTarget;
  key: string;
  amount: Amount;
}

export interface Condition {
  /** It counts from 0 in each simulation, so that what is known of a condition can be kept in an array. */
  id: number;
  spec: ConditionSpec;
  duration: Stage<Duration>;
  /** Whether its duration is a Contador, which rolls a die. */
  isCounted: boolean;
  modifiers: ConditionModifier[];
  /** The modifiers' values, if none of them is rolled. */
  fixedValues: readonly number[] | null;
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
  values: readonly number[];
  ownRoll: number;
  duration: Stage<Duration>;
}

export type ReadCondition = (spec: ConditionSpec & { filled?: number }, meanOwnRoll?: number) => Condition;

function readModifier({ target, key, formula }: ModifierSpec, id: number): ConditionModifier {
  // The list's own string compares faster than an equal one that was read from JSON.
  const listed = MODIFIER_TARGETS.find((one) => one === target) ?? oneOf(MODIFIER_TARGETS, target, "target");
  return { id, target: listed, key, amount: amountOf(needsValue(target) ? formula : "1") };
}

const FREE: ResourceChange = { resource: "energia", amount: 0 };

export function conditionReader({ abilityRules, ignores, hasEnergia }: GameRules): ReadCondition {
  let [count, modifiers] = [0, 0];
  const stageOf = stagesOf((duration: Duration, face) => plainDuration(tickDuration(duration, face)));
  return (spec, meanOwnRoll = 0) => {
    const { type, die, size } = spec.duration;
    const price = upkeepOf(spec.duration);
    const exists = ({ resource }: { resource: Resource }): boolean => hasEnergia || resource === "vida";
    const evenAsItEnds = perTurnFormulas(spec, true, abilityRules).length > 0;
    const read = spec.modifiers
      .filter(({ target }) => !ignores.includes(target))
      .map((one) => readModifier(one, modifiers++));
    return {
      id: count++,
      spec,
      duration: stageOf({ type, die, size, filled: spec.filled ?? 0, ended: false }),
      isCounted: type === "counter",
      modifiers: read,
      fixedValues: read.every(({ amount }) => isFixed(amount)) ? read.map(({ amount }) => amount.roll.mean | 0) : null,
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
