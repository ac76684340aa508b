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

function ownStamp(document: object): number | undefined {
  const stamp: unknown = foundry.utils.getProperty(document, STAMP_PATH);
  return typeof stamp === "number" ? stamp : undefined;
}

/** An item made together with its actor has no stamp of its own. */
export function versionOf(document: Stamped): number {
  return ownStamp(document) ?? ownStamp(document.parent ?? {}) ?? worldVersion();
}

/** Refuses to write a document from a later version of the system, because our schemas would drop its new fields. */
export function mayWrite(document: Actor.Implementation | Item.Implementation): boolean {
  if (versionOf(document) <= SCHEMA_VERSION) return true;
  notify("warn", t("FL.Migration.newerDocument", { name: document.name }));
  return false;
}

/** What `_preCreate` adds to a document. A copy of an older one keeps its stamp, and is migrated once it exists. */
export function stampFor(document: object): Record<string, number> {
  return { [STAMP_PATH]: ownStamp(document) ?? SCHEMA_VERSION };
}

/** For a document made from another's `system`, which is no newer for being copied. */
export function stampOfCopy(original: Stamped): object {
  return foundry.utils.expandObject({ [STAMP_PATH]: versionOf(original) });
}
