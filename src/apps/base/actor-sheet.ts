import { gameOf } from "../../platform/game-choice.ts";
import { partialsReady } from "../../platform/handlebars.ts";
import { dragRolls } from "../../platform/hotbar.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import type { Section } from "../sections/section.ts";
import { disableControls, pickImage, runAction, type Actions } from "./actions.ts";
import { confirm } from "./confirm.ts";
import { Fields } from "./fields.ts";
import { saveEdits } from "./save-edits.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

export type SheetOptions = foundry.applications.sheets.ActorSheetV2.DefaultOptions;
type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/**
 * What all actor sheets share: play and edit modes, tabs, the Limited view, and saving one field at a time.
 * A subclass gives `PARTS` with a single part `main`, and `view`.
 */
// @ts-expect-error TS2321: the first class checked against this mixin overflows the compiler. Its subclasses check.
export abstract class SystemActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl", "fl-sheet"],
    window: { resizable: true },
    form: { submitOnChange: false },
  };

  /** Each is labelled by `FL.Tab.<id>`. */
  protected readonly tabIds: readonly string[] = [];
  protected readonly sections: readonly Section[] = [];
  /** The types of item that may be dropped on it, beyond those that a section takes. */
  protected readonly itemTypes: readonly string[] = [];
  protected editing = false;
  #tab: string | undefined;
  protected readonly fields = new Fields({
    save: (edits) => saveEdits(this.actor, edits),
    redraw: () => this.render(),
  });

  /** What the template shows, beside `document`, `source`, `editing`, `editable`, `isGM`, `tab` and `tabList`. */
  protected abstract view(): object | Promise<object>;

  override get title(): string {
    return this.actor.token?.name ?? this.actor.name;
  }

  protected actions(): Actions {
    const ofSections = this.sections.flatMap((section) => Object.entries(section.actions?.(this) ?? {}));
    return {
      ...Object.fromEntries(ofSections),
      showTab: (button) => {
        this.#tab = button.dataset.tabId;
        return this.render();
      },
      toggleEditing: () => {
        this.editing = !this.editing;
        return this.render();
      },
      pickImage: () => pickImage(this.actor),
      dropExample: () => saveEdits(this.actor, { "system.example": false }),
      addItem: (button) => this.#addItem(button.dataset.type),
      openItem: (button) => this.itemOf(button).sheet?.render(true),
      deleteItem: (button) => this.#deleteItem(this.itemOf(button)),
    };
  }

  itemOf(button: HTMLElement): Item.Implementation {
    const item = this.actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    if (!item) throw new Refusal("FL.Refusal.itemGone");
    return item;
  }

  async #addItem(wanted: string | undefined): Promise<void> {
    const type = Item.TYPES.find((known) => known === wanted);
    if (!type) return;
    await this.actor.createEmbeddedDocuments("Item", [{ type, name: t(`TYPES.Item.${type}`) }], { renderSheet: true });
  }

  async #deleteItem(item: Item.Implementation): Promise<void> {
    if (await confirm("FL.Common.delete", t("FL.Common.deleteQuestion", { name: item.name }))) await item.delete();
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    // Lists are alphabetical, so a drag within the sheet moves nothing.
    if (!this.isEditable || item.parent === this.actor) return null;
    await attempt(async () => {
      for (const section of this.sections) if (await section.drop?.(this.actor, item)) return;
      if (this.itemTypes.includes(item.type)) await super._onDropItem(event, item);
      else throw new Refusal("FL.Refusal.doesNotFit", { item: item.name, name: this.actor.name });
    });
    return null;
  }

  /** A sheet whose actor has just been hidden from this user closes. Foundry would leave it open, and warn. */
  protected override _canRender(options: object): false | undefined {
    if (!this.rendered || this.isVisible) return super._canRender(options) === false ? false : undefined;
    void this.close();
    return false;
  }

  protected override _configureRenderParts(options: { parts: string[] }): Parts {
    if (this.actor.limited) return { main: { template: templatePath("sheets/limited") } };
    return super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    await partialsReady();
    const tab = this.#tab ?? this.tabIds[0];
    const shared = {
      editing: this.editing && this.isEditable,
      isGM: game.user.isGM,
      tab,
      tabList: this.tabIds.map((id) => ({ id, label: t(`FL.Tab.${id}`), active: id === tab })),
    };
    for (const section of this.sections) Object.assign(shared, section.view(this.actor));
    return { ...(await super._prepareContext(options)), ...shared, ...(await this.view()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.element.dataset.game = gameOf(this.actor.type);
    if (!this.isEditable) disableControls(parts);
    if (!this.fields.morph(this.parts, parts)) super._replaceHTML(parts, content, options);
  }

  /** Foundry would disable the tabs too. */
  protected override _toggleDisabled(): void {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.fields.listen(this.element);
    for (const section of this.sections) section.listen?.(this, this.element);
    dragRolls(this.element, this.actor);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (this.isEditable || "view" in button.dataset) runAction(this.id, this.actions(), button, event);
  }

  /** Enter must not send the whole form, which also shows derived values. */
  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
  }
}
