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

/** Descriptions, notes and the text of conditions become HTML. */
const TO_VERSION_2: Migration = {
  actor: (stored) => asHTML(stored, "description", "notes"),
  item: (stored) => asHTML(stored, "description", "condition.text"),
  message: (stored) => asHTML(stored, "description", "condition.text", "use.condition.text"),
};

/** The first entry takes version 1 to version 2, and so on. Never edit or remove one that was released. */
export const MIGRATIONS: readonly Migration[] = [TO_VERSION_2];
