import { fold } from "../common/text.ts";
import { DEFAULT_HOUSE_RULES } from "./defaults.ts";
import { HOUSE_LIMITS, type Provenance, type Setting } from "./fields.ts";
import { CATALOG } from "./catalog.ts";
import { isRecord, same } from "./overrides.ts";
import type { Entry, HouseRules } from "./types.ts";

/** The value at a dotted path. A list's entry is reached by its id or its index. */
export function valueAt(root: unknown, path: string): unknown {
  return path.split(".").reduce((parent: unknown, key) => {
    if (Array.isArray(parent))
      return parent.find((entry: Partial<Entry> | null) => entry?.id === key) ?? parent[Number(key)];
    return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  }, root);
}

/** A copy with one setting replaced. It is a draft until `checkRules` accepts it. */
export function withValue(root: unknown, path: string, value: unknown): Record<string, unknown> {
  const [key = "", ...rest] = path.split(".");
  const parent = isRecord(root) ? root : {};
  return { ...parent, [key]: rest.length > 0 ? withValue(parent[key], rest.join("."), value) : value };
}

export function entriesAt(rules: unknown, path: string): Entry[] {
  const value = valueAt(rules, path);
  return Array.isArray(value) ? value : [];
}

/** The settings in which two sets of rules differ. */
export function changedSettings(rules: HouseRules, other = DEFAULT_HOUSE_RULES): Setting[] {
  return CATALOG.filter(({ path }) => !same(valueAt(rules, path), valueAt(other, path)));
}

/**
 * Where a setting's default comes from, or that of one of its parts (`6`, `estendido`, `estendido.squares`).
 * Null for an entry that the GM added, which has no default.
 */
export function provenanceOf(setting: Setting, part?: string): Provenance | null {
  if (part === undefined) return setting.source;
  if (valueAt(DEFAULT_HOUSE_RULES, `${setting.path}.${part}`) === undefined) return null;
  return setting.parts?.[part] ?? setting.source;
}

/** The entries that `after` no longer lists, so that the GM can be told who uses them. */
export function removedEntries(before: HouseRules, after: HouseRules): { path: string; entry: Entry }[] {
  return CATALOG.filter(({ field }) => field.kind === "list").flatMap(({ path }) => {
    const kept = new Set(entriesAt(after, path).map(({ id }) => id));
    return entriesAt(before, path).flatMap((entry) => (kept.has(entry.id) ? [] : [{ path, entry }]));
  });
}

/** An id for a new entry of a list, made from its label. The same label gives a removed entry its id back. */
export function newEntryId({ path, field }: Setting, label: string, entries: readonly Entry[]): string {
  const reserved = (field.kind === "list" && field.reserved) || [];
  const taken = new Set([...entries.map(({ id }) => id.toLowerCase()), ...reserved]);
  const letters = fold(label)
    .replace(/[^a-z0-9]/g, "")
    .slice(0, HOUSE_LIMITS.id - 3);
  const stem = /^[a-z]/.test(letters) ? letters : `x${letters}`;
  let id = stem;
  for (let copy = 2; taken.has(id) || id in Object.prototype; copy++) id = `${stem}${copy}`;
  return path === "rift.ranks" ? id.toUpperCase() : id;
}
