import type { ErrorData } from "../common/errors.ts";
import { isRefusal } from "./cells.ts";
import { CellError, SHEET_LIMITS, type SheetProblem } from "./problems.ts";
import type { SheetLanguage, Vocabulary } from "./vocabulary.ts";
import { type Column, NOTHING } from "./words.ts";

/** The text of a row's cells. A column that is left out is blank. */
export type Cells = Partial<Record<Column, string>>;

export interface Fault extends Pick<SheetProblem, "code" | "data"> {
  column: Column;
}

/** Reads one row's cells, collecting the first fault of each instead of stopping. */
export class Row {
  readonly faults: Fault[] = [];
  readonly #cells: Cells;
  readonly #language: SheetLanguage;

  constructor(cells: Cells, language: SheetLanguage) {
    this.#cells = cells;
    this.#language = language;
  }

  text(column: Column): string {
    return this.#cells[column] ?? "";
  }

  /** A cell that holds a name, where a word such as "Nenhuma" means that there is none. */
  name(column: Column): string {
    return NOTHING.find(this.text(column)) ? "" : this.text(column);
  }

  read<T>(column: Column, reader: (text: string) => T, blank: T): T {
    const text = this.text(column);
    try {
      if (text.length > SHEET_LIMITS.cell) throw new CellError("cellTooLong", { max: SHEET_LIMITS.cell });
      return text === "" ? blank : reader(text);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (NOTHING.find(text)) return blank;
      this.refuse(column, error.code, error.data);
      return blank;
    }
  }

  word<Id extends string>(column: Column, words: Vocabulary<Id>): Id | "" {
    return this.read<Id | "">(column, (text) => words.read(text, this.#language), "");
  }

  refuse(column: Column, code: Fault["code"], data: ErrorData = {}): void {
    if (this.sound(column)) this.faults.push({ column, code, data });
  }

  require(column: Column, present: unknown): void {
    if (!present) this.refuse(column, "blankCell");
  }

  sound(column: Column): boolean {
    return this.faults.every((fault) => fault.column !== column);
  }
}
