import { carryWeapon, toggleGear, toggleWeapon } from "../../actions/lua/equip.ts";
import { rollLuaTest } from "../../actions/lua/test.ts";
import { useTechnique } from "../../actions/lua/use-technique.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { GearData } from "../../data/item/gear.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import type { Actions } from "../base/actions.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { dataOf } from "../base/data-of.ts";
import { conditionsSection } from "../sections/conditions.ts";
import { luaTurnSection } from "../sections/lua-turn.ts";
import { techniquesSection } from "../sections/techniques.ts";

/** What the sheets of a character and of an opponent share. */
export abstract class LuaBeingSheet extends ActorSheetBody {
  protected override readonly sections = [techniquesSection, luaTurnSection, conditionsSection];
  protected override readonly itemTypes = ["gear"];

  protected abstract get being(): LuaBeing;

  /** Opens the dialog that gives a class, perhaps one that was dropped on the sheet. */
  protected abstract chooseClass(dropped?: LuaClassData): Promise<unknown>;

  protected override actions(): Actions {
    const weaponOf = (button: HTMLElement): LuaWeaponData => dataOf(this.itemOf(button), LuaWeaponData);
    return {
      ...super.actions(),
      chooseClass: () => this.chooseClass(),
      rollSkill: async ({ dataset: { roll = "" } }, { shiftKey }) => {
        await rollLuaTest(this.being, roll, { skipDialog: shiftKey });
      },
      attackWithWeapon: async (button, { shiftKey }) => {
        await useTechnique(this.being, this.itemOf(button), { ask: shiftKey });
      },
      toggleWeapon: (button) => toggleWeapon(this.being, weaponOf(button)),
      toggleGear: (button) => toggleGear(dataOf(this.itemOf(button), GearData)),
    };
  }

  override dropItem(item: Item.Implementation, addAsItIs: () => Promise<unknown>): Promise<unknown> {
    const { system } = item;
    if (system instanceof LuaClassData) return this.chooseClass(system);
    return system instanceof LuaWeaponData ? carryWeapon(this.being, system) : super.dropItem(item, addAsItIs);
  }
}
