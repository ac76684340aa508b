/** Applies the migrations to data in memory: a document that is read before its turn, or one that is about to arrive. */
import { ownStamp, SCHEMA_VERSION, STAMP_PATH, type Stamped, versionOf } from "../format-version.ts";
import { MIGRATIONS, type Stored } from "../migration-list.ts";

const { deepClone, getProperty, hasProperty, mergeObject, setProperty } = foundry.utils;

const KINDS = { Actor: "actor", Item: "item", ChatMessage: "message" } as const;

type DocumentName = keyof typeof KINDS;

/** New values by their path in the document. */
export type Changes = Record<string, unknown>;

function objectAt(source: object, path: string): Record<string, unknown> {
  return Object(getProperty(source, path));
}

function listAt(source: object, path: string): object[] {
  const list: unknown = getProperty(source, path);
  return Array.isArray(list) ? list : [];
}

function changesFrom(version: number, documentName: DocumentName, source: object): Changes {
  const stored: Stored = { type: String(getProperty(source, "type")), system: deepClone(objectAt(source, "system")) };
  const changes: Changes = {};
  for (const migration of MIGRATIONS.slice(version - 1)) {
    for (const [path, value] of Object.entries(migration[KINDS[documentName]]?.(stored) ?? {})) {
      setProperty(stored, path, value);
      changes[path] = value;
    }
  }
  return changes;
}

/** What a stored document lacks to be up to date, apart from its stamp. */
export function pendingChanges(document: Stamped): Changes {
  const version = versionOf(document);
  return version < SCHEMA_VERSION ? changesFrom(version, document.documentName, document._source) : {};
}

/**
 * For `prepareBaseData`. A player may open a world before a GM has migrated it, and a module's compendium is never
 * migrated, so an older document's prepared data is what it would be after migration. Its source stays as stored.
 */
export function prepareAsMigrated(document: Stamped): void {
  for (const [path, value] of Object.entries(pendingChanges(document))) setProperty(document, path, value);
}

/** Data with no stamp is a macro's, and up to date, unless Foundry has stored it before. */
function versionOfArrival(source: object): number {
  return ownStamp(source) ?? (getProperty(source, "_stats.createdTime") ? 1 : SCHEMA_VERSION);
}

/**
 * Migrates and stamps the data of an actor or an item in place. This must happen before it is sent, because Foundry's
 * server would sanitise an older version's plain text as if it were HTML.
 */
export function migrateSource(documentName: DocumentName, source: object, version = versionOfArrival(source)): void {
  if (version > SCHEMA_VERSION) return;
  for (const [path, value] of Object.entries(changesFrom(version, documentName, source)))
    setProperty(source, path, value);
  for (const item of listAt(source, "items")) migrateSource("Item", item, ownStamp(item) ?? version);
  setProperty(source, STAMP_PATH, SCHEMA_VERSION);
}

/** Migrates in place data that lies over a whole document, as an update or a token's delta does. It gains no field. */
function migrateOverlay(documentName: DocumentName, overlay: object, base: object, version: number): void {
  const system = mergeObject(objectAt(base, "system"), objectAt(overlay, "system"), { inplace: false });
  const changes = changesFrom(version, documentName, { type: getProperty(base, "type"), system });
  for (const [path, value] of Object.entries(changes))
    if (hasProperty(overlay, path)) setProperty(overlay, path, value);
  for (const item of listAt(overlay, "items")) {
    // An item that a token's actor has deleted is a tombstone, with no data.
    if (hasProperty(item, "system")) migrateSource("Item", item, ownStamp(item) ?? version);
  }
  if (ownStamp(overlay)) setProperty(overlay, STAMP_PATH, SCHEMA_VERSION);
}

/** For `_preUpdate`. An update with an older stamp is an old copy of the document, such as an adventure holds. */
export function migrateUpdate(document: Stamped, changes: object): void {
  const version = ownStamp(changes) ?? SCHEMA_VERSION;
  if (version < versionOf(document)) migrateOverlay(document.documentName, changes, document._source, version);
}

/** A scene's stamp gives the version of what its unlinked tokens store, since they inherit their actors' stamps. */
export function migrateScene(source: object): void {
  const version = versionOfArrival(source);
  if (version > SCHEMA_VERSION) return;
  for (const token of version < SCHEMA_VERSION ? listAt(source, "tokens") : []) {
    const delta = objectAt(token, "delta");
    const actor = game.actors.get(String(getProperty(token, "actorId")));
    migrateOverlay("Actor", delta, actor?._source ?? {}, ownStamp(delta) ?? version);
  }
  setProperty(source, STAMP_PATH, SCHEMA_VERSION);
}

/** For `_preCreate`. */
export function migrateCreation(document: foundry.abstract.DataModel.Any, migrate: (source: object) => void): void {
  const source = document.toObject();
  migrate(source);
  document.updateSource(foundry.utils.diffObject(document.toObject(), source));
}

/** For `importFromJSON`. */
export function migrateExport(json: string, migrate: (source: object) => void): string {
  const source: object = Object(JSON.parse(json));
  migrate(source);
  return JSON.stringify(source);
}
