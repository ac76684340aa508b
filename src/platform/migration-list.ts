import { textToHTML } from "../rules/common/html.ts";

/** A document's stored `system` data, by its sub-type. */
export interface Stored {
  type: string;
  system: Record<string, unknown>;
}

/**
 * Brings stored data up one version. Each function returns the changes to make, by path, and depends only on its
 * argument, because it also runs whenever an older document is prepared. Foundry drops keys that a schema lacks as it
 * loads, so a field must outlive the migration that reads it.
 */
export interface Migration {
  actor?(stored: Stored): Record<string, unknown>;
  item?(stored: Stored): Record<string, unknown>;
  message?(stored: Stored): Record<string, unknown>;
  /** Takes the system's world settings by key, and returns those to replace. */
  settings?(stored: Record<string, unknown>): Record<string, unknown>;
}

/** The changes that turn these fields from plain text into HTML that reads the same. */
function asHTML({ system }: Stored, ...paths: string[]): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const path of paths) {
    const text: unknown = foundry.utils.getProperty(system, path);
    if (typeof text === "string" && textToHTML(text) !== text) changes[`system.${path}`] = textToHTML(text);
  }
  return changes;
}

/** The changes that drop, from these lists, any modifier to an attribute or a skill that never said which one. */
function withoutBlankModifiers({ system }: Stored, ...paths: string[]): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const path of paths) {
    const stored: unknown = foundry.utils.getProperty(system, path);
    const modifiers: { target: string; key: string }[] = Array.isArray(stored) ? stored : [];
    const kept = modifiers.filter(({ target, key }) => key || (target !== "attribute" && target !== "skill"));
    if (kept.length < modifiers.length) changes[`system.${path}`] = kept;
  }
  return changes;
}

/** Descriptions, notes and the text of conditions become HTML. Modifiers that changed nothing are now refused. */
const TO_VERSION_2: Migration = {
  actor: (stored) => asHTML(stored, "description", "notes"),
  item: (stored) => ({
    ...asHTML(stored, "description", "condition.text"),
    ...withoutBlankModifiers(stored, "modifiers", "condition.modifiers"),
  }),
  message: (stored) => ({
    ...asHTML(stored, "description", "condition.text", "use.condition.text"),
    ...withoutBlankModifiers(stored, "condition.modifiers", "use.condition.modifiers"),
  }),
};

/** The first entry takes version 1 to version 2, and so on. Never edit or remove one that was released. */
export const MIGRATIONS: readonly Migration[] = [TO_VERSION_2];
