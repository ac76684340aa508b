import { needsValue } from "../durations/modifiers.ts";
import type { Technique } from "../lua/techniques.ts";
import { type Sheet, techniqueKeys } from "./read.ts";
import type { Column } from "./words.ts";

/** What a sheet does to the techniques that are already stored. `index` is a place among those. */
export interface Merge {
  /** One for each sound row, in order. */
  rows: { technique: Technique; line: number; index: number | null; changed: Column[] }[];
  /** Those that rows took some classes from, with the classes left. With none left, it was merged into a row. */
  narrowed: { index: number; classes: string[] }[];
}

const PLAIN = [
  ...["name", "classes", "kind", "skill", "tier", "cost", "dice", "level", "description"],
  ...["origin", "mental", "flat", "density", "weapon", "maxLevel"],
] as const satisfies Column[];

function conditionKey({ condition }: Technique): string {
  if (!condition) return "";
  const { type, die, size, cost } = condition.duration;
  const lasts = { counter: die, clock: size, active: cost, permanent: "" }[type];
  const modifiers = condition.modifiers.map(({ target, key, formula }) =>
    needsValue(target) ? [target, key, formula] : target,
  );
  return JSON.stringify([condition.name, condition.text, type, lasts, modifiers]);
}

function changedColumns(before: Technique, after: Technique): Column[] {
  const plain = PLAIN.filter((column) => JSON.stringify(before[column]) !== JSON.stringify(after[column]));
  return conditionKey(before) === conditionKey(after) ? plain : [...plain, "condition"];
}

type Condition = Technique["condition"];

function mergedCondition(old: Condition, row: Condition, has: (column: Column) => boolean): Condition {
  if (!old) return row;
  if (!row) return has("condition") ? null : old;
  return {
    name: has("condition") ? row.name : old.name,
    text: has("conditionText") ? row.text : old.text,
    duration: has("duration") ? row.duration : old.duration,
    modifiers: has("modifiers") ? row.modifiers : old.modifiers,
  };
}

/** A column that the sheet lacks says nothing, so what the GM set by hand there stays. */
function updated(old: Technique, row: Technique, columns: readonly Column[]): Technique {
  const has = (column: Column): boolean => columns.includes(column);
  const merged = { ...old, condition: mergedCondition(old.condition, row.condition, has) };
  for (const column of PLAIN.filter(has)) Object.assign(merged, { [column]: row[column] });
  return {
    ...merged,
    skill: row.skill,
    // A cost cell may name the density.
    density: row.density || merged.density,
    mental: merged.mental && row.skill === "magia",
    maxLevel: merged.maxLevel === null ? null : Math.max(merged.maxLevel, merged.level),
  };
}

/** Matches a sheet's rows to stored techniques by class and name. One that no row names is left alone. */
export function mergeSheet(stored: readonly Technique[], { techniques, lines, columns }: Sheet): Merge {
  const named = new Set(techniques.flatMap(techniqueKeys));
  const places = new Map(stored.flatMap((old, index) => techniqueKeys(old).map((key) => [key, { old, index }])));
  const taken = new Set<number>();

  const rows = techniques.map((row, place) => {
    const line = lines[place] ?? 0;
    const matches = techniqueKeys(row).flatMap((key) => places.get(key) ?? []);
    // One that still serves a class that the sheet does not mention must stay as it is, for that class.
    const match = matches.find(({ old, index }) => !taken.has(index) && techniqueKeys(old).every((k) => named.has(k)));
    const model = match ?? matches[0];
    const technique = model ? updated(model.old, row, columns) : row;
    if (!match) return { technique, line, index: null, changed: [] };
    taken.add(match.index);
    return { technique, line, index: match.index, changed: changedColumns(match.old, technique) };
  });

  const narrowed = stored.flatMap((old, index) => {
    const keys = techniqueKeys(old);
    if (taken.has(index) || !keys.some((key) => named.has(key))) return [];
    return { index, classes: old.classes.filter((_, place) => !named.has(keys[place] ?? "")) };
  });
  return { rows, narrowed };
}
