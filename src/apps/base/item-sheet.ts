import { gameOf } from "../../platform/game-choice.ts";
import { partialsReady } from "../../platform/handlebars.ts";
import { templatePath } from "../../platform/system.ts";
import { disableControls, pickImage, runAction, type Actions } from "./actions.ts";
// Keeps the actor sheet first in the compiler's order, where its one expected error falls.
import type {} from "./actor-sheet.ts";
import { Fields } from "./fields.ts";
import { saveEdits } from "./save-edits.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type RenderContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** What all item sheets share. A subclass gives `PARTS` with a single part `main`, and perhaps `view`. */
export class SystemItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["fl", "fl-sheet"],
    position: { width: 440 },
    window: { resizable: true },
    form: { submitOnChange: false },
  };

  protected readonly fields = new Fields({ save: (edits) => saveEdits(this.item, edits), redraw: () => this.render() });

  override get title(): string {
    return this.item.name;
  }

  /** What the template shows, beside `document`, `source`, `editing` and `isGM`. */
  protected view(): object | Promise<object> {
    return {};
  }

  protected actions(): Actions {
    return {
      pickImage: () => pickImage(this.item),
      dropExample: () => saveEdits(this.item, { "system.example": false }),
    };
  }

  protected override _configureRenderParts(options: { parts: string[] }): Parts {
    if (this.item.limited) return { main: { template: templatePath("sheets/limited") } };
    return super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    await partialsReady();
    const shared = { editing: this.isEditable, isGM: game.user.isGM };
    return { ...(await super._prepareContext(options)), ...shared, ...(await this.view()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.element.dataset.game = gameOf(this.item.type);
    if (!this.isEditable) disableControls(parts);
    if (!this.fields.morph(this.parts, parts)) super._replaceHTML(parts, content, options);
  }

  protected override _toggleDisabled(): void {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.fields.listen(this.element);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (this.isEditable || "view" in button.dataset) runAction(this.id, this.actions(), button, event);
  }

  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
  }
}
