/**
 * A new world may start from other settings than the registered defaults, which are what an existing world keeps.
 * The values are stored once, so a later version can change them without changing any world.
 */
import { SYSTEM_ID } from "./system.ts";

type Key = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM_ID>;

const writers = new Map<Key, () => Promise<unknown>>();

/** Call it in `init`, for a world setting. */
export function inNewWorlds<Name extends Key>(
  key: Name,
  value: foundry.helpers.ClientSettings.SettingCreateData<typeof SYSTEM_ID, Name>,
): void {
  writers.set(key, () => game.settings.set(SYSTEM_ID, key, value));
}

function isStored(key: Key): boolean {
  const stored = game.settings.storage.get("world");
  return (
    stored !== undefined && !(stored instanceof Storage) && stored.some((one) => one.key === `${SYSTEM_ID}.${key}`)
  );
}

/** A setting that has a value already is left alone, so this may be interrupted and run again. */
export async function storeNewWorldSettings(): Promise<void> {
  for (const [key, write] of writers) if (!isStored(key)) await write();
}
