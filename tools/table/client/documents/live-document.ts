import type { Data } from "../../common/objects.ts";
import { host, type Renderable } from "../core/host.ts";
import type { ModelContext } from "../data/model.ts";
import { TypeDataModel, type Verdict } from "../data/type-data.ts";
import { BaseDocument } from "./base-document.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

const typeModel = ({ system }: LiveDocument): TypeDataModel | undefined =>
  system instanceof TypeDataModel ? system : undefined;

/** A document's life in a tab: preparation, windows, and the steps around each change. */
export class LiveDocument extends BaseDocument {
  declare readonly apps: Record<string, Renderable>;
  declare _sheet: Renderable | null;
  declare system: unknown;

  /** False while start-up builds the world; all its documents are then prepared together. */
  static preparing = false;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  protected override _initialize(): void {
    super._initialize();
    if (LiveDocument.preparing) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  prepareData(): void {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  prepareDerivedData(): void {}

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  deleteDialog(this: Document, options?: Data): Promise<unknown> {
    return host.deleteDialog(this, options);
  }

  async _preCreate(data: Data, options: Data, user: User): Verdict {
    return typeModel(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    return typeModel(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Verdict {
    return typeModel(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    typeModel(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    typeModel(this)?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    typeModel(this)?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._closeApps());
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantChange("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantChange("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this._onDescendantChange("delete", event);
  }

  protected _onDescendantChange(action: string, [, collection, , renderData, options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData });
  }
}

export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];
