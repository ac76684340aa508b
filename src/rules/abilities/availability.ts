/** Whether an ability can be used now, and how its uses run out and come back. */
import { stepCounter } from "../durations/counters.ts";
import type { UsePeriod, Usage } from "./ability.ts";

/** A resource and its maximum. */
export interface Share {
  value: number;
  max: number;
}

/** What its owner has used of an ability: the uses spent, the turns left to wait, and the Contador's die or 0. */
export interface Spent {
  uses: number;
  cooldown: number;
  recharge: number;
}

export const NOTHING_SPENT: Readonly<Spent> = { uses: 0, cooldown: 0, recharge: 0 };

export const UNAVAILABLE = ["passive", "threshold", "uses", "cooldown", "recharge"] as const;
export type Unavailable = (typeof UNAVAILABLE)[number];

export function isInPlay({ threshold }: Pick<Usage, "threshold">, vida: Share): boolean {
  return threshold === 0 || vida.value * 100 <= vida.max * threshold;
}

/** Null when its uses are not counted. */
export function usesLeft({ uses }: Pick<Usage, "uses">, spent: Spent): number | null {
  return uses > 0 ? Math.max(0, uses - spent.uses) : null;
}

/** Why an ability cannot be used now, apart from its cost. */
export function whyUnavailable(usage: Usage, spent: Spent, vida: Share): Unavailable[] {
  const applies = {
    passive: usage.activation === "passive",
    threshold: !isInPlay(usage, vida),
    uses: usesLeft(usage, spent) === 0,
    cooldown: usage.cooldown > 0 && spent.cooldown > 0,
    recharge: usage.recharge > 0 && spent.recharge > 0,
  };
  return UNAVAILABLE.filter((reason) => applies[reason]);
}

export function afterUse({ uses, cooldown, recharge }: Usage, spent: Spent): Spent {
  return { uses: uses > 0 ? spent.uses + 1 : 0, cooldown, recharge };
}

/** After its owner's turn starts. `face` is what the Contador showed, and is needed only while `recharge` is not 0. */
export function afterTurnStart({ uses, cooldown, recharge }: Spent, face = NaN): Spent {
  return { uses, cooldown: Math.max(0, cooldown - 1), recharge: recharge && (stepCounter(recharge, face) ?? 0) };
}

/** After a rest, or the end of a combat. Both end any wait, since turns no longer pass. */
export function afterPeriod({ usesPer }: Pick<Usage, "usesPer">, spent: Spent, period: UsePeriod): Spent {
  return { ...NOTHING_SPENT, uses: period === "rest" || usesPer === period ? 0 : spent.uses };
}
