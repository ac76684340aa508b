import { SYSTEM_ID } from "./system.ts";

function showStoredValue({ key, value }: Setting.Implementation): void {
  if (!key.startsWith(`${SYSTEM_ID}.`)) return;
  // Drawing the window again would lose what the GM has typed in its other fields.
  const control = foundry.applications.instances.get("settings-config")?.element?.querySelector(`[name="${key}"]`);
  if (control) Object.assign(control, control.matches("[type=checkbox]") ? { checked: value } : { value });
}

/**
 * Foundry's settings window saves every field that it shows. If one of our settings changes while it is open, as when
 * the game is chosen from one of its own menus, its Save would put the old value back. So its field follows the change.
 */
export function syncSettingsWindow(): void {
  Hooks.on("createSetting", showStoredValue);
  Hooks.on("updateSetting", showStoredValue);
}
