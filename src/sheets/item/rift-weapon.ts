import { dataOf } from "../../data/data-of.ts";
import { RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { abilities, rift } from "../../rules/index.ts";
import type { AbilityEditor } from "../../ui/ability-editor.ts";
import { type Choice, choose, terms } from "../../ui/choices.ts";
import { AbilitySheet } from "../base/ability-sheet.ts";
import { part, type SheetView } from "../base/document-sheet.ts";

type RiftWeaponView = SheetView & Record<"kinds" | "firsts" | "seconds", Choice[]> & { editor: AbilityEditor };

export class RiftWeaponSheet extends AbilitySheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/rift-weapon"),
    description: part("description"),
    footer: part("item/ability-footer"),
  };

  get #weapon(): RiftWeaponData {
    return dataOf(this.item, RiftWeaponData);
  }

  protected get ability(): abilities.Ability {
    return this.#weapon.ability;
  }

  protected fieldsFor(ability: abilities.Ability): object {
    return this.#weapon.fieldsFor(ability);
  }

  protected override async view(): Promise<RiftWeaponView> {
    const { kind, pair } = this.#weapon;
    const attributes = terms("Attribute", rift.ATTRIBUTES);
    return {
      ...(await super.view()),
      kinds: choose(terms("Combat.Kind", abilities.RIFT_WEAPON_KINDS), kind),
      firsts: choose(attributes, pair.first),
      seconds: choose(attributes, pair.second),
      editor: this.editor({ keepsFirst: kind !== "shield" }),
    };
  }
}
