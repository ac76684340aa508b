import { createHash } from "node:crypto";
import type { Manifest } from "../project.ts";
import { readSources, refuseUndeclared, type Source } from "./sources.ts";

/** Worlds link to compendium entries by id, so an id depends on nothing but the entry's address. */
export function idOf(address: string): string {
  const digest = createHash("sha256").update(address).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

/** Every pack's sources, by their address: `<pack>/<slug>`. */
export class Catalog {
  readonly sources = new Map<string, Source>();
  readonly manifest: Manifest;

  constructor(manifest: Manifest, root: string) {
    this.manifest = manifest;
    refuseUndeclared(manifest.packs, root);
    for (const source of manifest.packs.flatMap((pack) => readSources(pack, root))) {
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

  /** Turns each `@UUID[<pack>/<slug>]` into Foundry's own link. */
  resolveLinks(text: string): string {
    return text.replace(/@UUID\[([^\]/]+\/[^\]]+)\]/g, (_link, address: string) => `@UUID[${this.uuid(address)}]`);
  }
}
