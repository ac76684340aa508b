/**
 * A record as a spreadsheet, with one fact to a row. What a pivot table needs has a column, and the rest is JSON in
 * `data`, so that nothing is lost and the file can be read back.
 */
/* eslint-disable no-restricted-globals -- Date only converts times here. It never reads the clock. */
import Papa from "papaparse";
import { show } from "../common/errors.ts";
import { fold, plainDashes } from "../common/text.ts";
import { isRecord } from "../house/overrides.ts";
import { checkRecord, PLAYTEST_FILE, type RecordCheck, refusal, tooLarge } from "./file.ts";
import type { Entry, Fact, PlaytestRecord } from "./record.ts";
import { PLAYTEST_LIMITS } from "./schema.ts";

/** These repeat what the ids and `data` say, for whoever reads the sheet. They are not read back. */
const FOR_READING = ["character", "side", "source", "opponent", "total", "target"] as const;
const TEXTS = ["kind", "cause", "name", "ability"] as const;
const NUMBERS = ["chance", "success", "vida", "energia", "fell", "died"] as const;
const COLUMNS = [
  ...["type", "time", "round", "character", "side", "source", "opponent", ...TEXTS, "total", "target", ...NUMBERS],
  ...["rules", "fight", "id", "revision", "data"],
] as const;

type Column = (typeof COLUMNS)[number];
type Row = Partial<Record<Column, string | number>>;

