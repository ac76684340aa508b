/** Whether play is recorded, and from when. */
import { createdAt } from "../../data/receipts.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

declare global {
  interface SettingConfig {
    "fratura-e-lua.recordsPlay": boolean;
    /** `table` is the record's random id. Only cards posted after `since` are recorded, and it is 0 while none are. */
    "fratura-e-lua.playtest": { table: string; since: number };
  }
}

export function registerRecordSettings(onSwitch: () => void): void {
  game.settings.register(SYSTEM_ID, "recordsPlay", {
    name: "FL.Setting.recordsPlay.name",
    hint: "FL.Setting.recordsPlay.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
    onChange: onSwitch,
  });
  const initial = { table: "", since: 0 };
  game.settings.register(SYSTEM_ID, "playtest", { scope: "world", config: false, type: Object, default: initial });
}

export function recordState(): SettingConfig["fratura-e-lua.playtest"] {
  return game.settings.get(SYSTEM_ID, "playtest");
}

export function isRecording(): boolean {
  return game.settings.get(SYSTEM_ID, "recordsPlay");
}

/** The cards that are already in the chat stay out of the record, since nothing says what rules they were played under. */
export async function recordFromNow(): Promise<void> {
  const latest = game.messages.contents.reduce((time, message) => Math.max(time, createdAt(message)), 1);
  const table = recordState().table || foundry.utils.randomID();
  await game.settings.set(SYSTEM_ID, "playtest", { table, since: isRecording() ? latest : 0 });
}
