import { onTakeover } from "../executor.ts";
import { isWorldNewer, SCHEMA_VERSION, worldVersion } from "../format-version.ts";
import { t } from "../i18n.ts";
import { storeNewWorldSettings } from "../new-world.ts";
import { SYSTEM_ID } from "../system.ts";
import { migrateWorld, stampScenes } from "./runner.ts";

async function migrateIfNeeded(): Promise<void> {
  if (worldVersion() < SCHEMA_VERSION) await migrateWorld();
  else if (!game.settings.get(SYSTEM_ID, "schemaVersion")) {
    await stampScenes();
    await storeNewWorldSettings();
    await game.settings.set(SYSTEM_ID, "schemaVersion", SCHEMA_VERSION);
  }
}

export function registerMigrations(): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "schemaVersion", { ...hidden, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "migratedSettings", { ...hidden, type: Object, default: {} });
  onTakeover(migrateIfNeeded);
  Hooks.once("ready", () => {
    if (isWorldNewer()) ui.notifications?.warn(t("FL.Migration.newerWorld"), { permanent: true, console: false });
  });
}
