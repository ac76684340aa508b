/** The report in someone's language. The window and the command show the same sentences and the same tables. */
import type { ErrorData } from "../common/errors.ts";
import { clamp } from "../common/numbers.ts";

export interface Sentence {
  text: string;
  /** `small` warns that there is too little to judge by. */
  tone?: "good" | "bad" | "small";
}

/** Joins the parts that apply. */
export function sentenceOf(parts: (string | false)[], isSmallSample = false): Sentence {
  return { text: parts.filter(Boolean).join(" "), tone: isSmallSample ? "small" : undefined };
}

export interface Cell {
  text: string;
  /** A remark under it, such as what was expected. */
  detail?: string;
  tone?: "good" | "bad";
  /** A bar of this length, from 0 to 1. */
  share?: number;
  /** A result against the range that was likely, all from 0 to 1. */
  gauge?: { low: number; high: number; expected: number; actual: number };
}

export interface TextTable {
  title: string;
  note?: string;
  headings: string[];
  rows: Cell[][];
}

export interface Section {
  sentences: Sentence[];
  tables: TextTable[];
}

export interface Column<Row> {
  /** Its heading is `FL.Playtest.column.<id>`. */
  id: string;
  cell(row: Row): Cell | string;
  isHidden?: boolean;
}

/** A table shows at most this many rows, and says how many more there are. */
const MOST_ROWS = 100;

export class Words {
  constructor(
    readonly translate: (key: string, data?: ErrorData) => string,
    readonly lang: string,
  ) {}

  /** A string under `FL.Playtest`, with its numbers in the reader's notation. One of a `count` of 1 is `<key>One`. */
  t(key: string, data: ErrorData = {}): string {
    const shown = Object.entries(data).map(([name, value]) => [
      name,
      typeof value === "number" ? this.number(value) : value,
    ]);
    return this.translate(`FL.Playtest.${key}${data.count === 1 ? "One" : ""}`, Object.fromEntries(shown));
  }

  number(value: number): string {
    return value.toLocaleString(this.lang, { maximumFractionDigits: 1 });
  }

  /** Never a round 0% or 100% for what is merely unlikely or likely. */
  percent(share: number): string {
    const shown = Math.abs(share - Math.round(share)) < 1e-9 ? share : clamp(share, 0.01, 0.99);
    return shown.toLocaleString(this.lang, { style: "percent" });
  }

  list(names: readonly string[]): string {
    return new Intl.ListFormat(this.lang).format(names);
  }

  day(time: number): string {
    return new Intl.DateTimeFormat(this.lang, { dateStyle: "short" }).format(time);
  }

  moment(time: number): string {
    return new Intl.DateTimeFormat(this.lang, { dateStyle: "short", timeStyle: "short" }).format(time);
  }

  /** A column of amounts, which is left out if they are all 0. With `hasBars`, each has a bar against the largest. */
  amounts<Row>(id: string, rows: readonly Row[], pick: (row: Row) => number, { hasBars = false } = {}): Column<Row> {
    const most = rows.reduce((largest, row) => Math.max(largest, Math.abs(pick(row))), 0);
    const cell = (row: Row): Cell => ({
      text: pick(row) ? this.number(pick(row)) : "–",
      share: hasBars ? pick(row) / most : undefined,
    });
    return { id, cell, isHidden: most === 0 };
  }

  /** No table at all if there are no rows. Its title and its note are `table.<id>.title` and `.note`. */
  table<Row>(id: string, rows: readonly Row[], columns: Column<Row>[]): TextTable[] {
    if (rows.length === 0) return [];
    const shown = columns.filter(({ isHidden }) => !isHidden);
    const more = rows.length > MOST_ROWS ? ` ${this.t("moreRows", { shown: MOST_ROWS, total: rows.length })}` : "";
    const asCell = (cell: Cell | string): Cell => (typeof cell === "string" ? { text: cell } : cell);
    return [
      {
        title: this.t(`table.${id}.title`),
        note: this.t(`table.${id}.note`) + more,
        headings: shown.map((column) => this.t(`column.${column.id}`)),
        rows: rows.slice(0, MOST_ROWS).map((row) => shown.map(({ cell }) => asCell(cell(row)))),
      },
    ];
  }
}
