/** A document's changes and its new stamp are one write, so the runner can stop anywhere and start again. */
import { ownStamp, SCHEMA_VERSION, STAMP_PATH, type Stamped, versionOf, worldVersion } from "../format-version.ts";
import { t } from "../i18n.ts";
import { MIGRATIONS } from "../migration-list.ts";
import { asRefusal, notify } from "../refusal.ts";
import { SYSTEM_ID } from "../system.ts";
import { type Changes, pendingChanges } from "./sources.ts";

type Job = { name: string; run(): Promise<unknown> };

function isOutdated(document: Stamped): boolean {
  return versionOf(document) < SCHEMA_VERSION;
}

function withStamp(changes: Changes): object {
  return foundry.utils.expandObject({ ...changes, [STAMP_PATH]: SCHEMA_VERSION });
}

async function store(document: Stamped, changes = pendingChanges(document)): Promise<void> {
  if (!isOutdated(document)) return;
  await document.update(withStamp(changes));
  if (isOutdated(document)) throw new Error(t("FL.Migration.notSaved"));
}

/** An actor's items go before it, because those with no stamp of their own would pass for migrated after it. */
async function storeItems(actor: Actor.Implementation, items = actor.items.contents): Promise<void> {
  const updates = items.filter(isOutdated).map((item) => ({ _id: item.id, ...withStamp(pendingChanges(item)) }));
  if (!updates.length) return;
  const stored = await actor.updateEmbeddedDocuments("Item", updates);
  if ((stored?.length ?? 0) < updates.length) throw new Error(t("FL.Migration.notSaved"));
}

/** Writes only what the token holds of its own, so that it goes on following its actor in everything else. */
async function storeToken(token: TokenDocument.Implementation): Promise<void> {
  const { actor, baseActor } = token;
  if (!actor || !baseActor) return;
  const { delta } = token.toObject();
  const ownIds = new Set(delta?.items?.map(({ _id }) => _id));
  await storeItems(
    actor,
    actor.items.filter(({ id }) => ownIds.has(id)),
  );
  const inherited = pendingChanges(baseActor);
  const isOwn = ([path, value]: [string, unknown]): boolean =>
    foundry.utils.hasProperty(delta ?? {}, path) || JSON.stringify(value) !== JSON.stringify(inherited[path]);
  const changes = Object.entries(pendingChanges(actor)).filter(isOwn);
  if (changes.length) await store(actor, Object.fromEntries(changes));
}

function unlinkedTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
}

/**
 * Migrates one document now, as any of its owners may. An editor calls it before it saves HTML, which a later migration
 * would otherwise take for plain text.
 */
export async function migrateDocument(document: Actor.Implementation | Item.Implementation): Promise<void> {
  if (!isOutdated(document)) return;
  if (document instanceof Actor) {
    // An actor's unlinked tokens inherit its stamp too.
    for (const token of unlinkedTokens()) if (token.baseActor === document) await storeToken(token);
    await storeItems(document);
  }
  await store(document);
}

/** A card that needs no change is not written, since a log may hold thousands. */
async function storeMessage(message: ChatMessage.Implementation): Promise<void> {
  const changes = pendingChanges(message);
  if (Object.keys(changes).length) await store(message, changes);
}

/** See `migrateScene`. */
export async function stampScenes(): Promise<void> {
  const outdated = game.scenes.filter((scene) => (ownStamp(scene) ?? 1) < SCHEMA_VERSION);
  if (outdated.length) await Scene.updateDocuments(outdated.map(({ id }) => ({ _id: id, ...withStamp({}) })));
}

/** A locked compendium is unlocked while it is written, as dnd5e does. */
async function storePack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
  const documents: object[] = await pack.getDocuments();
  const outdated = documents.filter((one) => one instanceof Actor || one instanceof Item).filter(isOutdated);
  const relock = pack.locked && outdated.length > 0;
  if (relock) await pack.configure({ locked: false });
  try {
    for (const document of outdated) await migrateDocument(document);
  } finally {
    if (relock) await pack.configure({ locked: true });
  }
}

function worldJobs(): Job[] {
  const cards = game.messages.filter(({ type }) => type !== "base");
  const packs = game.packs.filter(
    ({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type),
  );
  return [
    ...unlinkedTokens().map((token) => ({ name: token.name, run: () => storeToken(token) })),
    ...[...game.actors, ...game.items].map((one) => ({ name: one.name, run: () => migrateDocument(one) })),
    ...cards.map((card) => ({ name: card.uuid, run: () => storeMessage(card) })),
    ...packs.map((pack) => ({ name: pack.title, run: () => storePack(pack) })),
  ];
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
  const jobs = worldJobs();
  const progress = ui.notifications?.info(t("FL.Migration.running"), { progress: true, console: false });
  try {
    for (const [done, job] of jobs.entries()) {
      await job.run().catch((error: unknown) => {
        throw new Error(`${job.name}: ${error instanceof Error ? error.message : String(error)}`);
      });
      progress?.update({ pct: done / jobs.length });
    }
    await stampScenes();
    await migrateSettings();
    await game.settings.set(SYSTEM_ID, "schemaVersion", SCHEMA_VERSION);
    notify("info", t("FL.Migration.done"));
  } catch (error) {
    notify("error", t("FL.Migration.stopped", { cause: asRefusal(error).message }));
  } finally {
    progress?.update({ pct: 1 });
  }
}
