import { test as base } from "@playwright/test";
import { FoundryHost } from "./hosts/foundry.ts";
import type { Generation, WorldSeed } from "./hosts/host.ts";
import { PracticeHost } from "./hosts/practice.ts";
import { Table } from "./table.ts";

export { expect } from "@playwright/test";
export type { Seat } from "./seat.ts";
export type { Table } from "./table.ts";

interface Fixtures {
  generation: Generation;
  foundryUrl: string | undefined;
  /** What the world holds at first: `test.use({ world: "empty" })`. */
  world: WorldSeed;
  table: Table;
}

export const test = base.extend<Fixtures>({
  generation: [14, { option: true }],
  foundryUrl: [undefined, { option: true }],
  world: ["example", { option: true }],

  table: async ({ browser, generation, foundryUrl, world }, use) => {
    const host = foundryUrl
      ? await FoundryHost.start(browser, foundryUrl, world)
      : await PracticeHost.start(generation, world);
    const table = new Table(browser, host);
    await use(table);
    await table.close();
  },
});
