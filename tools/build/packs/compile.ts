import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { write } from "../project.ts";
import type { ExpandedPack } from "./expand.ts";

/** Writes a pack as LevelDB. The Foundry CLI wants a folder with one document in each file. */
export async function writePack(pack: ExpandedPack, outDir: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "fratura-e-lua-pack-"));
  try {
    for (const document of [...pack.folders, ...pack.documents]) {
      write(join(staging, `${document._id}.json`), JSON.stringify(document));
    }
    await compilePack(staging, join(outDir, pack.path));
  } finally {
    rmSync(staging, { recursive: true });
  }
}
