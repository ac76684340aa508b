import { house, type HouseOverrides, type HouseRules } from "../rules/index.ts";
import { SYSTEM_ID } from "./system.ts";

declare global {
  interface SettingConfig {
    "fratura-e-lua.houseRules": HouseOverrides;
  }
}

let resolved: HouseRules | undefined;

/** This world's rules. Every call into the rules core takes them as its last argument. */
export function houseRules(): HouseRules {
  return (resolved ??= house.resolve(game.settings.get(SYSTEM_ID, "houseRules")));
}

export function registerHouseRules(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "houseRules", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      resolved = undefined;
      onChange();
    },
  });
}