/** What a spreadsheet would run as a formula, or turn into a number, a date or a boolean. It gets an apostrophe. */
const NOT_PLAIN = /^(?:['=+\-@\s]|[^\p{L}]+$|\d+(?:e\d+|[/ -]\p{L}{3})$|(?:true|false|verdadeiro|falso)$)/iu;
const DELIMITERS = [";", ",", "\t", "|"];
/** How far into a sheet its headings may stand, below titles and notes. */
const HEADER_REACH = 20;

function factRow(fact: Fact, { fighters }: PlaytestRecord): Row {
  const own: Record<string, unknown> = { ...fact };
  const nameOf = (id: unknown): string | undefined => fighters[String(id)]?.name;
  const row: Row = { character: nameOf(own.who), side: fighters[String(own.who)]?.side };
  Object.assign(row, { source: nameOf(own.by), opponent: nameOf(own.rival) });
  if (fact.type === "roll")
    Object.assign(row, { total: fact.roll.total, target: fact.against?.total ?? fact.difficulty });
  for (const column of ["type", ...TEXTS, ...NUMBERS] as const) {
    const value = own[column];
    // A blank text stays in `data`, since an empty cell means that there is none.
    if (value === undefined || value === "") continue;
    row[column] = typeof value === "string" ? value : Number(value);
    own[column] = undefined;
  }
  return { ...row, data: JSON.stringify(own) };
}

function entryRows({ facts, at, ...entry }: Entry, record: PlaytestRecord): Row[] {
  const rows = facts.length ? facts.map((fact) => factRow(fact, record)) : [{ type: "undone" }];
  return rows.map((row) => ({ ...entry, time: new Date(at).toISOString(), ...row }));
}

/** In Portuguese it has semicolons and decimal commas, as a Brazilian spreadsheet expects. */
export function exportCsv(record: PlaytestRecord, language: string): string {
  const isPortuguese = language.startsWith("pt");
  const listed = (type: string, all: Record<string, object>): Row[] =>
    Object.entries(all).map(([id, value]) => ({ type, id, data: JSON.stringify(value) }));
  const rows = [
    ...record.entries.flatMap((entry) => entryRows(entry, record)),
    ...listed("fighter", record.fighters),
    ...listed("rules", record.rules),
    { type: "file", data: JSON.stringify({ ...PLAYTEST_FILE, table: record.table }) },
  ];
  const cell = (value: string | number = "", column: Column): string => {
    if (typeof value === "number") return isPortuguese ? String(value).replace(".", ",") : String(value);
    return column !== "time" && column !== "data" && NOT_PLAIN.test(value) ? `'${value}` : value;
  };
  const table = [[...COLUMNS], ...rows.map((row: Row) => COLUMNS.map((column) => cell(row[column], column)))];
  return `\uFEFF${Papa.unparse(table, { delimiter: isPortuguese ? ";" : ",", quotes: (text) => /[;,\t]/.test(text) })}\r\n`;
}

type Cells = (column: Column) => string | undefined;

/** Text that is no number is passed on, for the record's check to name. */
function numberIn(cell: string | undefined): unknown {
  const text = plainDashes(cell?.normalize("NFKC") ?? "").replace(",", ".");
  const [, digits, percent] = /^([+-]?\d*\.?\d+)(?:e[+-]?\d+|\s*(%))?$/i.exec(text) ?? [];
  return digits === undefined ? cell : Number(percent ? `${digits}e-2` : text);
}

function factIn(cells: Cells, data: object): object {
  const success = numberIn(cells("success"));
  const values = [
    ...TEXTS.map((column) => [column, cells(column)]),
    ...NUMBERS.map((column) => [column, numberIn(cells(column))]),
    ["success", success === 0 || success === 1 ? success === 1 : success],
  ];
  return { type: cells("type"), ...data, ...Object.fromEntries(values.filter(([, value]) => value !== undefined)) };
}

/** NaN unless it is ISO 8601 with a zone. Any other way leaves the zone, or which number is the day, to be guessed. */
function timeIn(cell = ""): number {
  const [, day, time, zone = ""] = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)(Z|[+-]\d\d:?\d\d)$/.exec(cell) ?? [];
  return Date.parse(`${day}T${time}${zone.replace(/(\d\d)(\d\d)/, "$1:$2")}`);
}

function entryIn(cells: Cells): Record<string, unknown> {
  const at = timeIn(cells("time"));
  const [round, revision] = [numberIn(cells("round")), numberIn(cells("revision"))];
  return { id: cells("id"), at, revision, rules: cells("rules"), fight: cells("fight"), round };
}

/** The rows below the headings, split by whichever delimiter gives those headings. */
function gridOf(text: string): { headings: string[]; above: number; rows: string[][] } | undefined {
  const isHeader = (row: string[]): boolean => ["type", "id", "data"].every((name) => row.map(fold).includes(name));
  for (const delimiter of DELIMITERS) {
    const options = { delimiter, newline: "\n" } as const;
    const above = Papa.parse<string[]>(text, { ...options, preview: HEADER_REACH }).data.findIndex(isHeader);
    if (above < 0) continue;
    const [header = [], ...rows] = Papa.parse<string[]>(text, options).data.slice(above);
    return { headings: header.map(fold), above, rows };
  }
  return undefined;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

export function importCsv(text: string): RecordCheck {
  if (text.length > PLAYTEST_LIMITS.fileLength) return tooLarge();
  const grid = gridOf(text.replace(/^\uFEFF+/, "").replace(/\r\r?\n|\r/g, "\n"));
  if (!grid) return refusal("", "notPlaytestFile", PLAYTEST_FILE);
  const skipped: readonly string[] = FOR_READING;
  const lacking = COLUMNS.find((column) => !skipped.includes(column) && !grid.headings.includes(column));
  if (lacking) return refusal(lacking, "missingValue");
  const places = new Map(COLUMNS.map((column) => [column, grid.headings.indexOf(column)]));
  const file = { rules: new Map<unknown, unknown>(), fighters: new Map<unknown, unknown>(), heads: new Set<string>() };
  const entries = new Map<string, { line: number; entry: { facts: object[] } }>();
  for (const [index, row] of grid.rows.entries()) {
    const cells: Cells = (column) => row[places.get(column) ?? -1]?.trim().replace(/^'/, "") || undefined;
    const [type, id, line] = [cells("type"), cells("id"), grid.above + index + 2];
    if (row.every((cell) => !cell.trim())) continue;
    const data = parsed(cells("data") ?? "{}");
    if (!isRecord(data)) return refusal("", "playtestBadRow", { line, value: show(data) });
    if (type === "file") file.heads.add(JSON.stringify(data));
    else if (type === "rules") file.rules.set(id, data);
    else if (type === "fighter") file.fighters.set(id, data);
    else if (!id) return refusal(`#${line}.id`, "missingValue");
    else if (Number.isNaN(timeIn(cells("time"))))
      return refusal("", "playtestBadTime", { line, value: show(cells("time") ?? "") });
    else {
      const key = `${id} ${cells("revision")}`;
      const found = entries.get(key) ?? { line, entry: { ...entryIn(cells), facts: new Array<object>() } };
      entries.set(key, found);
      if (type !== "undone") found.entry.facts.push(factIn(cells, data));
    }
  }
  const [head, other] = file.heads;
  if (!head || other) return refusal("", "notPlaytestFile", PLAYTEST_FILE);
  const found = [...entries.values()];
  const lists = { rules: Object.fromEntries(file.rules), fighters: Object.fromEntries(file.fighters) };
  const whole = { ...JSON.parse(head), ...lists, entries: found.map(({ entry }) => entry) };
  return checkRecord(whole, (index) => `#${found[index]?.line}`);
}
