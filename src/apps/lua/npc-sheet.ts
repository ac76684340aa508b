import { askToFill } from "../../actions/lua/fill-opponent.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { dataOf } from "../base/data-of.ts";
import { LuaBeingSheet } from "./being-sheet.ts";
import { beingView } from "./views/sheet.ts";

export class LuaNpcSheet extends LuaBeingSheet {
  protected override readonly tabIds = ["sheet", "luaTechniques", "luaGear", "notes"];

  protected get being(): LuaNpcData {
    return dataOf(this.actor, LuaNpcData);
  }

  protected override view(): object {
    const { className, baseVida, training } = this.being;
    const blank = !className && baseVida === null && Object.keys(training).length === 0;
    return { ...beingView(this.being), blank };
  }

  protected chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return askToFill(this.being, dropped);
  }
}
