import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { asData, messageOf, type Data } from "../common/objects.ts";
import type { Manifest, PackMetadata } from "../common/protocol.ts";
import type { Shelf } from "./store.ts";

export interface Pack {
  metadata: PackMetadata;
  shelf: Shelf;
  folders: Data[];
}

interface PackContents {
  documents: Data[];
  folders: Data[];
}

/** Foundry v13 shows a warning beside a system whose manifest has any other. */
const MANIFEST_KEYS = `id title description authors url license readme bugs changelog flags media version compatibility
  scripts esmodules styles languages packs packFolders relationships socket manifest download protected exclusive
  persistentStorage documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute`.split(
  /\s+/,
);

export async function readManifest(systemDir: string): Promise<Manifest> {
  const path = join(systemDir, "system.json");
  try {
    const manifest: Manifest = JSON.parse(await readFile(path, "utf8"));
    const unknown = Object.keys(manifest).find((key) => !MANIFEST_KEYS.includes(key));
    if (unknown) throw new Error(`Foundry v13 does not know the key "${unknown}".`);
    return manifest;
  } catch (cause) {
    throw new Error(`Cannot read the built system's ${path}: ${messageOf(cause)}`, { cause });
  }
}

async function fingerprint(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const file of (await readdir(folder)).sort()) hash.update(file).update(await readFile(join(folder, file)));
  return hash.digest("hex");
}

/** Opening a LevelDB rewrites its files, so this reads a copy. */
async function extract(folder: string, cached: string): Promise<void> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(`${cached}-`);
  const contents: PackContents = { documents: [], folders: [] };
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry: Data) {
        contents[String(entry._key).startsWith("!folders!") ? "folders" : "documents"].push(entry);
        return false;
      },
    });
    const text = JSON.stringify(contents, (key, value: unknown) => (key === "_key" ? undefined : value));
    await writeFile(join(scratch, "contents"), text);
    await rename(join(scratch, "contents"), cached);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function readPack(folder: string): Promise<PackContents> {
  const cacheDir = join(tmpdir(), `practice-table-packs-${userInfo().username}`);
  await mkdir(cacheDir, { recursive: true, mode: 0o700 });
  const cached = join(cacheDir, await fingerprint(folder));
  if (!existsSync(cached)) await extract(folder, cached);
  return JSON.parse(await readFile(cached, "utf8"));
}

/** Foundry cannot open an entry stamped by a later build than its own, which may be the oldest that a system allows. */
function checkCoreVersions(pack: string, entries: Data[], { compatibility }: Manifest): void {
  const minimum = compatibility?.minimum;
  const stamps = entries.map(({ _stats }) => String(asData(_stats).coreVersion ?? 0));
  const late = minimum && stamps.find((stamp) => stamp.localeCompare(minimum, "en", { numeric: true }) > 0);
  if (late) throw new Error(`The pack "${pack}" is stamped ${late}, which Foundry ${minimum} cannot open.`);
}

export function readSystemPacks(systemDir: string, manifest: Manifest): Promise<Pack[]> {
  return Promise.all(
    (manifest.packs ?? []).map(async (declared): Promise<Pack> => {
      const { documents, folders } = await readPack(join(systemDir, declared.path)).catch((cause: unknown) => {
        throw new Error(`Cannot read the pack "${declared.name}": ${messageOf(cause)}`, { cause });
      });
      checkCoreVersions(declared.name, [...documents, ...folders], manifest);
      return {
        metadata: {
          ...declared,
          id: `${manifest.id}.${declared.name}`,
          packageType: "system",
          packageName: manifest.id,
        },
        shelf: { all: () => documents, get: (id) => documents.find(({ _id }) => _id === id) },
        folders,
      };
    }),
  );
}
