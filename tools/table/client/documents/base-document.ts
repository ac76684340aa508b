import { DOCUMENT_OWNERSHIP_LEVELS, type OwnershipLevel } from "../../common/constants.ts";
import { documentType, subTypesOf } from "../../common/document-types.ts";
import { asData, asList, deepClone, isPlain, type Data } from "../../common/objects.ts";
import { applyPatch } from "../../common/patch.ts";
import { mayModify, ownershipLevel, type Subject } from "../../common/permissions.ts";
import type { Action } from "../../common/protocol.ts";
import { configOf } from "../core/config.ts";
import { game } from "../core/game.ts";
import { toPatch } from "../data/operators.ts";
import { DataModel, type ModelContext, type UpdateOptions } from "../data/model.ts";
import type { EmbeddedCollection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export const actorSource = (id: unknown): Data | undefined => game.actors.sourceOf(String(id));

/** A document's identity, its embedded collections and who may do what with it. */
export class BaseDocument extends DataModel {
  declare ["constructor"]: typeof BaseDocument;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection<Document>>;
  declare _id: string;

  static documentName = "";

  static get metadata(): { name: string; collection: string; label: string } {
    const name = this.documentName;
    return { name, collection: documentType(name).collection, label: `TABLE.Core.Document.${name}` };
  }

  /** As in Foundry, Actor and Item list "base" too, though the table creates none of that type. */
  static get TYPES(): string[] {
    const reserved = documentType(this.documentName).coreTypes?.length === 0 ? ["base"] : [];
    return [...reserved, ...subTypesOf(this.documentName, game.system)];
  }

  static override migrateData(source: Data, type = source.type): Data {
    if (isPlain(source.system)) configOf(this.documentName).dataModels[String(type)]?.migrateDataSafe(source.system);
    return source;
  }

  protected override _migrateChanges(changes: Data): Data {
    const type = changes.type ?? this._source.type;
    const { type: _type, ...migrated } = super._migrateChanges({ ...changes, type });
    return "type" in changes ? { ...migrated, type } : migrated;
  }

  /** Lists of embedded documents are merged by id, not replaced. */
  override _toPatch(changes: Data, options: UpdateOptions = {}): Data {
    const patch = super._toPatch(changes, options);
    for (const key of Object.keys(this.collections).filter((name) => name in patch && options.recursive !== false)) {
      const merged = deepClone(asList(this._source[key]));
      for (const change of asList(patch[key])) {
        const known = merged.find(({ _id }) => _id && _id === change._id);
        if (known) applyPatch(known, toPatch(change));
        else merged.push(change);
      }
      patch[key] = merged;
    }
    return patch;
  }

  protected override _configure({ pack = null }: ModelContext): void {
    Object.defineProperties(this, { pack: { value: this.parent?.pack ?? pack }, collections: { value: {} } });
  }

  /** Null until the document is created, as in Foundry; typed for the stored case. */
  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  /** By document name or by field name. */
  getEmbeddedCollection(name: string): EmbeddedCollection<Document> {
    const collection = this.collections[name] ?? this.collections[documentType(name).collection];
    if (!collection) throw new Error(`${name} is not a valid embedded document within ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  _asSubject(): Subject {
    return { type: this.documentName, source: this._source, parent: this.parent?._asSubject() ?? null };
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? ownershipLevel(user._source, this._asSubject(), actorSource);
  }

  testUserPermission(user: User, permission: OwnershipLevel | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    const level = user.isGM ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(user._source, action, this._asSubject(), asData(toPatch(changes)), actorSource);
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}
