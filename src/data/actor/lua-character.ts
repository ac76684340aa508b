import { houseRules } from "../../platform/house-rules.ts";
import { type Addend, lua } from "../../rules/index.ts";
import { group, integer, keyed, list, text, type ValuesOf } from "../fields.ts";
import { LuaClassData } from "../item/lua-class.ts";
import { itemsOf } from "../items-of.ts";
import { LuaBaseData, luaBaseSchema } from "./lua-base.ts";

const ownSchema = () => ({
  /** What each level-up added, oldest first, so that it can be taken back. */
  levelUps: list(group({ from: integer(), to: integer(), training: keyed(integer()), attributes: keyed(integer()) })),
  /** L19: the companion can be any actor. The GM can set its state and direction, which are otherwise worked out. */
  companion: group({ uuid: text(), state: text(), direction: text() }),
});
type Own = ValuesOf<ReturnType<typeof ownSchema>>;

export class LuaCharacterData extends LuaBaseData {
  static override defineSchema = () => ({ ...luaBaseSchema(), ...ownSchema() });

  declare levelUps: Own["levelUps"];
  declare companion: Own["companion"];

  /** A character always has L26's regeneration and L27's window. An opponent may not. */
  get diesAtZero(): boolean {
    return false;
  }

  get regenerates(): boolean {
    return true;
  }

  /** The level-up that undo would take back. A level typed by hand has none. */
  get lastLevelUp(): Own["levelUps"][number] | undefined {
    const last = this.levelUps.at(-1);
    return last?.to === this.level ? last : undefined;
  }

  get luaClass(): LuaClassData | undefined {
    return itemsOf(this.parent, LuaClassData)[0];
  }

  get className(): string {
    return this.luaClass?.parent.name ?? "";
  }

  get classPoints(): lua.Training {
    return this.luaClass?.points ?? {};
  }

  get learner(): lua.Learner {
    return { className: this.className, level: this.playedLevel };
  }

  get ownResources(): lua.Resources<Addend[]> {
    const { vida, energia } = lua.resourceSums(this.playedLevel, lua.classK(this.classPoints), houseRules());
    return { vida: vida.addends, energia: energia.addends };
  }
}
