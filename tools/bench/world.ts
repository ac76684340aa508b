/** The cost of an action in the GM's tab, on the practice table, in a large world and in one a tenth of its size. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DiskShelf } from "../table/server/store.ts";
import { inBrowser, type OpenWorld, type Tab } from "./browser.ts";
import { median, type Figure, type Section } from "./measure.ts";
import { ACTIONS, play, setStage } from "./world-play.ts";

const LARGE = { actors: 500, cards: 5000, clocks: 200 };
const BATCHES = 15;
const ACTIONS_IN_A_BATCH = 10;
/** "No more", with room for the noise of a browser. */
export const TOLERANCE = 1.25;

export async function sitDown(world: OpenWorld): Promise<Tab> {
  const tab = await world.join("gm");
  // No 1 ever comes up, so the counter lasts.
  await tab.page.evaluate("CONFIG.Dice.randomUniform = () => 0.4");
  return tab;
}

async function costOf(action: string, { page, busyMs }: Tab): Promise<number> {
  const before = await busyMs();
  await page.evaluate(play, { action, times: ACTIONS_IN_A_BATCH });
  await page.waitForTimeout(300);
  return ((await busyMs()) - before) / ACTIONS_IN_A_BATCH;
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

export async function compare(small: Tab, large: Tab, action: string, name: string): Promise<Figure[]> {
  for (const tab of [small, large]) await costOf(action, tab);
  const pairs: { small: number; large: number }[] = [];
  for (let batch = 0; batch < BATCHES; batch++) {
    pairs.push({ small: await costOf(action, small), large: await costOf(action, large) });
  }
  // A shared machine's speed drifts, so each batch is compared with the one beside it.
  const ratio = median(pairs.map((pair) => pair.large / pair.small));
  return [
    { name, value: median(pairs.map((pair) => pair.large)), unit: "ms" },
    { name: "  against a tenth of the world", value: ratio, unit: "times", atMost: TOLERANCE },
  ];
}

export function worldScaling(): Promise<Section> {
  return inBrowser(async ({ folder, open }) => {
    const stage = join(folder, "stage");
    const first = await open(stage);
    await (await sitDown(first)).page.evaluate(setStage);
    await first.close();
    const small = await sitDown(await open(grow(stage, join(folder, "small"), 0.1)));
    const large = await sitDown(await open(grow(stage, join(folder, "large"), 1)));
    const figures: Figure[] = [];
    for (const [action, name] of Object.entries(ACTIONS)) figures.push(...(await compare(small, large, action, name)));
    return { title: `A world of ${LARGE.actors} actors, ${LARGE.cards} cards and ${LARGE.clocks} clocks`, figures };
  });
}
