/** Successes against the odds, in words. */
import { FEW_ROLLS, type Luck, type LuckReport, ROLL_GROUPS } from "../playtest/luck.ts";
import type { Cell, Column, Section, Sentence, Words } from "./words.ts";

/** Average odds outside these limits are called long or short. They are ours, and say nothing of what is right. */
const ODDS = { long: 0.4, short: 0.8 };
const TONES = { lucky: "good", unlucky: "bad", ordinary: undefined, few: undefined } as const;

type Named = Luck & { label: Cell };

function columns(first: string, words: Words): Column<Named>[] {
  return [
    { id: first, cell: ({ label }) => label },
    { id: "successes", cell: ({ successes, rolls }) => words.t("outOf", { part: successes, whole: rolls }) },
    {
      id: "expected",
      cell: ({ expected, rolls }) => ({ text: words.number(expected), detail: words.percent(expected / rolls) }),
    },
    {
      id: "luck",
      cell: ({ verdict, rolls, successes, expected, low, high }) => ({
        text: words.t(`luck.${verdict}`),
        detail: words.t("range", { low, high }),
        tone: TONES[verdict],
        gauge: { low: low / rolls, high: high / rolls, expected: expected / rolls, actual: successes / rolls },
      }),
    },
  ];
}

function luckSentences({ party, groups }: LuckReport, words: Words): Sentence[] {
  const { rolls, successes, expected, low, high, verdict } = party;
  if (rolls === 0) return [];
  const result = words.t("said.rolls", { successes, rolls, expected });
  const judgement = words.t(`said.${verdict}`, { low, high, least: FEW_ROLLS });
  const rules = ROLL_GROUPS.flatMap((group): Sentence[] => {
    const chance = groups[group].expected / groups[group].rolls;
    if (groups[group].verdict === "few" || (chance >= ODDS.long && chance <= ODDS.short)) return [];
    const data = { chance: words.percent(chance), group: words.t(`group.${group}`).toLowerCase() };
    return [{ text: words.t(chance < ODDS.long ? "said.longOdds" : "said.shortOdds", data) }];
  });
  return [{ text: `${result} ${judgement}`, tone: verdict === "few" ? "small" : TONES[verdict] }, ...rules];
}

export function diceSection(luck: LuckReport, words: Words): Section {
  const groups = ROLL_GROUPS.map((id) => ({ ...luck.groups[id], label: { text: words.t(`group.${id}`) } }));
  const bands = luck.bands.map((band) => {
    return {
      ...band,
      label: { text: words.t("range", { low: words.percent(band.from), high: words.percent(band.to) }) },
    };
  });
  const characters = luck.characters.map((one) => ({
    ...one,
    label: { text: one.name, detail: words.t(`side.${one.side}`) },
  }));
  return {
    sentences: luckSentences(luck, words),
    tables: [
      ...words.table(
        "groups",
        groups.filter(({ rolls }) => rolls > 0),
        columns("rolls", words),
      ),
      ...words.table("bands", bands, columns("odds", words)),
      ...words.table("luckOf", characters, columns("character", words)),
    ],
  };
}
