import type { LuaFighterData } from "../data/actor/fighter.ts";
import { t } from "../platform/i18n.ts";
import { lua } from "../rules/index.ts";

/** What keeps someone from using a technique right now. */
export function unmetRequirements(fighter: LuaFighterData, technique: lua.Technique): lua.UnmetRequirement[] {
  const weapons = lua.unlockingWeapons(fighter.weapons);
  return lua.lacksToUse(technique, { ...fighter.learner, weapons, energia: fighter.energiaPool.value });
}

export function requirementText({ code, data }: lua.UnmetRequirement): string {
  return t(`FL.Lack.${code}`, data);
}
