export { type Difference, differences } from "./differences.ts";
export { readTechniqueFile } from "./file.ts";
export { type Merge, mergeSheet, type Missing, missingFrom } from "./merge.ts";
export { SHEET_CODES, SHEET_LIMITS, type SheetProblem } from "./problems.ts";
export { readTechniques, type Sheet, type SheetOptions } from "./read.ts";
export type { SheetLanguage } from "./vocabulary.ts";
export { COLUMNS, type Wording, wording } from "./words.ts";
export { writeTechniques } from "./write.ts";
