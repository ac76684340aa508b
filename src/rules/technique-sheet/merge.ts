import type { Effect } from "../abilities/ability.ts";
import type { FullTechnique } from "../abilities/main-effect.ts";
import { isOneOf } from "../common/check.ts";
import { includesName } from "../common/names.ts";
import { fold } from "../common/text.ts";
import type { ConditionSpec } from "../durations/conditions.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Difference, differences } from "./differences.ts";
import { COLUMN_EFFECTS } from "./effect-cells.ts";
import { type Sheet, techniqueKeys } from "./read.ts";
import { type Column, type Wording, wording } from "./words.ts";

/** What a sheet does to the techniques that are already stored. `index` is a place among those. */
export interface Merge {
  /** One for each sound row, in order. */
  rows: { technique: FullTechnique; line: number; index: number | null; changed: Difference[] }[];
  /** Those that rows took some classes from, with the classes left. With none left, it was merged into a row. */
  narrowed: { index: number; classes: string[] }[];
}

/** The fields that each column decides. */
const FIELDS: Partial<Record<Column, (keyof FullTechnique)[]>> = {
  name: ["name"],
  classes: ["classes"],
  kind: ["kind", "skill"],
  activation: ["activation"],
  tier: ["tier"],
  cost: ["cost"],
  dice: ["dice"],
  level: ["level"],
  description: ["description"],
  origin: ["origin"],
  mental: ["mental"],
  flat: ["flat"],
  density: ["density"],
  weapon: ["weapon"],
  maxLevel: ["maxLevel"],
  range: ["range"],
  area: ["area"],
  uses: ["uses", "usesPer"],
  recharge: ["cooldown", "recharge"],
  threshold: ["threshold"],
  hits: ["hits"],
  drain: ["drain"],
  to: ["to", "conditionTo"],
  diceTo: ["to"],
  when: ["conditionOnHit"],
};

type Has = (column: Column) => boolean;

function mergedCondition(old: ConditionSpec | null, row: ConditionSpec | null, has: Has): ConditionSpec | null {
  if (!old) return row;
  if (!row) return has("condition") ? null : old;
  const from = (column: Column): ConditionSpec => (has(column) ? row : old);
  return {
    ...old,
    name: from("condition").name,
    text: from("conditionText").text,
    duration: from("duration").duration,
    // A reduction has its modifier even where the sheet has no such column.
    modifiers: (old.modifiers.length > 0 ? from("modifiers") : row).modifiers,
    perTurn: from("perTurn").perTurn,
    forbids: from("forbids").forbids,
    stacks: from("stacks").stacks,
  };
}

/** An effect that needs an extra row is the sheet's to remove only if the sheet has such rows or is a whole export. */
function mergedEffects(old: readonly Effect[], row: readonly Effect[], has: Has, sheet: Sheet): Effect[] {
  const speaksOf = ({ type }: Effect): boolean =>
    row.some((effect) => effect.type === type) ||
    (isOneOf(COLUMN_EFFECTS, type) ? has(type) : sheet.hasExtraRows || COLUMN_EFFECTS.every(has));
  return [...row, ...old.filter((effect) => !speaksOf(effect))];
}

/** A column that the sheet lacks says nothing, so what the GM set by hand there stays. */
function updated(old: FullTechnique, row: FullTechnique, sheet: Sheet): FullTechnique {
  const has: Has = (column) => sheet.columns.includes(column);
  const merged = { ...old };
  for (const field of sheet.columns.flatMap((column) => FIELDS[column] ?? [])) {
    Object.assign(merged, { [field]: row[field] });
  }
  return {
    ...merged,
    // The type says how anything but a heal is used, and a cost cell may name the density.
    activation: (row.kind === "heal" && old.kind === "heal" ? merged : row).activation,
    density: row.density || merged.density,
    mental: merged.mental && row.skill === "magia",
    maxLevel: merged.maxLevel === null ? null : Math.max(merged.maxLevel, merged.level),
    condition: mergedCondition(old.condition, row.condition, has),
    effects: mergedEffects(old.effects, row.effects, has, sheet),
  };
}

