/** The world and each document carry the version of the format that they are stored in. */
import { t } from "./i18n.ts";
import { MIGRATIONS } from "./migration-list.ts";
import { notify } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

export const SCHEMA_VERSION = MIGRATIONS.length + 1;
export const STAMP_PATH = `flags.${SYSTEM_ID}.schemaVersion`;

export type Stamped = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

declare global {
  interface SettingConfig {
    /** 0 until a GM first opens the world. */
    "fratura-e-lua.schemaVersion": number;
    /** Migrated settings, written at once so that an interruption never migrates one twice. */
    "fratura-e-lua.migratedSettings": { version?: number; values?: Record<string, unknown> };
  }
}

export function worldVersion(): number {
  return game.settings.get(SYSTEM_ID, "schemaVersion") || SCHEMA_VERSION;
}

export function isWorldNewer(): boolean {
  return worldVersion() > SCHEMA_VERSION;
}

export function ownStamp(document: object): number | undefined {
  const stamp: unknown = foundry.utils.getProperty(document, STAMP_PATH);
  return typeof stamp === "number" ? stamp : undefined;
}

/**
 * The first version left some documents without a stamp: the items made together with an actor, and the entries of a
 * compendium that was built outside Foundry.
 */
export function versionOf(document: Stamped): number {
  return ownStamp(document) ?? ownStamp(document.parent ?? {}) ?? (document.pack ? 1 : worldVersion());
}

/** Refuses to write a document from a later version of the system, because our schemas would drop its new fields. */
export function mayWrite(document: Actor.Implementation | Item.Implementation): boolean {
  if (versionOf(document) <= SCHEMA_VERSION) return true;
  notify("warn", t("FL.Migration.newerDocument", { name: document.name }));
  return false;
}

/** The flags of a document whose data is in the present format. */
export function currentStamp(): object {
  return foundry.utils.expandObject({ [STAMP_PATH]: SCHEMA_VERSION });
}

/** For a document made from another's `system`, which is no newer for being copied. */
export function stampOfCopy(original: Stamped): object {
  return foundry.utils.expandObject({ [STAMP_PATH]: versionOf(original) });
}
