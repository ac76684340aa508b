import { askToFill } from "../../actions/lua/fill-opponent.ts";
import { LuaNpcData } from "../../data/actor/lua-npc.ts";
import { dataOf } from "../../data/data-of.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { part } from "../base/document-sheet.ts";
import { luaMoveRow, type LuaMoveRow, plansOf } from "../sections/lua-combat.ts";
import { tabs } from "./fighter.ts";
import { LuaBaseSheet, type LuaView } from "./lua-base.ts";

interface LuaNpcView extends LuaView {
  /** Nothing has been filled in yet. */
  blank: boolean;
  moves: LuaMoveRow[];
}

export class LuaNpcSheet extends LuaBaseSheet {
  static override PARTS = {
    header: part("actor/lua-header"),
    tabs: part("actor/tabs"),
    sheet: part("actor/lua-npc"),
    luaTechniques: part("actor/lua-techniques"),
    luaGear: part("actor/lua-gear"),
    inventory: part("actor/inventory"),
    notes: part("actor/notes"),
  };
  static override TABS = tabs("sheet", "luaTechniques", "luaGear", "inventory", "notes");

  protected get fighter(): LuaNpcData {
    return dataOf(this.actor, LuaNpcData);
  }

  protected override async view(): Promise<LuaNpcView> {
    const { className, baseVida, training } = this.fighter;
    const blank = !className && baseVida === null && Object.keys(training).length === 0;
    const moves = plansOf(this.fighter).map((plan) => luaMoveRow(this.fighter, plan));
    return { ...(await super.view()), blank, moves };
  }

  protected chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return askToFill(this.fighter, dropped);
  }
}
