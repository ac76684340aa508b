import { linkCompanion } from "../../actions/lua/companion.ts";
import { createCharacter } from "../../actions/lua/create-character.ts";
import { levelUp, undoLevelUp } from "../../actions/lua/level-up.ts";
import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import type { Actions } from "../base/actions.ts";
import { dataOf } from "../base/data-of.ts";
import { LuaBeingSheet } from "./being-sheet.ts";
import { characterView } from "./views/sheet.ts";

export class LuaCharacterSheet extends LuaBeingSheet {
  protected override readonly tabIds = ["sheet", "luaTechniques", "luaGear", "luaJourney", "notes"];

  protected get being(): LuaCharacterData {
    return dataOf(this.actor, LuaCharacterData);
  }

  protected override view(): object {
    return characterView(this.being);
  }

  protected chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return createCharacter(this.being, dropped);
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      levelUp: () => levelUp(this.being),
      undoLevelUp: () => undoLevelUp(this.being),
    };
  }

  override async dropActor(actor: Actor.Implementation): Promise<void> {
    if (this.being.luaClass?.bond) await linkCompanion(this.being, actor.uuid);
  }
}
