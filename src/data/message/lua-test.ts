import { lua } from "../../rules/index.ts";
import { luaRollField, luaScoreOf } from "./lua-roll.ts";
import { type Outcome, testSchema } from "./test.ts";

const schema = () => ({ ...testSchema(), roll: luaRollField() });

/** L2: a skill test. */
export class LuaTestCard extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;

  get formula(): string[] {
    return [this.roll.skill];
  }

  outcomeAgainst(difficulty: number | null): Outcome {
    const { total } = luaScoreOf(this.roll);
    return { total, triple: false, success: difficulty === null ? null : lua.reaches(total, difficulty) };
  }
}
