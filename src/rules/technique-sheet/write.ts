import Papa from "papaparse";
import type { Effect } from "../abilities/ability.ts";
import { type FullTechnique, techniqueAbility } from "../abilities/main-effect.ts";
import { isOneOf } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { FORMULA_LIKE } from "./cells.ts";
import { COLUMN_EFFECTS, writeEffects } from "./effect-cells.ts";
import type { Cells } from "./row-cells.ts";
import { writeUsage } from "./usage-cells.ts";
import type { SheetLanguage } from "./vocabulary.ts";
import { ACTIVATIONS, ALL_COLUMNS, ANSWERS, ANY_CLASS, ATTACKS, COLUMNS, DENSITY, NOTHING, ORIGINS } from "./words.ts";
import { ROW_TYPES, type RowType, type Wording, wording } from "./words.ts";

const EXTRA_TYPES: Partial<Record<Effect["type"], RowType>> = {
  damage: "extraDamage",
  healing: "extraHealing",
  reduction: "extraReduction",
};

/** Whether the next effect reads back unchanged, and in its place, from the row that already holds `held`. */
function sharesRow(held: readonly Effect[], next: Effect): boolean {
  const place = ({ type }: Effect): number => COLUMN_EFFECTS.findIndex((column) => column === type);
  const isAlike = (effect: Effect): boolean =>
    !isOneOf(["condition", ...COLUMN_EFFECTS], effect.type) || (effect.to === next.to && effect.onHit === next.onHit);
  // A row has one duration, which a condition has already taken.
  const needsDuration = next.type === "summon" && held.some(({ type }) => type === "condition");
  return place(next) >= 0 && !needsDuration && held.every((effect) => place(effect) < place(next) && isAlike(effect));
}

/** A technique's row, followed by an extra row for each effect that it has no room for. */
export function writeRows(technique: FullTechnique, words: Wording): [Cells, ...Cells[]] {
  const { language } = words;
  const { name, classes, kind } = technique;
  const { effects: held, activation } = techniqueAbility({ ...technique, effects: [] });
  const extra = [...technique.effects];
  while (extra[0] && sharesRow(held, extra[0])) held.push(...extra.splice(0, 1));

  const type = kind === "effect" && activation !== "action" ? activation : kind;
  const skill = kind === "attack" ? technique.skill : "";
  const answer = (yes: boolean): string => (yes ? ANSWERS.write("yes", language) : "");
  const identity = {
    name,
    classes: classes.join(classes.some((one) => /[,;]/.test(one)) ? " | " : ", ") || ANY_CLASS.write("any", language),
  };
  const main: Cells = {
    ...identity,
    kind: ROW_TYPES.write(type, language),
    skill: ATTACKS.write(skill, language),
    tier: words.tiers.write(technique.tier, language),
    cost: String(technique.cost),
    level: String(technique.level),
    description: technique.description,
    origin: ORIGINS.write(technique.origin, language),
    mental: answer(technique.mental && skill === "magia"),
    flat: answer(technique.flat),
    density: DENSITY.write(technique.density, language),
    weapon: technique.weapon,
    maxLevel: String(technique.maxLevel ?? ""),
    activation: kind === "heal" && activation !== "action" ? ACTIVATIONS.write(activation, language) : "",
    condition: type === "stance" ? NOTHING.write("none", language) : "",
    ...writeUsage(technique, words),
    ...writeEffects(held, type, words),
  };
  const extraRow = (effect: Effect): Cells => {
    const extraType = EXTRA_TYPES[effect.type] ?? "extraEffect";
    return { ...identity, kind: ROW_TYPES.write(extraType, language), ...writeEffects([effect], extraType, words) };
  };
  return [main, ...extra.map(extraRow)];
}

/**
 * The text of a CSV file that `readTechniques` reads back. The byte order mark and each language's usual
 * delimiter let a spreadsheet open it with a double click.
 */
export function writeTechniques(
  techniques: readonly FullTechnique[],
  {
    language = "pt-BR",
    delimiter = language === "en" ? "," : ";",
  }: { language?: SheetLanguage; delimiter?: string } = {},
  house = DEFAULT_HOUSE_RULES,
): string {
  const words = wording(language, house);
  const rows = techniques.flatMap((technique) => writeRows(technique, words));
  const table = [
    ALL_COLUMNS.map((column) => COLUMNS.write(column, language)),
    ...rows.map((row) => ALL_COLUMNS.map((column) => row[column]?.trim() ?? "")),
  ];
  // Quoting every possible delimiter keeps a cell whole in a spreadsheet that splits on another one.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(table, { delimiter, quotes, escapeFormulae: FORMULA_LIKE })}\r\n`;
}
