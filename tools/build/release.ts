import { zipSync } from "fflate";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { filesIn, readManifest, write } from "./project.ts";

/** Where a release will be published: the address of a GitHub repository, and a tag in it. */
export interface Publication {
  repository: string;
  tag: string;
}

/** LevelDB's lock and its dated diary, which it makes anew on opening a pack. */
const LEVELDB_LITTER = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

function addresses({ repository, tag }: Publication, id: string, version: string): Record<string, string> {
  if (tag.replace(/^v/, "") !== version) throw new Error(`The tag is ${tag}, but the version is ${version}.`);
  return {
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${id}.zip`,
  };
}

/** Writes the zip of a built system and, beside it, the manifest that Foundry installs it from. */
export function writeRelease(systemDir: string, outDir: string, publication?: Publication): void {
  const built = readManifest(systemDir);
  const stamped = { ...built, ...(publication && addresses(publication, built.id, built.version)) };
  const manifest = Buffer.from(`${JSON.stringify(stamped, null, 2)}\n`);
  const paths = filesIn(systemDir).filter((path) => !LEVELDB_LITTER.test(path));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(systemDir, path))]));
  rmSync(outDir, { recursive: true, force: true });
  write(join(outDir, `${built.id}.zip`), zipSync({ ...files, "system.json": manifest }));
  write(join(outDir, "system.json"), manifest);
}
