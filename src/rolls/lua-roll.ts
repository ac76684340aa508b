/** How anyone rolls a skill, for a test, an attack, a defence or a rescue. */
import { type LuaFighterData, luaFighterOf } from "../data/actor/fighter.ts";
import { storedAddends } from "../data/message/addends.ts";
import { type LuaRoll, poolOfRoll } from "../data/message/lua-roll.ts";
import { rollDice, type RollOptions, withBonus } from "../platform/dice.ts";
import { isOneOf } from "../rules/common/check.ts";
import { lua } from "../rules/index.ts";

export interface SkillChoice {
  skill: string;
  /** L7: the skill that this roll resists. */
  against?: string;
  modifier?: number;
}

export type PreparedSkill = Omit<LuaRoll, "faces">;

/** L5: nothing is added to a clean d20, not even by hand. */
export function isClean(skill: string): boolean {
  return isOneOf(lua.CLEAN_ROLLS, skill);
}

/** Prepares a skill roll without rolling it. A dialog's odds and the roll itself both come from this. */
export function prepareSkill(roller: LuaFighterData, { skill, against, modifier = 0 }: SkillChoice): PreparedSkill {
  // Foundry replaces an actor's `system` at each update, so one that was kept while a dialog was open may be old.
  const { attribute, addends } = (luaFighterOf(roller.parent) ?? roller).skillPool(skill, against);
  const byHand = modifier && !isClean(skill) ? [{ key: "modifier", value: modifier }] : [];
  return { skill, attribute, addends: storedAddends([...addends, ...byHand]) };
}

export async function rollSkill(
  prepared: PreparedSkill,
  options?: RollOptions,
): Promise<{ facts: LuaRoll; roll: Roll }> {
  const pool = poolOfRoll(prepared);
  const { roll, faces } = await rollDice(withBonus(lua.poolFormula(pool), pool.bonus), options);
  return { facts: { ...prepared, faces }, roll };
}
