import type { FullTechnique } from "../abilities/main-effect.ts";
import type { Cells } from "./row-cells.ts";
import { ALL_COLUMNS, type Column, EFFECT_COLUMNS, type Wording } from "./words.ts";
import { writeRows } from "./write.ts";

/** One cell that two versions of a technique would not export alike. */
export interface Difference {
  column: Column;
  before: string;
  after: string;
}

export function differences(before: FullTechnique, after: FullTechnique, words: Wording): Difference[] {
  const [old, next] = [writeRows(before, words), writeRows(after, words)];
  const cell = ([main, ...extra]: Cells[], column: Column): string => {
    const rows = column === "kind" || EFFECT_COLUMNS.some((other) => other === column) ? [main, ...extra] : [main];
    return rows.flatMap((row) => row?.[column]?.trim() || []).join(" / ");
  };
  return ALL_COLUMNS.map((column) => ({ column, before: cell(old, column), after: cell(next, column) })).filter(
    (difference) => difference.before !== difference.after,
  );
}
