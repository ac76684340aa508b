import { lua } from "../../rules/index.ts";
import { group, integer, list, text, type ValuesOf } from "../fields.ts";
import { addendsField, totalOf } from "./addends.ts";

const schema = () => ({ skill: text(), attribute: integer(1), addends: addendsField(), faces: list(integer()) });

/** L2: one roll of a skill, as any card stores it. Its total follows from these alone. */
export type LuaRoll = ValuesOf<ReturnType<typeof schema>>;

export const luaRollField = () => group(schema());

export function poolOfRoll({ attribute, addends }: Pick<LuaRoll, "attribute" | "addends">): lua.Pool {
  return { attribute, bonus: totalOf(addends) };
}

export function luaScoreOf(roll: LuaRoll): lua.PoolResult {
  return lua.resolvePool(poolOfRoll(roll), roll.faces);
}
