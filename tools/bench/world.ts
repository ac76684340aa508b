/** The cost of an action in the GM's tab, on the practice table, in a large world and in one a tenth of its size. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Browser, type Page } from "@playwright/test";
import { bundleTable } from "../build/bundles.ts";
import { BUILD } from "../build/project.ts";
import { buildSystem } from "../build/system.ts";
import { launchOptions } from "../setup/launch-options.ts";
import { startTable } from "../table/server/index.ts";
import { DiskShelf } from "../table/server/store.ts";
import { median, type Figure, type Section } from "./measure.ts";
import { ACTIONS, play, setStage } from "./world-play.ts";

const LARGE = { actors: 500, cards: 5000, clocks: 200 };
const BATCHES = 7;
const ACTIONS_IN_A_BATCH = 10;
/** "No more", with room for the noise of a browser. */
const TOLERANCE = 1.25;

interface Sitting {
  page: Page;
  /** CPU milliseconds of the tab's main thread: script, style, layout and paint. */
  cost(action: string): Promise<number>;
  close(): Promise<void>;
}

async function sitDown(browser: Browser, systemDir: string, dataDir: string): Promise<Sitting> {
  const table = await startTable({ systemDir, clientDir: join(BUILD, "table"), dataDir, port: 0 });
  const page = await browser.newPage();
  await page.addInitScript('localStorage["core.noCanvas"] = "true"');
  await page.goto(`${table.url}?user=gm`);
  await page.waitForFunction('"ready" in (globalThis.game ?? {}) && game.ready', null, { timeout: 120_000 });
  // No 1 ever comes up, so the counter lasts.
  await page.evaluate("CONFIG.Dice.randomUniform = () => 0.4");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async (): Promise<number> =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  return {
    page,
    async cost(action) {
      const before = await busySeconds();
      await page.evaluate(play, { action, times: ACTIONS_IN_A_BATCH });
      await page.waitForTimeout(300);
      return (((await busySeconds()) - before) * 1000) / ACTIONS_IN_A_BATCH;
    },
    close: () => page.close().then(() => table.close()),
  };
}

function multiply(folder: string, isModel: (source: Record<string, unknown>) => boolean, count: number): void {
  const shelf = new DiskShelf(folder);
  const model = shelf.all().find(isModel);
  if (!model) throw new Error(`${folder} has nothing to copy.`);
  for (let copy = 0; copy < count; copy++) {
    const _id = String(model._id).slice(0, 10) + String(copy).padStart(6, "0");
    shelf.put({ ...model, _id, ...("name" in model && { name: `${model.name} ${copy}` }) });
  }
}

function grow(stage: string, dataDir: string, share: number): string {
  cpSync(stage, dataDir, { recursive: true });
  multiply(join(dataDir, "actors"), ({ name }) => name === "Extra", LARGE.actors * share);
  multiply(join(dataDir, "actors"), ({ type }) => type === "clock", LARGE.clocks * share);
  multiply(join(dataDir, "messages"), ({ type }) => type === "riftTest", LARGE.cards * share);
  return dataDir;
}

async function compare(small: Sitting, large: Sitting, action: string, name: string): Promise<Figure[]> {
  for (const world of [small, large]) await world.cost(action);
  const costs = { small: new Array<number>(), large: new Array<number>() };
  for (let batch = 0; batch < BATCHES; batch++) {
    costs.small.push(await small.cost(action));
    costs.large.push(await large.cost(action));
  }
  const value = median(costs.large);
  return [
    { name, value, unit: "ms" },
    { name: "  against a tenth of the world", value: value / median(costs.small), unit: "times", atMost: TOLERANCE },
  ];
}

export async function worldScaling(): Promise<Section> {
  const folder = mkdtempSync(join(tmpdir(), "fratura-e-lua-bench-"));
  const [system, stage] = [join(folder, "system"), join(folder, "stage")];
  await Promise.all([buildSystem(system), bundleTable()]);
  const browser = await chromium.launch(launchOptions());
  const open: Sitting[] = [];
  try {
    const first = await sitDown(browser, system, stage);
    await first.page.evaluate(setStage).finally(first.close);
    const small = await sitDown(browser, system, grow(stage, join(folder, "small"), 0.1));
    const large = await sitDown(browser, system, grow(stage, join(folder, "large"), 1));
    open.push(small, large);
    const figures: Figure[] = [];
    for (const [action, name] of Object.entries(ACTIONS)) figures.push(...(await compare(small, large, action, name)));
    return { title: `A world of ${LARGE.actors} actors, ${LARGE.cards} cards and ${LARGE.clocks} clocks`, figures };
  } finally {
    for (const sitting of open) await sitting.close();
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
