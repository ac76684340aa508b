import { fillClock } from "./clocks.ts";
import { stepCounter } from "./counters.ts";
import type { ModifierTarget } from "./modifiers.ts";

export const DURATION_TYPES = ["counter", "clock", "active", "permanent"] as const;
export type DurationType = (typeof DURATION_TYPES)[number];

/** `die` serves a counter, `size` a clock and `cost` an active condition. */
export interface DurationSpec {
  type: DurationType;
  die: number;
  size: number;
  cost: string;
}

export const DEFAULT_DURATION: Readonly<DurationSpec> = { type: "permanent", die: 6, size: 4, cost: "" };

export interface ModifierSpec {
  target: ModifierTarget;
  key: string;
  formula: string;
}

export const RESOURCES = ["vida", "energia"] as const;
export type Resource = (typeof RESOURCES)[number];

/** What a condition can forbid its bearer to do. */
export const FORBIDDEN = ["act", "react"] as const;
export type Forbidden = (typeof FORBIDDEN)[number];

/** In place of a formula, with or without a minus sign: the total that the condition's ability rolled. */
export const OWN_ROLL = "@roll";

/** 1 or -1 for a formula that stands for the ability's own roll, and 0 for any other. */
export function ownRollSign(formula: string): number {
  return Number(formula === OWN_ROLL) - Number(formula === `-${OWN_ROLL}`);
}

/** A condition before it is applied, with its values still to roll. */
export interface ConditionSpec {
  name: string;
  text: string;
  duration: DurationSpec;
  modifiers: ModifierSpec[];
  /** What is rolled and added to each resource as each of its bearer's turns starts, or "" for nothing. */
  perTurn: Record<Resource, string>;
  forbids: Forbidden[];
  /** Whether the same condition again is added to it. Otherwise the new one replaces it. */
  stacks: boolean;
  /** The name of the stance that gave it, or "". The next stance ends it. */
  stance: string;
}

/** A condition with every field that is not given at its default. */
export function conditionSpec(fields: Partial<ConditionSpec> = {}): ConditionSpec {
  return {
    name: "",
    text: "",
    duration: { ...DEFAULT_DURATION },
    modifiers: [],
    perTurn: { vida: "", energia: "" },
    forbids: [],
    stacks: false,
    stance: "",
    ...fields,
  };
}

export interface RunningDuration {
  type: DurationType;
  die: number;
  size: number;
  filled: number;
}

/** R23, R24: a duration after its bearer's turn starts. Only a counter needs a `face`. */
export function tickDuration<T extends RunningDuration>(duration: T, face = NaN): T & { ended: boolean } {
  if (duration.type === "counter") {
    const die = stepCounter(duration.die, face);
    return { ...duration, die: die ?? duration.die, ended: die === null };
  }
  if (duration.type !== "clock") return { ...duration, ended: false };
  const { filled } = fillClock(duration, 1);
  return { ...duration, filled, ended: filled === duration.size };
}

/** R24: a Condição Ativa lasts while its payer stands and pays. */
export function activeConditionLasts(payer: { paying: boolean; defeated: boolean }): boolean {
  return payer.paying && !payer.defeated;
}
