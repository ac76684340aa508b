import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { write } from "../project.ts";
import type { ExpandedPack } from "./expand.ts";

/**
 * Writes a pack as LevelDB, over its earlier build. The Foundry CLI wants a folder with one document in each file.
 * Returns false, having changed nothing, if the pack cannot be opened, as when Foundry holds it.
 */
export async function writePack(pack: ExpandedPack, outDir: string): Promise<boolean> {
  const staging = mkdtempSync(join(tmpdir(), "fratura-e-lua-pack-"));
  try {
    for (const document of [...pack.folders, ...pack.documents]) {
      write(join(staging, `${document._id}.json`), JSON.stringify(document));
    }
    await compilePack(staging, join(outDir, pack.path));
    return true;
  } catch (error) {
    // The Foundry CLI does not wait for the database to open, so this is how LevelDB's lock shows.
    if (Object(error).code === "LEVEL_ITERATOR_NOT_OPEN") return false;
    throw error;
  } finally {
    rmSync(staging, { recursive: true });
  }
}
