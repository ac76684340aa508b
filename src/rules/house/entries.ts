import { type ErrorCode, RuleError, show } from "../common/errors.ts";
import type { Entry } from "./types.ts";

/** A list's entry, or undefined when the GM has removed it. */
export function findEntry<T extends Entry>(list: readonly T[], id: string): T | undefined {
  return list.find((entry) => entry.id === id);
}

export function unlisted(code: ErrorCode, id: unknown, list: readonly Entry[]): RuleError {
  return new RuleError(code, { value: show(id), options: list.map((entry) => entry.label ?? entry.id).join(", ") });
}

export function requireEntry<T extends Entry>(list: readonly T[], id: string, code: ErrorCode): T {
  const entry = findEntry(list, id);
  if (!entry) throw unlisted(code, id, list);
  return entry;
}
