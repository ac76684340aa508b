/** What recording costs in a long campaign and in one a tenth as long, and how the report grows with its record. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importRecord, report } from "../../src/rules/playtest/index.ts";
import type { PlaytestRecord } from "../../src/rules/playtest/record.ts";
import { ROOT } from "../build/project.ts";
import { inBrowser, type Tab } from "./browser.ts";
import { type Figure, medianSeconds, type Section } from "./measure.ts";
import { ACTIONS, play, setStage } from "./world-play.ts";
import { compare, sitDown, TOLERANCE } from "./world.ts";

/** The long campaign's record is nearly at its limit. */
const LONG = { pages: 280, evenings: 1000 };
const DAY_MS = 24 * 60 * 60 * 1000;

interface Page {
  toObject(): { flags: Record<string, { playtest: { entries: Record<string, string> } }> };
}

declare const JournalEntry: { createDocuments(data: object[], options: object): Promise<unknown> };
declare const game: { system: { id: string }; packs: { get(id: string): { getDocuments(): Promise<Page[]> } } };

/** Runs in the tab. Fills this many more pages of the record with copies of what the stage has played. */
async function lengthen(pages: number): Promise<void> {
  const pack = "world.playtest";
  const [first] = await game.packs.get(pack).getDocuments();
  const { playtest } = first?.toObject().flags[game.system.id] ?? {};
  const played = Object.values(playtest?.entries ?? {}).filter((text) => !text.includes("combatant"));
  const copies = Math.ceil(32_000 / played.join("").length) * played.length;
  const data = Array.from({ length: pages }, (_, page) => {
    const entries = Array.from({ length: copies }, (_, copy) => [`p${page}c${copy}`, played[copy % played.length]]);
    const flags = { [game.system.id]: { playtest: { ...playtest, entries: Object.fromEntries(entries) } } };
    return { _id: `page${String(page + 2).padStart(12, "0")}`, name: "Page", flags };
  });
  await JournalEntry.createDocuments(data, { pack, keepId: true });
}

function recording(): Promise<Figure[]> {
  return inBrowser(async ({ folder, open }) => {
    const stage = join(folder, "stage");
    const first = await open(stage);
    const { page } = await sitDown(first);
    await page.evaluate(setStage);
    await page.evaluate(play, { action: "turn", times: 5 });
    await page.waitForFunction('game.packs.get("world.playtest")?.index.size');
    await page.evaluate(play, { action: "turn", times: 5 });
    await first.close();
    const campaignOf = async (pages: number): Promise<Tab> => {
      const dataDir = join(folder, String(pages));
      cpSync(stage, dataDir, { recursive: true });
      const earlier = await open(dataDir);
      await (await sitDown(earlier)).page.evaluate(lengthen, pages);
      await earlier.close();
      return sitDown(await open(dataDir));
    };
    const [short, long] = [await campaignOf(LONG.pages / 10), await campaignOf(LONG.pages)];
    const figures: Figure[] = [];
    for (const action of ["test", "turn"] as const)
      figures.push(...(await compare(short, long, action, ACTIONS[action])));
    return figures.map((figure) => ({ ...figure, name: figure.name.replace("world", "record") }));
  });
}

/** One recorded evening, played again on each of this many days. */
function repeated(evening: PlaytestRecord, days: number): PlaytestRecord {
  const entries = Array.from({ length: days }, (_, day) =>
    evening.entries.map((entry) => {
      return { ...entry, id: entry.id + day, fight: entry.fight && entry.fight + day, at: entry.at + day * DAY_MS };
    }),
  );
  return { ...evening, entries: entries.flat() };
}

function reporting(): Figure[] {
  const read = importRecord(readFileSync(join(ROOT, "test/fixtures/playtest/rift.json"), "utf8"));
  if (!read.ok) throw new Error("The recorded evening cannot be read.");
  const [short, long] = [repeated(read.record, LONG.evenings / 10), repeated(read.record, LONG.evenings)];
  const tenShort = (): unknown => Array.from({ length: 10 }, () => report([short]));
  const [ofTen = NaN, ofLong = NaN] = medianSeconds(tenShort, () => report([long]));
  return [
    { name: `A report on ${long.entries.length} entries`, value: ofLong * 1000, unit: "ms" },
    { name: "  against ten of a tenth", value: ofLong / ofTen, unit: "times", atMost: TOLERANCE },
  ];
}

export async function playtestScaling(): Promise<Section> {
  return { title: `A playtest record of ${LONG.pages} pages`, figures: [...(await recording()), ...reporting()] };
}
