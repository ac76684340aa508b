import { createCharacter } from "../../actions/lua/create-character.ts";
import { levelUp, undoLevelUp } from "../../actions/lua/level-up.ts";
import { linkCompanion } from "../../actions/lua/link-companion.ts";
import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { dataOf } from "../../data/data-of.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import type { Actions } from "../../ui/actions.ts";
import { LuaBaseSheet } from "./lua-base.ts";
import { characterView } from "./lua-view.ts";

export class LuaCharacterSheet extends LuaBaseSheet {
  protected override readonly tabIds = ["sheet", "luaTechniques", "luaGear", "luaJourney", "notes"];

  protected get fighter(): LuaCharacterData {
    return dataOf(this.actor, LuaCharacterData);
  }

  protected override view(): object {
    return characterView(this.fighter);
  }

  protected chooseClass(dropped?: LuaClassData): Promise<unknown> {
    return createCharacter(this.fighter, dropped);
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      levelUp: () => levelUp(this.fighter),
      undoLevelUp: () => undoLevelUp(this.fighter),
    };
  }

  override async dropActor(actor: Actor.Implementation): Promise<void> {
    if (this.fighter.luaClass?.bond) await linkCompanion(this.fighter, actor.uuid);
  }
}
