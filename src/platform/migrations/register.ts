import { execute, onTakeover } from "../executor.ts";
import { t } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";
import { isWorldNewer, SCHEMA_VERSION, versionOf, worldVersion, type Stamped } from "./stamps.ts";

async function bringWorldUpToDate(): Promise<void> {
  if (worldVersion() < SCHEMA_VERSION) await (await import("./runner.ts")).migrateWorld();
  else if (!game.settings.get(SYSTEM_ID, "schemaVersion")) {
    await game.settings.set(SYSTEM_ID, "schemaVersion", SCHEMA_VERSION);
  }
}

function onArrival(document: Stamped): void {
  if (document.pack || worldVersion() < SCHEMA_VERSION || versionOf(document) >= SCHEMA_VERSION) return;
  execute(async () => (await import("./runner.ts")).migrateArrival(document));
}

export function registerMigrations(): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "schemaVersion", { ...hidden, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "migratedSettings", { ...hidden, type: Object, default: {} });
  onTakeover(bringWorldUpToDate);
  // Foundry imports a JSON file by updating a document.
  for (const hook of ["createActor", "updateActor", "createItem", "updateItem"] as const) Hooks.on(hook, onArrival);
  Hooks.once("ready", () => {
    if (isWorldNewer()) ui.notifications?.warn(t("FL.Migration.newerWorld"), { permanent: true, console: false });
  });
}
