/** Compares what a card stores with what a sheet would give. */
import type { AbilityUse } from "../../data/message/ability-use.ts";

/** A sheet has no faces, and the inline rolls in a condition's text are rolled as its card is posted. */
const UNCHECKED = ["faces", "text"];

/** Whether `stored` holds every value of `expected`. */
export function holds(stored: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || !expected) return stored === expected;
  if (Array.isArray(expected) && Array.isArray(stored) && stored.length !== expected.length) return false;
  return Object.entries(expected).every(
    ([key, value]) => UNCHECKED.includes(key) || holds(Reflect.get(Object(stored), key), value),
  );
}

/** A card that stores no ability does only what its other fields say. Renaming an item changes nothing that counts. */
export function holdsUse(stored: AbilityUse, { ability, ...expected }: AbilityUse): boolean {
  const { name } = stored.ability;
  return holds(stored, expected) && (name === "" || holds(stored.ability, { ...ability, name }));
}
