/** Settings, their values and their faults, in the reader's language. */
import { t, termLabel } from "../platform/i18n.ts";
import {
  entriesAt,
  type Field,
  type HouseProblem,
  type ListField,
  type Setting,
  settingAt,
  valueAt,
} from "../rules/house/editor.ts";
import { house, type HouseRules } from "../rules/index.ts";
import type { Option } from "./choices.ts";

export function labelOf({ path }: Setting): string {
  return t(`FL.House.setting.${path}.label`);
}

export function entryName(list: string, { id, label }: house.Entry): string {
  const field = settingAt(list)?.field;
  const term = field?.kind === "list" ? field.term : null;
  return term ? termLabel(term.replace("FL.", ""), id, label) : (label ?? id);
}

export function optionsOf(field: Field, rules: HouseRules): Option[] | null {
  if (field.kind === "choice") return field.options.map((id) => ({ id, label: t(`${field.term}.${id}`) }));
  if (field.kind !== "entry") return null;
  return entriesAt(rules, field.list).map((entry) => ({ id: entry.id, label: entryName(field.list, entry) }));
}

/** As it is typed: with the reader's decimal mark, and no thousands separator. */
export function typed(value: unknown): string {
  const format = { useGrouping: false, maximumFractionDigits: 20 };
  return typeof value === "number" ? value.toLocaleString(game.i18n.lang, format) : String(value);
}

export function valueText(field: Field, path: string, rules: HouseRules): string {
  const value = valueAt(rules, path);
  if (field.kind === "boolean") return t(value ? "FL.Common.yes" : "FL.Common.no");
  if (field.kind === "tuple")
    return field.captions.map((_, place) => valueText(field.item, `${path}.${place}`, rules)).join(" / ");
  if (field.kind !== "list") return optionsOf(field, rules)?.find(({ id }) => id === value)?.label ?? typed(value);
  return entriesAt(rules, path)
    .map((entry) => entryText(field, path, entry, rules))
    .join(", ");
}

/** An entry's name, with its cells in brackets. */
export function entryText({ columns }: ListField, list: string, entry: house.Entry, rules: HouseRules): string {
  const cells = Object.entries(columns).map(([key, column]) => valueText(column, `${list}.${entry.id}.${key}`, rules));
  return entryName(list, entry) + (cells.length ? ` (${cells.join(" / ")})` : "");
}

/** For a file, whose fields go by their paths. */
export function fileProblemText({ field, code, data }: HouseProblem): string {
  const reason = t(`FL.Error.${code}`, data);
  return reason.includes(field) ? reason : `${field}: ${reason}`;
}

/** For an edit of `before`, where fields go by their labels. */
export function editProblemText({ field, code, data }: HouseProblem, before: HouseRules): string {
  const setting = settingAt(field);
  if (!setting) return fileProblemText({ field, code, data });
  if (setting.field.kind === "entry") {
    const list = settingAt(setting.field.list) ?? setting;
    return t("FL.House.Refusal.needed", { setting: labelOf(setting), list: labelOf(list) });
  }
  const column = field.replace(/^.*\./, "");
  const isColumn = setting.field.kind === "list" && column in setting.field.columns;
  const entry = isColumn ? entriesAt(before, setting.path)[Number(field.split(".").at(-2))] : undefined;
  const name = entry ? `${entryName(setting.path, entry)}: ${t(`FL.House.column.${column}`)}` : labelOf(setting);
  return t(`FL.Error.${code}`, { ...data, field: `“${name}”` });
}

export function isBuiltIn(list: string, id: string): boolean {
  return house.findEntry(entriesAt(house.DEFAULT_HOUSE_RULES, list), id) !== undefined;
}
