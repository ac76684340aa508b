import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { TierEntry } from "../house/types.ts";
import * as lua from "../lua/index.ts";
import { range } from "../common/numbers.ts";
import { damageTable, entrySeries, series, type Table } from "./table.ts";

export interface LuaOptions {
  level?: number;
  /** Every attribute of both sides. */
  attribute?: number;
}

/** How each side spends its Pote: all on one skill, or evenly. `mental` is focused Magia against focused Vontade. */
export const PLANS = ["focusVsEven", "focusVsFocus", "evenVsEven", "evenVsFocus", "mental"] as const;
export type Plan = (typeof PLANS)[number];

/** The sparring partner of the tables and the tier ladder, as the authors describe their simulations. */
export const SPARRING = { attribute: 3, k: 1, weapons: [{ name: "", kind: "dano" }] } as const;

function sameAttributes(value: number): lua.Attributes {
  return lua.byAttribute(() => value);
}

export function planHitChance(plan: Plan, level: number, attribute: number, house = DEFAULT_HOUSE_RULES): number {
  const budgets = lua.poteBudgets(level, house);
  const attack = plan.startsWith("even") ? lua.ATTACK_SKILLS : ["magia"];
  const defence = plan.endsWith("Even") ? lua.DEFENCE_SKILLS : ["fortitude"];
  const training = {
    ...lua.dealPoints(budgets.attack, attack),
    // Dealt backwards, so that an odd point goes to the skill that is not rolled.
    ...lua.dealPoints(budgets.defence, defence.toReversed()),
    vontade: budgets.common,
  };
  const who = { attributes: sameAttributes(attribute), training };
  const resisting = lua.resistPool(who, plan === "mental" ? "vontade" : "fortitude", "magia", house);
  return lua.hitChance(lua.skillPool(who, "magia", house), resisting, house);
}

export function hitTable({ attribute = 1 }: LuaOptions = {}, house = DEFAULT_HOUSE_RULES): Table {
  const x = range(1, house.lua.maxLevel);
  const lines = PLANS.map((plan) =>
    series(
      plan,
      x.map((level) => planHitChance(plan, level, attribute, house)),
    ),
  );
  return { id: "hit", unit: "chance", data: { attribute }, x, series: lines };
}

/** Half of Pote 1 in Luta and half of Pote 2 in each defence: 1.5 a level under the authors' budgets. */
export function sparringSkills(
  level: number,
  attribute: number = SPARRING.attribute,
  house = DEFAULT_HOUSE_RULES,
): lua.SkillStats {
  const { attack, defence } = lua.poteBudgets(level, house);
  const training = { luta: lua.halve(attack), fortitude: lua.halve(defence), reflexos: lua.halve(defence) };
  return { attributes: sameAttributes(attribute), training };
}

export function middleOf({ min, max }: TierEntry): number {
  return (min + max) / 2;
}

/** A class's attack at a percentage of this maximum Energia, with the suggested dice. */
export function pricedAttack(
  skill: string,
  percent: number,
  maxEnergia: number,
  house = DEFAULT_HOUSE_RULES,
): lua.Technique {
  const cost = lua.techniqueCost(maxEnergia, percent);
  return lua.technique({ kind: "attack", skill, cost, dice: lua.suggestDice(cost, "kit", house) });
}

/** What one use of each tier does to an equal opponent who defends. */
export function luaDamageTable(options: LuaOptions = {}, house = DEFAULT_HOUSE_RULES): Table {
  const { attribute = SPARRING.attribute } = options;
  const level = lua.playableLevel(options.level ?? 1, house);
  const who = sparringSkills(level, attribute, house);
  const { vida, energia } = lua.maxResources(level, SPARRING.k, house);
  const guard = { defesaTotal: lua.defesaTotal({}, house).total };
  const spread = (technique: lua.Technique): number[] => {
    const attack = {
      strike: lua.techniqueStrike(technique, SPARRING.weapons, house),
      pool: lua.skillPool(who, "luta", house),
    };
    return [...lua.damageDistribution(attack, lua.skillPool(who, "fortitude", house), guard, house).chances];
  };
  return damageTable("luaDamage", { level, attribute, vida, ...guard }, [
    series("basic", spread(lua.basicAttack("luta", house))),
    ...house.lua.tiers.map((tier) =>
      entrySeries(tier, "FL.Tier", spread(pricedAttack("luta", middleOf(tier), energia, house))),
    ),
  ]);
}
