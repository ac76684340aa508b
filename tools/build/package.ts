import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf, ROOT } from "./project.ts";
import { writeRelease } from "./release.ts";
import { buildSystem } from "./system.ts";

// Not dist/, whose packs a linked Foundry may have open or have changed.
const built = mkdtempSync(join(tmpdir(), "fratura-e-lua-release-"));
try {
  const { repository, tag } = parseArgs({
    options: { repository: { type: "string" }, tag: { type: "string" } },
  }).values;
  if (!repository !== !tag) throw new Error("Give both --repository URL and --tag TAG, or neither.");
  await buildSystem(built);
  writeRelease(built, join(ROOT, "release"), repository && tag ? { repository, tag } : undefined);
  console.log("Wrote release/fratura-e-lua.zip and release/system.json.");
} catch (error) {
  console.error(`Could not package the system. ${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  rmSync(built, { recursive: true });
}
