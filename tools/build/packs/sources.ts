import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { filesIn, messageOf, type PackDeclaration } from "../project.ts";
import { isTree, type Tree } from "../tree.ts";

/** One document as its author wrote it. */
export interface Source {
  pack: PackDeclaration;
  file: string;
  slug: string;
  data: Tree;
}

/** A document's `slug`, or else its name without accents: "Lâmina Curta" is `lamina-curta`. */
export function slugOf(data: Tree): string {
  if (typeof data.slug === "string") return data.slug;
  if (typeof data.name !== "string" || !data.name) throw new Error("a document has no name.");
  const unaccented = data.name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return unaccented.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? data.name;
}

/** Runs `work`, and names the file in any error from it. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

export function readSources(pack: PackDeclaration, root: string): Source[] {
  const folder = `packs/${pack.name}`;
  const sources = filesIn(join(root, folder)).flatMap((name) => {
    const file = `${folder}/${name}`;
    return inFile(file, () => {
      if (name.startsWith(".")) return [];
      if (!name.endsWith(".yaml")) throw new Error("a pack's files must end in .yaml.");
      return [parse(readFileSync(join(root, file), "utf8"), { merge: true })].flat().map((data: unknown) => {
        if (!isTree(data)) throw new Error("expected a document or a list of documents.");
        return { pack, file, slug: slugOf(data), data };
      });
    });
  });
  if (sources.length === 0) throw new Error(`system.json declares the pack "${pack.name}", but ${folder}/ is empty.`);
  return sources;
}

export function refuseUndeclared(packs: PackDeclaration[], root: string): void {
  for (const [folder, file] of filesIn(join(root, "packs")).map((path) => path.split("/"))) {
    if (file && !packs.some(({ name }) => name === folder))
      throw new Error(`system.json does not declare packs/${folder}/.`);
  }
}
