/** Lays out line charts for `fl-chart`. Every line has its own dashes and marker, so nobody has to tell colours apart. */
import { t } from "../../platform/i18n.ts";
import { range } from "../../rules/common/numbers.ts";
import type { Series, Table } from "../../rules/lab/index.ts";
import { amount, figure } from "./figures.ts";

const MARGIN = { left: 44, right: 14, top: 10, bottom: 40 };
const HEIGHT = 280;
const MOST = { rows: 100, points: 300, markers: 7, ticks: 8 };
const COLOURS = 6;
const DASHES = ["", "7 4", "2 3", "9 3 2 3"];
/** Paths drawn from their centre: a circle, a square, a triangle, a diamond and a triangle upside down. */
const MARKERS = [
  "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "m-3-3h6v6h-6z",
  "m0-4.5l4 7.5h-8z",
  "m0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z",
  "m0 4.5l4-7.5h-8z",
];

interface Look {
  colour: number;
  dashes: string;
  marker: string;
}

interface Plot {
  lines: (Look & { path: string; markers: string })[];
  /** The paths of the saved rules' lines, which are drawn faintly behind the draft's. */
  ghosts: string[];
  /** Invisible columns whose tooltips give the figures at one x. */
  probes: { from: number; width: number; text: string }[];
}

/** The context of `fl-chart`. */
export interface ChartView {
  width: number;
  height: number;
  plotHeight: number;
  box: typeof MARGIN;
  xLabel: string;
  legend: (Look & { id: string; name: string })[];
  isThinned: boolean;
  xTicks: { at: number; text: string }[];
  yTicks: { at: number; text: string }[];
  plots: (Plot & { side: string | false })[];
  rows: { x: number; cells: { saved?: string; draft?: string }[] }[];
}

function lookOf(place: number): Look {
  const [dashes = "", marker = ""] = [DASHES[place % DASHES.length], MARKERS[place % MARKERS.length]];
  return { colour: place % COLOURS, dashes, marker };
}

/** 1, 2 or 5 times a power of ten, which cuts `span` into at most `count` steps. */
function roundStep(span: number, count: number): number {
  const power = 10 ** Math.floor(Math.log10(span / count));
  return power * ([1, 2, 5].find((factor) => span / (factor * power) <= count) ?? 10);
}

/** At most about `count` of the numbers, at round steps, with both ends. */
function thinned(xs: readonly number[], count: number): number[] {
  const step = xs.length > count ? roundStep(xs.length, count) : 1;
  return xs.filter((x, place) => place === 0 || place === xs.length - 1 || x % step === 0);
}

function valueAt({ x, series }: Table, id: string, at: number): number | undefined {
  return series.find((line) => line.id === id)?.values[x.indexOf(at)];
}

/** The saved rules' table and perhaps the draft's, on the same axes and with the same looks. */
export function chartsOf(tables: readonly Table[], xLabel: string): ChartView {
  const unit = tables[0]?.unit ?? "number";
  const width = tables.length > 1 ? 370 : 700;
  const lines = [...new Map(tables.flatMap(({ series }) => series).map((line) => [line.id, line])).values()];
  const legend = lines.map(({ id, key, data }, place) => ({ id, name: t(key, data), ...lookOf(place) }));
  const xs = [...new Set(tables.flatMap(({ x }) => x))].sort((a, b) => a - b);
  const [first = 0, last = 1] = [xs[0], xs.at(-1)];
  const highest = Math.max(...tables.flatMap(({ series }) => series.map(({ values }) => Math.max(...values)))) || 1;
  const yStep = roundStep(highest, 5);
  const ySteps = Math.ceil(highest / yStep - 1e-9);
  const box = { left: MARGIN.left, right: width - MARGIN.right, top: MARGIN.top, bottom: HEIGHT - MARGIN.bottom };
  const across = (x: number): number => box.left + ((x - first) / (last - first || 1)) * (box.right - box.left);
  const down = (y: number): number => box.bottom - (y / (yStep * ySteps)) * (box.bottom - box.top);
  const xStep = Math.max(1, roundStep(last - first || 1, MOST.ticks));
  const rowXs = thinned(xs, MOST.rows);

  const pointsOf = ({ x }: Table, { values }: Series, at: number[]): string[] =>
    at.map((one) => `${across(one).toFixed(1)} ${down(values[x.indexOf(one)] ?? 0).toFixed(1)}`);
  const pathOf = (table: Table, line: Series): string =>
    `M${pointsOf(table, line, thinned(table.x, MOST.points)).join("L")}`;
  const text = (table: Table, id: string, x: number): string => {
    const value = valueAt(table, id, x);
    return value === undefined ? "–" : figure(value, unit);
  };
  const plot = (table: Table, place: number): Plot => ({
    lines: table.series.map((line) => {
      const order = lines.findIndex(({ id }) => id === line.id);
      const look = lookOf(order);
      // The markers are staggered, so that lines which coincide each show their own marker.
      const every = Math.ceil(xs.length / MOST.markers);
      const marked = table.x.filter((_, step) => step % every === order % every);
      const markers = pointsOf(table, line, marked).map((point) => `M${point}${look.marker}`);
      return { ...look, path: pathOf(table, line), markers: markers.join("") };
    }),
    ghosts: tables.slice(0, place).flatMap((saved) => saved.series.map((line) => pathOf(saved, line))),
    probes: rowXs.map((x, row) => {
      const [from, to] = [across((x + (rowXs[row - 1] ?? x)) / 2), across((x + (rowXs[row + 1] ?? x)) / 2)];
      const readings = legend.map(({ id, name }) => `${name}: ${text(table, id, x)}`);
      return { from, width: to - from, text: [`${xLabel} ${x}`, ...readings].join("\n") };
    }),
  });

  return {
    ...{ width, height: HEIGHT, box, xLabel, legend, plotHeight: box.bottom - box.top },
    isThinned: rowXs.length < xs.length,
    xTicks: xs.filter((x) => x % xStep === 0).map((x) => ({ at: across(x), text: amount(x) })),
    yTicks: range(0, ySteps).map((step) => ({
      at: down(step * yStep),
      text: unit === "chance" ? `${amount(100 * step * yStep)}%` : amount(step * yStep),
    })),
    plots: tables.map((table, place) => ({
      side: tables.length > 1 && t(place === 0 ? "FL.Lab.saved" : "FL.Lab.draft"),
      ...plot(table, place),
    })),
    rows: rowXs.map((x) => ({
      x,
      cells: legend.map(({ id }) => {
        const [saved, draft] = new Set(tables.map((table) => text(table, id, x)));
        return { saved, draft };
      }),
    })),
  };
}
