/** Cuts a record into evenings and fights, and joins the records of many tables. */
import { type Entry, factsOf, namedIn, type PlaytestRecord } from "./record.ts";

/** A pause this long ends an evening. */
const PAUSE_MS = 6 * 60 * 60 * 1000;

/** One fight, a stretch of time with both ends included or, when empty, the whole campaign. */
export interface Scope {
  /** A combat's id, or the id that a report gives that fight, which starts with its table's. */
  fight?: string;
  from?: number;
  to?: number;
}

export interface Evening {
  from: number;
  to: number;
}

export function evenings({ entries }: PlaytestRecord): Evening[] {
  const found: Evening[] = [];
  for (const { at } of entries.filter(({ facts }) => facts.length > 0)) {
    const last = found.at(-1);
    if (last && at - last.to < PAUSE_MS) last.to = at;
    else found.push({ from: at, to: at });
  }
  return found;
}

export function fights({ entries }: PlaytestRecord): { id: string; at: number; name: string }[] {
  return entries.flatMap((entry) => factsOf(entry, "start").map(({ name }) => ({ id: entry.id, at: entry.at, name })));
}

function only<Value>(all: Record<string, Value>, ids: string[]): Record<string, Value> {
  const wanted = new Set(ids);
  return Object.fromEntries(Object.entries(all).filter(([id]) => wanted.has(id)));
}

/** A part of a record, with only the rules and fighters that it names. */
export function select(record: PlaytestRecord, { fight, from = 0, to = Infinity }: Scope): PlaytestRecord {
  const isOfFight = (entry: Entry): boolean =>
    fight === undefined || fight === entry.fight || fight === `${record.table}.${entry.fight}`;
  const entries = record.entries.filter((entry) => isOfFight(entry) && entry.at >= from && entry.at <= to);
  const rules = entries.map((entry) => entry.rules);
  const named = entries.flatMap(({ facts }) => facts.flatMap(namedIn));
  return { table: record.table, rules: only(record.rules, rules), fighters: only(record.fighters, named), entries };
}

/** One record for each table. An entry that was exported twice counts once, as it was last. */
export function merge(records: readonly PlaytestRecord[]): PlaytestRecord[] {
  const tables = new Map<string, Omit<PlaytestRecord, "entries"> & { entries: Map<string, Entry> }>();
  for (const { table, rules, fighters, entries } of records) {
    const merged = tables.get(table) ?? { table, rules: {}, fighters: {}, entries: new Map<string, Entry>() };
    tables.set(table, merged);
    Object.assign(merged.rules, rules);
    Object.assign(merged.fighters, fighters);
    for (const entry of entries) {
      if (entry.revision > (merged.entries.get(entry.id)?.revision ?? -1)) merged.entries.set(entry.id, entry);
    }
  }
  return [...tables.values()].map((merged) => ({
    ...merged,
    entries: [...merged.entries.values()].sort((a, b) => a.at - b.at),
  }));
}
