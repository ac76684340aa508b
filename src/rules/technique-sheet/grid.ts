import Papa from "papaparse";
import { cleanCell } from "./cells.ts";
import { type Column, COLUMNS } from "./words.ts";

export interface GridRow {
  line: number;
  cells: string[];
  brokenQuotes: boolean;
}

const DELIMITERS = ["\t", ";", ",", "|"];
/** What surrounds a table copied from a chat. */
const CODE_FENCE = /^```\w*$/;
/** How far into a sheet its headings may stand, below titles and notes. */
const HEADER_REACH = { rows: 50, characters: 100_000 };

/** The first `limit` rows that hold anything. */
function readRows(text: string, delimiter: string, limit: number): GridRow[] {
  const rows: GridRow[] = [];
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step: ({ data, errors, meta }, parser) => {
      const cells = data.map(cleanCell);
      if (cells.some((cell) => cell && !CODE_FENCE.test(cell)))
        rows.push({ line, cells, brokenQuotes: errors.length > 0 });
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === "\n") line++;
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

/** The column that a heading names. A remark in brackets, as in `Custo (Energia)`, is passed over. */
export function columnOf(heading: string): Column | undefined {
  return COLUMNS.find(heading) ?? COLUMNS.find(heading.split(/[([]/)[0] ?? "");
}

function headingCount({ cells }: GridRow): number {
  return new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size;
}

/** Splits a sheet at the row, and by the delimiter, that give the most known headings. */
export function readGrid(
  raw: string,
  limit: number,
): { above: GridRow[]; header: GridRow; body: GridRow[] } | undefined {
  const text = raw
    .normalize("NFC")
    .replace(/^\uFEFF+/, "")
    .replace(/\r\r?\n|\r/g, "\n");
  let best = { delimiter: "", index: 0, count: 1 };
  for (const delimiter of DELIMITERS) {
    readRows(text.slice(0, HEADER_REACH.characters), delimiter, HEADER_REACH.rows).forEach((row, index) => {
      const count = headingCount(row);
      if (count > best.count) best = { delimiter, index, count };
    });
  }
  if (!best.delimiter) return undefined;
  const rows = readRows(text, best.delimiter, best.index + 1 + limit);
  const [header, ...body] = rows.splice(best.index);
  return header && { above: rows, header, body };
}
