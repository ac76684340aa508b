import { FLAWS } from "../abilities/check.ts";
import type { ErrorCode, ErrorData } from "../common/errors.ts";

export const SHEET_LIMITS = { bytes: 5_000_000, rows: 5000, cost: 100_000, cell: 2000 } as const;

export const SHEET_CODES = [
  "sheetTooLarge",
  "sheetTooLong",
  "sheetNotText",
  "sheetNoHeader",
  "sheetEmpty",
  "missingColumn",
  "repeatedColumn",
  "ignoredColumn",
  "ignoredLine",
  "brokenQuotes",
  "strayCell",
  "loneCell",
  "blankCell",
  "cellTooLong",
  "unknownClass",
  "unknownWord",
  "badNumber",
  "badCost",
  "percentCost",
  "extinctEnergia",
  "densityConflict",
  "skillWithoutAttack",
  "mentalWithoutMagia",
  "badDuration",
  "badModifier",
  "repeatedTechnique",
  "badDistance",
  "badRecharge",
  "badUses",
  "badPercent",
  "badPerTurn",
  "badClockMove",
  "needsDamage",
  "activationConflict",
  "notAnEffect",
  "extraWithoutTechnique",
  ...FLAWS,
] as const;

/** Each code reads as `FL.Error.<code>`, filled with `data`. */
export interface SheetProblem {
  /** The line of the text on which the row starts, or null for the sheet as a whole. */
  line: number | null;
  /** The heading of the cell at fault, or "". */
  column: string;
  code: (typeof SHEET_CODES)[number] | ErrorCode;
  data: ErrorData;
}

export function problem(code: SheetProblem["code"], line: number | null = null, data: ErrorData = {}): SheetProblem {
  return { line, column: "", code, data };
}

export class CellError extends Error {
  readonly code: SheetProblem["code"];
  readonly data: ErrorData;

  constructor(code: SheetProblem["code"], data: ErrorData = {}) {
    super(code);
    this.code = code;
    this.data = data;
  }
}
