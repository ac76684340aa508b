import { runButton } from "../../platform/clicks.ts";
import { type GameId, gameOf } from "../../platform/game-choice.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { TextOwner } from "../../platform/rich-text.ts";
import { templatePath } from "../../platform/system.ts";
import { type MixinBase, type PartOptions, type Parts, SystemApplicationMixin } from "../../ui/application.ts";
import type { Edits } from "../../ui/fields.ts";
import { Editors } from "./editors.ts";
import { saveEdits } from "./save-edits.ts";

import api = foundry.applications.api;

type SheetDocument = Actor.Implementation | Item.Implementation;

export type SheetOptions = api.DocumentSheetV2.DefaultOptions;

/** What every sheet's templates can read, beside Foundry's `document`, `source`, `editable` and `tabs`. */
export interface SheetView {
  /** Whether the sheet shows its fields, rather than the text and buttons used in play. */
  editing: boolean;
  isGM: boolean;
  /** The key of the caption over the description. */
  descriptionLabel: string;
}

type Action<Sheet> = (this: Sheet, event: PointerEvent, target: HTMLElement) => unknown;

/**
 * Makes a sheet's `DEFAULT_OPTIONS.actions`. Each runs once for a double click, and a refusal that it throws is shown
 * to whoever clicked. Someone who may only look can use the buttons marked `data-view`, and no others.
 */
export function sheetActions<Sheet extends { id: string; isEditable: boolean }>(
  actions: Record<string, Action<Sheet>>,
): Record<string, (event: PointerEvent, target: HTMLElement) => void> {
  const guarded = (action: Action<Sheet>) =>
    function (this: Sheet, event: PointerEvent, target: HTMLElement): void {
      if (!this.isEditable && !("view" in target.dataset)) return;
      void runButton(this.id, target, event, () => action.call(this, event, target));
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, guarded(action)]));
}

/** One entry of a sheet's `PARTS`, by its template's path under `templates/sheets/`. */
export function part(template: string): Parts[string] {
  return { template: templatePath(`sheets/${template}`) };
}

async function pickImage(document: SheetDocument): Promise<void> {
  if (!game.user.can("FILES_BROWSE")) throw new Refusal("FL.Refusal.noFileBrowser");
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? undefined,
    callback: (img: string) => void document.update({ img }),
  });
  await picker.browse();
}

/** What the sheets of actors and of items share. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The class has no name outside.
export function SystemSheetMixin<
  Base extends MixinBase<
    api.HandlebarsApplicationMixin.AnyMixed & api.DocumentSheetV2.Any & { document: SheetDocument }
  >,
>(Base: Base) {
  abstract class SystemSheet extends SystemApplicationMixin(Base) {
    static DEFAULT_OPTIONS: SheetOptions = {
      classes: ["fl", "fl-sheet"],
      window: { resizable: true },
      position: { height: "auto" },
      form: { submitOnChange: false },
      actions: sheetActions<SystemSheet>({
        // Foundry's own needs the picture itself to be the button, and a submitted form to store the choice.
        editImage() {
          return pickImage(this.document);
        },
        dropExample() {
          return this.save({ "system.example": false });
        },
        async toggleEditing() {
          await this.editors.finishAll();
          this.editing = !this.editing;
          return this.render();
        },
      }),
    };

    /** A sheet with no switch between playing and editing leaves this on. */
    protected editing = true;

    protected readonly editors = new Editors(this, this.fields);

    /** The document as it was when the sheet began to open. */
    #sourceAtOpening = "";

    protected override get theme(): GameId {
      return gameOf(this.document.type);
    }

    protected override save(edits: Edits): Promise<void> {
      return saveEdits(this.document, edits);
    }

    /** What the templates show. Each sheet adds to it, and narrows the type. */
    protected async view(): Promise<SheetView> {
      return {
        editing: this.editing && this.isEditable,
        isGM: game.user.isGM,
        descriptionLabel: "FL.Common.description",
      };
    }

    protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<SheetView> {
      if (options.isFirstRender) this.#sourceAtOpening = JSON.stringify(this.document._source);
      return { ...(await super._prepareContext(options)), ...(await this.view()) };
    }

    /** A sheet hears of its document's changes only once it is open, and would miss one that came while it opened. */
    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      if (JSON.stringify(this.document._source) !== this.#sourceAtOpening) void this.render();
    }

    protected override _configureRenderParts(options: PartOptions): Parts {
      return this.document.limited ? { limited: part("limited") } : super._configureRenderParts(options);
    }

    /** Foundry only replaces parts, so a sheet that has just become Limited would keep the others on screen. */
    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      for (const [id, element] of Object.entries(this.parts)) {
        if ("limited" in parts !== (id === "limited")) element.remove();
      }
      this.editors.holdBack(parts);
      super._replaceHTML(parts, content, options);
    }

    protected override ownerOfText(text: HTMLElement): TextOwner {
      const itemId = text.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
      const { document } = this;
      return (document instanceof Actor && document.items.get(itemId)) || document;
    }

    protected override async completePart(part: HTMLElement): Promise<void> {
      await this.editors.fill(part);
      await super.completePart(part);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.editors.listen(this.element);
    }

    /** Saving is not awaited, because closing must not wait for a slow connection. */
    protected override async _preClose(options: object): Promise<void> {
      void this.editors.finishAll();
      await super._preClose(options);
    }

    /** Foundry disables every control for someone who may only look. `data-view` marks those that change nothing. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const control of this.element.querySelectorAll("[data-view]")) control.removeAttribute("disabled");
      // With no control to take the focus, nothing else lets the keyboard scroll a pane.
      if (disabled) for (const pane of this.element.querySelectorAll<HTMLElement>(".fl-pane")) pane.tabIndex = 0;
    }
  }
  return SystemSheet;
}
