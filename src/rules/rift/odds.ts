import { whole } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { HouseRules } from "../house/types.ts";
import { diceOutcomes, type Outcome } from "./outcomes.ts";
import { diceOf, edgeOf, type FlatRoll, type Score } from "./roll.ts";
import { type FlatTest, resolveOpposed, succeeds, type Test, testBonus } from "./tests.ts";

function outcomesOf(roll: FlatRoll | Score, house: HouseRules): Outcome[] {
  if ("total" in roll) return [{ total: roll.total, triple: roll.triple, ways: 1 }];
  const outcomes = diceOutcomes(edgeOf(roll), diceOf(roll, house));
  const bonus = whole(roll.bonus, "bonus");
  return outcomes.map(({ total, triple, ways }) => ({ total: total + bonus, triple, ways }));
}

/** The exact chance of success, and the part of it that is a Trinca. */
export function flatChances(test: FlatTest, house = DEFAULT_HOUSE_RULES): { success: number; triple: number } {
  let [success, triple, all] = [0, 0, 0];
  for (const outcome of outcomesOf(test, house)) {
    all += outcome.ways;
    if (succeeds(outcome, test.difficulty)) success += outcome.ways;
    if (outcome.triple) triple += outcome.ways;
  }
  return { success: success / all, triple: triple / all };
}

export function successChance(test: Test, house = DEFAULT_HOUSE_RULES): number {
  return flatChances({ ...test, bonus: testBonus(test, house).total }, house).success;
}

export interface OpposedChances {
  active: number;
  reacting: number;
  tie: number;
  /** The part of `active` that is won with a Trinca. */
  activeTriple: number;
}

/** R15: the exact odds of an opposed test, in which either side may have rolled already. */
export function opposedChances(
  active: FlatRoll | Score,
  reacting: FlatRoll | Score,
  house = DEFAULT_HOUSE_RULES,
): OpposedChances {
  const ways = { active: 0, reacting: 0, tie: 0, activeTriple: 0 };
  const answers = outcomesOf(reacting, house);
  for (const first of outcomesOf(active, house)) {
    for (const second of answers) {
      const outcome = resolveOpposed(first, second, house);
      ways[outcome] += first.ways * second.ways;
      if (outcome === "active" && first.triple) ways.activeTriple += first.ways * second.ways;
    }
  }
  const all = ways.active + ways.reacting + ways.tie;
  return {
    active: ways.active / all,
    reacting: ways.reacting / all,
    tie: ways.tie / all,
    activeTriple: ways.activeTriple / all,
  };
}
