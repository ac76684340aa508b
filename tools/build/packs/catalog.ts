import { createHash } from "node:crypto";
import type { Manifest, PackDeclaration } from "../project.ts";
import { isTree, type Tree } from "../tree.ts";
import { type Edition, manualName } from "./editions.ts";
import { inFile, slugOf, type Source } from "./sources.ts";
import type { Glossary, Language } from "./translations.ts";

/** Worlds link to compendium entries by id, so an id depends on nothing but the entry's address. */
export function idOf(address: string): string {
  const digest = createHash("sha256").update(address).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

/** The address of an embedded document. `copy` counts the earlier ones with the same slug. */
export function childAddress(parent: string, field: string, slug: string, copy = 0): string {
  return `${parent}/${field}/${slug}/${copy}`;
}

interface Entry extends Source {
  pack: PackDeclaration;
}

/** The sources of every pack in one language, by their address: `<pack>/<slug>`. */
export class Catalog {
  readonly entries = new Map<string, Entry>();
  readonly packs: PackDeclaration[];
  readonly manifest: Manifest;
  readonly language: Language;
  readonly #glossary: Glossary;

  constructor(editions: Edition[], language: Language, manifest: Manifest, glossary: Glossary) {
    this.packs = editions.map(({ pack }) => pack);
    this.manifest = manifest;
    this.language = language;
    this.#glossary = glossary;
    for (const { pack, stem, sources } of editions) {
      for (const { file, data } of sources) {
        const address = `${stem}/${inFile(file, () => this.slugOf(data))}`;
        const twin = this.entries.get(address);
        if (twin) throw new Error(`${file}: ${address} is also in ${twin.file}. Give one of them a slug.`);
        this.entries.set(address, { pack, file, data });
      }
    }
  }

  slugOf(data: Tree): string {
    return slugOf(data, this.#glossary);
  }

  find(address: string): Entry {
    const entry = this.entries.get(address);
    if (!entry) throw new Error(`no pack has the entry ${address}.`);
    return entry;
  }

  uuid(address: string): string {
    const { pack } = this.find(address);
    return `Compendium.${this.manifest.id}.${pack.name}.${pack.type}.${idOf(address)}`;
  }

  #pageUuid(address: string, page: string): string {
    const pages = [this.find(address).data.pages].flat().filter(isTree);
    if (!pages.some((one) => this.slugOf(one) === page)) throw new Error(`${address} has no page ${page}.`);
    return `${this.uuid(address)}.JournalEntryPage.${idOf(childAddress(address, "pages", page))}`;
  }

  /**
   * Turns each `@UUID[<pack>/<slug>]`, or `@UUID[<pack>/<slug>/<page>]` of a journal, into Foundry's own link.
   * A field named `uuid` that holds such an address becomes the entry's UUID.
   */
  resolveLinks(text: string): string {
    return text
      .replace(/(?<="uuid":")[\w-]+\/[\w-]+(?=")/g, (address) => this.uuid(address))
      .replaceAll("@UUID[manual/", `@UUID[${manualName(this.language)}/`)
      .replace(
        /@UUID\[([^\]/]+\/[^\]/]+)(?:\/([^\]]+))?\]/g,
        (_link, address: string, page?: string) =>
          `@UUID[${page ? this.#pageUuid(address, page) : this.uuid(address)}]`,
      );
  }
}
