import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import { attempt } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../base/actions.ts";
import { dataOf } from "../base/data-of.ts";
import { LuaBeingSheet } from "./being-sheet.ts";

export class LuaCharacterSheet extends LuaBeingSheet {
  static override PARTS = { main: { template: templatePath("sheets/lua-character") } };

  protected override readonly tabIds = ["sheet", "luaTechniques", "luaGear", "luaJourney", "notes"];

  protected get being(): LuaCharacterData {
    return dataOf(this.actor, LuaCharacterData);
  }

  protected async view(): Promise<object> {
    return (await import("./views/sheet.ts")).characterView(this.being);
  }

  protected async chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return (await import("../../actions/lua/create-character.ts")).createCharacter(this.being, dropped);
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      levelUp: async () => (await import("../../actions/lua/level-up.ts")).levelUp(this.being),
      undoLevelUp: async () => (await import("../../actions/lua/level-up.ts")).undoLevelUp(this.being),
    };
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    if (!this.isEditable || !this.being.luaClass?.bond) return null;
    const { linkCompanion } = await import("../../actions/lua/companion.ts");
    await attempt(() => linkCompanion(this.being, actor.uuid));
    return null;
  }
}
