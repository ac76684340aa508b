/** Taking levels back, one at a time, from a record of where each level-up's points went. */
import { clamp, sum } from "../common/numbers.ts";
import { LUA_ATTRIBUTES, POTES } from "../common/terms.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { Spending } from "./advancement.ts";
import { attributeBudget, attributeLevels, playableLevel, startingAttributes, trainingBudgets } from "./levels.ts";
import { byAttribute, findSkill, pointsIn, skills, type Training } from "./skills.ts";

type Points = Record<string, number>;

/** The points that were added on rising from one level to another. */
export interface LevelUp {
  from: number;
  to: number;
  attributes: Points;
  training: Points;
}

function gained(before: Training, after: Training): Points {
  const changes = Object.entries(after).map(([id, value]) => [id, value - pointsIn(before, id)] as const);
  return Object.fromEntries(changes.filter(([, change]) => change > 0));
}

/** The record of a level-up that turned one spending into another. */
export function levelUpBetween(before: Spending, after: Spending, from: number, to: number): LevelUp {
  return {
    from,
    to,
    attributes: gained(before.attributes, after.attributes),
    training: gained(before.training, after.training),
  };
}

/** A spending with the points of a level-up added, or taken away with a sign of -1. */
export function withLevelUp(own: Spending, levelUp: LevelUp, sign: 1 | -1 = 1): Spending {
  const training = { ...own.training };
  for (const [id, points] of Object.entries(levelUp.training)) {
    training[id] = Math.max(0, pointsIn(training, id) + sign * points);
  }
  return { attributes: byAttribute((id) => own.attributes[id] + sign * pointsIn(levelUp.attributes, id)), training };
}

/**
 * The history of a character whose points were all spent again, as when changing class. The old records no longer say
 * where any point is, so one record of all the points takes their place.
 */
export function historyAfterRespending(
  history: readonly LevelUp[],
  spending: Spending,
  house = DEFAULT_HOUSE_RULES,
): LevelUp[] {
  const [first, last] = [history[0], history.at(-1)];
  const unspent = { attributes: startingAttributes(house), training: {} };
  return first && last ? [levelUpBetween(unspent, spending, first.from, last.to)] : [];
}

/** The attributes, or the skills of one Pote, while a level-up is being taken apart. */
interface PointGroup {
  ids: readonly string[];
  /** The points that the character has, and those among them that the level-up added. Both go down together. */
  held: Points;
  recorded: Points;
  /** The higher an id's priority, the sooner it gives up a point. */
  priority: (id: string) => number;
}

function takePoint({ held, recorded }: PointGroup, id: string): void {
  held[id] = pointsIn(held, id) - 1;
  recorded[id] = Math.max(0, pointsIn(recorded, id) - 1);
}

/**
 * Takes away the points that the lower level cannot afford, and no others, so that points left over from earlier
 * levels stay where they were spent. It takes no more than the level gave, because the GM may have allowed extra ones.
 */
function takeExcess(group: PointGroup, excess: number, given: number, isFirstLevel: boolean): void {
  const { ids, held, recorded, priority } = group;
  const stillRecorded = sum(ids.map((id) => pointsIn(recorded, id)));
  for (let left = clamp(excess, 0, Math.max(given, isFirstLevel ? stillRecorded : 0)); left > 0; left--) {
    const holders = ids.filter((id) => pointsIn(held, id) > 0);
    const [ofLevelUp] = holders.filter((id) => pointsIn(recorded, id) > 0).sort((a, b) => priority(b) - priority(a));
    // Points that were left unspent in the dialog, and spent on the sheet afterwards, are in no record.
    const id = ofLevelUp ?? holders.sort((a, b) => pointsIn(held, b) - pointsIn(held, a))[0];
    if (id) takePoint(group, id);
  }
}

/** Splits a level-up into one record for each of its levels, lowest first. `own` is the spending at its last level. */
function splitByLevel(own: Spending, levelUp: LevelUp, house = DEFAULT_HOUSE_RULES): LevelUp[] {
  const held: Spending = { attributes: { ...own.attributes }, training: { ...own.training } };
  const recorded = { attributes: { ...levelUp.attributes }, training: { ...levelUp.training } };
  const attributes: PointGroup = {
    ids: LUA_ATTRIBUTES,
    held: held.attributes,
    recorded: recorded.attributes,
    priority: (id) => pointsIn(held.attributes, id),
  };
  // Skills give up points in proportion to what the level-up put in them.
  const priority = (id: string): number => (pointsIn(recorded.training, id) - 0.5) / pointsIn(levelUp.training, id);
  const records: LevelUp[] = [];
  for (let to = levelUp.to; to > levelUp.from; to--) {
    const before = { attributes: { ...held.attributes }, training: { ...held.training } };
    const [level, lower] = [playableLevel(to, house), playableLevel(to - 1, house)];
    const isFirstLevel = to - 1 === levelUp.from;
    const budgets = trainingBudgets(held.training, lower, house);
    for (const pote of POTES) {
      const ids = skills(house).flatMap((skill) => (skill.pote === pote ? skill.id : []));
      const group = { ids, held: held.training, recorded: recorded.training, priority };
      takeExcess(group, -budgets[pote].left, (level - lower) * house.lua.potes[pote], isFirstLevel);
    }
    // A skill that the GM has removed counts towards no Pote, but its points would return with it.
    for (const [id, points] of Object.entries(isFirstLevel ? recorded.training : {})) {
      if (!findSkill(id, house)) held.training[id] = Math.max(0, pointsIn(held.training, id) - points);
    }
    const raises = attributeLevels(level, house) - attributeLevels(lower, house);
    if (raises > 0 && !house.lua.raiseOneAttribute) {
      for (const id of LUA_ATTRIBUTES) if (pointsIn(recorded.attributes, id) > 0) takePoint(attributes, id);
    }
    takeExcess(attributes, -attributeBudget(held.attributes, lower, house).left, raises, isFirstLevel);
    records.unshift(levelUpBetween(held, before, to - 1, to));
  }
  return records;
}

/** Takes back the last level, even if it was one of several gained at once. Null if the history is empty. */
export function undoLevel(
  own: Spending,
  history: readonly LevelUp[],
  house = DEFAULT_HOUSE_RULES,
): { undone: LevelUp; spending: Spending; history: LevelUp[] } | null {
  const last = history.at(-1);
  const levels = last ? splitByLevel(own, last, house) : [];
  const undone = levels.pop();
  if (!undone) return null;
  return { undone, spending: withLevelUp(own, undone, -1), history: [...history.slice(0, -1), ...levels] };
}
