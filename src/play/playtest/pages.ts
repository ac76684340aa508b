/**
 * Stores the playtest record, as the pages of a compendium that only GMs can see. No browser loads it with the world.
 *
 * A write goes to the last page alone, and holds only the entries that changed, so it costs the same in a campaign of
 * any length. An old entry that changes is written again there, and a later page overrides an earlier one.
 */
import { t } from "../../platform/i18n.ts";
import { createOnce, deleteOnce } from "../../platform/once.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { sum } from "../../rules/common/numbers.ts";
import type { Entry, Fact, PlaytestRecord, RecordedFighter, RecordedRules } from "../../rules/playtest/record.ts";

/** A page is closed once it has this many characters. Past the last page allowed, the oldest is dropped. */
export const RECORD_LIMITS = { page: 32_000, pages: 300 } as const;

const PACK_NAME = "playtest";
export const RECORD_PACK = `world.${PACK_NAME}`;

const LISTS = ["entries", "rules", "fighters"] as const;

/** JSON by id. It is text because Foundry would merge an object into the one that it replaces. */
type Lists = Record<(typeof LISTS)[number], Record<string, string>>;

declare global {
  interface FlagConfig {
    /** `seenUntil` is the time up to which every change to a card is in the record. */
    JournalEntry: { "fratura-e-lua": { playtest?: Partial<Lists> & { seenUntil?: number } } };
  }
}

type Page = JournalEntry.Implementation;
type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** An entry with its facts by target, so that one target's can change while those of a deleted one are kept. */
export interface StoredEntry extends Omit<Entry, "facts"> {
  parts: Record<string, Fact[]>;
}

/** What to write. A page keeps its own copy of the rules and fighters that it names, so that it can be dropped alone. */
export interface Batch {
  entries: StoredEntry[];
  rules: Record<string, RecordedRules>;
  fighters: Record<string, RecordedFighter>;
  seenUntil: number;
}

const pageId = (number: number): string => `page${String(number).padStart(12, "0")}`;

function listsOf(page: Page | null): Lists & { seenUntil: number } {
  return { entries: {}, rules: {}, fighters: {}, seenUntil: 0, ...page?.getFlag(SYSTEM_ID, "playtest") };
}

function sizeOf(page: Page | null): number {
  const lists = listsOf(page);
  return sum(LISTS.flatMap((list) => Object.values(lists[list]).map(({ length }) => length)));
}

export function recordPack(): Pack | undefined {
  return game.packs.get(RECORD_PACK);
}

/** Oldest first. Anything else that a GM has put in the compendium is ignored. */
export function pageNumbers(): number[] {
  const ids = [...(recordPack()?.index.keys() ?? [])].filter((id) => /^page\d{12}$/.test(id));
  return ids.map((id) => Number(id.slice(4))).sort((a, b) => a - b);
}

async function readPage(number: number | undefined): Promise<Page | null> {
  const page: unknown = number === undefined ? null : await recordPack()?.getDocument(pageId(number));
  return page instanceof JournalEntry ? page : null;
}

/** The pages that have been written to since a time, which hold every entry about a card that is no older. */
export class RecentPages {
  readonly #pages: ReturnType<typeof listsOf>[];

  private constructor(newestFirst: Page[]) {
    this.#pages = newestFirst.map(listsOf);
  }

  static async since(time: number): Promise<RecentPages> {
    const pages: Page[] = [];
    for (const number of pageNumbers().reverse()) {
      const page = await readPage(number);
      if (page) pages.push(page);
      if ((page?._stats.createdTime ?? Infinity) < time) break;
    }
    return new RecentPages(pages);
  }

  get seenUntil(): number {
    return Math.max(0, ...this.#pages.map(({ seenUntil }) => seenUntil));
  }

  #find<Value>(list: keyof Lists, id: string): Value | undefined {
    const text = this.#pages.find((lists) => id in lists[list])?.[list][id];
    return text === undefined ? undefined : JSON.parse(text);
  }

  entry(id: string): StoredEntry | undefined {
    const entry = this.#find<Omit<StoredEntry, "id">>("entries", id);
    return entry && { id, ...entry };
  }

  rules(id: string): RecordedRules | undefined {
    return this.#find("rules", id);
  }

