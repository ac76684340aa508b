import type { LuaBeing } from "../../data/actor/being.ts";
import { t } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";

/** What keeps someone from using a technique right now. */
export function lacksOf(being: LuaBeing, technique: lua.Technique): lua.Lack[] {
  const weapons = lua.unlockingWeapons(being.weapons);
  return lua.lacksToUse(technique, { ...being.learner, weapons, energia: being.energiaPool.value });
}

export function lackText({ code, data }: lua.Lack): string {
  return t(`FL.Lack.${code}`, data);
}
