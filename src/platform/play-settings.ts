/** The world settings for how much of a fight runs by itself, and for how its cards are shown. */
import { inNewWorlds } from "./new-world.ts";
import { SYSTEM_ID } from "./system.ts";

declare global {
  interface SettingConfig {
    "fratura-e-lua.opponentsDefend": boolean;
    "fratura-e-lua.usualReactions": boolean;
    "fratura-e-lua.applyAtOnce": boolean;
    "fratura-e-lua.foldCards": boolean;
  }
}

const AUTOMATION = ["opponentsDefend", "usualReactions", "applyAtOnce"] as const;

type PlaySetting = (typeof AUTOMATION)[number] | "foldCards";

export function isOn(key: PlaySetting): boolean {
  return game.settings.get(SYSTEM_ID, key);
}

export function registerPlaySettings(onChange: () => void): void {
  const register = (key: PlaySetting, initial: boolean): void =>
    game.settings.register(SYSTEM_ID, key, {
      name: `FL.Setting.${key}.name`,
      hint: `FL.Setting.${key}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: initial,
      onChange,
    });
  for (const key of AUTOMATION) {
    register(key, false);
    inNewWorlds(key, true);
  }
  register("foldCards", true);
}
