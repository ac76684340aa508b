import { GearData, type GearBonus } from "../../data/item/gear.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../base/actions.ts";
import { dataOf } from "../base/data-of.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

export class LuaClassSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 640 } };
  static override PARTS = { main: { template: templatePath("sheets/lua-class") } };

  protected override async view(): Promise<object> {
    return (await import("./views/item-sheets.ts")).classSheetView(dataOf(this.item, LuaClassData));
  }
}

export class LuaWeaponSheet extends SystemItemSheet {
  static override PARTS = { main: { template: templatePath("sheets/lua-weapon") } };

  protected override async view(): Promise<object> {
    return (await import("./views/item-sheets.ts")).weaponSheetView(dataOf(this.item, LuaWeaponData));
  }
}

export class GearSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };
  static override PARTS = { main: { template: templatePath("sheets/gear") } };

  protected override async view(): Promise<object> {
    return (await import("./views/item-sheets.ts")).gearSheetView(dataOf(this.item, GearData));
  }

  protected override actions(): Actions {
    const edit = (change: (bonuses: GearBonus[], bonus: number, affinity: number) => unknown) => {
      return async ({ dataset }: HTMLElement): Promise<void> => {
        // The whole list is sent, so what was just typed in it must be stored first.
        await this.fields.settle();
        const { bonuses } = dataOf(this.item, GearData).toObject();
        change(bonuses, Number(dataset.bonus), Number(dataset.affinity));
        await this.item.update({ system: { bonuses } });
      };
    };
    return {
      ...super.actions(),
      addBonus: edit((bonuses) => bonuses.push({ subject: "defesaTotal", floor: 1, affinities: [] })),
      removeBonus: edit((bonuses, bonus) => bonuses.splice(bonus, 1)),
      addAffinity: edit((bonuses, bonus) => bonuses[bonus]?.affinities.push({ axis: "classe", value: "", bonus: 1 })),
      removeAffinity: edit((bonuses, bonus, affinity) => bonuses[bonus]?.affinities.splice(affinity, 1)),
      addAxis: async () => (await import("../../actions/lua/add-axis.ts")).addAxis(),
    };
  }
}
