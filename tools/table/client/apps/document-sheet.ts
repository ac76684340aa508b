import { expandObject, getProperty, type Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import type { Document } from "../documents/document.ts";
import { HTMLSecretBlockElement } from "../editor/secret-block.ts";
import { ApplicationV2 } from "./application.ts";
import { textOf, typeLabel } from "./entries.ts";
import type { FormDataExtended } from "./form-data.ts";
import { t } from "./text.ts";
import type { ApplicationOptions, Configuration, RenderContext, RenderOptions } from "./types.ts";

export interface SheetOptions extends ApplicationOptions {
  document?: Document;
  viewPermission?: number;
  editPermission?: number;
}

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: SheetOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    form: {
      async handler(this: DocumentSheetV2, event, form, data, { updateData }: { updateData?: Data } = {}) {
        if (!this.isEditable) return;
        await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData));
      },
    },
  };

  declare readonly options: Configuration & { document: Shown; viewPermission: number; editPermission: number };
  #titledFor = "";

  override _initializeApplicationOptions(options: SheetOptions): Configuration {
    if (!options.document) throw new Error(`${this.constructor.name} needs a document.`);
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    const { documentName } = this.document;
    const type = textOf(this.document, "type");
    const kind = type ? typeLabel(documentName, type) : t(`Document.${documentName}`);
    return `${kind}: ${textOf(this.document, "name")}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(t("Sheet.Forbidden"));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const name = textOf(this.document, "name");
    if (name !== this.#titledFor) options.window = { title: this.title, ...options.window };
    this.#titledFor = name;
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: RenderContext, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: RenderContext, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: object): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons too: on a sheet that a user only observes, none of them works. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onChangeForm(config: Configuration["form"], event: Event): void {
    if (event.target instanceof HTMLSecretBlockElement) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  _onRevealSecret({ target }: Event): void {
    if (!(target instanceof HTMLSecretBlockElement)) return;
    const name = target.closest("prose-mirror")?.getAttribute("name");
    if (name) void this.document.update({ [name]: target.toggleRevealed(String(getProperty(this.document, name))) });
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, updateData?: Data): Data {
    return expandObject({ ...this._processFormData(event, form, data), ...updateData });
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}
