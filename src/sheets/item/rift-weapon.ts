import { dataOf } from "../../data/data-of.ts";
import { RIFT_WEAPON_KINDS, RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { rift } from "../../rules/index.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { rangeOptions } from "../../ui/ranges.ts";
import { part, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

type RiftWeaponView = SheetView & Record<"kinds" | "firsts" | "seconds" | "ranges" | "areas", Choice[]>;

export class RiftWeaponSheet extends SystemItemSheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/rift-weapon"),
    description: part("description"),
  };

  protected override async view(): Promise<RiftWeaponView> {
    const { kind, pair, range, area } = dataOf(this.item, RiftWeaponData);
    const attributes = terms("Attribute", rift.ATTRIBUTES);
    return {
      ...(await super.view()),
      kinds: choose(terms("Combat.Kind", RIFT_WEAPON_KINDS), kind),
      firsts: choose(attributes, pair.first),
      seconds: choose(attributes, pair.second),
      ranges: choose(rangeOptions(), range),
      areas: choose([none("FL.Combat.noArea"), ...rangeOptions()], area),
    };
  }
}
