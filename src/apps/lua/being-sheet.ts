import { carryWeapon, toggleGear, toggleWeapon } from "../../actions/lua/equip.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { GearData } from "../../data/item/gear.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { attempt } from "../../platform/refusal.ts";
import type { Actions } from "../base/actions.ts";
import { SystemActorSheet, type SheetOptions } from "../base/actor-sheet.ts";
import { dataOf } from "../base/data-of.ts";
import { conditionsSection } from "../sections/conditions.ts";
import { luaTurnSection } from "../sections/lua-turn.ts";
import { techniquesSection } from "../sections/techniques.ts";

/** What the sheets of a character and of an opponent share. */
export abstract class LuaBeingSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 760, height: 760 } };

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
        const { rollLuaTest } = await import("../../actions/lua/test.ts");
        await rollLuaTest(this.being, roll, { skipDialog: shiftKey });
      },
      attackWithWeapon: async (button, { shiftKey }) => {
        const { useTechnique } = await import("../../actions/lua/use-technique.ts");
        await useTechnique(this.being, this.itemOf(button), { ask: shiftKey });
      },
      toggleWeapon: (button) => toggleWeapon(this.being, weaponOf(button)),
      toggleGear: (button) => toggleGear(dataOf(this.itemOf(button), GearData)),
    };
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const { system } = item;
    if (!this.isEditable || item.parent === this.actor) return null;
    if (system instanceof LuaClassData) await attempt(() => this.chooseClass(system));
    else if (system instanceof LuaWeaponData) await attempt(() => carryWeapon(this.being, system));
    else await super._onDropItem(event, item);
    return null;
  }
}
