import { format } from "../dice/formula.ts";
import { type ConditionSpec, DEFAULT_DURATION } from "../durations/conditions.ts";
import type { ErrorData } from "../common/errors.ts";
import type { Technique } from "../lua/techniques.ts";
import { isRefusal, readClasses, readCost, readLevel } from "./cells.ts";
import { readDuration, readModifiers } from "./condition-cells.ts";
import { CellError, SHEET_LIMITS, type SheetProblem } from "./problems.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { ANSWERS, ATTACKS, type Column, DENSITY, KINDS, NOTHING, ORIGINS, type Wording } from "./words.ts";

export interface RowContext extends Wording {
  classes: ReadonlyMap<string, string>;
  maxLevel: number;
}

export interface Fault extends Pick<SheetProblem, "code" | "data"> {
  column: Column;
}

/** Reads one row's cells, collecting the first fault of each instead of stopping. */
class Row {
  readonly faults: Fault[] = [];
  readonly #cells: ReadonlyMap<Column, string>;

  constructor(cells: ReadonlyMap<Column, string>) {
    this.#cells = cells;
  }

  text(column: Column): string {
    return this.#cells.get(column) ?? "";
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

function readCondition(row: Row, context: RowContext): ConditionSpec | null {
  const duration = row.read("duration", readDuration, null);
  const modifiers = row.read("modifiers", (text) => readModifiers(text, context), []);
  const [name, text] = [row.text("condition"), row.text("conditionText")];
  if (!duration && !text && modifiers.length === 0 && (!name || NOTHING.find(name))) return null;
  // L17: a condition belongs to its ability, so one with no name of its own goes by the ability's.
  return { name: name || row.text("name"), text, duration: duration ?? { ...DEFAULT_DURATION }, modifiers };
}

/** The technique in a row. It means nothing unless there are no faults. */
export function readRow(
  cells: ReadonlyMap<Column, string>,
  context: RowContext,
): { technique: Technique; faults: Fault[] } {
  const row = new Row(cells);
  const word = <Id extends string>(column: Column, words: Vocabulary<Id>): Id | "" =>
    row.read<Id | "">(column, (text) => words.read(text, context.language), "");

  const name = row.text("name");
  const classes = row.read("classes", (text) => readClasses(text, context.classes), null);
  const kind = word("kind", KINDS);
  const origin = word("origin", ORIGINS) || "kit";
  const skill = word("skill", ATTACKS);
  const tier = word("tier", context.tiers);
  const price = row.read("cost", readCost, null);
  const density = word("density", DENSITY) || (price?.density ?? "");
  const mental = word("mental", ANSWERS) === "yes";
  const level = row.read("level", (text) => readLevel(text, 1, context.maxLevel), 1);

  row.require("name", name);
  row.require("kind", kind);
  if (origin !== "free") row.require("classes", classes);
  if (kind === "attack") row.require("skill", skill);
  else if (kind && skill) row.refuse("skill", "skillWithoutAttack");
  if (tier) row.require("cost", price);
  if (price?.density && price.density !== density) row.refuse("density", "densityConflict");
  if (mental && skill !== "magia" && row.sound("skill")) row.refuse("mental", "mentalWithoutMagia");

  const technique: Technique = {
    name,
    classes: classes ?? [],
    kind: kind || "effect",
    origin,
    skill,
    tier,
    density,
    cost: price?.cost ?? 0,
    dice: row.read("dice", format, ""),
    mental,
    flat: word("flat", ANSWERS) === "yes",
    level,
    maxLevel: row.read("maxLevel", (text) => readLevel(text, level, context.maxLevel), null),
    weapon: NOTHING.find(row.text("weapon")) ? "" : row.text("weapon"),
    condition: readCondition(row, context),
    description: row.text("description"),
  };
  return { technique, faults: row.faults };
}
