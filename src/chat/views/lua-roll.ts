import { type LuaRoll, luaScoreOf } from "../../data/message/lua-roll.ts";
import { t } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";
import { sumLines } from "../../ui/labels.ts";
import type { RollView } from "./rift-roll.ts";

/** What `fl-dice` and `fl-sum` show of a skill roll. */
export function luaRollView(roll: LuaRoll): RollView {
  const { total, kept, keptIndex } = luaScoreOf(roll);
  return {
    total,
    sides: lua.POOL_SIDES,
    dice: roll.faces.map((face, index) => ({ face, kept: index === keptIndex })),
    tags: lua.keepsHighest(roll) ? [] : [{ text: t("FL.Test.keepsLowest"), tone: "bad" }],
    lines: sumLines([{ key: "d20", value: kept }, ...roll.addends]),
  };
}
