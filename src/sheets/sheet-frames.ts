/** The two sheet classes that Foundry knows. Each is a window around the body that `apps/sheets.ts` names. */
import { attempt } from "../platform/refusal.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import type { ActorSheetBody } from "./base/actor-sheet.ts";
import type { ItemSheetBody } from "./base/item-sheet.ts";
import { ACTOR_SHEETS, ITEM_SHEETS } from "./sheets.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
type Drawn = Record<string, HTMLElement>;

const OPTIONS = { classes: ["fl", "fl-sheet"], window: { resizable: true }, form: { submitOnChange: false } };

function kindOf<Kind>(kinds: Record<string, Kind>, { type }: { type: string }): Kind {
  const kind = kinds[type];
  if (!kind) throw new Error(`${SYSTEM_ID} has no sheet for the type "${type}".`);
  return kind;
}

function sized<Options extends object>(
  options: Options,
  { width, height }: { width: number; height?: number },
): Options {
  return { position: { width, height: height ?? "auto" }, ...options };
}

function partsOf({ limited }: { limited: boolean }, { template }: { template: string }): Parts {
  return { main: { template: templatePath(`sheets/${limited ? "limited" : template}`), templates: [] } };
}

// @ts-expect-error TS2321: the first class checked against this mixin overflows the compiler. The next one checks.
export class SystemActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS = OPTIONS;

  #body: ActorSheetBody | undefined;

  constructor(options: { document: Actor.Implementation }) {
    super(sized(options, kindOf(ACTOR_SHEETS, options.document)));
  }

  override get title(): string {
    return this.actor.token?.name ?? this.actor.name;
  }

  /** A sheet whose actor has just been hidden from this user closes. Foundry would leave it open, and warn. */
  protected override _canRender(options: object): false | undefined {
    if (!this.rendered || this.isVisible) return super._canRender(options) === false ? false : undefined;
    void this.close();
    return false;
  }

  protected override _configureRenderParts(): Parts {
    return partsOf(this.actor, kindOf(ACTOR_SHEETS, this.actor));
  }

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    this.#body ??= new (kindOf(ACTOR_SHEETS, this.actor).body)(this.actor, this);
    return { ...(await super._prepareContext(options)), ...(await this.#body.context()) };
  }

  protected override _replaceHTML(drawn: Drawn, content: HTMLElement, options: object): void {
    if (!this.#body?.draw(this.parts, drawn)) super._replaceHTML(drawn, content, options);
  }

  /** Foundry would disable the tabs too. */
  protected override _toggleDisabled(): void {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#body?.listen(this.element);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    this.#body?.click(button, event);
  }

  /** Enter must not send the whole form, which also shows derived values. */
  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    // Lists are alphabetical, so a drag within the sheet moves nothing.
    const isNew = this.isEditable && item.parent !== this.actor;
    if (isNew) await attempt(() => this.#body?.dropItem(item, () => super._onDropItem(event, item)));
    return null;
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    if (this.isEditable) await attempt(() => this.#body?.dropActor(actor));
    return null;
  }
}

export class SystemItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = OPTIONS;

  #body: ItemSheetBody | undefined;

  constructor(options: { document: Item.Implementation }) {
    super(sized(options, kindOf(ITEM_SHEETS, options.document)));
  }

  override get title(): string {
    return this.item.name;
  }

  protected override _configureRenderParts(): Parts {
    return partsOf(this.item, kindOf(ITEM_SHEETS, this.item));
  }

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    this.#body ??= new (kindOf(ITEM_SHEETS, this.item).body)(this.item, this);
    return { ...(await super._prepareContext(options)), ...(await this.#body.context()) };
  }

  protected override _replaceHTML(drawn: Drawn, content: HTMLElement, options: object): void {
    if (!this.#body?.draw(this.parts, drawn)) super._replaceHTML(drawn, content, options);
  }

  protected override _toggleDisabled(): void {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#body?.listen(this.element);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    this.#body?.click(button, event);
  }

  protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
    event.preventDefault();
  }
}

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { label: "FL.Common.sheetName", makeDefault: true };
  Actors.registerSheet(SYSTEM_ID, SystemActorSheet, { ...options, types: Object.keys(ACTOR_SHEETS) });
  Items.registerSheet(SYSTEM_ID, SystemItemSheet, { ...options, types: Object.keys(ITEM_SHEETS) });
}
