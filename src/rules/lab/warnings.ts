import { mean } from "../dice/formula.ts";
import type { ErrorData } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { HouseRules, TierEntry } from "../house/types.ts";
import * as lua from "../lua/index.ts";
import { range } from "../common/numbers.ts";
import * as rift from "../rift/index.ts";
import { middleOf, type Plan, planHitChance, SPARRING, sparringSkills } from "./lua-tables.ts";
import type { Game } from "./setup.ts";
import { signed } from "./table.ts";

/** A warning is translated as `FL.LabTerm.warning.<code>`, filled with `data`. Its numbers are rounded to two places for showing. */
export interface Warning {
  game: Game;
  code: string;
  data: ErrorData;
}

/** Returns the data of its warning if these rules deserve it, and otherwise nothing. */
type Check = (house: HouseRules) => ErrorData | undefined;

const rounded = (value: number): number => Math.round(100 * value) / 100;
const tierName = ({ id, label }: TierEntry): string => label ?? id.charAt(0).toUpperCase() + id.slice(1);
const CERTAIN = 1e-12;

const RIFT_CHECKS: Record<string, Check> = {
  noTriples(house) {
    const isPossible = rift.flatChances({ bonus: 0, difficulty: 0 }, house).triple > 0;
    if (!isPossible) return { dice: rift.testFormula({}, house) };
  },
  disadvantageWins(house) {
    const { count, sides } = house.rift.dice;
    const chance = (need: number, disadvantages: number): number =>
      rift.flatChances({ bonus: 0, difficulty: need, disadvantages }, house).success;
    const need = range(count, count * sides + 1).find((total) => chance(total, 1) > chance(total, 0));
    if (need) return { need, disadvantage: rounded(100 * chance(need, 1)), normal: rounded(100 * chance(need, 0)) };
  },
  onlyTriples(house) {
    const attributes = rift.startingAttributes(house);
    const [pair = house.rift.initiative] = rift.pairOptions(attributes, [rift.FREE, rift.FREE], house);
    const { traits, traitBonus } = house.rift.creation;
    const bonus = rift.testBonus({ attributes, pair, trait: traits > 0 ? traitBonus : 0 }, house).total;
    const gap = range(0, house.rift.ranks.length - 1).find((letters) => {
      const { success, triple } = rift.flatChances({ bonus, difficulty: rift.difficultyForGap(letters, house) }, house);
      return success === triple;
    });
    if (gap !== undefined) return { gap: signed(gap), bonus: signed(bonus) };
  },
  difficultyFalls(house) {
    const gap = range(-4, 5).find((to) => rift.difficultyForGap(to, house) < rift.difficultyForGap(to - 1, house));
    if (gap !== undefined) return { gap: signed(gap), before: signed(gap - 1) };
  },
};

function firstLevel(plan: Plan, chance: number): Check {
  return (house) => {
    const levels = range(1, house.lua.maxLevel);
    const level = levels.find((at) => Math.abs(planHitChance(plan, at, 1, house) - chance) < CERTAIN);
    if (level) return { level };
  };
}

const LUA_CHECKS: Record<string, Check> = {
  frozenCost(house) {
    const { tiers, maxLevel: level } = house.lua;
    const top = tiers.reduce((best, tier) => (tier.max > best.max ? tier : best));
    const cost = lua.techniqueCost(lua.maxResources(1, SPARRING.k, house).energia, middleOf(top));
    const { energia } = lua.maxResources(level, SPARRING.k, house);
    if (cost < lua.tierBand(top.id, energia, house).minCost) {
      return { tier: tierName(top), cost, level, percent: rounded((100 * cost) / energia), min: top.min };
    }
  },
  neverMisses: firstLevel("focusVsEven", 1),
  neverHits: firstLevel("evenVsFocus", 0),
  regenerationWins(house) {
    const who = sparringSkills(1, SPARRING.attribute, house);
    const attack = {
      strike: lua.techniqueStrike(lua.basicAttack("luta", house), [], house),
      pool: lua.skillPool(who, "luta", house),
    };
    const guard = { defesaTotal: lua.defesaTotal({}, house).total };
    const { expectedDamage } = lua.defenceOdds(attack, lua.skillPool(who, "fortitude", house), guard, house);
    const regeneration = mean(house.lua.regeneration.vida);
    if (expectedDamage < regeneration) return { damage: rounded(expectedDamage), regeneration };
  },
  freeTier(house) {
    const { energia } = lua.maxResources(1, SPARRING.k, house);
    const tier = house.lua.tiers.find(({ id }) => lua.tierBand(id, energia, house).minCost === 0);
    if (tier) return { tier: tierName(tier), min: tier.min };
  },
  tiersOverlap({ lua: { tiers } }) {
    for (const [place, tier] of tiers.entries()) {
      const other = tiers.slice(place + 1).find(({ min, max }) => min < tier.max && tier.min < max);
      if (other) return { tier: tierName(tier), other: tierName(other) };
    }
  },
};

const CHECKS = { rift: RIFT_CHECKS, lua: LUA_CHECKS };
export const WARNING_CODES = Object.values(CHECKS).flatMap((checks) => Object.keys(checks));

/** The surprising consequences of these rules for one game, which a designer could easily overlook. */
export function warnings(game: Game, house = DEFAULT_HOUSE_RULES): Warning[] {
  return Object.entries(CHECKS[game]).flatMap(([code, check]) => {
    const data = check(house);
    return data ? [{ game, code, data }] : [];
  });
}
