/**
 * The versions of the house rules. Whoever saves only writes the rules, and the executor turns each change that it sees
 * into a version. So a macro's change counts too, and two GMs never overwrite each other's versions.
 */
import { isRecord, resolve, same } from "../rules/house/overrides.ts";
import type { HouseOverrides } from "../rules/index.ts";
import { execute, onTakeover } from "./executor.ts";
import { storedRules } from "./house-rules.ts";
import { SYSTEM_ID } from "./system.ts";

export const VERSION_LIMITS = { kept: 50, note: 200 } as const;

export interface RuleVersion {
  /** Counts from 1, and is never used twice. */
  number: number;
  /** When and by which user it was saved. With no user, as in the first version, the time is not known either. */
  at: number;
  user: string;
  note: string;
  /** As they were stored, so a macro may have left invalid values in them. */
  rules: HouseOverrides;
}

/** What a save says of itself. It travels in the options of the setting's update. */
export interface SaveDetails {
  note: string;
  /** This save merges another GM's changes into the user's previous one, and replaces that version. */
  amends: boolean;
}

type Save = Omit<RuleVersion, "number"> & SaveDetails;

declare global {
  interface SettingConfig {
    /** Oldest first. Empty until the rules first change. */
    "fratura-e-lua.ruleVersions": RuleVersion[];
  }
}

/** Every GM's tab keeps these, since any of them may become the executor before they are stored. */
const seen: Save[] = [];
let firstRules: HouseOverrides | undefined;

const firstVersion = (rules: HouseOverrides): RuleVersion => ({ number: 1, at: 0, user: "", note: "", rules });

/** Oldest first, and never empty. */
export function ruleVersions(): RuleVersion[] {
  const stored = game.settings.get(SYSTEM_ID, "ruleVersions");
  return stored.length ? stored : [firstVersion(firstRules ?? storedRules())];
}

function withSave(versions: RuleVersion[], { amends, ...save }: Save): RuleVersion[] {
  const last = versions.at(-1);
  if (!last || save.at < last.at || same(resolve(save.rules), resolve(last.rules))) return versions;
  if (amends && last.user === save.user) return versions.with(-1, { ...last, ...save });
  return [...versions, { number: last.number + 1, ...save }].slice(-VERSION_LIMITS.kept);
}

async function storeVersions(): Promise<void> {
  const before = ruleVersions();
  const versions = seen.splice(0).reduce(withSave, before);
  // The rules may also have changed just before the last GM's tab closed.
  const at = versions.at(-1)?.at ?? 0;
  const after = withSave(versions, { at, user: "", note: "", amends: false, rules: storedRules() });
  if (after !== before) await game.settings.set(SYSTEM_ID, "ruleVersions", after);
}

function onSettingChange(setting: Setting.Implementation, options: object, user: string): void {
  if (setting.key !== `${SYSTEM_ID}.houseRules` || !game.user.isGM) return;
  const rules = foundry.utils.deepClone(storedRules());
  // A new world is given its first rules before it has a format.
  if (!game.settings.get(SYSTEM_ID, "schemaVersion")) firstRules = rules;
  const details: unknown = Reflect.get(options, SYSTEM_ID);
  const { note, amends } = isRecord(details) ? details : { note: "", amends: false };
  const text = typeof note === "string" ? note.slice(0, VERSION_LIMITS.note) : "";
  seen.push({ at: setting._stats.modifiedTime ?? 0, user, note: text, amends: !!amends, rules });
  execute(storeVersions, { once: "ruleVersions" });
}

export function registerRuleVersions(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "ruleVersions", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange,
  });
  Hooks.once("ready", () => {
    if (game.user.isGM) firstRules = foundry.utils.deepClone(storedRules());
  });
  Hooks.on("createSetting", (setting, options, user) => onSettingChange(setting, options, user));
  Hooks.on("updateSetting", (setting, _changes, options, user) => onSettingChange(setting, options, user));
  onTakeover(storeVersions);
}
