import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { obstaclesTo, type Plan } from "../../rolls/lua-technique.ts";

/**
 * Checks that a technique can be used now. A player is refused with the reason, and a GM is asked whether to go ahead.
 */
export async function clearObstacles(fighter: LuaFighterData, plan: Plan): Promise<boolean> {
  const obstacles = obstaclesTo(fighter, plan);
  if (!obstacles.length) return true;
  const words = { name: fighter.parent.name, technique: plan.technique.name, missing: obstacles.join(". ") };
  if (!game.user.isGM) throw new Refusal("FL.Combat.Refusal.lacks", words);
  return confirm("FL.Combat.overruleTitle", t("FL.Combat.overrule", words));
}
