/** A document's changes and its new stamp are one write, so the runner can stop anywhere and start again. */
import { SCHEMA_VERSION, STAMP_PATH, type Stamped, versionOf, worldVersion } from "../format-version.ts";
import { t } from "../i18n.ts";
import { MIGRATIONS, type Stored } from "../migration-list.ts";
import { asRefusal, notify } from "../refusal.ts";
import { SYSTEM_ID } from "../system.ts";

const KINDS = { Actor: "actor", Item: "item", ChatMessage: "message" } as const;

function withItems(actor: Actor.Implementation): Stamped[] {
  return [...actor.items, actor];
}

/** Unlinked tokens come first: they inherit their base actor's stamp, and would pass for migrated after it. */
function worldDocuments(): Stamped[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const actors = [...unlinked.flatMap((token) => token.actor ?? []), ...game.actors];
  return [...actors.flatMap(withItems), ...game.items, ...game.messages.filter(({ type }) => type !== "base")];
}

async function migrateOne(document: Stamped): Promise<void> {
  const from = versionOf(document);
  if (from >= SCHEMA_VERSION) return;
  const stored: Stored = { type: document.type, system: { ...document.toObject().system } };
  const changes: Record<string, unknown> = {};
  for (const migration of MIGRATIONS.slice(from - 1)) {
    for (const [path, value] of Object.entries(migration[KINDS[document.documentName]]?.(stored) ?? {})) {
      foundry.utils.setProperty(stored, path, value);
      foundry.utils.setProperty(changes, path, value);
    }
  }
  foundry.utils.setProperty(changes, STAMP_PATH, SCHEMA_VERSION);
  await document.update(changes);
  if (versionOf(document) < SCHEMA_VERSION) throw new Error(t("FL.Migration.notSaved"));
}

/** For a document that arrives later, from a compendium or a file. */
export async function migrateArrival(document: Stamped): Promise<void> {
  for (const one of document instanceof Actor ? withItems(document) : [document]) await migrateOne(one);
}

/** Settings are registered under keys that only a migration knows. */
const settings: {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
} = game.settings;

async function migrateSettings(): Promise<void> {
  let { version = 0, values = {} } = game.settings.get(SYSTEM_ID, "migratedSettings");
  version = Math.max(version, worldVersion());
  if (version === worldVersion()) values = {};
  const ours = [...game.settings.settings.values()].filter(
    (one) => one.namespace === SYSTEM_ID && one.scope === "world",
  );
  const stored = structuredClone(Object.fromEntries(ours.map(({ key }) => [key, settings.get(SYSTEM_ID, key)])));
  for (const migration of MIGRATIONS.slice(version - 1)) {
    values = { ...values, ...migration.settings?.({ ...stored, ...values }) };
  }
  await game.settings.set(SYSTEM_ID, "migratedSettings", { version: SCHEMA_VERSION, values });
  for (const [key, value] of Object.entries(values)) await settings.set(SYSTEM_ID, key, value);
}

/** Stops at the first failure, so that nothing is left looking migrated when it is not. */
export async function migrateWorld(): Promise<void> {
  const documents = worldDocuments();
  const progress = ui.notifications?.info(t("FL.Migration.running"), { progress: true, console: false });
  try {
    for (const [done, document] of documents.entries()) {
      await migrateOne(document).catch((error: unknown) => {
        throw new Error(`${document.name ?? document.uuid}: ${error instanceof Error ? error.message : String(error)}`);
      });
      progress?.update({ pct: done / documents.length });
    }
    await migrateSettings();
    await game.settings.set(SYSTEM_ID, "schemaVersion", SCHEMA_VERSION);
    notify("info", t("FL.Migration.done"));
  } catch (error) {
    notify("error", t("FL.Migration.stopped", { cause: asRefusal(error).message }));
  } finally {
    progress?.update({ pct: 1 });
  }
}
