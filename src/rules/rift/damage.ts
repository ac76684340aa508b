import { integer, whole } from "../common/check.ts";
import { type Sum, sumOf } from "../common/numbers.ts";

/** A damage or healing roll, with the test's multiplier and the totals of the two damage modifiers. */
export interface AmountRoll {
  rolled: number;
  multiplier: number;
  damageDealt?: number;
  damageTaken?: number;
}

export type AmountAddend = "dice" | "damageDealt" | "triple" | "damageTaken";

/** R6, R20: a Trinca multiplies what the attacker deals, and the target's modifiers apply after that. */
export function damageTotal({ rolled, multiplier, damageDealt = 0, damageTaken = 0 }: AmountRoll): number {
  const dealt = Math.max(0, whole(rolled, "rolled") + whole(damageDealt, "damageDealt"));
  return Math.max(0, dealt * integer(multiplier, "multiplier", 1) + whole(damageTaken, "damageTaken"));
}

/** The same damage as a card shows it. */
export function resolveDamage(amount: AmountRoll): Sum<AmountAddend> {
  const { rolled, multiplier, damageDealt = 0, damageTaken = 0 } = amount;
  const total = damageTotal(amount);
  const dealt = damageTotal({ rolled, damageDealt, multiplier: 1 });
  const { addends } = sumOf<AmountAddend>(
    [{ key: "dice", value: rolled }],
    [
      { key: "damageDealt", value: damageDealt },
      { key: "triple", value: dealt * (multiplier - 1) },
      { key: "damageTaken", value: damageTaken },
    ],
  );
  return { total, addends };
}

/** R6: healing doubles too, and damage modifiers leave it alone. */
export function resolveHealing({ rolled, multiplier }: AmountRoll): Sum<AmountAddend> {
  return resolveDamage({ rolled, multiplier });
}

/** R20: a fighter is defeated at 0 Vida, until healed. */
export function isDefeated(vida: number): boolean {
  return vida <= 0;
}
