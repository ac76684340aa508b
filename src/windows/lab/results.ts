/** Simulated figures as tables for `fl-estimates`, with a column for the saved rules and one for any draft. */
import { t, termLabel } from "../../platform/i18n.ts";
import { range } from "../../rules/common/numbers.ts";
import { type Estimate, type FightReport, type LadderFight, ladderFights, type Table } from "../../rules/lab/index.ts";
import { chartsOf, type ChartView } from "./chart.ts";
import { amount, estimateView, type EstimateView, shiftOf, type Unit } from "./figures.ts";
import type { Task } from "./runner.ts";
import type { Houses } from "./studies.ts";

interface EstimatesRow {
  name: string;
  detail?: string;
  cells: { estimate?: EstimateView & { shift: "up" | "down" | null | false } }[];
}

/** The context of `fl-estimates`. */
export interface EstimatesView {
  title: string;
  sides: string[];
  rows: EstimatesRow[];
}

export interface FightResultsView {
  about: string;
  outcome: EstimatesView;
  /** Each fighter's chance to fall and, in A Dança da Lua, to die. */
  fates: EstimatesView[];
  chart: ChartView;
  /** What the lab could not play, as sentences. */
  unused: string[];
}

function row(name: string, estimates: (Estimate | undefined)[], unit: Unit = "chance"): EstimatesRow {
  const scale = unit === "chance" ? 1 : Math.max(...estimates.map((estimate) => estimate?.high ?? 0));
  const shift = shiftOf(estimates[0], estimates[1]);
  return {
    name,
    cells: estimates.map((estimate, place) => ({
      estimate: estimate && { ...estimateView(estimate, unit, scale), shift: place > 0 && shift },
    })),
  };
}

function table(title: string, sides: readonly unknown[], rows: EstimatesRow[]): EstimatesView {
  return { title, sides: sides.map((_, place) => t(place === 0 ? "FL.Lab.saved" : "FL.Lab.draft")), rows };
}

function lengths({ roundShares: values }: FightReport): Table {
  const series = [{ id: "share", key: "FL.Lab.share", data: {}, values }];
  return { id: "lengths", unit: "chance", data: {}, x: range(1, values.length), series };
}

export function fightResults(reports: FightReport[]): FightResultsView | null {
  const [first] = reports;
  if (!first) return null;
  const { game, fights, seed, maxRounds, fighters } = first;
  const line = (name: string, pick: (report: FightReport) => Estimate, unit?: Unit): EstimatesRow =>
    row(t(`FL.LabTerm.figure.${name}`), reports.map(pick), unit);
  const each = (fate: "fell" | "died"): EstimatesView => {
    const rows = fighters.map(({ name, team }, place) => ({
      detail: t(`FL.Lab.team.${team}`),
      ...row(
        name,
        reports.map((report) => report.fighters[place]?.[fate]),
      ),
    }));
    return table(t(`FL.Lab.${fate}`), reports, rows);
  };
  return {
    about: t("FL.Lab.ran", { fights: amount(fights), seed, maxRounds }),
    outcome: table(t("FL.Lab.outcome"), reports, [
      ...(["wins", "losses", "draws"] as const).map((name) => line(name, (report) => report[name])),
      line("rounds", ({ rounds }) => rounds, "number"),
      line("falls", ({ falls }) => falls.party, "number"),
      ...(game === "lua" ? [line("deaths", ({ deaths }) => deaths.party, "number")] : []),
    ]),
    fates: game === "lua" ? [each("fell"), each("died")] : [each("fell")],
    unused: first.unused.map(({ reason, ...names }) => t(`FL.LabTerm.unused.${reason}`, names)),
    chart: chartsOf(reports.map(lengths), t("FL.LabTerm.figure.rounds")),
  };
}

/** One fight of the tier ladder. `side` is 0 under the saved rules, and 1 under the draft. */
export type LadderTask = Task & LadderFight & { side: number };

export function ladderTasks(houses: Houses): LadderTask[] {
  return houses.flatMap((house, side) => ladderFights({}, house).map((fight) => ({ ...fight, house, side })));
}

export function ladderResults(chances: (LadderTask & { report: FightReport })[], houses: Houses): EstimatesView[] {
  const ladders = [...new Set(chances.map(({ side }) => side))].map((side) =>
    chances.filter((one) => one.side === side),
  );
  const entries = houses.flatMap(({ lua }) => lua.tiers);
  return [...new Set(chances.map(({ level }) => level))].map((level) => {
    const rows = [...new Set(chances.map(({ tier }) => tier))].map((tier) =>
      row(
        termLabel("Tier", tier, entries.findLast(({ id }) => id === tier)?.label),
        ladders.map((ladder) => ladder.find((chance) => chance.level === level && chance.tier === tier)?.report.wins),
      ),
    );
    return table(t("FL.Lab.atLevel", { level }), ladders, rows);
  });
}
