import { dataOf } from "../../data/data-of.ts";
import { ConsumableData } from "../../data/item/consumable.ts";
import type { abilities } from "../../rules/index.ts";
import type { AbilityEditor } from "../../ui/ability-editor.ts";
import { AbilitySheet } from "../base/ability-sheet.ts";
import { part, type SheetView } from "../base/document-sheet.ts";

interface ConsumableView extends SheetView {
  editor: AbilityEditor;
  mostUsed: number;
}

export class ConsumableSheet extends AbilitySheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/consumable"),
    description: part("description"),
    footer: part("item/ability-footer"),
  };

  get #data(): ConsumableData {
    return dataOf(this.item, ConsumableData);
  }

  protected get ability(): abilities.Ability {
    return this.#data.ability;
  }

  protected fieldsFor(ability: abilities.Ability): object {
    return this.#data.fieldsFor(ability);
  }

  protected override async view(): Promise<ConsumableView> {
    return { ...(await super.view()), editor: this.editor(), mostUsed: this.#data.uses - 1 };
  }
}
