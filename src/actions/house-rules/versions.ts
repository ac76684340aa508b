/** Finding, comparing and restoring versions of the house rules. */
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { type RuleVersion, ruleVersions, VERSION_LIMITS } from "../../platform/rule-versions.ts";
import { changedSettings, checkRules, salvage, valueAt } from "../../rules/house/editor.ts";
import { isRecord } from "../../rules/house/overrides.ts";
import { PRESET } from "../../rules/house/preset.ts";
import { DEFAULT_HOUSE_RULES, house, type HouseRules } from "../../rules/index.ts";
import { fileProblemText } from "../../ui/house-rules-text.ts";
import { announceChange } from "./announce.ts";
import { type SaveOptions, saveRules } from "./save.ts";

/** A version's number, or one of the names that `rulesOf` knows. */
export type RulesName = number | string;

export interface RuleDifference {
  path: string;
  before: unknown;
  after: unknown;
}

function requireVersion(name: RulesName): RuleVersion {
  const version = ruleVersions().find(({ number }) => String(number) === String(name));
  if (!version) throw new Refusal("FL.Rulebook.Refusal.noVersion", { name: String(name), max: VERSION_LIMITS.kept });
  return version;
}

export function rulesOf(name: RulesName): HouseRules {
  if (name === "current") return houseRules();
  if (name === "defaults") return DEFAULT_HOUSE_RULES;
  if (name === "preset") return house.resolve(PRESET);
  return salvage(requireVersion(name).rules).rules;
}

/** What a version is compared with to show what it changed. For the oldest one that is kept, that is the defaults. */
export function nameBefore(number: number): RulesName {
  return ruleVersions().findLast((version) => version.number < number)?.number ?? "defaults";
}

export function compareRules(from: RulesName, to: RulesName): RuleDifference[] {
  const [before, after] = [structuredClone(rulesOf(from)), structuredClone(rulesOf(to))];
  return changedSettings(before, after).map(({ path }) => ({
    path,
    before: valueAt(before, path),
    after: valueAt(after, path),
  }));
}

export function restoreNote(name: RulesName): string {
  return Number(name) ? t("FL.Rulebook.restored", { number: name }) : "";
}

/** Saves those rules again, as a new version. */
export async function restoreRules(name: RulesName, options: SaveOptions = {}): Promise<void> {
  requireGM();
  await saveRules(rulesOf(name), { note: restoreNote(name), ...options });
}

/** The rules that a macro gave. Refuses them whole, naming each value that is invalid. */
export function requireValidRules(given: unknown): HouseRules {
  const checked = checkRules(given);
  if (checked.ok) return checked.rules;
  throw new Refusal("FL.House.Refusal.because", { reason: checked.problems.map(fileProblemText).join(" ") });
}

/** Saves the rules in play with these changes. If any is invalid, nothing is saved. */
export async function changeRules(changes: unknown, options: SaveOptions = {}): Promise<void> {
  requireGM();
  const merged = isRecord(changes) ? foundry.utils.mergeObject(structuredClone(houseRules()), changes) : changes;
  await saveRules(requireValidRules(merged), options);
}

export function announceVersion(name: RulesName): Promise<void> {
  const { number, note } = requireVersion(name);
  return announceChange(rulesOf(nameBefore(number)), rulesOf(number), note);
}
