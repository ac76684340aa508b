import { show } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { DEFAULT_CLASSES } from "../lua/classes.ts";
import type { Technique } from "../lua/techniques.ts";
import { fold } from "../common/text.ts";
import { columnOf, type GridRow, readGrid } from "./grid.ts";
import { problem, SHEET_LIMITS, type SheetProblem } from "./problems.ts";
import { readRow, type RowContext } from "./row.ts";
import type { SheetLanguage } from "./vocabulary.ts";
import { type Column, COLUMNS, REQUIRED_COLUMNS, wording } from "./words.ts";

export interface SheetOptions {
  /** The names of the classes that exist. The ten default ones unless given. */
  classes?: readonly string[];
  /** The language of the words that problems suggest. Cells are read in both. */
  language?: SheetLanguage;
}

export interface Sheet {
  /** The sound rows, and the line on which each starts. */
  techniques: Technique[];
  lines: number[];
  /** The columns that it has. */
  columns: Column[];
  /** What kept a row, or the whole sheet, from being read. */
  problems: SheetProblem[];
  /** What was passed over without harm to any row. */
  notices: SheetProblem[];
}

export function refusedSheet(...problems: SheetProblem[]): Sheet {
  return { techniques: [], lines: [], columns: [], problems, notices: [] };
}

export function tooLarge(): Sheet {
  return refusedSheet(problem("sheetTooLarge", null, { max: SHEET_LIMITS.bytes / 1e6 }));
}

/** What makes two techniques the same one: a class and the name, whatever their case and accents. */
export function techniqueKeys({ name, classes }: Pick<Technique, "name" | "classes">): string[] {
  return (classes.length > 0 ? classes : [""]).map((className) => `${fold(className)}\n${fold(name)}`);
}

function headerProblems(
  { line, cells }: GridRow,
  columns: (Column | undefined)[],
  language: SheetLanguage,
): SheetProblem[] {
  const missing = REQUIRED_COLUMNS.filter((column) => !columns.includes(column));
  const repeated = columns.flatMap((column, place) => {
    const first = columns.indexOf(column);
    return column && first < place ? [{ first: show(cells[first]), value: show(cells[place]) }] : [];
  });
  return [
    ...missing.map((column) => problem("missingColumn", line, { value: show(COLUMNS.write(column, language)) })),
    ...repeated.map((data) => problem("repeatedColumn", line, data)),
  ];
}

function readBody(header: GridRow, columns: (Column | undefined)[], body: GridRow[], context: RowContext): Sheet {
  const sheet = refusedSheet();
  const firstLines = new Map<string, number>();
  const firstColumn = header.cells.findIndex(Boolean);
  const heading = (column: Column): string =>
    header.cells[columns.indexOf(column)] ?? COLUMNS.write(column, context.language);

  function problemsOf({ line, cells, brokenQuotes }: GridRow): SheetProblem[] {
    if (brokenQuotes) return [problem("brokenQuotes", line)];
    const filled = cells.filter(Boolean);
    if (filled.length === 1) return [problem("loneCell", line, { value: show(filled[0]) })];
    const stray = cells.find((cell, place) => cell && place > firstColumn && !header.cells[place]);
    if (stray) return [problem("strayCell", line, { value: show(stray) })];
    const named = new Map(columns.flatMap((column, place) => (column ? [[column, cells[place] ?? ""] as const] : [])));
    const { technique, faults } = readRow(named, context);
    if (faults.length > 0) return faults.map((fault) => ({ ...fault, line, column: heading(fault.column) }));
    const keys = techniqueKeys(technique);
    const first = keys.map((key) => firstLines.get(key)).find(Boolean);
    if (first) return [problem("repeatedTechnique", line, { value: show(technique.name), first })];
    for (const key of keys) firstLines.set(key, line);
    sheet.techniques.push(technique);
    sheet.lines.push(line);
    return [];
  }

  const repeatsHeader = ({ cells }: GridRow): boolean =>
    columns.every((column, place) => columnOf(cells[place] ?? "") === column);
  sheet.problems = body.filter((row) => !repeatsHeader(row)).flatMap(problemsOf);
  return sheet;
}

/** Reads CSV, TSV or text pasted from a spreadsheet. It never throws: every row is a technique or a problem. */
export function readTechniques(text: string, options: SheetOptions = {}, house = DEFAULT_HOUSE_RULES): Sheet {
  const { classes = DEFAULT_CLASSES.map(({ name }) => name), language = "pt-BR" } = options;
  if (text.length > SHEET_LIMITS.bytes) return tooLarge();
  if (text.includes("\0")) return refusedSheet(problem("sheetNotText"));
  const grid = readGrid(text, SHEET_LIMITS.rows + 1);
  if (!grid) return refusedSheet(problem(text.trim() ? "sheetNoHeader" : "sheetEmpty"));
  const { above, header, body } = grid;
  if (body.length > SHEET_LIMITS.rows) return refusedSheet(problem("sheetTooLong", null, { max: SHEET_LIMITS.rows }));
  const columns = header.cells.map(columnOf);
  const unusable = headerProblems(header, columns, language);
  if (unusable.length > 0) return refusedSheet(...unusable);
  if (body.length === 0) return refusedSheet(problem("sheetEmpty"));

  const known = new Map(classes.map((name) => [fold(name), name]));
  const sheet = readBody(header, columns, body, {
    ...wording(language, house),
    classes: known,
    maxLevel: house.lua.maxLevel,
  });
  sheet.columns = columns.filter((column) => column !== undefined);
  const rowLike = above.filter(({ cells }) => cells.filter(Boolean).length >= REQUIRED_COLUMNS.length);
  const unknown = header.cells.filter((cell, place) => cell && !columns[place]);
  sheet.notices = [
    ...rowLike.map(({ line }) => problem("ignoredLine", line)),
    ...unknown.map((cell) => problem("ignoredColumn", header.line, { value: show(cell) })),
  ];
  return sheet;
}
