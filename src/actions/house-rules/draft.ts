/** The GM's unsaved changes. They wait in this browser, laid over whatever is saved, until saved or discarded. */
import { houseRules } from "../../platform/house-rules.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { CATALOG, changedSettings, salvage, valueAt, withValue } from "../../rules/house/editor.ts";
import type { HouseRules } from "../../rules/index.ts";

declare global {
  interface SettingConfig {
    /** By world, since a browser keeps one value for all the worlds of a server. */
    "fratura-e-lua.houseDrafts": Record<string, object>;
  }
}

const listeners = new Set<() => unknown>();

export function onDraftChange(listener: () => unknown): void {
  listeners.add(listener);
}

/** Its problems are changes that clash with what another GM has saved since. */
export function readDraft(): ReturnType<typeof salvage> {
  const changes = game.settings.get(SYSTEM_ID, "houseDrafts")[game.world.id];
  const overlaid = CATALOG.reduce<object>((rules, { path }) => {
    const value = valueAt(changes, path);
    return value === undefined ? rules : withValue(rules, path, value);
  }, houseRules());
  return salvage(overlaid);
}

export function draftRules(): HouseRules {
  return readDraft().rules;
}

export function unsavedCount(draft = draftRules()): number {
  return changedSettings(draft, houseRules()).length;
}

export async function keepDraft(rules: HouseRules): Promise<void> {
  const changed = changedSettings(rules, houseRules());
  const changes = changed.reduce((kept, { path }) => withValue(kept, path, valueAt(rules, path)), {});
  const drafts = game.settings.get(SYSTEM_ID, "houseDrafts");
  await game.settings.set(SYSTEM_ID, "houseDrafts", { ...drafts, [game.world.id]: changes });
  for (const listener of listeners) listener();
}
