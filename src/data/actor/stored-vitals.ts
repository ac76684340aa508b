import type { lua } from "../../rules/index.ts";
import type { FighterData } from "./fighter.ts";
import { LuaBaseData } from "./lua-base.ts";

/** A fighter's vitals, as the rules take them. Dungeon Rift has no Energia and no death window. */
export function vitalsOf(fighter: FighterData): lua.FullVitals {
  if (fighter instanceof LuaBaseData) return fighter.vitals;
  const { value, max } = fighter.vidaPool;
  return { vida: value, maxVida: max, energia: 0, maxEnergia: 0, dyingTurns: 0, dead: false };
}
