import { dataOf } from "../../data/data-of.ts";
import { classNames } from "../../data/item/lua-catalog.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import type { Actions } from "../../ui/actions.ts";
import { ItemSheetBody } from "../base/item-sheet.ts";
import { editingActions, editingView, readingView } from "./technique-view.ts";

/** Opens as a page to read, with a switch to edit. */
export class TechniqueSheet extends ItemSheetBody {
  #editing: boolean | undefined;
  /** Read from the compendia when editing starts, not at every change. */
  #classes: string[] | undefined;

  protected override async view(): Promise<object> {
    const data = dataOf(this.item, TechniqueData);
    // A technique that was only just made has nothing to read.
    this.#editing ??= !data.description && !data.dice && !data.cost;
    const editing = this.#editing && this.isEditable;
    return { editing, ...readingView(data), ...(editing && editingView(data, (this.#classes ??= await classNames()))) };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...editingActions(dataOf(this.item, TechniqueData)),
      toggleEditing: () => {
        this.#editing = !this.#editing;
        this.#classes = undefined;
        return this.render();
      },
    };
  }
}
