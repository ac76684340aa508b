/** Clocks and Contadores, in words. */
import { sum } from "../common/numbers.ts";
import { formatClock } from "../durations/clocks.ts";
import { formatCounter } from "../durations/counters.ts";
import type { Report } from "../playtest/report.ts";
import { type Section, type Sentence, sentenceOf, type Words } from "./words.ts";

const FEW_COUNTERS = 10;
const MOST_NAMED = 4;

export function durationsSection({ clocks, counters }: Report, words: Words): Section {
  const sentences: Sentence[] = [];
  if (clocks.length > MOST_NAMED) sentences.push({ text: words.t("said.manyClocks", { number: clocks.length }) });
  else if (clocks.length > 0) {
    sentences.push({
      text: words.t("said.clocks", { count: clocks.length, names: words.list(clocks.map(({ name }) => name)) }),
    });
  }
  const count = sum(counters.map(({ lengths }) => lengths.length));
  if (count > 0) {
    const mean = sum(counters.flatMap(({ lengths }) => lengths)) / count;
    const expected = sum(counters.map((row) => row.expected * row.lengths.length)) / count;
    const parts = [
      words.t("said.counters", { count, mean, expected }),
      counters.some(({ unfinished }) => unfinished.length > 0) && words.t("said.unfinishedCounters"),
      count < FEW_COUNTERS && words.t("said.fewCounters"),
    ];
    sentences.push(sentenceOf(parts, count < FEW_COUNTERS));
  }
  const tables = [
    ...words.table("clocks", clocks, [
      {
        id: "clock",
        cell: ({ name, kind, size }) => ({
          text: name,
          detail: `${words.translate(`FL.ClockKind.${kind}`)} · ${formatClock(size)}`,
        }),
      },
      words.amounts("filled", clocks, ({ times }) => times),
      { id: "last", cell: ({ at }) => words.moment(at) },
    ]),
    ...words.table("counters", counters, [
      { id: "counter", cell: ({ name, die }) => ({ text: name, detail: formatCounter(die) }) },
      words.amounts("ranOut", counters, ({ lengths }) => lengths.length),
      words.amounts("lasted", counters, ({ mean }) => mean ?? 0, { hasBars: true }),
      words.amounts("expected", counters, ({ expected }) => expected),
      {
        ...words.amounts("unfinished", counters, ({ unfinished }) => unfinished.length),
        cell: ({ unfinished: { length }, unfinished }) =>
          length
            ? { text: words.number(length), detail: words.t("afterRolls", { mean: sum(unfinished) / length }) }
            : "–",
      },
    ]),
  ];
  return { sentences, tables };
}
