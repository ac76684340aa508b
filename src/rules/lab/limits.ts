/** Uses, cooldowns and recharges, as stages. */
import type { Usage } from "../abilities/ability.ts";
import { afterTurnStart, afterUse, type Spent, whyUnavailable } from "../abilities/availability.ts";
import { type Stage, stagesOf } from "./stages.ts";

/** The Vida at which every threshold is met. */
export const NO_VIDA = { value: 0, max: 1 } as const;

export type Limit = Stage<Spent & { isReady: boolean }>;

/** The event of using the ability. Any other is the start of a turn, with the Contador's face or 0. */
export const USED = 13;

export function limitOf(usage: Usage, start: Spent): Limit {
  const stateOf = (spent: Spent): Limit["state"] => {
    const { uses, cooldown, recharge } = spent;
    return { uses, cooldown, recharge, isReady: whyUnavailable(usage, spent, NO_VIDA).length === 0 };
  };
  const step = (spent: Spent, event: number): Limit["state"] =>
    stateOf(event === USED ? afterUse(usage, spent) : afterTurnStart(spent, event));
  return stagesOf(step)(stateOf(start));
}
