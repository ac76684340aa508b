import { createHash } from "node:crypto";
import type { Manifest, PackDeclaration } from "../project.ts";
import { isTree } from "../tree.ts";
import { manualLanguageOf, readManual } from "./manual.ts";
import { readSources, refuseUndeclared, slugOf, type Source } from "./sources.ts";

/** Worlds link to compendium entries by id, so an id depends on nothing but the entry's address. */
export function idOf(address: string): string {
  const digest = createHash("sha256").update(address).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

/** The address of an embedded document. `copy` counts the earlier ones with the same slug. */
export function childAddress(parent: string, field: string, slug: string, copy = 0): string {
  return `${parent}/${field}/${slug}/${copy}`;
}

function sourcesOf(pack: PackDeclaration, manifest: Manifest, root: string): Source[] {
  const lang = manualLanguageOf(pack, manifest);
  return lang ? readManual({ manifest, pack, lang, root }) : readSources(pack, root);
}

/** Every pack's sources, by their address: `<pack>/<slug>`. */
export class Catalog {
  readonly sources = new Map<string, Source>();
  readonly manifest: Manifest;

  constructor(manifest: Manifest, root: string) {
    this.manifest = manifest;
    refuseUndeclared(manifest.packs, root);
    for (const source of manifest.packs.flatMap((pack) => sourcesOf(pack, manifest, root))) {
      const address = `${source.pack.name}/${source.slug}`;
      const twin = this.sources.get(address);
      if (twin) throw new Error(`${source.file}: ${address} is also in ${twin.file}. Give one of them a slug.`);
      this.sources.set(address, source);
    }
  }

  find(address: string): Source {
    const source = this.sources.get(address);
    if (!source) throw new Error(`no pack has the entry ${address}.`);
    return source;
  }

  uuid(address: string): string {
    const { pack } = this.find(address);
    return `Compendium.${this.manifest.id}.${pack.name}.${pack.type}.${idOf(address)}`;
  }

  #pageUuid(address: string, page: string): string {
    const pages = [this.find(address).data.pages].flat().filter(isTree);
    if (!pages.some((one) => slugOf(one) === page)) throw new Error(`${address} has no page ${page}.`);
    return `${this.uuid(address)}.JournalEntryPage.${idOf(childAddress(address, "pages", page))}`;
  }

  /** Turns each `@UUID[<pack>/<slug>]`, or `@UUID[<pack>/<slug>/<page>]` of a journal, into Foundry's own link. */
  resolveLinks(text: string): string {
    return text.replace(
      /@UUID\[([^\]/]+\/[^\]/]+)(?:\/([^\]]+))?\]/g,
      (_link, address: string, page?: string) => `@UUID[${page ? this.#pageUuid(address, page) : this.uuid(address)}]`,
    );
  }
}
