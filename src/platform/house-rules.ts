import { isRecord } from "../rules/house/overrides.ts";
import { dice, house, type HouseOverrides, type HouseRules, refusalOf } from "../rules/index.ts";
import { t } from "./i18n.ts";
import { inNewWorlds } from "./new-world.ts";
import { notify } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

declare global {
  interface SettingConfig {
    "fratura-e-lua.houseRules": HouseOverrides;
  }
}

let resolved: HouseRules | undefined;

export function storedRules(): HouseOverrides {
  return game.settings.get(SYSTEM_ID, "houseRules") ?? {};
}

/** Whether each value has the same type as its default. This quick check serves until the full one has loaded. */
function resembles(value: unknown, model: unknown): boolean {
  if (Array.isArray(model))
    return Array.isArray(value) && value.length > 0 && value.every((entry) => resembles(entry, model[0]));
  if (isRecord(model)) return isRecord(value) && Object.keys(model).every((key) => resembles(value[key], model[key]));
  if (typeof value !== "string") return typeof value === typeof model;
  return typeof model === "string" && !(/^\d+d/.test(model) && refusalOf(() => dice.parse(value)));
}

/** This world's rules. Every call into the rules core takes them as its last argument. */
export function houseRules(): HouseRules {
  if (resolved) return resolved;
  const rules = house.resolve(storedRules());
  return (resolved = resembles(rules, house.DEFAULT_HOUSE_RULES) ? rules : house.DEFAULT_HOUSE_RULES);
}

/** This world's rules, with some values replaced by those that a card stored when it was posted. */
export function rulesWith<Game extends keyof HouseRules>(game: Game, stood: Partial<HouseRules[Game]>): HouseRules {
  const now = houseRules();
  return { ...now, [game]: { ...now[game], ...stood } };
}

/** Reads actors' figures as they would be under other rules. `read` must neither wait nor write. */
export function underRules<Result>(rules: HouseRules, read: () => Result): Result {
  const inPlay = resolved;
  resolved = rules;
  try {
    return read();
  } finally {
    resolved = inPlay;
  }
}

/**
 * Checks the stored rules, which a macro may have damaged. The valid values stay in play, and nothing is overwritten.
 */
async function checkStored(onChange: () => void): Promise<void> {
  if (JSON.stringify(storedRules()) === "{}") return;
  const { salvage } = await import("../rules/house/editor.ts");
  const { rules, problems } = salvage(storedRules());
  if (problems.length === 0) return;
  resolved = rules;
  onChange();
  if (game.user.isGM) notify("warn", t("FL.House.damaged"));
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
      void checkStored(onChange);
    },
  });
  inNewWorlds("houseRules", house.PRESET);
  Hooks.once("ready", () => void checkStored(onChange));
}
