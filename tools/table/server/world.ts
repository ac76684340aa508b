import { join } from "node:path";
import { documentType, typesWithin } from "../common/document-types.ts";
import { randomID, type Data } from "../common/objects.ts";
import { INDEX_FIELDS, type Manifest, type PackSummary } from "../common/protocol.ts";
import { DiskShelf } from "./store.ts";
import type { Pack } from "./system.ts";

const PACK_TYPES = ["Actor", "Item", "JournalEntry", "Macro", "Scene"];

export function summarize({ metadata, shelf, folders }: Pack): PackSummary {
  const index = shelf.all().map((source) => Object.fromEntries(INDEX_FIELDS.map((key) => [key, source[key]])));
  return { metadata, index, folders };
}

/** Everything that the server holds: the world's documents and the packs. */
export class World {
  readonly packs = new Map<string, Pack>();
  readonly #shelves = new Map<string, DiskShelf>();
  readonly #worldPacks: DiskShelf;

  constructor(
    readonly folder: string,
    readonly manifest: Manifest,
    systemPacks: Pack[],
  ) {
    for (const type of typesWithin("World")) {
      this.#shelves.set(type, new DiskShelf(join(folder, documentType(type).collection)));
    }
    for (const pack of systemPacks) this.packs.set(pack.metadata.id, pack);
    this.#worldPacks = new DiskShelf(join(folder, "packs"));
    for (const record of this.#worldPacks.all()) this.#openPack(record);
  }

  readonly actorOf = (id: unknown): Data | undefined => this.shelf("Actor").get(id);

  /** Where top-level documents of a type are written. */
  shelf(type: string, packId: string | null = null): DiskShelf {
    const pack = packId === null ? undefined : this.pack(packId);
    if (pack && pack.metadata.type !== type)
      throw new Error(`The compendium ${packId} does not hold ${type} documents.`);
    const shelf = pack ? pack.shelf : this.#shelves.get(type);
    if (shelf instanceof DiskShelf) return shelf;
    throw new Error(pack ? `The compendium ${packId} is locked.` : `${type} is not a top-level document.`);
  }

  pack(id: string): Pack {
    const pack = this.packs.get(id);
    if (!pack) throw new Error(`There is no compendium ${id}.`);
    return pack;
  }

  documents(): Record<string, Data[]> {
    return Object.fromEntries([...this.#shelves].map(([type, shelf]) => [type, shelf.all()]));
  }

  createPack(name: string, label: string, type: string): Pack {
    if (!/^[\w-]+$/.test(name))
      throw new Error(`A compendium's name takes letters, digits, - and _, unlike "${name}".`);
    if (!PACK_TYPES.includes(type)) throw new Error(`The practice table lacks compendia of ${type} documents.`);
    if (this.packs.has(`world.${name}`)) throw new Error(`The compendium world.${name} already exists.`);
    const record = { _id: randomID(), name, label, type };
    this.#worldPacks.put(record);
    return this.#openPack(record);
  }

  #openPack(record: Data): Pack {
    const [name, label, type] = [String(record.name), String(record.label), String(record.type)];
    const pack: Pack = {
      metadata: { id: `world.${name}`, name, label, type, packageType: "world", packageName: "world" },
      shelf: new DiskShelf(join(this.#worldPacks.folder, String(record._id))),
      folders: [],
    };
    this.packs.set(pack.metadata.id, pack);
    return pack;
  }
}
