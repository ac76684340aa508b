/** The changes that can be made to a draft. Each returns the checked rules that result, or throws the reason why not. */
import { checkedRules, requireFreeName, type UncheckedRules, withNewEntry } from "../../actions/house-rules/entries.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { entriesAt, valueAt, withValue } from "../../rules/house/editor.ts";
import { house, type HouseRules } from "../../rules/index.ts";
import type { Edits } from "../../ui/fields.ts";
import { entryName, isBuiltIn } from "../../ui/house-rules-text.ts";

/** The name of the box under a list that takes a new entry. Every other control is named by its path. */
export const NEW_ENTRY = "new:";

/** A default entry that is given no name, or its usual one, loses its label and is translated again. */
function rename(rules: UncheckedRules, list: string, id: string, name: string): UncheckedRules {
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

function edit(rules: UncheckedRules, [name, value]: [string, unknown]): UncheckedRules {
  if (name.startsWith(NEW_ENTRY)) return withNewEntry(rules, name.slice(NEW_ENTRY.length), String(value));
  const [path, key = ""] = [name.replace(/\.[^.]*$/, ""), name.split(".").at(-1)];
  if (key === "label") return rename(rules, path.replace(/\.[^.]*$/, ""), path.replace(/^.*\./, ""), String(value));
  const next = structuredClone(rules);
  Object.assign(valueAt(next, path) ?? {}, { [key]: value });
  return next;
}

export function withEdits(rules: HouseRules, edits: Edits): HouseRules {
  return checkedRules(Object.entries(edits).reduce<UncheckedRules>(edit, rules), rules);
}

export function withDefault(rules: HouseRules, path: string): HouseRules {
  return checkedRules(withValue(rules, path, valueAt(house.DEFAULT_HOUSE_RULES, path)), rules);
}

export function withoutEntry(rules: HouseRules, list: string, id: string): HouseRules {
  const entries = entriesAt(rules, list).filter((entry) => entry.id !== id);
  return checkedRules(withValue(rules, list, entries), rules);
}

/** Puts a saved entry back where it was. */
export function withEntryBack(rules: HouseRules, list: string, id: string): HouseRules {
  const [saved, entries] = [entriesAt(houseRules(), list), entriesAt(rules, list)];
  const entry = house.findEntry(saved, id);
  if (!entry) return rules;
  requireFreeName(list, entries, entryName(list, entry));
  return checkedRules(withValue(rules, list, entries.toSpliced(saved.indexOf(entry), 0, entry)), rules);
}

export function withEntryMoved(rules: HouseRules, list: string, id: string, by: number): HouseRules {
  const entries = entriesAt(rules, list);
  const from = entries.findIndex((entry) => entry.id === id);
  const [entry, other] = [entries[from], entries[from + by]];
  if (!entry || !other) return rules;
  return checkedRules(withValue(rules, list, entries.with(from, other).with(from + by, entry)), rules);
}
