import { createCharacter } from "../../actions/lua/create-character.ts";
import { linkCompanion } from "../../actions/lua/link-companion.ts";
import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { dataOf } from "../../data/data-of.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { attempt } from "../../platform/refusal.ts";
import { part, type SheetOptions } from "../base/document-sheet.ts";
import { ADVANCEMENT_ACTIONS } from "../sections/advancement.ts";
import { tabs } from "./fighter.ts";
import { LuaBaseSheet, type LuaView } from "./lua-base.ts";
import { characterView, type CharacterView } from "./lua-view.ts";

export class LuaCharacterSheet extends LuaBaseSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: ADVANCEMENT_ACTIONS,
  };
  static override PARTS = {
    header: part("actor/lua-header"),
    tabs: part("actor/tabs"),
    sheet: part("actor/lua-character"),
    luaTechniques: part("actor/lua-techniques"),
    luaGear: part("actor/lua-gear"),
    inventory: part("actor/inventory"),
    luaJourney: part("actor/lua-journey"),
    luaBackground: part("actor/lua-background"),
  };
  static override TABS = tabs("sheet", "luaTechniques", "luaGear", "inventory", "luaJourney", "luaBackground");

  protected get fighter(): LuaCharacterData {
    return dataOf(this.actor, LuaCharacterData);
  }

  protected override async view(): Promise<LuaView & CharacterView> {
    return { ...(await super.view()), ...characterView(this.fighter) };
  }

  protected chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return createCharacter(this.fighter, dropped);
  }

  /** L19: an actor dropped on the sheet of a class with Elo da Fera becomes the companion. */
  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    if (this.isEditable && this.fighter.luaClass?.bond) await attempt(() => linkCompanion(this.fighter, actor.uuid));
    return null;
  }
}
