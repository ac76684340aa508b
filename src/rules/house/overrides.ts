import { DEFAULT_HOUSE_RULES } from "./defaults.ts";
import type { HouseOverrides, HouseRules } from "./types.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merge(base: unknown, override: unknown): unknown {
  if (!isRecord(base)) return override ?? base;
  if (!isRecord(override)) return base;
  return Object.fromEntries(Object.entries(base).map(([key, value]) => [key, merge(value, override[key])]));
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(Reflect.get(a, key), Reflect.get(b, key)));
}

function changes(base: unknown, value: unknown): unknown {
  if (!isRecord(base) || !isRecord(value)) return value;
  const changed = Object.keys(base).filter((key) => !same(base[key], value[key]));
  return Object.fromEntries(changed.map((key) => [key, changes(base[key], value[key])]));
}

/** The defaults with a world's changes applied. Treat the result as read-only. */
export function resolve(overrides: HouseOverrides = {}): HouseRules {
  return merge(DEFAULT_HOUSE_RULES, overrides) as HouseRules;
}

/** Only what differs from the defaults, which is the form in which house rules are stored. */
export function diff(rules: HouseRules): HouseOverrides {
  return changes(DEFAULT_HOUSE_RULES, rules) as HouseOverrides;
}
