import {
  certain,
  chanceBelow,
  convolve,
  type Distribution,
  distribution,
  expectation,
  meanExcess,
  weigh,
} from "../dice/distribution.ts";
import { parse } from "../dice/formula.ts";
import { RuleError } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { sum } from "../common/numbers.ts";
import { type Blow, blowOf, clashDamage, clashScore, type Guard, hitDamage } from "./damage.ts";
import { chanceToBeat, type Pool, poolDistribution } from "./pools.ts";
import type { Strike } from "./weapons.ts";

/** Tankar is not listed, because it is a roll of Fortitude. */
export const DEFENCES = ["fortitude", "reflexos", "vontade", "luta", "magia", "passive", "clash"] as const;
export type Defence = (typeof DEFENCES)[number];
export type SkillDefence = Exclude<Defence, "passive" | "clash">;

/** L22: the skills that may oppose a strike. */
export function defenceSkills({ skill, mental }: Pick<Strike, "skill" | "mental">): SkillDefence[] {
  if (mental) return ["vontade"];
  return skill === "pontaria" ? ["fortitude", "reflexos"] : ["fortitude", "reflexos", skill];
}

/** L22, L27, L30: every answer open to a target. The fallen cannot defend. */
export function legalDefences(
  strike: Pick<Strike, "skill" | "mental" | "canClash">,
  target = { fallen: false },
): Defence[] {
  if (target.fallen) return ["passive"];
  return [...defenceSkills(strike), "passive", ...(strike.canClash ? (["clash"] as const) : [])];
}

/** A strike together with the pool and modifiers of whoever uses it. Give `attackTotal` where the defender may see the attack's roll. */
export interface Attack {
  strike: Strike;
  pool: Pool;
  damageDealt?: number;
  attackTotal?: number;
}

function attackTotals({ pool, attackTotal }: Attack): Distribution {
  return attackTotal === undefined ? poolDistribution(pool) : certain(attackTotal);
}

/** The distribution of the attack roll plus these formulas. A flat strike's attack roll adds nothing. */
function rolledTotals({ strike }: Attack, attacks: Distribution, formulas: string[]): Distribution {
  const parsed = formulas.map((formula) => parse(formula));
  // Adding dice one at a time is far quicker than convolving two large distributions.
  const together = { dice: parsed.flatMap(({ dice }) => dice), constant: sum(parsed.map(({ constant }) => constant)) };
  return convolve(strike.flat ? { min: 0, chances: [sum(attacks.chances)] } : attacks, distribution(together));
}

function blowFrom({ strike, damageDealt = 0 }: Attack, rolled: number, weapon: number): Blow {
  return blowOf(strike, { dice: rolled, attack: 0, weapon, damageDealt });
}

/** The chance that the attack rolls each total and hits with it. */
function hittingTotals(attack: Attack, defence: Pool | null, house = DEFAULT_HOUSE_RULES): Distribution {
  return defence ? weigh(attackTotals(attack), chanceToBeat(defence, house)) : attackTotals(attack);
}

/** The distribution of all that a hit rolls, weapon included. Its chances add up to the chance to hit. */
function hitRolls(attack: Attack, defence: Pool | null, house = DEFAULT_HOUSE_RULES): Distribution {
  return rolledTotals(attack, hittingTotals(attack, defence, house), [attack.strike.dice, attack.strike.weaponDice]);
}

/** L22: the chance that an attack hits a defence's pool, or null for passive defence. It needs no damage dice. */
export function attackChance(attack: Attack, defence: Pool | null, house = DEFAULT_HOUSE_RULES): number {
  return defence ? Math.min(1, sum(hittingTotals(attack, defence, house).chances)) : 1;
}

export interface DefenceOdds {
  /** The chance that the attacker lands the blow. */
  hitChance: number;
  /** The mean damage to the defender, misses included. */
  expectedDamage: number;
}

/** L22, L23: the exact odds against a defence's pool, or against null for passive defence. */
export function defenceOdds(
  attack: Attack,
  defence: Pool | null,
  guard: Guard,
  house = DEFAULT_HOUSE_RULES,
): DefenceOdds {
  const rolls = hitRolls(attack, defence, house);
  return {
    hitChance: attackChance(attack, defence, house),
    expectedDamage: expectation(rolls, (rolled) => hitDamage(blowFrom(attack, rolled, 0), guard)),
  };
}

/** The exact distribution of the damage taken, from 0 up. A miss counts as 0. */
export function damageDistribution(
  attack: Attack,
  defence: Pool | null,
  guard: Guard,
  house = DEFAULT_HOUSE_RULES,
): Distribution {
  const rolls = hitRolls(attack, defence, house);
  const damage = (index: number): number => hitDamage(blowFrom(attack, rolls.min + index, 0), guard);
  const chances = new Array<number>(damage(rolls.chances.length - 1) + 1).fill(0);
  chances[0] = Math.max(0, 1 - sum(rolls.chances));
  rolls.chances.forEach((chance, index) => (chances[damage(index)] = (chances[damage(index)] ?? 0) + chance));
  return { min: 0, chances };
}

export interface ClashOdds extends DefenceOdds {
  /** The chance that the defender wins, and the mean damage that this deals to the attacker. */
  winChance: number;
  expectedDealt: number;
  tieChance: number;
}

interface ClashSide {
  attack: Attack;
  /** The part of its roll that the two sides compare. */
  compared: Distribution;
  /** The weapon's roll, where the house rules add it only after the comparison. */
  added: Distribution;
  /** What turns a compared roll into its score, which is the Energia cost. */
  offset: number;
}

function clashSide(attack: Attack, house = DEFAULT_HOUSE_RULES): ClashSide {
  if (!attack.strike.canClash) throw new RuleError("cannotClash");
  const { dice, weaponDice } = attack.strike;
  const { weaponAfter } = house.lua.clash;
  return {
    attack,
    compared: rolledTotals(attack, attackTotals(attack), weaponAfter ? [dice] : [dice, weaponDice]),
    added: weaponAfter ? distribution(weaponDice) : certain(0),
    offset: clashScore(blowFrom(attack, 0, 0), house),
  };
}

/** The chance that one side wins a clash, and the mean damage that it deals. */
function winning(side: ClashSide, other: ClashSide, guard: Guard, house = DEFAULT_HOUSE_RULES): [number, number] {
  const below = chanceBelow(other.compared);
  const wins = weigh(side.compared, (rolled) => below(rolled + side.offset - other.offset));
  // Damage falls point for point with the weapon's roll until it reaches 0, so the best roll tells the whole curve.
  const [best, excess] = [side.added.min + side.added.chances.length - 1, meanExcess(side.added)];
  const damage = (rolled: number): number =>
    excess(best - clashDamage(blowFrom(side.attack, rolled, best), guard, house));
  return [Math.min(1, sum(wins.chances)), expectation(wins, damage)];
}

/** L25: the exact odds of answering with an attack technique, as the defender sees them. */
export function clashOdds(attacker: Attack & Guard, defender: Attack & Guard, house = DEFAULT_HOUSE_RULES): ClashOdds {
  const [first, second] = [clashSide(attacker, house), clashSide(defender, house)];
  const [hitChance, expectedDamage] = winning(first, second, defender, house);
  const [winChance, expectedDealt] = winning(second, first, attacker, house);
  return { hitChance, expectedDamage, winChance, expectedDealt, tieChance: Math.max(0, 1 - hitChance - winChance) };
}
