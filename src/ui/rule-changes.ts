/** What differs between two sets of house rules, in the reader's language. */
import { t } from "../platform/i18n.ts";
import {
  changedSettings,
  entriesAt,
  type Field,
  type ListField,
  salvage,
  type Setting,
  valueAt,
} from "../rules/house/editor.ts";
import { same } from "../rules/house/overrides.ts";
import { house, type HouseRules } from "../rules/index.ts";
import { entryName, entryText, labelOf, valueText } from "./house-rules-text.ts";

/** A sentence, or a value before and after. `part` names a place in a tuple or a cell of a list. */
type ChangeLine = { text: string } | { part: string; from: string; to: string };

/** The context of `fl-rule-changes`. */
export interface RuleChangesView {
  count: number;
  games: { title: string; settings: { label: string; rule: string; source: string; lines: ChangeLine[] }[] }[];
}

type Pair = readonly [before: HouseRules, after: HouseRules];

function valueLines(field: Field, path: string, part: string, [before, after]: Pair): ChangeLine[] {
  if (same(valueAt(before, path), valueAt(after, path))) return [];
  return [{ part, from: valueText(field, path, before), to: valueText(field, path, after) }];
}

function listLines(field: ListField, path: string, pair: Pair): ChangeLine[] {
  const [before, after] = [entriesAt(pair[0], path), entriesAt(pair[1], path)];
  const sentence = (key: string, name: string, former = ""): ChangeLine => ({
    text: t(`FL.Rulebook.change.${key}`, { name, former }),
  });
  const removed = before.filter(({ id }) => !house.findEntry(after, id));
  const lines = removed.map((entry) => sentence("removed", entryName(path, entry)));
  for (const entry of after) {
    const was = house.findEntry(before, entry.id);
    const name = entryName(path, entry);
    if (!was) {
      lines.push(sentence("added", entryText(field, path, entry, pair[1])));
      continue;
    }
    if (was.label !== entry.label) lines.push(sentence("renamed", name, entryName(path, was)));
    for (const [key, column] of Object.entries(field.columns)) {
      lines.push(...valueLines(column, `${path}.${entry.id}.${key}`, `${name}, ${t(`FL.House.column.${key}`)}`, pair));
    }
  }
  const order = (list: house.Entry[], other: house.Entry[]): string[] =>
    list.flatMap(({ id }) => (house.findEntry(other, id) ? id : []));
  if (same(order(before, after), order(after, before))) return lines;
  return [...lines, sentence("reordered", after.map((entry) => entryName(path, entry)).join(", "))];
}

function linesOf({ field, path }: Setting, pair: Pair): ChangeLine[] {
  if (field.kind === "list") return listLines(field, path, pair);
  if (field.kind !== "tuple") return valueLines(field, path, "", pair);
  return field.captions.flatMap((caption, place) => valueLines(field.item, `${path}.${place}`, caption, pair));
}

/** Takes whole rules or stored ones. An invalid value reads as its default, which is what the table played with. */
export function ruleChanges(before: unknown, after: unknown): RuleChangesView {
  const pair: Pair = [salvage(before).rules, salvage(after).rules];
  const changed = changedSettings(...pair);
  const games = Object.keys(pair[1]).map((id) => ({
    title: t(`FL.Game.${id}`),
    settings: changed
      .filter(({ path }) => path.startsWith(`${id}.`))
      .map((one) => ({ label: labelOf(one), rule: one.rule, source: one.source, lines: linesOf(one, pair) })),
  }));
  return { count: changed.length, games: games.filter(({ settings }) => settings.length) };
}
