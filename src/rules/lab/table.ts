import type { ErrorData } from "../common/errors.ts";
import type { Entry } from "../house/types.ts";
import { range } from "../common/numbers.ts";

/** One line of a chart, or one column of a table. It is named by the language key `key`, filled with `data`. */
export interface Series {
  id: string;
  key: string;
  data: ErrorData;
  values: number[];
}

/** A table of exact figures. Its title, note and x axis are translated as `FL.LabTerm.table.<id>.title`, `.note` and `.x`. */
export interface Table {
  id: string;
  /** Chances run from 0 to 1. */
  unit: "chance" | "number";
  /** The values that fill the note, which states what the figures assume. */
  data: ErrorData;
  x: number[];
  series: Series[];
}

export function series(name: string, values: number[], data: ErrorData = {}): Series {
  return { id: [name, ...Object.values(data)].join(""), key: `FL.LabTerm.series.${name}`, data, values };
}

/** A series for an entry of the house rules, under the GM's label if it has one. */
export function entrySeries({ id, label }: Entry, term: string, values: number[]): Series {
  return label ? { ...series("named", values, { name: label }), id } : { id, key: `${term}.${id}`, data: {}, values };
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Turns distributions of damage, each from 0 up, into the chance of dealing at least each amount. */
export function damageTable(id: string, data: ErrorData, spreads: Series[]): Table {
  const x = range(1, Math.max(2, ...spreads.map(({ values }) => values.length)) - 1);
  const atLeast = ({ values }: Series): number[] => {
    let tail = 0;
    const fromTheTop = x.toReversed().map((amount) => Math.min(1, (tail += values[amount] ?? 0)));
    return fromTheTop.reverse();
  };
  return { id, unit: "chance", data, x, series: spreads.map((spread) => ({ ...spread, values: atLeast(spread) })) };
}
