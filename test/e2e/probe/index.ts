import { cp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { test as base } from "../driver/index.ts";

/** Tests of the practice table itself run on the probe system, so that they do not move with the real one. */
export const test = base.extend({
  world: "empty",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  systemDir: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("probe");
    await cp(fileURLToPath(new URL(".", import.meta.url)), folder, { recursive: true });
    await compilePack(join(folder, "bestiary"), join(folder, "packs/bestiary"));
    await use(folder);
  },
});
