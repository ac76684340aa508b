import { dataOf } from "../../data/data-of.ts";
import { classNames } from "../../data/item/lua-catalog.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { sameName } from "../../rules/common/names.ts";
import { abilities } from "../../rules/index.ts";
import type { AbilityEditor } from "../../ui/ability-editor.ts";
import { AbilitySheet } from "../base/ability-sheet.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { editingView, type EditingView, readingView, type ReadingView } from "./technique-view.ts";

type TechniqueView = SheetView & ReadingView & Partial<EditingView & { editor: AbilityEditor }>;

/** Opens as a page to read, with a switch to edit. */
export class TechniqueSheet extends AbilitySheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: sheetActions<TechniqueSheet>({
      toggleClass(_event, { dataset: { name = "" } }) {
        const { classes } = this.#technique;
        const others = classes.filter((chosen) => !sameName(chosen, name));
        return this.item.update({ system: { classes: others.length < classes.length ? others : [...others, name] } });
      },
    }),
  };
  static override PARTS = {
    header: part("item/technique-header"),
    figures: part("item/technique-figures"),
    description: part("description"),
    details: part("item/technique-details"),
    footer: part("item/ability-footer"),
  };

  /** A technique that was only just made has nothing to read. */
  protected override editing = !this.#technique.description && !this.#technique.dice && !this.#technique.cost;
  /** Read from the compendia when editing starts, not at every change. */
  #classes: string[] | undefined;

  get #technique(): TechniqueData {
    return dataOf(this.item, TechniqueData);
  }

  protected get ability(): abilities.Ability {
    return this.#technique.ability;
  }

  protected fieldsFor(ability: abilities.Ability): object {
    return this.#technique.fieldsFor(ability);
  }

  protected override async view(): Promise<TechniqueView> {
    const view = await super.view();
    this.#classes = view.editing ? (this.#classes ?? (await classNames())) : undefined;
    const reading = { ...view, ...readingView(this.#technique) };
    if (!this.#classes) return reading;
    const suggestion = abilities.suggestedDice(this.ability, reading.technique.origin, houseRules());
    const editor = this.editor({ keepsFirst: this.ability.attack, suggestion });
    return { ...reading, ...editingView(this.#technique, this.#classes), editor };
  }
}
