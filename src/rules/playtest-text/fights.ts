/** Fights against their forecasts, in words. */
import { sum } from "../common/numbers.ts";
import type { FightRow } from "../playtest/fights.ts";
import type { Forecasts, Outlook, Simulated } from "../playtest/forecasts.ts";
import { type Cell, type Section, type Sentence, sentenceOf, type Words } from "./words.ts";

const FEW_FIGHTS = 5;

export function fightCell({ name, at, sides }: FightRow, words: Words): Cell {
  return { text: name || words.t("aFight"), detail: `${words.moment(at)} · ${words.t("versus", sides)}` };
}

/** The verdict and the chance to win, or why there is none. It is an ellipsis until it has been simulated. */
export function verdictCell(simulated: Simulated | undefined, words: Words): Cell {
  const { outlook, problem } = simulated ?? {};
  if (problem)
    return { text: words.t("notSimulated"), detail: words.translate(`FL.Error.${problem.code}`, problem.data) };
  if (!outlook) return { text: "…" };
  const text = words.translate(`FL.Forecast.verdict.${outlook.verdict}.name`);
  return { text, detail: words.t("wins", { chance: words.percent(outlook.wins.value) }), share: outlook.wins.value };
}

/** A forecast plays the fight that began, to its end. */
function isComparable({ isAsItBegan, outcome }: FightRow): boolean {
  return isAsItBegan && (outcome === "won" || outcome === "lost");
}

function fightSentences(fights: FightRow[], forecasts: Forecasts, words: Words): Sentence[] {
  const compared = fights.flatMap((fight) => {
    const outlook = forecasts[fight.id]?.played?.outlook;
    return outlook && isComparable(fight) ? { fight, outlook } : [];
  });
  const count = compared.length;
  if (count === 0) return [];
  const actual = (pick: (fight: FightRow) => number): number => sum(compared.map(({ fight }) => pick(fight)));
  const expected = (figure: "wins" | "rounds" | "falls" | "deaths"): number =>
    sum(compared.map(({ outlook }) => outlook[figure].value));
  const won = actual(({ outcome }) => Number(outcome === "won"));
  const parts = [
    count === 1
      ? words.t(won ? "said.won" : "said.lost", { chance: words.percent(expected("wins")) })
      : words.t("said.wins", { won, fights: count, expected: expected("wins") }),
    words.t("said.rounds", {
      count,
      rounds: actual(({ rounds }) => rounds) / count,
      expected: expected("rounds") / count,
    }),
    words.t("said.falls", { falls: actual(({ falls }) => falls), expected: expected("falls") }),
    compared.some(({ fight }) => fight.game === "lua") &&
      words.t("said.deaths", { deaths: actual(({ deaths }) => deaths), expected: expected("deaths") }),
    count < FEW_FIGHTS && words.t("said.fewFights", { count }),
  ];
  return [sentenceOf(parts, count < FEW_FIGHTS)];
}

export function fightsSection(fights: FightRow[], forecasts: Forecasts, words: Words): Section {
  const outlookOf = ({ id }: FightRow): Outlook | undefined => forecasts[id]?.played?.outlook;
  const longest = fights.reduce(
    (most, fight) => Math.max(most, fight.rounds, outlookOf(fight)?.usualRounds[1] ?? 0),
    1,
  );
  const against = (fight: FightRow, figure: "rounds" | "falls" | "deaths"): Cell => {
    const expected = outlookOf(fight)?.[figure].value;
    return {
      text: words.number(fight[figure]),
      detail: expected === undefined ? "" : words.t("forecastOf", { expected }),
    };
  };
  const roundsCell = (fight: FightRow): Cell => {
    const outlook = outlookOf(fight);
    if (!outlook) return against(fight, "rounds");
    const [low, high] = outlook.usualRounds;
    const [expected, actual] = [outlook.rounds.value / longest, fight.rounds / longest];
    return { ...against(fight, "rounds"), gauge: { low: low / longest, high: high / longest, expected, actual } };
  };
  const tables = words.table("fights", fights.toReversed(), [
    { id: "fight", cell: (fight) => fightCell(fight, words) },
    { id: "forecast", cell: ({ id }) => verdictCell(forecasts[id]?.played, words) },
    {
      id: "outcome",
      cell: ({ outcome, isAsItBegan }) => ({
        text: words.t(`outcome.${outcome}`),
        detail: isAsItBegan ? "" : words.t("notAsItBegan"),
        tone: outcome === "won" ? "good" : outcome === "lost" ? "bad" : undefined,
      }),
    },
    { id: "rounds", cell: roundsCell },
    { id: "falls", cell: (fight) => against(fight, "falls") },
    { id: "deaths", cell: (fight) => against(fight, "deaths"), isHidden: fights.every(({ game }) => game === "rift") },
  ]);
  const count = fights.filter((fight) => !isComparable(fight)).length;
  const leftOut = count > 0 ? [{ text: words.t("said.notCompared", { count }) }] : [];
  return { sentences: [...fightSentences(fights, forecasts, words), ...leftOut], tables };
}
