import { test as base } from "@playwright/test";
import { launchOptions } from "../../../tools/setup/launch-options.ts";
import { MANUAL_PLAY } from "../../manual-play.ts";
import { FoundryHost } from "./hosts/foundry.ts";
import type { Generation, WorldSeed } from "./hosts/host.ts";
import { PracticeHost } from "./hosts/practice.ts";
import { Table } from "./table.ts";

export { expect } from "@playwright/test";
export type { Seat } from "./seat.ts";

interface Fixtures {
  generation: Generation;
  foundryUrl: string | undefined;
  /** What the world holds at first: `test.use({ world: "empty" })`. */
  world: WorldSeed;
  /** The system's settings in a world that is not a saved one. `{}` gives those of a new table. */
  settings: typeof MANUAL_PLAY;
  /** Another system's folder, for testing the practice table itself. */
  systemDir: string | undefined;
  table: Table;
}

export const test = base.extend<Fixtures>({
  // Playwright works `headless` out from the launch options. Here it is the reverse, since --headed needs a full browser.
  headless: [true, { scope: "worker", option: true }],
  launchOptions: [({ headless }, use) => use(launchOptions({ headed: !headless })), { scope: "worker" }],
  generation: [14, { option: true }],
  foundryUrl: [undefined, { option: true }],
  world: ["example", { option: true }],
  settings: [MANUAL_PLAY, { option: true }],
  systemDir: [undefined, { option: true }],

  table: async ({ browser, generation, foundryUrl, world, settings, systemDir }, use) => {
    base.skip(Boolean(foundryUrl && systemDir), "Only the practice table can load another system.");
    const host = foundryUrl
      ? await FoundryHost.start(browser, foundryUrl, world, settings)
      : await PracticeHost.start(generation, world, systemDir, systemDir ? {} : settings);
    const table = new Table(browser, host);
    await use(table);
    await table.close();
  },
});
