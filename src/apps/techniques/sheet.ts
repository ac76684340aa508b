import { TechniqueData } from "../../data/item/technique.ts";
import { templatePath } from "../../platform/system.ts";
import type { Actions } from "../base/actions.ts";
import { dataOf } from "../base/data-of.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";
import type * as Contents from "./sheet-contents.ts";

/** Opens as a page to read, with a switch to edit. What it shows loads when the first one opens. */
export class TechniqueSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["fl-technique-sheet"],
    position: { width: 500 },
  };
  static override PARTS = { main: { template: templatePath("sheets/technique") } };

  #contents: typeof Contents | undefined;
  #editing: boolean | undefined;

  protected override async view(): Promise<object> {
    const data = dataOf(this.item, TechniqueData);
    this.#contents = await import("./sheet-contents.ts");
    // A technique that was only just made has nothing to read.
    this.#editing ??= !data.description && !data.dice && !data.cost;
    const editing = this.#editing && this.isEditable;
    return { editing, ...this.#contents.readingView(data), ...(editing && (await this.#contents.editingView(data))) };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...this.#contents?.editingActions(dataOf(this.item, TechniqueData)),
      toggleEditing: () => {
        this.#editing = !this.#editing;
        return this.render();
      },
    };
  }
}
