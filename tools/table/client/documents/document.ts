import { asData, deepClone, getProperty, type Data } from "../../common/objects.ts";
import { configOf } from "../core/config.ts";
import { game } from "../core/game.ts";
import { host, type Renderable } from "../core/host.ts";
import type { ModelContext } from "../data/model.ts";
import { fromPatch } from "../data/operators.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Folder } from "./folder.ts";
import { LiveDocument } from "./live-document.ts";
import { collectionFor, requestCreation, requestDeletion, requestUpdate, type OperationOptions } from "./requests.ts";
import { fromUuid } from "./uuid.ts";

export type DocumentClass = typeof Document;

/** A static method answers with instances of the class that it was called on. */
type Instance<C extends DocumentClass> = C["prototype"];

function checkFlagScope(scope: string): void {
  const valid = ["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active;
  if (!valid) throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
}

export class Document extends LiveDocument {
  declare ["constructor"]: DocumentClass;
  declare name: string;
  declare img?: string | null;
  declare type?: string;
  declare folder?: Folder | null;
  declare sort?: number;
  declare ownership?: Record<string, number>;
  declare flags: Data;
  declare _stats?: Data;

  static get implementation(): DocumentClass {
    return configOf(this.documentName).documentClass;
  }

  static canUserCreate(user = game.user): boolean {
    return user.mayCreate(this.documentName);
  }

  static createDocuments<C extends DocumentClass>(
    this: C,
    data: (Data | Document)[] = [],
    options: OperationOptions = {},
  ): Promise<Instance<C>[]> {
    return requestCreation(this.implementation, data, { ...options });
  }

  static updateDocuments(updates: Data[] = [], options: OperationOptions = {}): Promise<Document[]> {
    return requestUpdate(this.documentName, updates, { diff: true, recursive: true, ...options });
  }

  static deleteDocuments(ids: string[] = [], options: OperationOptions = {}): Promise<Document[]> {
    return requestDeletion(this.documentName, ids, { ...options });
  }

  static async create<C extends DocumentClass>(
    this: C,
    data: Data | Document,
    options: OperationOptions = {},
  ): Promise<Instance<C> | undefined> {
    if (Array.isArray(data)) throw new Error("On the practice table, several documents go through createDocuments.");
    return (await this.implementation.createDocuments([data], options))[0];
  }

  static createDialog(data?: Data, createOptions?: Data, options?: Data): Promise<unknown> {
    return host.createDialog(this, data, createOptions, options);
  }

  static async fromDropData<C extends DocumentClass>(this: C, drop: Data): Promise<Instance<C>> {
    const document = drop.data ? new this.implementation(asData(drop.data)) : await fromUuid(String(drop.uuid));
    if (document?.documentName !== this.documentName) throw new Error(`The drop holds no ${this.documentName}.`);
    return document;
  }

  get collection(): DocumentCollection<Document> | undefined {
    return collectionFor(this.documentName, this);
  }

  get sheet(): Renderable | null {
    return (this._sheet ??= host.createSheet(this));
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  override clone(
    changes: Data = {},
    { save = false, keepId = false, ...context }: ModelContext & { save?: boolean; keepId?: boolean } = {},
  ): Document | Promise<Document | undefined> {
    const source = deepClone(this._preview(this._toPatch(changes)));
    if (!keepId) source._id = null;
    const place = { parent: this.parent, pack: this.pack };
    return save
      ? this.constructor.create(source, { ...place, keepId })
      : new this.constructor(source, { ...place, ...context });
  }

  async update(changes: Data = {}, options: OperationOptions = {}): Promise<Document | undefined> {
    const place = { parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...options, ...place }))[0];
  }

  /** Replaces this document with an exported one, in one update that fires no `preUpdate` hook. */
  async importFromJSON(json: string): Promise<this> {
    const { _id, folder: _folder, ownership: _ownership, ...data } = new this.constructor(JSON.parse(json)).toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  async delete(options: OperationOptions = {}): Promise<Document | undefined> {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  async createEmbeddedDocuments(name: string, data: (Data | Document)[] = [], options: Data = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkFlagScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const deletion = fromPatch({ [`-=${path.pop()}`]: null });
    return this.update({ [path.join(".")]: deletion });
  }
}
