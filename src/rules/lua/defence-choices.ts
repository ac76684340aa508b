/** What a target can do about an attack, with odds that are quick enough to show on a card. */
import { parse } from "../dice/formula.ts";
import { sum } from "../common/numbers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { Guard } from "./damage.ts";
import { type Attack, attackChance, clashOdds, type ClashOdds, defenceOdds, defenceSkills } from "./defences.ts";
import type { Defence } from "./defences.ts";
import { resistPool, type SkillStats, type SkillPool } from "./skills.ts";
import type { Strike } from "./weapons.ts";

/** The widest spread, from lowest to highest total, that an attack's dice may have for a card to show its odds. */
export const MAX_ODDS_SPREAD = 2000;

/** Whether working out a strike's exact damage would take long enough to freeze the page. */
export function isTooLargeForOdds({ dice, weaponDice }: Pick<Strike, "dice" | "weaponDice">): boolean {
  const terms = [dice, weaponDice].flatMap((formula) => parse(formula).dice);
  return sum(terms.map(({ count, sides }) => count * (sides - 1))) > MAX_ODDS_SPREAD;
}

export interface Defender {
  stats: SkillStats;
  guard: Guard;
  fallen?: boolean;
}

export interface DefenceChoice {
  defence: Exclude<Defence, "clash">;
  /** What the defender rolls, or null for passive defence. */
  pool: SkillPool | null;
  hitChance: number;
  /** The mean damage, or null when the attack's dice are too large to work it out. */
  expectedDamage: number | null;
}

/** L22: what `choiceOf` makes of each skill that may oppose a strike. The best, the least likely to be hit, is first. */
export function rankDefences<Choice extends { hitChance: number }>(
  strike: Pick<Strike, "skill" | "mental">,
  choiceOf: (skill: Exclude<Defence, "clash" | "passive">) => Choice,
): Choice[] {
  return defenceSkills(strike)
    .map(choiceOf)
    .sort((a, b) => a.hitChance - b.hitChance);
}

/** L7, L22: the skills that may oppose an attack, best first, and then passive defence. The fallen have only that. */
export function defenceChoices(attack: Attack, defender: Defender, house = DEFAULT_HOUSE_RULES): DefenceChoice[] {
  const { stats, guard, fallen = false } = defender;
  const isTooLarge = isTooLargeForOdds(attack.strike);
  const choiceOf = (defence: DefenceChoice["defence"]): DefenceChoice => {
    const pool = defence === "passive" ? null : resistPool(stats, defence, attack.strike.skill, house);
    const expectedDamage = isTooLarge ? null : defenceOdds(attack, pool, guard, house).expectedDamage;
    return { defence, pool, hitChance: attackChance(attack, pool, house), expectedDamage };
  };
  return [...(fallen ? [] : rankDefences(attack.strike, choiceOf)), choiceOf("passive")];
}

/** L25: the odds of a clash, or null when the dice of either side are too large to work them out. */
export function clashOddsWithinLimit(
  attacker: Attack & Guard,
  defender: Attack & Guard,
  house = DEFAULT_HOUSE_RULES,
): ClashOdds | null {
  return [attacker, defender].some(({ strike }) => isTooLargeForOdds(strike))
    ? null
    : clashOdds(attacker, defender, house);
}