export interface MergeOptions {
  /** The rows that the GM says are stored techniques under another name or class: from a line to an index. */
  matches?: ReadonlyMap<number, number>;
  words?: Wording;
}

/** Matches a sheet's rows to stored techniques by class and name. One that no row names is left alone. */
export function mergeSheet(
  stored: readonly FullTechnique[],
  sheet: Sheet,
  { matches: chosen, words = wording("pt-BR", DEFAULT_HOUSE_RULES) }: MergeOptions = {},
): Merge {
  const named = new Set(sheet.techniques.flatMap(techniqueKeys));
  const entries = stored.map((old, index) => ({ old, index }));
  const places = new Map(entries.flatMap((entry) => techniqueKeys(entry.old).map((key) => [key, entry])));
  const taken = new Set<number>();

  const rows = sheet.techniques.map((row, place) => {
    const line = sheet.lines[place] ?? 0;
    const matches = techniqueKeys(row).flatMap((key) => places.get(key) ?? []);
    // One that still serves a class that the sheet does not mention must stay as it is, for that class.
    const match =
      entries[chosen?.get(line) ?? -1] ??
      matches.find(({ old, index }) => !taken.has(index) && techniqueKeys(old).every((key) => named.has(key)));
    const model = match ?? matches[0];
    const technique = model ? updated(model.old, row, sheet) : row;
    if (!match) return { technique, line, index: null, changed: [] };
    taken.add(match.index);
    return { technique, line, index: match.index, changed: differences(match.old, technique, words) };
  });

  const narrowed = stored.flatMap((old, index) => {
    const keys = techniqueKeys(old);
    if (taken.has(index) || !keys.some((key) => named.has(key))) return [];
    return { index, classes: old.classes.filter((_, place) => !named.has(keys[place] ?? "")) };
  });
  return { rows, narrowed };
}

/** A stored technique that the sheet no longer has, with the line of the new row that it most likely became. */
export interface Missing {
  index: number;
  likely: number | null;
}

/** What a technique is apart from its name and class, if that is enough to tell it from others. */
function contents({ kind, skill, cost, dice, description, condition }: FullTechnique): string {
  const isTelling = description !== "" || dice !== "" || condition !== null;
  return isTelling
    ? JSON.stringify([kind, skill, cost, dice, description, condition?.duration, condition?.modifiers])
    : "";
}

/**
 * The stored techniques that no row names, among those of the classes that the sheet covers and those whose name
 * is on a new row. A likely match keeps its name in another class, or all but its name in the same one.
 */
export function missingFrom(stored: readonly FullTechnique[], sheet: Sheet, { rows, narrowed }: Merge): Missing[] {
  const classKeys = ({ classes }: FullTechnique): string[] => techniqueKeys({ name: "", classes });
  const covered = new Set(sheet.techniques.flatMap(classKeys));
  const named = new Set([...rows, ...narrowed].map(({ index }) => index));
  const fresh = rows.filter(({ index }) => index === null);
  const byName = new Map(fresh.map(({ technique, line }) => [fold(technique.name), line]));
  const contentsKey = (technique: FullTechnique): string =>
    contents(technique) && classKeys(technique) + contents(technique);
  const byContents = new Map(fresh.map(({ technique, line }) => [contentsKey(technique), line]));
  byContents.delete("");

  const missing = stored.flatMap((old, index): Missing | [] => {
    if (named.has(index) || includesName(sheet.refused, old.name)) return [];
    const namesake = byName.get(fold(old.name));
    if (!classKeys(old).some((key) => covered.has(key))) return namesake ? { index, likely: null } : [];
    return { index, likely: namesake ?? byContents.get(contentsKey(old)) ?? null };
  });
  // A row that several could have become is suggested for none of them.
  const claims = new Map<number | null, number>();
  for (const { likely } of missing) claims.set(likely, (claims.get(likely) ?? 0) + 1);
  return missing.map(({ index, likely }) => ({ index, likely: claims.get(likely) === 1 ? likely : null }));
}
