import { integer, whole } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { clamp, sum, sumOf, type Sum } from "../common/numbers.ts";
import { LUA_ATTRIBUTES, type Pote } from "../common/terms.ts";
import { type Attributes, byAttribute, pointsIn, skills, type Training } from "./skills.ts";

export interface Budget {
  budget: number;
  spent: number;
  /** Negative when overspent. */
  left: number;
}

export interface Resources<T = number> {
  vida: T;
  energia: T;
}

const budgetOf = (budget: number, spent: number): Budget => ({ budget, spent, left: budget - spent });

function byPote<T>(value: (pote: Pote) => T): Record<Pote, T> {
  return { attack: value("attack"), defence: value("defence"), common: value("common") };
}

export function checkLevel(level: number, house = DEFAULT_HOUSE_RULES): number {
  return integer(level, "level", 1, house.lua.maxLevel);
}

/** A stored level, held within the house rules in case the GM has lowered the last level. */
export function playableLevel(level: number, house = DEFAULT_HOUSE_RULES): number {
  return clamp(level, 1, house.lua.maxLevel);
}

/** L9: how many attribute levels have been reached. */
export function attributeLevels(level: number, house = DEFAULT_HOUSE_RULES): number {
  return Math.floor(checkLevel(level, house) / house.lua.attributeEvery);
}

/** L8: the training points that each Pote has given by this level. */
export function poteBudgets(level: number, house = DEFAULT_HOUSE_RULES): Record<Pote, number> {
  const levels = checkLevel(level, house) - (house.lua.firstLevelTrains ? 0 : 1);
  return byPote((pote) => house.lua.potes[pote] * levels);
}

/** L8: each Pote's spending. Points in a skill that the GM has removed are free to spend again. */
export function trainingBudgets(training: Training, level: number, house = DEFAULT_HOUSE_RULES): Record<Pote, Budget> {
  const budgets = poteBudgets(level, house);
  const all = skills(house);
  return byPote((pote) =>
    budgetOf(budgets[pote], sum(all.filter((skill) => skill.pote === pote).map(({ id }) => pointsIn(training, id)))),
  );
}

export function startingAttributes(house = DEFAULT_HOUSE_RULES): Attributes {
  return byAttribute(() => house.lua.pointBuy.start);
}

/** L9: the attribute points given and spent by this level, and whether any Base is higher or lower than allowed. */
export function attributeBudget(
  base: Attributes,
  level: number,
  house = DEFAULT_HOUSE_RULES,
): Budget & { tooHigh: boolean; tooLow: boolean } {
  const { start, points, max, drops } = house.lua.pointBuy;
  const reached = attributeLevels(level, house);
  const picks = house.lua.raiseOneAttribute ? reached : 0;
  const bought = LUA_ATTRIBUTES.map((attribute) => base[attribute] - (reached - picks));
  return {
    ...budgetOf(points + picks, sum(bought.map((value) => value - start))),
    tooHigh: sum(bought.map((value) => Math.max(0, value - max))) > picks,
    tooLow: bought.some((value) => value < start - 1) || bought.filter((value) => value < start).length > drops,
  };
}

export type ResourceAddend = "base" | "levels" | "attributeLevels";

/** L11: maximum Vida and Energia, with their addends. An extreme k can stop their growth, but never shrinks them. */
export function resourceSums(level: number, k: number, house = DEFAULT_HOUSE_RULES): Resources<Sum<ResourceAddend>> {
  const rules = house.lua.resources;
  const bonus = rules.attributeLevelBonus * attributeLevels(level, house);
  const grow = (perLevel: number): Sum<ResourceAddend> =>
    sumOf<ResourceAddend>(
      [{ key: "base", value: rules.base }],
      [
        { key: "levels", value: Math.max(0, perLevel) * (level - 1) },
        { key: "attributeLevels", value: bonus },
      ],
    );
  whole(k, "k");
  return {
    vida: grow(rules.vidaPerLevel + rules.vidaPerK * k),
    energia: grow(rules.energiaPerLevel - rules.energiaPerK * k),
  };
}

export function maxResources(level: number, k: number, house = DEFAULT_HOUSE_RULES): Resources {
  const { vida, energia } = resourceSums(level, k, house);
  return { vida: vida.total, energia: energia.total };
}

export interface LevelGains extends Resources {
  training: Record<Pote, number>;
  /** Points for the player to put in one attribute's Base. */
  attributePicks: number;
  /** Points that every attribute's Base gains, under the other reading of L9. */
  allAttributes: number;
}

/** L8, L9, L11: what reaching `level` gives. */
export function levelGains(level: number, k: number, house = DEFAULT_HOUSE_RULES): LevelGains {
  const previous = integer(level, "level", 2, house.lua.maxLevel) - 1;
  const [before, after] = [maxResources(previous, k, house), maxResources(level, k, house)];
  const raise = attributeLevels(level, house) - attributeLevels(previous, house);
  const attributePicks = house.lua.raiseOneAttribute ? raise : 0;
  return {
    vida: after.vida - before.vida,
    energia: after.energia - before.energia,
    training: { ...house.lua.potes },
    attributePicks,
    allAttributes: raise - attributePicks,
  };
}
