import { houseRules } from "../../platform/house-rules.ts";
import { lua, refusalOf, type RuleError } from "../../rules/index.ts";
import { flag, html, integer, keyed } from "../fields.ts";

const schema = () => ({
  /** L10: training by skill id. */
  points: keyed(integer()),
  /** L19: its characters have Elo da Fera. */
  bond: flag(),
  /** Its skills are our defaults, not the authors'. */
  example: flag(),
  description: html(),
});

export class LuaClassData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  /** Why the class breaks L10, if it does. It can still be stored, because moving a point takes two edits. */
  get problem(): RuleError | null {
    return refusalOf(() => lua.checkClass(this.points, houseRules()));
  }
}
