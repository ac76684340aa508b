/** Browser tabs on the practice table, and the CPU time that they use. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { bundleTable } from "../build/bundles.ts";
import { BUILD } from "../build/project.ts";
import { buildSystem } from "../build/system.ts";
import { launchOptions } from "../setup/launch-options.ts";
import { startTable } from "../table/server/index.ts";

export interface Tab {
  page: Page;
  /** CPU milliseconds of the tab's main thread so far: script, style, layout and paint. */
  busyMs(): Promise<number>;
}

export interface OpenWorld {
  /** Opens a tab with the canvas off. */
  join(user: string): Promise<Tab>;
  close(): Promise<void>;
}

interface Bench {
  /** A temporary folder for worlds. */
  folder: string;
  /** Serves the world in a folder. An empty folder becomes the example world. */
  open(dataDir: string): Promise<OpenWorld>;
}

async function enter(page: Page, url: string): Promise<Tab> {
  await page.addInitScript('localStorage["core.noCanvas"] = "true"');
  await page.goto(url);
  await page.waitForFunction('"ready" in (globalThis.game ?? {}) && game.ready', null, { timeout: 120_000 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return {
    page,
    async busyMs() {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000;
    },
  };
}

/** Builds the system, starts a browser for the work, and leaves nothing behind. */
export async function inBrowser<Result>(work: (bench: Bench) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "fratura-e-lua-bench-"));
  const systemDir = join(folder, "system");
  await Promise.all([buildSystem(systemDir), bundleTable()]);
  const browser = await chromium.launch(launchOptions());
  const worlds = new Set<OpenWorld>();

  async function open(dataDir: string): Promise<OpenWorld> {
    const table = await startTable({ systemDir, clientDir: join(BUILD, "table"), dataDir, port: 0 });
    const pages: Page[] = [];
    const world: OpenWorld = {
      async join(user) {
        const page = await browser.newPage();
        pages.push(page);
        return enter(page, `${table.url}?user=${user}`);
      },
      async close() {
        worlds.delete(world);
        for (const page of pages) await page.close();
        await table.close();
      },
    };
    worlds.add(world);
    return world;
  }

  try {
    return await work({ folder, open });
  } finally {
    for (const world of worlds) await world.close();
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
