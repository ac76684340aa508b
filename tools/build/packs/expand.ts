import { posix } from "node:path";
import { TOKEN_DEFAULTS } from "../../../src/data/token-defaults.ts";
import { textToHTML } from "../../../src/rules/common/html.ts";
import { iconPath } from "../icons.ts";
import { readManifest, ROOT, type PackDeclaration } from "../project.ts";
import { isTree, merge, type Tree } from "../tree.ts";
import { Catalog, childAddress, idOf } from "./catalog.ts";
import { folderEdition, manualEdition } from "./editions.ts";
import { inFile, readPackFolders } from "./sources.ts";
import { type Language, LANGUAGES } from "./translations.ts";

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};

const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  journal: ["pages", "categories"],
  tables: ["results"],
};

/** The stored format that the sources are written in. An entry in an older one is migrated as it enters a world. */
const FORMAT_VERSION = 2;

/** The names of the fields that hold rich text, wherever they are under `system`. */
const RICH_TEXT = ["description", "notes", "text", "story", "bonds", "goals"];

export interface PackDocument extends Tree {
  _id: string;
  _key: string;
}

export interface ExpandedPack extends PackDeclaration {
  lang: Language;
  documents: PackDocument[];
  folders: PackDocument[];
}

/** Where a document lives: `actors.items` and `<actor id>.<item id>`, for an actor's item. */
interface Place {
  address: string;
  collections: string[];
  parentIds: string[];
}

function stamp(data: Tree, { address, collections, parentIds }: Place, catalog: Catalog): PackDocument {
  const { id: systemId, version: systemVersion, compatibility } = catalog.manifest;
  // Foundry migrates an entry from this version. It takes none to mean ancient, and refuses one later than its own.
  const coreVersion = compatibility.minimum;
  const _id = idOf(address);
  return {
    ...merge({ _stats: { coreVersion, systemId, systemVersion } }, data),
    _id,
    _key: `!${collections.join(".")}!${[...parentIds, _id].join(".")}`,
  };
}

function withOriginal({ from, ...overrides }: Tree, field: string, catalog: Catalog): Tree {
  if (from === undefined) return overrides;
  const { pack, data } = catalog.find(String(from));
  if (COLLECTIONS[pack.type] !== field) throw new Error(`${from} cannot be one of the ${field}.`);
  const { folder: _folder, ...original } = data;
  return merge({ ...original, _stats: { compendiumSource: catalog.uuid(String(from)) } }, overrides);
}

function expandChildren(children: unknown[], field: string, parent: Place, catalog: Catalog): PackDocument[] {
  const slugs: string[] = [];
  return children.map((child, index) => {
    if (!isTree(child)) throw new Error(`each of the ${field} of ${parent.address} must be a document.`);
    const data = withOriginal(child, field, catalog);
    const slug = data.name || data.slug ? catalog.slugOf(data) : String(index);
    // An actor may carry two of the same item.
    const copy = slugs.filter((earlier) => earlier === slug).length;
    slugs.push(slug);
    const place = {
      address: childAddress(parent.address, field, slug, copy),
      collections: [...parent.collections, field],
      parentIds: [...parent.parentIds, idOf(parent.address)],
    };
    const order = field === "items" || field === "pages" ? { sort: (index + 1) * 100_000 } : {};
    return expand({ ...order, ...data }, place, catalog);
  });
}

/** The sources are plain text, which may hold links and inline rolls. */
function withHTML(data: Tree): Tree {
  if (!data.system) return data;
  const convert = (key: string, value: unknown): unknown =>
    RICH_TEXT.includes(key) && typeof value === "string" ? textToHTML(value.trim()) : value;
  return { ...data, system: JSON.parse(JSON.stringify(data.system), convert) };
}

function expand({ slug: _slug, icon, ...data }: Tree, place: Place, catalog: Catalog): PackDocument {
  const collection = place.collections.at(-1) ?? "";
  const img = icon === undefined ? data.img : iconPath(catalog.manifest, String(icon));
  const defaults: Tree = img ? { img } : {};
  if (collection === "actors") {
    const picture = img ? { texture: { src: img } } : {};
    defaults.prototypeToken = { ...TOKEN_DEFAULTS[String(data.type)], name: data.name, ...picture };
  }
  const isOurs = collection === "actors" || collection === "items";
  if (isOurs) defaults.flags = { [catalog.manifest.id]: { schemaVersion: FORMAT_VERSION } };
  const document = stamp(merge(defaults, isOurs ? withHTML(data) : data), place, catalog);
  for (const field of EMBEDDED[collection] ?? []) {
    const children = data[field] ?? [];
    if (!Array.isArray(children)) throw new Error(`the ${field} of ${place.address} must be a list.`);
    document[field] = expandChildren(children, field, place, catalog);
  }
  return document;
}

function expandPack(pack: PackDeclaration, catalog: Catalog): ExpandedPack {
  const collection = COLLECTIONS[pack.type];
  if (!collection) throw new Error(`The build cannot make "${pack.name}", a pack of ${pack.type}.`);
  const folders = new Map<unknown, PackDocument>();

  function folderId(name: unknown, stem: string): string | null {
    if (name === undefined) return null;
    const data = { name, type: pack.type, folder: null, sorting: "a", sort: (folders.size + 1) * 100_000 };
    const place = { address: `${stem}/folders/${catalog.slugOf({ name })}`, collections: ["folders"], parentIds: [] };
    const folder = folders.get(name) ?? stamp(data, place, catalog);
    folders.set(name, folder);
    return folder._id;
  }

  const sources = [...catalog.entries].filter(([, source]) => source.pack === pack);
  const documents = sources.map(([address, { file, data }]) =>
    inFile(file, (): PackDocument => {
      const place = { address, collections: [collection], parentIds: [] };
      const document = expand({ ...data, folder: folderId(data.folder, posix.dirname(address)) }, place, catalog);
      return JSON.parse(catalog.resolveLinks(JSON.stringify(document)));
    }),
  );
  return { ...pack, lang: catalog.language, documents, folders: [...folders.values()] };
}

/** Every pack in both languages, with its terse sources written out as Foundry stores them. */
export function expandPacks(root = ROOT): ExpandedPack[] {
  const manifest = readManifest(root);
  const { folders, glossary } = readPackFolders(root);
  return LANGUAGES.flatMap((language) => {
    const editions = folders.map((folder) => folderEdition(folder, language, manifest, glossary));
    const catalog = new Catalog(
      [...manualEdition(language, manifest, root), ...editions],
      language,
      manifest,
      glossary,
    );
    return catalog.packs.map((pack) => expandPack(pack, catalog));
  });
}
