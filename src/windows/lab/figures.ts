import type { Estimate, Table } from "../../rules/lab/index.ts";

export type Unit = Table["unit"];

const SMALLEST = 0.0001;

/** Writes a number with enough digits that the mean of a rare event does not read as 0. */
export function amount(value: number): string {
  const digits = Math.abs(value) < 0.1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 };
  return value.toLocaleString(game.i18n.lang, digits);
}

/** Writes a chance with two decimals, and never as 0% or 100% unless it is impossible or certain. */
export function figure(value: number, unit: Unit): string {
  if (unit === "number") return amount(value);
  const isCertain = Math.abs(value - Math.round(value)) < 1e-12;
  const shown = isCertain ? Math.abs(value) : Math.min(Math.max(value, SMALLEST), 1 - SMALLEST);
  const prefix = isCertain || shown === value ? "" : value < 0.5 ? "<" : ">";
  return prefix + shown.toLocaleString(game.i18n.lang, { style: "percent", minimumFractionDigits: isCertain ? 0 : 2 });
}

/** The context of `fl-estimate`. */
export interface EstimateView {
  text: string;
  interval: string;
  bar: Record<keyof Estimate, string>;
}

/** The bar runs from 0 to `scale`. */
export function estimateView({ value, low, high }: Estimate, unit: Unit, scale = 1): EstimateView {
  const share = (part: number): string => (part / (scale || 1)).toFixed(4);
  return {
    text: figure(value, unit),
    interval: `${figure(low, unit)} – ${figure(high, unit)}`,
    bar: { value: share(value), low: share(low), high: share(high) },
  };
}

/** Which way the draft moves a figure, once the two intervals no longer overlap. */
export function shiftOf(saved?: Estimate, draft?: Estimate): "up" | "down" | null {
  if (!saved || !draft) return null;
  return draft.low > saved.high ? "up" : draft.high < saved.low ? "down" : null;
}
