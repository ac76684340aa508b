import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { filesIn, messageOf } from "../project.ts";
import { isTree, type Tree } from "../tree.ts";
import { Glossary } from "./translations.ts";

const DECLARATION = "_pack.yaml";

/** One document as its author wrote it. */
export interface Source {
  file: string;
  data: Tree;
}

/** A folder of packs/, which becomes one compendium for each language. */
export interface PackFolder {
  name: string;
  declaration: Source;
  sources: Source[];
}

/** A document's `slug`, or else its Portuguese name without accents: "Lâmina Curta" is `lamina-curta`. */
export function slugOf(data: Tree, glossary: Glossary): string {
  if (typeof data.slug === "string") return data.slug;
  if (typeof data.name !== "string" || !data.name) throw new Error("a document has no name.");
  const name = glossary.original(data.name);
  const unaccented = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return unaccented.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? name;
}

/** Runs `work`, and names the file in any error from it. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

function readSources(file: string, root: string): Source[] {
  return inFile(file, () => {
    if (!file.endsWith(".yaml")) throw new Error("a pack's files must end in .yaml.");
    return [parse(readFileSync(join(root, file), "utf8"), { merge: true })].flat().map((data: unknown) => {
      if (!isTree(data)) throw new Error("expected a document or a list of documents.");
      return { file, data };
    });
  });
}

function readFolder(name: string, root: string): PackFolder {
  const folder = `packs/${name}`;
  const [declaration] = existsSync(join(root, folder, DECLARATION))
    ? readSources(`${folder}/${DECLARATION}`, root)
    : [];
  if (!declaration) throw new Error(`${folder}/ needs a ${DECLARATION}, with the pack's type and label.`);
  const files = filesIn(join(root, folder)).filter((file) => file !== DECLARATION && !file.startsWith("."));
  const sources = files.flatMap((file) => readSources(`${folder}/${file}`, root));
  if (sources.length === 0) throw new Error(`${folder}/ has no entries.`);
  return { name, declaration, sources };
}

export function readPackFolders(root: string): { folders: PackFolder[]; glossary: Glossary } {
  const names = new Set(filesIn(join(root, "packs")).flatMap((path) => /^[^/]+(?=\/)/.exec(path) ?? []));
  const folders = [...names].map((name) => readFolder(name, root));
  const glossary = new Glossary();
  for (const { file, data } of folders.flatMap(({ sources }) => sources)) inFile(file, () => glossary.collect(data));
  return { folders, glossary };
}
