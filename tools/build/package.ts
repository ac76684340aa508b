import { join } from "node:path";
import { parseArgs } from "node:util";
import { DIST, messageOf, ROOT } from "./project.ts";
import { writeRelease } from "./release.ts";
import { buildSystem } from "./system.ts";

try {
  const { repository, tag } = parseArgs({
    options: { repository: { type: "string" }, tag: { type: "string" } },
  }).values;
  if (!repository !== !tag) throw new Error("Give both --repository URL and --tag TAG, or neither.");
  await buildSystem(DIST);
  writeRelease(DIST, join(ROOT, "release"), repository && tag ? { repository, tag } : undefined);
  console.log("Wrote release/fratura-e-lua.zip and release/system.json.");
} catch (error) {
  console.error(`Could not package the system. ${messageOf(error)}`);
  process.exitCode = 1;
}
