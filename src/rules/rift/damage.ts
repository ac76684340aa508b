import { integer, whole } from "../common/check.ts";
import { type Sum, sumOf } from "../common/numbers.ts";

/** A damage or healing roll. `multiplier` is the test's; the other two are the totals of those modifiers. */
export interface Yield {
  rolled: number;
  multiplier: number;
  damageDealt?: number;
  damageTaken?: number;
}

export type YieldAddend = "dice" | "damageDealt" | "triple" | "damageTaken";

/** R6, R20: a Trinca multiplies what the attacker deals; what the target takes is adjusted after. Never below 0. */
export function resolveDamage({ rolled, multiplier, damageDealt = 0, damageTaken = 0 }: Yield): Sum<YieldAddend> {
  const dealt = Math.max(0, whole(rolled, "rolled") + whole(damageDealt, "damageDealt"));
  const { total, addends } = sumOf<YieldAddend>(
    [{ key: "dice", value: rolled }],
    [
      { key: "damageDealt", value: damageDealt },
      { key: "triple", value: dealt * (integer(multiplier, "multiplier", 1) - 1) },
      { key: "damageTaken", value: whole(damageTaken, "damageTaken") },
    ],
  );
  return { total: Math.max(0, total), addends };
}

/** R6: healing doubles too, and damage modifiers leave it alone. */
export function resolveHealing({ rolled, multiplier }: Yield): Sum<YieldAddend> {
  return resolveDamage({ rolled, multiplier });
}

/** R20: defeated at 0 Vida, until healed. */
export function isDefeated(vida: number): boolean {
  return vida <= 0;
}
