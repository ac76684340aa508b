import { execute, onTakeover } from "../executor.ts";
import { isWorldNewer, SCHEMA_VERSION, type Stamped, versionOf, worldVersion } from "../format-version.ts";
import { t } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";
import { migrateArrival, migrateWorld } from "./runner.ts";

async function migrateIfNeeded(): Promise<void> {
  if (worldVersion() < SCHEMA_VERSION) await migrateWorld();
  else if (!game.settings.get(SYSTEM_ID, "schemaVersion")) {
    await game.settings.set(SYSTEM_ID, "schemaVersion", SCHEMA_VERSION);
  }
}

function onArrival(document: Stamped): void {
  if (document.pack || worldVersion() < SCHEMA_VERSION || versionOf(document) >= SCHEMA_VERSION) return;
  execute(async () => migrateArrival(document));
}

export function registerMigrations(): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "schemaVersion", { ...hidden, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "migratedSettings", { ...hidden, type: Object, default: {} });
  onTakeover(migrateIfNeeded);
  // Foundry imports a JSON file by updating a document.
  for (const hook of ["createActor", "updateActor", "createItem", "updateItem"] as const) Hooks.on(hook, onArrival);
  Hooks.once("ready", () => {
    if (isWorldNewer()) ui.notifications?.warn(t("FL.Migration.newerWorld"), { permanent: true, console: false });
  });
}
