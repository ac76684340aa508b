import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { templatePath } from "../../platform/system.ts";
import { dataOf } from "../base/data-of.ts";
import { LuaBeingSheet } from "./being-sheet.ts";

export class LuaNpcSheet extends LuaBeingSheet {
  static override PARTS = { main: { template: templatePath("sheets/lua-npc") } };

  protected override readonly tabIds = ["sheet", "luaTechniques", "luaGear", "notes"];

  protected get being(): LuaNpcData {
    return dataOf(this.actor, LuaNpcData);
  }

  protected async view(): Promise<object> {
    const { className, baseVida, training } = this.being;
    const blank = !className && baseVida === null && Object.keys(training).length === 0;
    return { ...(await import("./views/sheet.ts")).beingView(this.being), blank };
  }

  protected async chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return (await import("../../actions/lua/fill-opponent.ts")).askToFill(this.being, dropped);
  }
}
