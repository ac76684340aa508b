import type { ErrorCode, ErrorData } from "../common/errors.ts";

export const HOUSE_CODES = [
  "notJson",
  "notHouseFile",
  "houseVersion",
  "houseFileTooLarge",
  "houseTooDeep",
  "missingValue",
  "notGroup",
  "notList",
  "notText",
  "listLength",
  "tupleLength",
  "badId",
  "badLabel",
  "repeatedId",
  "reservedId",
  "requiredEntry",
  "negativeFormula",
] as const;

/** Translated as `FL.Error.<code>` with `data`. `field` is the dotted path at fault, or "" for the whole file. */
export interface HouseProblem {
  field: string;
  code: (typeof HOUSE_CODES)[number] | ErrorCode;
  data: ErrorData;
}

export function houseProblem(field: string, code: HouseProblem["code"], data: ErrorData = {}): HouseProblem {
  return { field, code, data: { ...data, field } };
}
