/** The report's line charts, which the lab's code lays out. */
import { t } from "../../platform/i18n.ts";
import { range, sum } from "../../rules/common/numbers.ts";
import type { FightRow } from "../../rules/playtest/fights.ts";
import type { LuckReport } from "../../rules/playtest/luck.ts";
import { SIDES } from "../../rules/playtest/record.ts";
import { chartsOf, type ChartView } from "../lab/chart.ts";

export interface TitledChart {
  title: string;
  note: string;
  chart: ChartView;
}

function titled(id: string, x: number[], lines: Record<string, number[]>): TitledChart[] {
  const series = Object.entries(lines).map(([line, values]) => {
    return { id: line, key: `FL.Playtest.chart.${id}.${line}`, data: {}, values };
  });
  const chart = chartsOf([{ id, unit: "number", data: {}, x, series }], t(`FL.Playtest.chart.${id}.x`));
  return [{ title: t(`FL.Playtest.chart.${id}.title`), note: t(`FL.Playtest.chart.${id}.note`), chart }];
}

export function luckChart({ course: { successes, expected } }: LuckReport): TitledChart[] {
  if (successes.length < 2) return [];
  return titled("luck", range(0, successes.length), { successes: [0, ...successes], expected: [0, ...expected] });
}

/** For each round, the mean over the fights that lasted that long. */
export function damageChart(fights: readonly FightRow[]): TitledChart[] {
  const rounds = range(
    1,
    fights.reduce((most, fight) => Math.max(most, fight.rounds), 0),
  );
  if (rounds.length < 2) return [];
  const lines = SIDES.map((side) => [
    side,
    rounds.map((round) => {
      const amounts = fights.flatMap(({ damage }) => damage[side][round - 1] ?? []);
      return sum(amounts) / amounts.length;
    }),
  ]);
  return titled("damage", rounds, Object.fromEntries(lines));
}
