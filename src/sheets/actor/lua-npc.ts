import { askToFill } from "../../actions/lua/fill-opponent.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { dataOf } from "../../data/data-of.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaBaseSheet } from "./lua-base.ts";
import { luaSheetView } from "./lua-view.ts";

export class LuaNpcSheet extends LuaBaseSheet {
  protected override readonly tabIds = ["sheet", "luaTechniques", "luaGear", "notes"];

  protected get fighter(): LuaNpcData {
    return dataOf(this.actor, LuaNpcData);
  }

  protected override view(): object {
    const { className, baseVida, training } = this.fighter;
    const blank = !className && baseVida === null && Object.keys(training).length === 0;
    return { ...luaSheetView(this.fighter), blank };
  }

  protected chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return askToFill(this.fighter, dropped);
  }
}
