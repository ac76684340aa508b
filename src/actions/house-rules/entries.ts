/** Adding to the house rules' lists, from the editor or from a sheet. */
import { houseRules } from "../../platform/house-rules.ts";
import { Refusal } from "../../platform/refusal.ts";
import { checkRules, entriesAt, newEntryId, settingAt, withValue } from "../../rules/house/editor.ts";
import { fold, house, type HouseRules } from "../../rules/index.ts";
import { editProblemText, entryName } from "../../ui/house-rules-text.ts";
import { formerEntries } from "./draft.ts";
import { storeRules } from "./save.ts";

/** House rules in the middle of an edit, which may hold any value until they are checked. */
export type UncheckedRules = HouseRules | Record<string, unknown>;

/** Returns the rules that an edit of `before` has made, or throws the reasons why they cannot stand. */
export function checkedRules(next: UncheckedRules, before: HouseRules): HouseRules {
  const result = checkRules(next);
  if (result.ok) return result.rules;
  const reasons = result.problems.map((problem) => editProblemText(problem, before));
  throw new Refusal("FL.House.Refusal.because", { reason: reasons.join(" ") });
}

function named(list: string, entries: house.Entry[], name: string): house.Entry | undefined {
  return entries.find((entry) => fold(entryName(list, entry)) === fold(name));
}

export function requireFreeName(list: string, others: house.Entry[], name: string): void {
  if (named(list, others, name)) throw new Refusal("FL.Error.repeatedId", { value: `“${name}”` });
}

/** The name of a removed entry brings back its id, so that actors find it again. A new entry copies the last one. */
export function withNewEntry(rules: UncheckedRules, list: string, name: string): UncheckedRules {
  const [setting, entries] = [settingAt(list), entriesAt(rules, list)];
  if (!setting || !name) return rules;
  requireFreeName(list, entries, name);
  const listed = [houseRules(), house.DEFAULT_HOUSE_RULES].flatMap((source) => entriesAt(source, list));
  const gone = [...formerEntries(list), ...listed].filter(({ id }) => !house.findEntry(entries, id));
  const entry = named(list, gone, name) ?? { ...entries.at(-1), id: newEntryId(setting, name, entries), label: name };
  return withValue(rules, list, [...entries, entry]);
}

/** Adds an entry to the saved rules at once, without going through the GM's draft. */
export async function saveNewEntry(list: string, name: string): Promise<void> {
  await storeRules(checkedRules(withNewEntry(houseRules(), list, name), houseRules()));
}
