import { dataOf } from "../../data/data-of.ts";
import { classNames } from "../../data/item/lua-catalog.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { fold } from "../../rules/index.ts";
import { type Modifiers, withNewModifier } from "../../ui/condition-editor.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";
import { editingView, type EditingView, readingView, type ReadingView } from "./technique-view.ts";

/** Opens as a page to read, with a switch to edit. */
export class TechniqueSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 500 },
    actions: sheetActions<TechniqueSheet>({
      addConditionModifier() {
        return this.#editModifiers(withNewModifier);
      },
      removeConditionModifier(_event, { dataset }) {
        return this.#editModifiers((modifiers) => modifiers.toSpliced(Number(dataset.index), 1));
      },
      toggleClass(_event, { dataset: { name = "" } }) {
        const { classes } = this.#technique;
        const others = classes.filter((chosen) => fold(chosen) !== fold(name));
        return this.item.update({ system: { classes: others.length < classes.length ? others : [...others, name] } });
      },
      suggestDice(_event, { dataset }) {
        return this.item.update({ system: { dice: dataset.dice } });
      },
    }),
  };
  static override PARTS = {
    header: part("item/technique-header"),
    figures: part("item/technique-figures"),
    description: part("description"),
    details: part("item/technique-details"),
  };

  /** A technique that was only just made has nothing to read. */
  protected override editing = !this.#technique.description && !this.#technique.dice && !this.#technique.cost;
  /** Read from the compendia when editing starts, not at every change. */
  #classes: string[] | undefined;

  get #technique(): TechniqueData {
    return dataOf(this.item, TechniqueData);
  }

  protected override async view(): Promise<SheetView & ReadingView & Partial<EditingView>> {
    const view = await super.view();
    this.#classes = view.editing ? (this.#classes ?? (await classNames())) : undefined;
    return {
      ...view,
      ...readingView(this.#technique),
      ...(this.#classes && editingView(this.#technique, this.#classes)),
    };
  }

  async #editModifiers(change: (modifiers: Modifiers) => Modifiers): Promise<void> {
    // The whole list is sent, so what was just typed in it must be stored first.
    await this.fields.settle();
    const modifiers = change(this.#technique.toObject().condition.modifiers);
    await this.item.update({ system: { condition: { modifiers } } });
  }
}
