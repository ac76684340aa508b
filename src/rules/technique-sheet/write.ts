import Papa from "papaparse";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { Technique } from "../lua/techniques.ts";
import { FORMULA_LIKE } from "./cells.ts";
import { writeDuration, writeModifiers } from "./condition-cells.ts";
import type { SheetLanguage } from "./vocabulary.ts";
import {
  ANSWERS,
  ANY_CLASS,
  ATTACKS,
  type Column,
  COLUMNS,
  DENSITY,
  HEADINGS,
  KINDS,
  ORIGINS,
  type Wording,
  wording,
} from "./words.ts";

function writeRow(technique: Technique, words: Wording): Record<Column, string> {
  const { language } = words;
  const { classes, condition } = technique;
  const skill = technique.kind === "attack" ? technique.skill : "";
  const answer = (yes: boolean): string => (yes ? ANSWERS.write("yes", language) : "");
  return {
    name: technique.name,
    classes: classes.join(classes.some((name) => /[,;]/.test(name)) ? " | " : ", ") || ANY_CLASS.write("any", language),
    kind: KINDS.write(technique.kind, language),
    skill: ATTACKS.write(skill, language),
    tier: words.tiers.write(technique.tier, language),
    cost: String(technique.cost),
    dice: technique.dice,
    level: String(technique.level),
    description: technique.description,
    origin: ORIGINS.write(technique.origin, language),
    mental: answer(technique.mental && skill === "magia"),
    flat: answer(technique.flat),
    density: DENSITY.write(technique.density, language),
    weapon: technique.weapon,
    maxLevel: String(technique.maxLevel ?? ""),
    condition: condition?.name ?? "",
    conditionText: condition?.text ?? "",
    duration: condition ? writeDuration(condition.duration, words) : "",
    modifiers: writeModifiers(condition?.modifiers ?? [], words),
  };
}

/**
 * The text of a CSV file that `readTechniques` reads back. The byte order mark and each language's usual
 * delimiter let a spreadsheet open it with a double click.
 */
export function writeTechniques(
  techniques: readonly Technique[],
  {
    language = "pt-BR",
    delimiter = language === "en" ? "," : ";",
  }: { language?: SheetLanguage; delimiter?: string } = {},
  house = DEFAULT_HOUSE_RULES,
): string {
  const words = wording(language, house);
  const columns = Object.keys(HEADINGS).flatMap((id) => COLUMNS.find(id) ?? []);
  const rows = techniques.map((technique) => writeRow(technique, words));
  const table = [
    columns.map((column) => COLUMNS.write(column, language)),
    ...rows.map((row) => columns.map((column) => row[column].trim())),
  ];
  // Quoting every possible delimiter keeps a cell whole in a spreadsheet that splits on another one.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(table, { delimiter, quotes, escapeFormulae: FORMULA_LIKE })}\r\n`;
}
