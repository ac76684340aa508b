/** The cost of an area attack on 50 targets against one on 5, from the attack to the last wound. */
import { join } from "node:path";
import { attack, cast, layOut } from "./area-play.ts";
import { inBrowser, type Tab } from "./browser.ts";
import { type Figure, median, type Section } from "./measure.ts";

const [FEW, MANY] = [5, 50];
const ROUNDS = 5;
const AT_MOST = 12;
/** Less than this many CPU milliseconds in a pause means that a tab has nothing left to do. */
const [IDLE_MS, PAUSE_MS] = [5, 400];

async function busyOnceIdle({ page, busyMs }: Tab): Promise<number> {
  for (;;) {
    const before = await busyMs();
    await page.waitForTimeout(PAUSE_MS);
    const after = await busyMs();
    if (after - before < IDLE_MS) return after;
  }
}

/** What one attack costs the GM's tab and the attacker's. */
async function costs(gm: Tab, attacker: Tab, played: string, count: number): Promise<number[]> {
  await gm.page.evaluate(layOut, { played, count });
  const before = await Promise.all([gm, attacker].map(busyOnceIdle));
  const hurt = await attacker.page.evaluate(attack, played);
  if (hurt !== count) throw new Error(`The attack hurt ${hurt} of ${count} targets.`);
  const after = await Promise.all([gm, attacker].map(busyOnceIdle));
  return after.map((busy, place) => busy - (before[place] ?? NaN));
}

async function compare(gm: Tab, attacker: Tab, played: string): Promise<Figure[]> {
  await gm.page.evaluate(cast, played);
  await costs(gm, attacker, played, MANY);
  const runs = { few: new Array<number[]>(), many: new Array<number[]>() };
  for (let round = 0; round < ROUNDS; round++) {
    runs.few.push(await costs(gm, attacker, played, FEW));
    runs.many.push(await costs(gm, attacker, played, MANY));
  }
  return ["GM", "attacker"].flatMap((tab, place) => {
    const [few = NaN, many = NaN] = [runs.few, runs.many].map((all) => median(all.map((run) => run[place] ?? NaN)));
    return [
      { name: `${played}, ${tab}`, value: many, unit: "ms" },
      { name: `  against ${FEW} targets`, value: many / few, unit: "times", atMost: AT_MOST },
    ];
  });
}

export function areaScaling(): Promise<Section> {
  return inBrowser(async ({ folder, open }) => {
    const world = await open(join(folder, "world"));
    const [gm, attacker] = [await world.join("gm"), await world.join("player1")];
    // The attacker rolls high and the targets low, so that every one is hit.
    await gm.page.evaluate("CONFIG.Dice.randomUniform = () => 0.9");
    await attacker.page.evaluate("CONFIG.Dice.randomUniform = () => 0.2");
    const figures = [...(await compare(gm, attacker, "rift")), ...(await compare(gm, attacker, "lua"))];
    return { title: `An area attack on ${MANY} targets`, figures };
  });
}
