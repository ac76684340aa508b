import { integer, whole } from "../common/check.ts";
import { chanceAtLeast, chanceBelow, type Distribution, expectation } from "../dice/distribution.ts";
import { checkCount, checkFace } from "../dice/faces.ts";
import { FORMULA_LIMITS } from "../dice/formula.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { range } from "../common/numbers.ts";

/** L2: a skill roll, which takes one d20 for each point of the attribute, keeps one and adds the bonus. */
export interface Pool {
  attribute: number;
  bonus: number;
}

export interface PoolResult {
  total: number;
  /** The face that counts, and its position among the faces. */
  kept: number;
  keptIndex: number;
}

export const POOL_SIDES = 20;

/** L2: how many d20 a pool rolls. At attribute 0 or less it rolls 2 or more, and keeps the lowest. */
export function poolSize({ attribute }: Pick<Pool, "attribute">): number {
  integer(attribute, "attribute", 2 - FORMULA_LIMITS.dice, FORMULA_LIMITS.dice);
  return attribute > 0 ? attribute : 2 - attribute;
}

export function keepsHighest({ attribute }: Pick<Pool, "attribute">): boolean {
  return attribute > 0;
}

/** The dice of a pool in Foundry's notation, without the bonus. */
export function poolFormula(pool: Pick<Pool, "attribute">): string {
  const size = poolSize(pool);
  return size === 1 ? "1d20" : `${size}d20${keepsHighest(pool) ? "kh" : "kl"}`;
}

/** L2: the kept face plus the bonus. */
export function poolTotal(pool: Pool, faces: readonly number[]): number {
  checkCount(faces, poolSize(pool));
  // Each face sets one bit, and the highest or lowest bit is the kept face. Comparing random faces one by one would
  // slow the lab down, because the processor cannot predict those branches.
  let shown = 0;
  for (let place = 0; place < faces.length; place++) shown |= 1 << checkFace(faces[place] ?? NaN, POOL_SIDES);
  const lowest = shown & -shown;
  return 31 - Math.clz32(keepsHighest(pool) ? shown : lowest) + whole(pool.bonus, "bonus");
}

export function resolvePool(pool: Pool, faces: readonly number[]): PoolResult {
  const total = poolTotal(pool, faces);
  const kept = total - pool.bonus;
  return { total, kept, keptIndex: faces.indexOf(kept) };
}

export function poolDistribution(pool: Pool): Distribution {
  const size = poolSize(pool);
  const highest = range(1, POOL_SIDES).map((face) => (face / POOL_SIDES) ** size - ((face - 1) / POOL_SIDES) ** size);
  return { min: 1 + whole(pool.bonus, "bonus"), chances: keepsHighest(pool) ? highest : highest.reverse() };
}

/** A test against a number succeeds on reaching it. */
export function reaches(total: number, difficulty: number): boolean {
  return whole(total, "total") >= whole(difficulty, "difficulty");
}

export function poolChance(pool: Pool, difficulty: number): number {
  return chanceAtLeast(poolDistribution(pool), whole(difficulty, "difficulty"));
}

/** L6: the lowest defence that stops an attack of this total. */
function defenceNeeded(attack: number, house = DEFAULT_HOUSE_RULES): number {
  return house.lua.attackerWinsTies ? attack + 1 : attack;
}

/** L6, L22: whether the active side wins an opposed roll. */
export function hits(attack: number, defence: number, house = DEFAULT_HOUSE_RULES): boolean {
  return whole(defence, "defence") < defenceNeeded(whole(attack, "attack"), house);
}

/** The chance that an attack of a known total beats this defence. */
export function chanceToBeat(defender: Pool, house = DEFAULT_HOUSE_RULES): (attack: number) => number {
  const below = chanceBelow(poolDistribution(defender));
  return (attack) => below(defenceNeeded(attack, house));
}

export function hitChance(attacker: Pool, defender: Pool, house = DEFAULT_HOUSE_RULES): number {
  return Math.min(1, expectation(poolDistribution(attacker), chanceToBeat(defender, house)));
}
