import { whole } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { range } from "../common/numbers.ts";
import { type Edge, edgeOf, edgeSources, type FlatRoll, resolveRoll, type Score, testDiceCount } from "./roll.ts";
import { type FlatTest, resolveOpposed, succeeds, type Test, testBonus } from "./tests.ts";

/** One score, and in how many of the 6⁴ equally likely ways it comes up. */
type Outcome = Score & { ways: number };
const WAYS = 6 ** 4;
const tables: Partial<Record<Edge, Outcome[]>> = {};

function enumerate(edge: Edge): Outcome[] {
  const roll = { bonus: 0, ...edgeSources(edge) };
  const places = range(0, testDiceCount(roll) - 1).map((place) => 6 ** place);
  const outcomes = new Map<number, Outcome>();
  for (let way = 0; way < WAYS; way++) {
    const faces = places.map((place) => (Math.floor(way / place) % 6) + 1);
    const { total, triple } = resolveRoll(roll, faces);
    const key = triple ? -total : total;
    outcomes.set(key, { total, triple, ways: (outcomes.get(key)?.ways ?? 0) + 1 });
  }
  return [...outcomes.values()];
}

function outcomesOf(roll: FlatRoll | Score): Outcome[] {
  if ("total" in roll) return [{ total: roll.total, triple: roll.triple, ways: WAYS }];
  const edge = edgeOf(roll);
  const bonus = whole(roll.bonus, "bonus");
  return (tables[edge] ??= enumerate(edge)).map(({ total, triple, ways }) => ({ total: total + bonus, triple, ways }));
}

/** The exact chance of success, and the part of it that is a Trinca. */
export function flatChances(test: FlatTest): { success: number; triple: number } {
  let [success, triple] = [0, 0];
  for (const outcome of outcomesOf(test)) {
    if (succeeds(outcome, test.difficulty)) success += outcome.ways;
    if (outcome.triple) triple += outcome.ways;
  }
  return { success: success / WAYS, triple: triple / WAYS };
}

export function successChance(test: Test, house = DEFAULT_HOUSE_RULES): number {
  return flatChances({ ...test, bonus: testBonus(test, house).total }).success;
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
  const answers = outcomesOf(reacting);
  for (const first of outcomesOf(active)) {
    for (const second of answers) {
      const outcome = resolveOpposed(first, second, house);
      ways[outcome] += first.ways * second.ways;
      if (outcome === "active" && first.triple) ways.activeTriple += first.ways * second.ways;
    }
  }
  const all = WAYS ** 2;
  return {
    active: ways.active / all,
    reacting: ways.reacting / all,
    tie: ways.tie / all,
    activeTriple: ways.activeTriple / all,
  };
}