  fighter(id: string): RecordedFighter | undefined {
    return this.#find("fighters", id);
  }

  entriesOfFight(fight: string): Entry[] {
    const ids = new Set(this.#pages.flatMap(({ entries }) => Object.keys(entries)));
    return [...ids].flatMap((id) => this.entry(id) ?? []).flatMap((one) => (one.fight === fight ? entryOf(one) : []));
  }
}

export function entryOf({ parts, ...entry }: StoredEntry): Entry {
  return { ...entry, facts: Object.values(parts).flat() };
}

async function createPack(): Promise<void> {
  const metadata = { name: PACK_NAME, label: t("FL.Playtest.packLabel"), type: "JournalEntry" } as const;
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
}

/** The last page, or a new one if that is full. */
async function openPage(): Promise<Page | null> {
  await createOnce(recordPack, createPack);
  const last = pageNumbers().at(-1);
  const page = await readPage(last);
  if (page && sizeOf(page) < RECORD_LIMITS.page) return page;
  // A new compendium is open to players. This comes before each page, in case a tab closed just after creating it.
  await recordPack()?.configure({
    ownership: { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER", GAMEMASTER: "OWNER" },
  });
  const number = (last ?? 0) + 1;
  const data = { _id: pageId(number), name: t("FL.Playtest.pageName", { number }), sort: number };
  await createOnce(
    () => recordPack()?.index.has(data._id),
    () => JournalEntry.create(data, { pack: RECORD_PACK, keepId: true }),
  );
  return readPage(number);
}

async function dropPages(numbers: number[]): Promise<void> {
  for (const number of numbers) {
    const page = await readPage(number);
    await deleteOnce(() => (recordPack()?.index.has(pageId(number)) ? page : null));
  }
}

/** The entries that this tab has sent, and whose echo has yet to come back. */
const sent = new Set<string>();

/** For `updateJournalEntry`: the ids of the entries that another tab has just written. */
export function writtenElsewhere(page: Page, changes: object): string[] {
  const written: unknown = foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}.playtest.entries`);
  if (page.pack !== RECORD_PACK) return [];
  return Object.entries(written ?? {}).flatMap(([id, text]) => (sent.delete(id + text) ? [] : id));
}

/** Resolves to whether an old page had to be dropped. */
export async function write({ seenUntil, ...batch }: Batch): Promise<boolean> {
  const page = await openPage();
  const stored = listsOf(page);
  const asText = (values: [string, object][]): Record<string, string> =>
    Object.fromEntries(values.map(([id, value]) => [id, JSON.stringify(value)]));
  const lacking = (list: "rules" | "fighters"): Record<string, string> =>
    asText(Object.entries<object>(batch[list]).filter(([id]) => !(id in stored[list])));
  const entries = asText(batch.entries.map(({ id, ...entry }) => [id, entry]));
  for (const [id, text] of Object.entries(entries)) sent.add(id + text);
  const playtest = { entries, rules: lacking("rules"), fighters: lacking("fighters"), seenUntil };
  await page?.update({ flags: { [SYSTEM_ID]: { playtest } } });
  const excess = pageNumbers().slice(0, -RECORD_LIMITS.pages);
  await dropPages(excess);
  return excess.length > 0;
}

export async function readPages(): Promise<Omit<PlaytestRecord, "table">> {
  const documents: object[] = (await recordPack()?.getDocuments()) ?? [];
  const pages = documents.filter((page) => page instanceof JournalEntry);
  const all = pages.sort((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1)).map(listsOf);
  const parsed = <Value>(list: keyof Lists): [string, Value][] =>
    [...new Map(all.flatMap((lists) => Object.entries(lists[list])))].map(([id, text]) => [id, JSON.parse(text)]);
  return {
    rules: Object.fromEntries(parsed<RecordedRules>("rules")),
    fighters: Object.fromEntries(parsed<RecordedFighter>("fighters")),
    entries: parsed<Omit<StoredEntry, "id">>("entries")
      .map(([id, entry]) => entryOf({ id, ...entry }))
      .sort((a, b) => a.at - b.at),
  };
}

export async function dropAllPages(): Promise<void> {
  await dropPages(pageNumbers());
}
