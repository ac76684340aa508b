import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { ATTACK_SKILLS, type AttackSkill, DEFENCE_SKILLS, LUA_ATTRIBUTES } from "../common/terms.ts";
import { classK } from "./classes.ts";
import { attributeLevels, maxResources, poteBudgets, type Resources, startingAttributes } from "./levels.ts";
import { type Attributes, pointsIn, skills, type Training } from "./skills.ts";

/** Shares points out in turn among a list of skills. A skill that is listed twice gets a double share. */
export function dealPoints(points: number, shares: readonly string[]): Record<string, number> {
  const dealt = new Map<string, number>();
  shares.forEach((skill, place) => {
    dealt.set(skill, (dealt.get(skill) ?? 0) + Math.max(0, Math.ceil((points - place) / shares.length)));
  });
  return Object.fromEntries(dealt);
}

function favourite<T extends string>(options: readonly T[], points: Training, fallback: T): T {
  return options.reduce((best, skill) => (pointsIn(points, skill) > pointsIn(points, best) ? skill : best), fallback);
}

export interface Build {
  attackSkill: AttackSkill;
  attributes: Attributes;
  /** The Potes' points, without the class's own. */
  training: Record<string, number>;
}

/**
 * Our suggestion for spending every point of a level, not the authors': half of Pote 1 on the class's attack,
 * Pote 2 evenly, Pote 3 on the class's skills, Vontade and Percepção; attributes go to its attack, then its defence.
 */
export function suggestBuild(points: Training, level: number, house = DEFAULT_HOUSE_RULES): Build {
  const { combatSkills, pointBuy, raiseOneAttribute } = house.lua;
  const attackSkill = favourite(ATTACK_SKILLS, points, "luta");
  const defence = favourite(DEFENCE_SKILLS, points, "fortitude");
  const budgets = poteBudgets(level, house);
  const common = skills(house)
    .filter(({ id, pote }) => pote === "common" && (pointsIn(points, id) > 0 || ["vontade", "percepcao"].includes(id)))
    .map(({ id }) => id);
  const training = {
    ...dealPoints(budgets.attack, [attackSkill, attackSkill, ...ATTACK_SKILLS.filter((id) => id !== attackSkill)]),
    ...dealPoints(budgets.defence, [defence, ...DEFENCE_SKILLS.filter((id) => id !== defence)]),
    ...dealPoints(budgets.common, common),
  };

  const attributes = startingAttributes(house);
  const priority = [...new Set([combatSkills[attackSkill], combatSkills[defence], ...LUA_ATTRIBUTES])];
  const reached = attributeLevels(level, house);
  const raises = dealPoints(reached, priority.slice(0, 2));
  let left = pointBuy.points;
  for (const attribute of priority) {
    const bought = Math.max(0, Math.min(left, pointBuy.max - pointBuy.start));
    left -= bought;
    attributes[attribute] += bought + (raiseOneAttribute ? pointsIn(raises, attribute) : reached);
  }
  return { attackSkill, attributes, training };
}

/** An opponent's numbers from a class and a level. Its `training` includes the class's points. */
export function npcFromClass(points: Training, level: number, house = DEFAULT_HOUSE_RULES): Build & Resources {
  const build = suggestBuild(points, level, house);
  for (const [skill, value] of Object.entries(points)) build.training[skill] = pointsIn(build.training, skill) + value;
  return { ...build, ...maxResources(level, classK(points), house) };
}
