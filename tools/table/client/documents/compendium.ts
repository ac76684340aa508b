import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES, type OwnershipLevel } from "../../common/constants.ts";
import { asData, asList, getProperty, setProperty, type Data } from "../../common/objects.ts";
import { INDEX_FIELDS, type Action, type PackMetadata, type PackSummary } from "../../common/protocol.ts";
import { Collection } from "../core/collection.ts";
import { ask } from "../core/connection.ts";
import { game, ui } from "../core/game.ts";
import type { Renderable } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import { Folder } from "./folder.ts";
import type { User } from "./user.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A pack: an index that is always at hand, and the documents that have been loaded so far. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Folder>();

  constructor({ metadata, index, folders }: PackSummary) {
    super(metadata.type, { pack: metadata.id });
    this.metadata = { flags: {}, ownership: DEFAULT_OWNERSHIP, ...metadata, label: i18n.localize(metadata.label) };
    this.updateIndex("create", index);
    for (const source of folders) this.folders.set(String(source._id), new Folder(source, this.context));
  }

  static createCompendium({ name, label, type }: { name?: string; label: string; type: string }): Promise<unknown> {
    const slug = label
      .normalize("NFD")
      .toLowerCase()
      .replace(/\s+/g, "-")
      .replace(/[^\w-]/g, "");
    return ask({ kind: "createPack", name: name ?? slug, label, type });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get config(): Data {
    return asData(asData(game.settings.get("core", "compendiumConfiguration"))[this.collection]);
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world" || this.config.locked === true;
  }

  /** Only a world's pack can be locked and unlocked here. */
  async configure(changes: { locked?: boolean; ownership?: Data }): Promise<void> {
    const all = asData(game.settings.get("core", "compendiumConfiguration"));
    await game.settings.set("core", "compendiumConfiguration", {
      ...all,
      [this.collection]: { ...this.config, ...changes },
    });
  }

  get visible(): boolean {
    return this.getUserLevel() >= DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const levels = Object.entries(asData(this.config.ownership ?? this.metadata.ownership))
      .filter(([role]) => user.role >= Reflect.get(USER_ROLES, role))
      .map(([, level]) => Number(Reflect.get(DOCUMENT_OWNERSHIP_LEVELS, String(level))));
    return Math.max(DOCUMENT_OWNERSHIP_LEVELS.NONE, ...levels);
  }

  testUserPermission(user: User, level: OwnershipLevel): boolean {
    return user.isGM || this.getUserLevel(user) >= DOCUMENT_OWNERSHIP_LEVELS[level];
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  updateIndex(action: Action, entries: Data[], fields: string[] = INDEX_FIELDS): void {
    for (const source of entries) {
      const id = String(source._id);
      const entry = this.index.get(id) ?? { _id: id, uuid: this.getUuid(id) };
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, value);
      }
      if (action === "delete") this.index.delete(id);
      else this.index.set(id, entry);
    }
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    if (fields.length) this.updateIndex("update", await this.#read(), fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    if (!this.has(id)) this.#load(await this.#read(id));
    return this.get(id) ?? null;
  }

  /** `query` matches stored values by path; a key that ends in `__in` takes a list. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : value === wanted;
      });
    const sources = (await this.#read()).filter(matches);
    this.#load(sources);
    return sources.flatMap(({ _id }) => this.get(String(_id)) ?? []);
  }

  importDocument(document: Document, options: Data = {}): Promise<Document | undefined> {
    return this.documentClass.create({ ...document.toObject(), folder: null }, { ...options, pack: this.collection });
  }

  async #read(id?: string): Promise<Data[]> {
    return asList(await ask({ kind: "readPack", pack: this.collection, id }));
  }

  #load(sources: Data[]): void {
    for (const source of sources) if (!this.has(String(source._id))) this.admit(source);
  }
}

export function addPack(summary: PackSummary): CompendiumCollection {
  const pack = new CompendiumCollection(summary);
  game.packs.set(pack.collection, pack);
  const directory: Renderable | undefined = "compendium" in ui ? Object(ui.compendium) : undefined;
  directory?.render();
  return pack;
}
