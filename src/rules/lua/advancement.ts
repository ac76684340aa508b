import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { LUA_ATTRIBUTES, POTES } from "../common/terms.ts";
import { suggestBuild } from "./builds.ts";
import { attributeBudget, type LevelGains, levelGains, type Resources, trainingBudgets } from "./levels.ts";
import { type Attributes, pointsIn, skills, type Training } from "./skills.ts";

/** Where a character has spent their points: on the Base of attributes, and on training from the Potes. */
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
 * Our suggestion for the points that are still unspent on rising to a level. A Pote that is empty, or that holds what
 * `suggestBuild` gave, goes on following that build. Any other keeps its player's proportions. Nothing is taken away.
 */
export function suggestAdvance(
  own: Spending,
  classPoints: Training,
  { from, to: level }: { from: number; to: number },
  house = DEFAULT_HOUSE_RULES,
): Spending {
  const [earlier, model] = [suggestBuild(classPoints, from, house), suggestBuild(classPoints, level, house)];
  const [attributes, training] = [{ ...own.attributes }, { ...own.training }];
  const budgets = trainingBudgets(own.training, level, house);
  for (const pote of POTES) {
    const inPote = skills(house).filter((skill) => skill.pote === pote);
    const followed = inPote.every(({ id }) => pointsIn(own.training, id) === pointsIn(earlier.training, id));
    const shares = followed || budgets[pote].spent === 0 ? model.training : own.training;
    const liked = inPote.filter(({ id }) => pointsIn(shares, id) > 0);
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

/** A draft in which each Pote that this level cannot afford, and likewise the attributes, goes back to `start`. */
export function withoutOverspending(
  draft: Spending,
  start: Spending,
  level: number,
  house = DEFAULT_HOUSE_RULES,
): Spending {
  const budgets = trainingBudgets(draft.training, level, house);
  const training = { ...draft.training };
  for (const { id, pote } of skills(house))
    if (budgets[pote].left < 0 && id in training) training[id] = pointsIn(start.training, id);
  const affordsAttributes = attributeBudget(draft.attributes, level, house).left >= 0;
  return { attributes: affordsAttributes ? draft.attributes : start.attributes, training };
}

/**
 * The value of Vida or Energia that keeps as much missing when its maximum changes. Vida stays on its own side of 0,
 * so that gaining a level never raises the fallen and losing one never fells anyone.
 */
export function keepingLoss(resource: keyof Resources, value: number, max: number, newMax: number): number {
  const kept = Math.max(0, newMax - (max - value));
  if (resource === "energia") return kept;
  return value === 0 ? 0 : Math.max(1, kept);
}
