/** The lab's exact pages: each study, and the warnings. `houses` holds the saved rules and any draft that differs. */
import * as lab from "../../rules/lab/index.ts";
import { t } from "../../platform/i18n.ts";
import { asRefusal } from "../../platform/refusal.ts";
import { same } from "../../rules/house/overrides.ts";
import { type HouseRules, rift } from "../../rules/index.ts";
import { type Choice, choose, terms } from "../../ui/choices.ts";
import { chartsOf, type ChartView } from "./chart.ts";
import { amount } from "./figures.ts";

export type Houses = readonly HouseRules[];
export type StudyOptions = Required<lab.TableOptions>;

export interface StudyView {
  title: string;
  controls: {
    field: string;
    caption: string;
    value: string | number;
    choices?: Choice[];
    min?: number;
    max?: number;
  }[];
  /** Why these rules allow no table. It is shown in place of the chart. */
  problem?: string;
  note?: string;
  draftNote?: string;
  /** Whether there is a draft that changes nothing in this table. */
  isUnmoved?: boolean;
  chart?: ChartView;
}

export interface WarningView {
  text: string;
  /** Says that only the saved rules, or only the draft, have this warning. */
  only: string | false;
  tone: string;
}

export const FIRST_OPTIONS: StudyOptions = { bonus: 8, gap: 0, edge: "normal", level: 1, attribute: 1 };

const LIMITS = { bonus: [-50, 50], gap: [-20, 20], level: [1, 60], attribute: [-10, 30] } as const;

const known = new Map<lab.TableId, { key: string; tables: lab.Table[] | string }>();

/** One table if the draft changes nothing in it, two if it does, or the reason why these rules allow none. */
function tablesOf(id: lab.TableId, options: StudyOptions, houses: Houses): lab.Table[] | string {
  const key = JSON.stringify([lab.TABLE_OPTIONS[id].map((name) => options[name]), houses]);
  const last = known.get(id);
  if (last?.key === key) return last.tables;
  let tables;
  try {
    const all = houses.map((house) => lab.exactTable(id, options, house));
    tables = all.filter((table, place) => place === 0 || !same(table, all[0]));
  } catch (error) {
    tables = asRefusal(error).message;
  }
  known.set(id, { key, tables });
  return tables;
}

export function draftMoves(id: lab.TableId, options: StudyOptions, houses: Houses): boolean {
  const tables = houses.length > 1 ? tablesOf(id, options, houses) : [];
  return typeof tables !== "string" && tables.length > 1;
}

export function studyView(id: lab.TableId, options: StudyOptions, houses: Houses): StudyView {
  const term = (part: string, data = {}): string => t(`FL.LabTerm.table.${id}.${part}`, data);
  const controls = lab.TABLE_OPTIONS[id].map((name) => ({
    field: `options.${name}`,
    caption: `FL.Lab.option.${name}`,
    value: options[name],
    ...(name === "edge"
      ? { choices: choose(terms("Edge", rift.EDGES), options.edge) }
      : { min: LIMITS[name][0], max: LIMITS[name][1] }),
  }));
  const tables = tablesOf(id, options, houses);
  if (typeof tables === "string") return { title: term("title"), controls, problem: tables };
  const [note, draftNote] = new Set(tables.map(({ data }) => term("note", data)));
  const isUnmoved = houses.length > tables.length;
  return { title: term("title"), controls, note, draftNote, isUnmoved, chart: chartsOf(tables, term("x")) };
}

export function warningsView(game: lab.Game, houses: Houses): WarningView[] {
  const sentence = ({ code, data }: lab.Warning): string => {
    const local = Object.entries(data).map(([key, value]) => [key, typeof value === "number" ? amount(value) : value]);
    return t(`FL.LabTerm.warning.${code}`, Object.fromEntries(local));
  };
  const [saved = [], draft = saved] = houses.map((house) => lab.warnings(game, house).map(sentence));
  return [...new Set([...saved, ...draft])].map((text) => ({
    text,
    only: !draft.includes(text) ? t("FL.Lab.onlySaved") : !saved.includes(text) && t("FL.Lab.onlyDraft"),
    tone: !draft.includes(text) ? "good" : saved.includes(text) ? "warn" : "bad",
  }));
}
