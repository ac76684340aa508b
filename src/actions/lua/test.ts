import type { LuaBeing } from "../../data/actor/being.ts";
import { rollTest, type TestOptions } from "../tests/roll-test.ts";

/** L2: a skill test, against a number, against none, or opposed. */
export function rollLuaTest(
  roller: LuaBeing,
  skill: string,
  options: Pick<TestOptions, "difficulty" | "purpose" | "skipDialog"> = {},
): ReturnType<typeof rollTest> {
  return rollTest(roller.parent, { ...options, formula: [skill] });
}
