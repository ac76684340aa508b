/** Works out what a technique or a weapon does for its user, and rolls its dice. */
import { isFallen, type LuaFighterData } from "../data/actor/fighter.ts";
import { LuaWeaponData } from "../data/item/lua-weapon.ts";
import { techniqueOf } from "../data/item/technique.ts";
import type { TechniqueUse } from "../data/message/lua-technique.ts";
import { houseRules } from "../platform/house-rules.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { dice, durations, lua } from "../rules/index.ts";
import { rollAmount } from "./amounts.ts";
import { requirementText, unmetRequirements } from "./lua-requirements.ts";
import { prepareSkill, rollSkill } from "./lua-roll.ts";

/** What an item does for a given user. Only an attack has a `strike`. */
export interface Plan {
  technique: lua.Technique;
  strike: lua.Strike | null;
  damageDealt: number;
}

export function planOf(fighter: LuaFighterData, item: Item.Implementation | undefined): Plan {
  const system: object | undefined = item?.system;
  const damageDealt = durations.modifierTotal(fighter.modifiers, "damageDealt");
  if (system instanceof LuaWeaponData && lua.hasOwnDamage(system.weapon)) {
    const strike = lua.weaponStrike(system.weapon);
    const { name } = system.parent;
    return { technique: lua.technique({ name, kind: "attack", dice: strike.dice }), strike, damageDealt };
  }
  const technique = techniqueOf(item)?.technique;
  if (!technique)
    throw new Refusal(item ? "FL.Combat.Refusal.notUsable" : "FL.Refusal.itemGone", { name: item?.name ?? "" });
  const strike = technique.kind === "attack" ? lua.techniqueStrike(technique, fighter.weapons, houseRules()) : null;
  return { technique, strike, damageDealt };
}

/** The fields of a use that are known before any dice are rolled. */
export function unrolled({ technique, strike, damageDealt }: Plan): Omit<TechniqueUse, "roll"> {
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
    condition: technique.condition ?? durations.conditionSpec(),
  };
}

/** L13, L27: the reasons why a technique cannot be used now, as text. */
export function obstaclesTo(fighter: LuaFighterData, { technique }: Plan): string[] {
  return [
    ...(isFallen(fighter) ? [t("FL.Combat.fallen")] : []),
    ...unmetRequirements(fighter, technique).map(requirementText),
  ];
}

/** L16: an attack rolls its skill first; anything else only its own dice, if it has any. */
export async function rollUse(
  fighter: LuaFighterData,
  plan: Plan,
  modifier = 0,
): Promise<{ use: TechniqueUse; rolls: Roll[] }> {
  const facts = unrolled(plan);
  const test = plan.strike && (await rollSkill(prepareSkill(fighter, { skill: plan.strike.skill, modifier })));
  const own = await rollAmount(facts.amount.formula);
  const weapon = await rollAmount(facts.weapon.formula);
  const roll = test?.facts ?? { skill: "", attribute: 1, addends: [], faces: [] };
  return {
    use: { ...facts, amount: own.amount, weapon: weapon.amount, roll },
    rolls: [...(test ? [test.roll] : []), ...own.rolls, ...weapon.rolls],
  };
}
