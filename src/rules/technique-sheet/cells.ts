import { RuleError, show } from "../common/errors.ts";
import { spellingsOf } from "../common/names.ts";
import { fold, plainDashes } from "../common/text.ts";
import { CellError, SHEET_LIMITS } from "./problems.ts";
import { ANY_CLASS, DENSITY } from "./words.ts";

/** Text that a spreadsheet would run. Export puts an apostrophe before it, and import takes that one away. */
export const FORMULA_LIKE = /^'*[=+\-@]/;

/** A cell as its author meant it. A lone dash is a blank. */
export function cleanCell(raw: string): string {
  const text = raw.trim();
  if (text.startsWith("'") && FORMULA_LIKE.test(text)) return text.slice(1);
  return /^-+$/.test(plainDashes(text)) ? "" : text;
}

/** `8,00` and `8E+00` are a spreadsheet's formatting, but `8.000` could be eight thousand. */
export function wholeNumber(text: string): number | undefined {
  const value = /^\+?\d+([.,](?!\d{3}$)\d+)?(e[+-]?\d+)?$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  return Number.isInteger(value) ? value : undefined;
}

function readNumber(text: string, words: RegExp, min: number, max: number): number {
  const number = wholeNumber(fold(text).replace(words, "").trim());
  if (number !== undefined && number >= min && number <= max) return number;
  throw new CellError("badNumber", { value: show(text), min, max });
}

export function readLevel(text: string, min: number, max: number): number {
  return readNumber(text, /\b(nivel|level|nv|lvl?)(?![a-z])\.?|(?<=\d)[o°]/g, min, max);
}

/** `3`, `3x` or `3 golpes`. */
export function readCount(text: string, min: number, max: number): number {
  return readNumber(text, /^[x×]|([x×]|golpes?|hits?)$/, min, max);
}

/** `50%`, `50`, or the `0,5` that a spreadsheet stores for 50%. A bare `1` could be 1% or 100%, and is refused. */
export function readPercent(text: string, max: number): number {
  const [, digits, sign] = /^(\d+(?:[.,]\d+)?) ?(%?)$/.exec(fold(text)) ?? [];
  const number = Number(digits?.replace(",", "."));
  const percent = !sign && number < 2 ? Number((number * 100).toFixed(6)) : number;
  if (Number.isInteger(percent) && percent <= max && (sign || number !== 1)) return percent;
  throw new CellError("badPercent", { value: show(text), max });
}

/** L12: `8`, `8 de Energia` or `Chakra 8`, perhaps naming a density. The extinct Energias are refused. */
export function readCost(text: string): { cost: number; density: string } {
  const value = show(text);
  const typed = fold(text);
  if (/natural|prismatic/.test(typed)) throw new CellError("extinctEnergia", { value });
  if (typed.includes("%")) throw new CellError("percentCost", { value });
  const words = (typed.match(/[a-z]+|(?:\de[+-]?\d|[^a-z\s:()])+/g) ?? []).filter(
    (word) => !/^(de|of|energia|energy|chakra|pontos?|points?)$/.test(word),
  );
  const [density = "", ...otherDensities] = words.flatMap((word) => DENSITY.find(word) ?? []);
  const cost = wholeNumber(words.filter((word) => !DENSITY.find(word)).join(" "));
  if (cost !== undefined && cost <= SHEET_LIMITS.cost && otherDensities.length === 0) return { cost, density };
  throw new CellError("badCost", { value, max: SHEET_LIMITS.cost });
}

/** Tried in turn, so that a class with a comma or an "e" in its name survives. */
const CLASS_SEPARATORS = [/[|\n]/, /[,;]/, /[/+&]|\s(?:e|ou|and|or)\s/i];

/** `known` maps folded names to the names themselves. No classes means any class. */
export function readClasses(text: string, known: ReadonlyMap<string, string>): string[] {
  // A class may be named in the other language, and is then stored in that one.
  const spellings = [...known.values()].flatMap(spellingsOf);
  const spelled = (part: string): string | undefined =>
    known.get(fold(part)) ?? spellings.find((name) => fold(name) === fold(part));
  const split = (part: string, depth: number): string[] => {
    const name = spelled(part);
    if (name !== undefined) return [name];
    const separator = CLASS_SEPARATORS[depth];
    if (separator) return part.split(separator).flatMap((piece) => (piece.trim() ? split(piece, depth + 1) : []));
    throw new CellError("unknownClass", { value: show(part.trim()), options: [...known.values()].join(", ") });
  };
  if (spelled(text) === undefined && ANY_CLASS.find(text)) return [];
  const classes = [...new Set(split(text, 0))];
  if (classes.length === 0) throw new CellError("blankCell");
  return classes;
}

export function isRefusal(error: unknown): error is CellError | RuleError {
  return error instanceof CellError || error instanceof RuleError;
}
