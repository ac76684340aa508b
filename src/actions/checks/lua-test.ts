import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { rollTest, type TestOptions } from "./roll-test.ts";

/** L2: a skill test, against a number, against none, or opposed. */
export function rollLuaTest(
  roller: LuaFighterData,
  skill: string,
  options: Pick<TestOptions, "difficulty" | "purpose" | "skipDialog"> = {},
): ReturnType<typeof rollTest> {
  return rollTest(roller.parent, { ...options, formula: [skill] });
}
