/** A technique or a weapon, from the item to its rolled dice. */
import { confirm } from "../../apps/base/confirm.ts";
import { lacksOf, lackText } from "../../chat/views/lacks.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { blankSpec } from "../../data/condition-spec.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { techniqueOf } from "../../data/item/technique.ts";
import type { Use } from "../../data/message/lua-technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { dice, durations, lua } from "../../rules/index.ts";
import { rollAmount } from "../exchange/amounts.ts";
import { prepareSkill, rollSkill } from "./roll.ts";

/** What an item does in these hands. Only an attack has a strike. */
export interface Plan {
  technique: lua.Technique;
  strike: lua.Strike | null;
  damageDealt: number;
}

export function planOf(being: LuaBeing, item: Item.Implementation | undefined): Plan {
  const system: object | undefined = item?.system;
  const damageDealt = durations.modifierTotal(being.modifiers, "damageDealt");
  if (system instanceof LuaWeaponData && lua.hasOwnDamage(system.weapon)) {
    const strike = lua.weaponStrike(system.weapon);
    const { name } = system.parent;
    return { technique: lua.technique({ name, kind: "attack", dice: strike.dice }), strike, damageDealt };
  }
  const technique = techniqueOf(item)?.technique;
  if (!technique)
    throw new Refusal(item ? "FL.Combat.Refusal.notUsable" : "FL.Refusal.itemGone", { name: item?.name ?? "" });
  const strike = technique.kind === "attack" ? lua.techniqueStrike(technique, being.weapons, houseRules()) : null;
  return { technique, strike, damageDealt };
}

/** All of a use but its faces and its skill roll. */
export function unrolled({ technique, strike, damageDealt }: Plan): Omit<Use, "roll"> {
  return {
    kind: technique.kind,
    cost: technique.cost,
    mental: strike?.mental ?? false,
    flat: strike?.flat ?? false,
    canClash: strike?.canClash ?? false,
    amount: { formula: dice.format(technique.dice || "0"), faces: [] },
    weapon: { formula: strike?.weaponDice ?? "0", faces: [] },
    damageDealt: strike ? damageDealt : 0,
    hasCondition: technique.condition !== null,
    condition: technique.condition ?? blankSpec(),
  };
}

export function isFallen(being: LuaBeing): boolean {
  return lua.lifeState(being.vitals) !== "standing";
}

/** L13, L27: what stands in the way, in words. */
export function obstaclesTo(being: LuaBeing, { technique }: Plan): string[] {
  return [...(isFallen(being) ? [t("FL.Combat.fallen")] : []), ...lacksOf(being, technique).map(lackText)];
}

/** Refuses a player, saying what is missing. A GM is asked, and may go ahead. */
export async function clearObstacles(being: LuaBeing, plan: Plan): Promise<boolean> {
  const obstacles = obstaclesTo(being, plan);
  if (!obstacles.length) return true;
  const words = { name: being.parent.name, technique: plan.technique.name, missing: obstacles.join(". ") };
  if (!game.user.isGM) throw new Refusal("FL.Combat.Refusal.lacks", words);
  return confirm("FL.Combat.overruleTitle", t("FL.Combat.overrule", words));
}

/** L16: an attack rolls its skill first; anything else only its own dice, if it has any. */
export async function rollUse(being: LuaBeing, plan: Plan, modifier = 0): Promise<{ use: Use; rolls: Roll[] }> {
  const facts = unrolled(plan);
  const test = plan.strike && (await rollSkill(prepareSkill(being, { skill: plan.strike.skill, modifier })));
  const own = await rollAmount(facts.amount.formula);
  const weapon = await rollAmount(facts.weapon.formula);
  const roll = test?.facts ?? { skill: "", attribute: 1, addends: [], faces: [] };
  return {
    use: { ...facts, amount: own.amount, weapon: weapon.amount, roll },
    rolls: [...(test ? [test.roll] : []), ...own.rolls, ...weapon.rolls],
  };
}
