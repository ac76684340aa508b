import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { LUA_ATTRIBUTES, POTES } from "../terms.ts";
import { suggestBuild } from "./builds.ts";
import { attributeBudget, type LevelGains, levelGains, trainingBudgets } from "./levels.ts";
import { type Attributes, pointsIn, skills, type Training } from "./skills.ts";

/** Where a character's points are: Base attributes, and the Potes' training. */
export interface Spending {
  attributes: Attributes;
  training: Record<string, number>;
}

/** L8, L9, L11: all that the levels after `from` give, up to `to`. */
export function gainsBetween(from: number, to: number, k: number, house = DEFAULT_HOUSE_RULES): LevelGains {
  const gains = levelGains(from + 1, k, house);
  if (to <= from + 1) return gains;
  const later = gainsBetween(from + 1, to, k, house);
  for (const key of ["vida", "energia", "attributePicks", "allAttributes"] as const) gains[key] += later[key];
  for (const pote of POTES) gains.training[pote] += later.training[pote];
  return gains;
}

function least<T>(options: readonly T[], measure: (option: T) => number): T | undefined {
  return [...options].sort((a, b) => measure(a) - measure(b))[0];
}

/**
 * Our suggestion for the points still unspent at a level. Each Pote keeps the proportions that its player chose,
 * and one that is still empty follows `suggestBuild`. Nothing is taken away.
 */
export function suggestAdvance(
  own: Spending,
  classPoints: Training,
  level: number,
  house = DEFAULT_HOUSE_RULES,
): Spending {
  const model = suggestBuild(classPoints, level, house);
  const [attributes, training] = [{ ...own.attributes }, { ...own.training }];
  const budgets = trainingBudgets(own.training, level, house);
  for (const pote of POTES) {
    const shares = budgets[pote].spent > 0 ? own.training : model.training;
    const liked = skills(house).filter((skill) => skill.pote === pote && pointsIn(shares, skill.id) > 0);
    for (let left = budgets[pote].left; left > 0; left--) {
      const next = least(liked, ({ id }) => (pointsIn(training, id) + 0.5) / pointsIn(shares, id));
      if (next) training[next.id] = pointsIn(training, next.id) + 1;
    }
  }
  for (let { left } = attributeBudget(attributes, level, house); left > 0; left--) {
    const next = least(LUA_ATTRIBUTES, (id) => attributes[id] - model.attributes[id]);
    if (next) attributes[next] += 1;
  }
  return { attributes, training };
}
