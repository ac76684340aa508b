/**
 * Abilities refer to classes, weapons, conditions and actors by name, and one table may hold copies from the compendia
 * of both languages. So a name is compared without case or accents, and counts as the same as its translation.
 */
import { fold } from "./text.ts";

export type Translation = readonly [pt: string, en: string];

const translations = new Map<string, Translation>();

/** The host calls this once, as it starts, with the names of its compendia. */
export function addTranslatedNames(pairs: readonly Translation[]): void {
  for (const pair of pairs) for (const name of pair) translations.set(fold(name), pair);
}

/** What a worker must be told, since it has its own copy of this module. */
export function translatedNames(): Translation[] {
  return [...new Set(translations.values())];
}

/** A name as it is given, and then its translation if it has one. */
export function spellingsOf(name: string): string[] {
  return [name, ...(translations.get(fold(name)) ?? []).filter((other) => fold(other) !== fold(name))];
}

/** The same for a name and its translation: the Portuguese, folded. */
export function nameKey(name: string): string {
  return fold(translations.get(fold(name))?.[0] ?? name);
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function includesName(names: readonly string[], name: string): boolean {
  return names.some((one) => sameName(one, name));
}
