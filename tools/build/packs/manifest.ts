/** What the build adds to system.json: the packs, their folders in the sidebar and the translations of their names. */
import { type Manifest, type PackDeclaration, readManifest, ROOT } from "../project.ts";
import type { Tree } from "../tree.ts";
import type { ExpandedPack } from "./expand.ts";
import { readPackFolders } from "./sources.ts";

/** Foundry does not translate a folder's name, so the folders are named for the games. */
const GAME_FOLDERS = [
  { prefix: "rift-", name: "Dungeon Rift", color: "#0f4a56" },
  { prefix: "lua-", name: "A Dança da Lua", color: "#3b3885" },
];

function packFolders(title: string, names: string[]): Tree[] {
  const folders = GAME_FOLDERS.map(({ prefix, ...folder }) => ({
    ...folder,
    sorting: "a",
    packs: names.filter((name) => name.startsWith(prefix)),
  }));
  const shared = names.filter((name) => !folders.some(({ packs }) => packs.includes(name)));
  return [{ name: title, sorting: "a", color: "#2b2a66", packs: shared, folders }];
}

export function builtManifest(expanded: ExpandedPack[]): Manifest & { packs: PackDeclaration[]; packFolders: Tree[] } {
  const manifest = readManifest();
  const packs = expanded.map(({ lang: _lang, documents: _documents, folders: _folders, ...pack }) => pack);
  const names = packs.map(({ name }) => name);
  const flags = { ...manifest.flags, translatedNames: readPackFolders(ROOT).glossary.pairs };
  return { ...manifest, packs, packFolders: packFolders(manifest.title, names), flags };
}
