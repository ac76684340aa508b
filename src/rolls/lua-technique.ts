/** Works out what a technique or a weapon does for its user, and rolls its dice. */
import { isFallen, type LuaFighterData } from "../data/actor/fighter.ts";
import { LuaWeaponData } from "../data/item/lua-weapon.ts";
import { TechniqueData } from "../data/item/technique.ts";
import { plainAbility } from "../data/message/ability-use.ts";
import type { TechniqueUse } from "../data/message/lua-technique.ts";
import type { RollOptions } from "../platform/dice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { abilities, durations, lua } from "../rules/index.ts";
import { rollAbility, rollAmount, unrolledAbility } from "./amounts.ts";
import { unavailableTexts } from "./availability.ts";
import { requirementText, unmetRequirements } from "./lua-requirements.ts";
import { prepareSkill, rollSkill } from "./lua-roll.ts";

/** What an item does for a given user. Only an attack has a `strike`. */
export interface Plan {
  item: Item.Implementation;
  technique: lua.Technique;
  ability: abilities.Ability;
  strike: lua.Strike | null;
  damageDealt: number;
}

export function planOf(fighter: LuaFighterData, item: Item.Implementation | undefined): Plan {
  if (!item) throw new Refusal("FL.Refusal.itemGone");
  const { name } = item;
  const system: object = item.system;
  const base = { item, damageDealt: durations.modifierTotal(fighter.modifiers, "damageDealt") };
  if (system instanceof LuaWeaponData && lua.hasOwnDamage(system.weapon)) {
    const strike = lua.weaponStrike(system.weapon);
    const technique = lua.technique({ name, kind: "attack", dice: strike.dice });
    return { ...base, technique, ability: { ...plainAbility("damage", strike.dice), name }, strike };
  }
  if (!(system instanceof TechniqueData)) throw new Refusal("FL.Combat.Refusal.notUsable", { name });
  const { technique, ability } = system;
  const strike = ability.attack ? abilities.strikeOfTechnique(technique, fighter.weapons, houseRules()) : null;
  return { ...base, technique, ability, strike };
}

/** The fields of a use that are known before any dice are rolled. */
export function unrolled({ technique, ability, strike, damageDealt }: Plan): Omit<TechniqueUse, "roll"> {
  return {
    ...unrolledAbility(ability),
    kind: technique.kind,
    cost: technique.cost,
    mental: strike?.mental ?? false,
    flat: strike?.flat ?? false,
    canClash: strike?.canClash ?? false,
    weapon: { formula: strike?.weaponDice ?? "0", faces: [] },
    damageDealt: strike ? damageDealt : 0,
    hasCondition: technique.condition !== null,
    condition: technique.condition ?? durations.conditionSpec(),
  };
}

/** L13, L27: the reasons why a technique cannot be used now, as text. */
export function obstaclesTo(fighter: LuaFighterData, { item, technique, ability }: Plan): string[] {
  return [
    ...(isFallen(fighter) ? [t("FL.Combat.fallen")] : []),
    ...unmetRequirements(fighter, technique).map(requirementText),
    ...unavailableTexts(fighter, item, ability),
  ];
}

/** L16: an attack rolls its skill first. Anything else rolls only its own dice, if it has any. */
export async function rollUse(
  fighter: LuaFighterData,
  plan: Plan,
  modifier = 0,
  options?: RollOptions,
): Promise<{ use: TechniqueUse; rolls: Roll[] }> {
  const facts = unrolled(plan);
  const test = plan.strike && (await rollSkill(prepareSkill(fighter, { skill: plan.strike.skill, modifier }), options));
  const own = await rollAbility(plan.ability, options);
  const weapon = await rollAmount(facts.weapon.formula, options);
  const roll = test?.facts ?? { skill: "", attribute: 1, addends: [], faces: [] };
  return {
    use: { ...facts, ...own.use, weapon: weapon.amount, roll },
    rolls: [...(test ? [test.roll] : []), ...own.rolls, ...weapon.rolls],
  };
}
