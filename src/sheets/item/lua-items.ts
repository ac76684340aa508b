import { dataOf } from "../../data/data-of.ts";
import { type GearBonus, GearData } from "../../data/item/gear.ts";
import { LuaClassData } from "../../data/item/lua-class.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import type { Actions } from "../../ui/actions.ts";
import { ItemSheetBody } from "../base/item-sheet.ts";
import { classSheetView, gearSheetView, weaponSheetView } from "./lua-item-views.ts";

export class LuaClassSheet extends ItemSheetBody {
  protected override async view(): Promise<object> {
    return classSheetView(dataOf(this.item, LuaClassData));
  }
}

export class LuaWeaponSheet extends ItemSheetBody {
  protected override async view(): Promise<object> {
    return weaponSheetView(dataOf(this.item, LuaWeaponData));
  }
}

export class GearSheet extends ItemSheetBody {
  protected override async view(): Promise<object> {
    return gearSheetView(dataOf(this.item, GearData));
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
      // It edits the house rules, whose editor loads on demand.
      addAxis: async () => (await import("../../actions/lua/add-axis.ts")).addAxis(),
    };
  }
}
