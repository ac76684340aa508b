/** The GM's unsaved changes. They are kept in this browser, on top of whatever is saved, until saved or discarded. */
import { houseRules } from "../../platform/house-rules.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { changedSettings, rebaseRules, removedEntries, salvage, valueAt, withValue } from "../../rules/house/editor.ts";
import type { house, HouseOverrides, HouseRules } from "../../rules/index.ts";

/** The settings that were changed. `base` has their saved values at the time, and drafts of older versions lack it. */
type StoredDraft = HouseOverrides & { base?: HouseOverrides };

declare global {
  interface SettingConfig {
    /** By world, since a browser keeps one value for all the worlds of a server. */
    "fratura-e-lua.houseDrafts": Record<string, StoredDraft>;
    /** The entries that were taken out of the house rules' lists, latest first. */
    "fratura-e-lua.removedEntries": { path: string; entry: house.Entry }[];
  }
}

const MAX_REMEMBERED_ENTRIES = 200;

const listeners = new Set<() => unknown>();

export function onDraftChange(listener: () => unknown): void {
  listeners.add(listener);
}

/** The rules as they would be saved now. `problems` are the changes that conflict with another GM's saved ones. */
export function readDraft(): ReturnType<typeof salvage> {
  const [draft, saved] = [game.settings.get(SYSTEM_ID, "houseDrafts")[game.world.id], houseRules()];
  return salvage(rebaseRules({ base: draft?.base ?? saved, draft, saved }));
}

export function draftRules(): HouseRules {
  return readDraft().rules;
}

export function unsavedCount(draft = draftRules()): number {
  return changedSettings(draft, houseRules()).length;
}

/** The entries that a list once had, under the names that they had last. Actors may still store their ids. */
export function formerEntries(list: string): house.Entry[] {
  return game.settings.get(SYSTEM_ID, "removedEntries").flatMap(({ path, entry }) => (path === list ? entry : []));
}

async function rememberRemoved(removed: ReturnType<typeof removedEntries>): Promise<void> {
  const all = [...removed, ...game.settings.get(SYSTEM_ID, "removedEntries")];
  if (removed.length > 0) await game.settings.set(SYSTEM_ID, "removedEntries", all.slice(0, MAX_REMEMBERED_ENTRIES));
}

export async function keepDraft(rules: HouseRules): Promise<void> {
  const [saved, removed] = [houseRules(), removedEntries(draftRules(), rules)];
  const changed = changedSettings(rules, saved);
  const valuesIn = (source: HouseRules): HouseOverrides =>
    changed.reduce((kept, { path }) => withValue(kept, path, valueAt(source, path)), {});
  const draft = { ...valuesIn(rules), base: valuesIn(saved) };
  const drafts = game.settings.get(SYSTEM_ID, "houseDrafts");
  await game.settings.set(SYSTEM_ID, "houseDrafts", { ...drafts, [game.world.id]: draft });
  await rememberRemoved(removed);
  for (const listener of listeners) listener();
}
