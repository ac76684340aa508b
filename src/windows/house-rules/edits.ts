/** The changes that can be made to a draft. Each returns the checked rules that result, or throws the reason why not. */
import { formerEntries } from "../../actions/house-rules/draft.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { Refusal } from "../../platform/refusal.ts";
import { checkRules, entriesAt, newEntryId, settingAt, valueAt, withValue } from "../../rules/house/editor.ts";
import { fold, house, type HouseRules } from "../../rules/index.ts";
import type { Edits } from "../../ui/fields.ts";
import { editProblemText, entryName, isBuiltIn } from "../../ui/house-rules-text.ts";

/** The name of the box under a list that takes a new entry. Every other control is named by its path. */
export const NEW_ENTRY = "new:";

/** House rules in the middle of an edit, which may hold any value until they are checked. */
type Unchecked = HouseRules | Record<string, unknown>;

function checked(next: unknown, before: HouseRules): HouseRules {
  const result = checkRules(next);
  if (result.ok) return result.rules;
  const reasons = result.problems.map((problem) => editProblemText(problem, before));
  throw new Refusal("FL.House.Refusal.because", { reason: reasons.join(" ") });
}

function named(list: string, entries: house.Entry[], name: string): house.Entry | undefined {
  return entries.find((entry) => fold(entryName(list, entry)) === fold(name));
}

function requireFreeName(list: string, others: house.Entry[], name: string): void {
  if (named(list, others, name)) throw new Refusal("FL.Error.repeatedId", { value: `“${name}”` });
}

/** The name of a removed entry brings back its id, so that actors find it again. A new entry copies the last one. */
function add(rules: Unchecked, list: string, name: string): Unchecked {
  const [setting, entries] = [settingAt(list), entriesAt(rules, list)];
  if (!setting || !name) return rules;
  requireFreeName(list, entries, name);
  const known = [
    ...formerEntries(list),
    ...entriesAt(houseRules(), list),
    ...entriesAt(house.DEFAULT_HOUSE_RULES, list),
  ];
  const gone = known.filter(({ id }) => !house.findEntry(entries, id));
  const entry = named(list, gone, name) ?? { ...entries.at(-1), id: newEntryId(setting, name, entries), label: name };
  return withValue(rules, list, [...entries, entry]);
}

/** A default entry that is given no name, or its usual one, loses its label and is translated again. */
function rename(rules: Unchecked, list: string, id: string, name: string): Unchecked {
  const entries = entriesAt(rules, list);
  const usual = isBuiltIn(list, id) ? entryName(list, { id }) : "";
  const others = entries.filter((entry) => entry.id !== id);
  requireFreeName(list, others, name || usual);
  const relabel = ({ label: _label, ...entry }: house.Entry): house.Entry =>
    usual && [usual, ""].includes(name) ? entry : { ...entry, label: name };
  return withValue(
    rules,
    list,
    entries.map((entry) => (entry.id === id ? relabel(entry) : entry)),
  );
}

function edit(rules: Unchecked, [name, value]: [string, unknown]): Unchecked {
  if (name.startsWith(NEW_ENTRY)) return add(rules, name.slice(NEW_ENTRY.length), String(value));
  const [path, key = ""] = [name.replace(/\.[^.]*$/, ""), name.split(".").at(-1)];
  if (key === "label") return rename(rules, path.replace(/\.[^.]*$/, ""), path.replace(/^.*\./, ""), String(value));
  const next = structuredClone(rules);
  Object.assign(valueAt(next, path) ?? {}, { [key]: value });
  return next;
}

export function withEdits(rules: HouseRules, edits: Edits): HouseRules {
  return checked(Object.entries(edits).reduce<Unchecked>(edit, rules), rules);
}

export function withDefault(rules: HouseRules, path: string): HouseRules {
  return checked(withValue(rules, path, valueAt(house.DEFAULT_HOUSE_RULES, path)), rules);
}

export function withoutEntry(rules: HouseRules, list: string, id: string): HouseRules {
  const entries = entriesAt(rules, list).filter((entry) => entry.id !== id);
  return checked(withValue(rules, list, entries), rules);
}

/** Puts a saved entry back where it was. */
export function withEntryBack(rules: HouseRules, list: string, id: string): HouseRules {
  const [saved, entries] = [entriesAt(houseRules(), list), entriesAt(rules, list)];
  const entry = house.findEntry(saved, id);
  if (!entry) return rules;
  requireFreeName(list, entries, entryName(list, entry));
  return checked(withValue(rules, list, entries.toSpliced(saved.indexOf(entry), 0, entry)), rules);
}

export function withEntryMoved(rules: HouseRules, list: string, id: string, by: number): HouseRules {
  const entries = entriesAt(rules, list);
  const from = entries.findIndex((entry) => entry.id === id);
  const [entry, other] = [entries[from], entries[from + by]];
  if (!entry || !other) return rules;
  return checked(withValue(rules, list, entries.with(from, other).with(from + by, entry)), rules);
}
