import { rollLuaTest } from "../../actions/checks/lua-test.ts";
import { useTechnique } from "../../actions/combat/lua-technique.ts";
import { carryWeapon, toggleGear, toggleWeapon } from "../../actions/lua/equip.ts";
import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { dataOf } from "../../data/data-of.ts";
import { GearData } from "../../data/item/gear.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import type { Actions } from "../../ui/actions.ts";
import { ActorSheetBody } from "../base/actor-sheet.ts";
import { conditionsSection } from "../sections/conditions.ts";
import { luaTurnSection } from "../sections/lua-turn.ts";
import { techniquesSection } from "../sections/techniques.ts";

/** What the sheets of a character and of an opponent share. */
export abstract class LuaBaseSheet extends ActorSheetBody {
  protected override readonly sections = [techniquesSection, luaTurnSection, conditionsSection];
  protected override readonly itemTypes = ["gear"];

  protected abstract get fighter(): LuaFighterData;

  /** Opens the dialog that gives a class, perhaps one that was dropped on the sheet. */
  protected abstract chooseClass(dropped?: LuaClassData): Promise<unknown>;

  protected override actions(): Actions {
    const weaponOf = (button: HTMLElement): LuaWeaponData => dataOf(this.itemOf(button), LuaWeaponData);
    return {
      ...super.actions(),
      chooseClass: () => this.chooseClass(),
      rollSkill: async ({ dataset: { roll = "" } }, { shiftKey }) => {
        await rollLuaTest(this.fighter, roll, { skipDialog: shiftKey });
      },
      attackWithWeapon: async (button, { shiftKey }) => {
        await useTechnique(this.fighter, this.itemOf(button), { ask: shiftKey });
      },
      toggleWeapon: (button) => toggleWeapon(this.fighter, weaponOf(button)),
      toggleGear: (button) => toggleGear(dataOf(this.itemOf(button), GearData)),
    };
  }

  override dropItem(item: Item.Implementation, addAsItIs: () => Promise<unknown>): Promise<unknown> {
    const { system } = item;
    if (system instanceof LuaClassData) return this.chooseClass(system);
    return system instanceof LuaWeaponData ? carryWeapon(this.fighter, system) : super.dropItem(item, addAsItIs);
  }
}
