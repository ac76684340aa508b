import { dataOf } from "../../data/data-of.ts";
import { RiftAbilityData } from "../../data/item/rift-ability.ts";
import { type abilities, rift } from "../../rules/index.ts";
import type { AbilityEditor } from "../../ui/ability-editor.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { AbilitySheet } from "../base/ability-sheet.ts";
import { part, type SheetView } from "../base/document-sheet.ts";

interface RiftAbilityView extends SheetView {
  /** Only an attack tests attributes. */
  pair: Record<"first" | "second", Choice[]> | null;
  editor: AbilityEditor;
}

export class RiftAbilitySheet extends AbilitySheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/rift-ability"),
    description: part("description"),
    footer: part("item/ability-footer"),
  };

  get #data(): RiftAbilityData {
    return dataOf(this.item, RiftAbilityData);
  }

  protected get ability(): abilities.Ability {
    return this.#data.writtenAbility;
  }

  protected fieldsFor(ability: abilities.Ability): object {
    return this.#data.fieldsFor(ability);
  }

  protected override async view(): Promise<RiftAbilityView> {
    const { first, second } = this.#data.pair;
    const attributes = [none("FL.Ability.usualAttribute"), ...terms("Attribute", rift.ATTRIBUTES)];
    return {
      ...(await super.view()),
      pair: this.ability.attack ? { first: choose(attributes, first), second: choose(attributes, second) } : null,
      editor: this.editor(),
    };
  }
}
