/** A document's stored `system` data, by its sub-type. */
export interface Stored {
  type: string;
  system: Record<string, unknown>;
}

/**
 * Brings stored data up one version. Each function returns the changes to make, by path, and runs once on each
 * document. Foundry drops keys that a schema lacks as it loads, so a field must outlive the migration that reads it.
 */
export interface Migration {
  actor?(stored: Stored): Record<string, unknown>;
  item?(stored: Stored): Record<string, unknown>;
  message?(stored: Stored): Record<string, unknown>;
  /** Takes the system's world settings by key, and returns those to replace. */
  settings?(stored: Record<string, unknown>): Record<string, unknown>;
}

/** The first entry takes version 1 to version 2, and so on. Never edit or remove one that was released. */
export const MIGRATIONS: readonly Migration[] = [];
