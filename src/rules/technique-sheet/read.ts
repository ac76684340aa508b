import type { FullTechnique } from "../abilities/main-effect.ts";
import { show } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { DEFAULT_CLASSES } from "../lua/classes.ts";
import { nameKey } from "../common/names.ts";
import { fold } from "../common/text.ts";
import { columnOf, type GridRow, readGrid } from "./grid.ts";
import { problem, SHEET_LIMITS, type SheetProblem } from "./problems.ts";
import { Row } from "./row-cells.ts";
import { flawsIn, isExtraRow, readExtraRow, readRow, readRowClasses, type RowContext } from "./row.ts";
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
  techniques: FullTechnique[];
  lines: number[];
  /** The columns that it has. */
  columns: Column[];
  hasExtraRows: boolean;
  /** The names on the rows that were refused. */
  refused: string[];
  /** What kept a row, or the whole sheet, from being read. */
  problems: SheetProblem[];
  /** What was passed over without harm to any row. */
  notices: SheetProblem[];
}

function refusedSheet(...problems: SheetProblem[]): Sheet {
  return { techniques: [], lines: [], columns: [], hasExtraRows: false, refused: [], problems, notices: [] };
}

export function tooLarge(): Sheet {
  return refusedSheet(problem("sheetTooLarge", null, { max: SHEET_LIMITS.bytes / 1e6 }));
}

/** What makes two techniques the same one: a class and the name, whatever their case and accents. */
export function techniqueKeys({ name, classes }: Pick<FullTechnique, "name" | "classes">): string[] {
  return (classes.length > 0 ? classes : [""]).map((className) => `${nameKey(className)}\n${fold(name)}`);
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

/** What keeps a line from being read as cells at all. */
function shapeProblem({ line, cells, brokenQuotes }: GridRow, header: GridRow): SheetProblem | null {
  if (brokenQuotes) return problem("brokenQuotes", line);
  const filled = cells.filter(Boolean);
  if (filled.length === 1) return problem("loneCell", line, { value: show(filled[0]) });
  const firstColumn = header.cells.findIndex(Boolean);
  const stray = cells.find((cell, place) => cell && place > firstColumn && !header.cells[place]);
  return stray ? problem("strayCell", line, { value: show(stray) }) : null;
}

function readBody(header: GridRow, columns: (Column | undefined)[], body: GridRow[], context: RowContext): Sheet {
  const sheet = refusedSheet();
  const heading = (column: Column): string =>
    header.cells[columns.indexOf(column)] ?? COLUMNS.write(column, context.language);
  const faultsOf = (row: Row, line: number): SheetProblem[] =>
    row.faults.map((fault) => ({ ...fault, line, column: heading(fault.column) }));
  const repeatsHeader = ({ cells }: GridRow): boolean =>
    columns.every((column, place) => columnOf(cells[place] ?? "") === column);

  const mainRows: { row: Row; line: number }[] = [];
  // An extra row finds its technique by class and name, so that sorting the sheet cannot part them.
  const extraRows = new Map<string, typeof mainRows>();
  const identity = (row: Row): string =>
    String(techniqueKeys({ name: row.text("name"), classes: readRowClasses(row, context) ?? [] }).sort());
  for (const gridRow of body.filter((one) => !repeatsHeader(one))) {
    const { line, cells } = gridRow;
    const named = columns.flatMap((column, place) => (column ? [[column, cells[place] ?? ""]] : []));
    const row = new Row(Object.fromEntries(named), context.language);
    const misshapen = shapeProblem(gridRow, header);
    if (misshapen) sheet.problems.push(misshapen);
    else if (!isExtraRow(row)) mainRows.push({ row, line });
    else if (!extraRows.get(identity(row))?.push({ row, line })) extraRows.set(identity(row), [{ row, line }]);
  }
  sheet.hasExtraRows = extraRows.size > 0;

  const firstLines = new Map<string, number>();
  for (const { row, line } of mainRows) {
    const technique = readRow(row, context);
    const extra = extraRows.get(identity(row)) ?? [];
    extraRows.delete(identity(row));
    technique.effects.push(...extra.flatMap((one) => readExtraRow(one.row, context)));
    const keys = techniqueKeys(technique);
    const first = keys.map((key) => firstLines.get(key)).find(Boolean);
    const problems = [{ row, line }, ...extra].flatMap((one) => faultsOf(one.row, one.line));
    if (problems.length === 0) problems.push(...flawsIn(technique).map(({ code, data }) => problem(code, line, data)));
    if (problems.length === 0 && first) {
      problems.push(problem("repeatedTechnique", line, { value: show(technique.name), first }));
    }
    sheet.problems.push(...problems);
    if (problems.length > 0) {
      sheet.refused.push(technique.name);
      continue;
    }
    for (const key of keys) firstLines.set(key, line);
    sheet.techniques.push(technique);
    sheet.lines.push(line);
  }
  for (const { row, line } of [...extraRows.values()].flat()) {
    sheet.problems.push(problem("extraWithoutTechnique", line, { value: show(row.text("name")) }));
  }
  sheet.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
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
