import { dataOf } from "../../data/data-of.ts";
import { RIFT_WEAPON_KINDS, RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { rift } from "../../rules/index.ts";
import { choose, none, terms } from "../../ui/choices.ts";
import { rangeOptions } from "../../ui/ranges.ts";
import { ItemSheetBody } from "../base/item-sheet.ts";

export class RiftWeaponSheet extends ItemSheetBody {
  protected override view(): object {
    const { kind, pair, range, area } = dataOf(this.item, RiftWeaponData);
    const attributes = terms("Attribute", rift.ATTRIBUTES);
    return {
      kinds: choose(terms("Combat.Kind", RIFT_WEAPON_KINDS), kind),
      firsts: choose(attributes, pair.first),
      seconds: choose(attributes, pair.second),
      ranges: choose(rangeOptions(), range),
      areas: choose([none("FL.Combat.noArea"), ...rangeOptions()], area),
    };
  }
}
