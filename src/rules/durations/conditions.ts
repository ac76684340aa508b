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

/** A condition before it is applied, with its values still to roll. */
export interface ConditionSpec {
  name: string;
  text: string;
  duration: DurationSpec;
  modifiers: ModifierSpec[];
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
