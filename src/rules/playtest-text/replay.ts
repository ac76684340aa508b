/** A replay under a draft, in words. */
import { sum } from "../common/numbers.ts";
import { marginOf } from "../lab/statistics.ts";
import type { FightRow } from "../playtest/fights.ts";
import type { Forecasts } from "../playtest/forecasts.ts";
import { FEW_ROLLS } from "../playtest/luck.ts";
import type { Why } from "../playtest/reach.ts";
import type { Judgement } from "../playtest/rejudge.ts";
import type { RollReplay } from "../playtest/replay.ts";
import { fightCell, verdictCell } from "./fights.ts";
import { type Cell, type Column, type Section, type Sentence, sentenceOf, type Words } from "./words.ts";

function rollSentences({ judged, skipped, reversals, changes }: RollReplay, words: Words): Sentence[] {
  const sentences: Sentence[] = [];
  if (judged > 0 && changes.some(({ rolls }) => rolls === null)) {
    const favouring = (helps: boolean): number => reversals.filter(({ helpsParty }) => helpsParty === helps).length;
    const parts = [
      words.t("said.reversed", { count: reversals.length, judged }),
      reversals.length > 0 && words.t("said.favour", { gained: favouring(true), lost: favouring(false) }),
      judged < FEW_ROLLS && words.t("said.fewReplayed"),
    ];
    sentences.push(sentenceOf(parts, judged < FEW_ROLLS));
  } else if (judged > 0) sentences.push({ text: words.t("said.noRollChanges") });
  if (skipped > 0) sentences.push({ text: words.t("said.skipped", { count: skipped }), tone: "small" });
  return sentences;
}

function fightSentences(fights: FightRow[], forecasts: Forecasts, words: Words): Sentence[] {
  const pairs = fights.flatMap(({ id }) => {
    const [played, draft] = [forecasts[id]?.played?.outlook, forecasts[id]?.draft?.outlook];
    return played && draft ? { played, draft } : [];
  });
  const count = pairs.length;
  if (count === 0) return [];
  const mean = (under: "played" | "draft", figure: "wins" | "rounds"): number =>
    sum(pairs.map((pair) => pair[under][figure].value)) / count;
  const wins = { wins: words.percent(mean("played", "wins")), draftWins: words.percent(mean("draft", "wins")) };
  const rounds = { rounds: mean("played", "rounds"), draftRounds: mean("draft", "rounds") };
  const margins = pairs.flatMap(({ played, draft }) => [marginOf(played.wins), marginOf(draft.wins)]);
  // Every fight is simulated from one seed, so their errors are not taken to cancel out.
  const isUnclear = Math.abs(mean("draft", "wins") - mean("played", "wins")) <= sum(margins) / count;
  const result = words.t("said.resimulated", { count, ...wins, ...rounds });
  return [sentenceOf([result, isUnclear && words.t("said.winsWithinMargin")])];
}

export function replaySection(replay: RollReplay, fights: FightRow[], forecasts: Forecasts, words: Words): Section {
  const { changes, reversals } = replay;
  if (changes.length === 0) return { sentences: [{ text: words.t("said.sameRules") }], tables: [] };
  const settingOf = (path: string): string => words.translate(`FL.House.setting.${path}.label`);
  const lost = changes.filter((change) => change.rolls && change.fights).map(({ path }) => settingOf(path));
  const reachCell = (why: Why | null): Cell =>
    why ? { text: words.t("notReplayed"), detail: words.t(`why.${why}`) } : { text: words.t("replayed"), tone: "good" };
  const judgementCell = ({ total, target, success }: Judgement): Cell => ({
    text: words.t(success ? "success" : "failure"),
    detail: words.t("totalAgainst", { total, target }),
    tone: success ? "good" : "bad",
  });
  const moved = (figure: "rounds" | "falls" | "deaths"): Column<FightRow> => ({
    id: figure,
    cell: ({ id }) => {
      const [played, draft] = [forecasts[id]?.played?.outlook?.[figure], forecasts[id]?.draft?.outlook?.[figure]];
      if (!played || !draft) return "–";
      const isClear = draft.low > played.high || draft.high < played.low;
      const text = `${words.number(played.value)} → ${words.number(draft.value)}`;
      return { text, detail: isClear ? "" : words.t("withinMargin") };
    },
  });
  const replayed = changes.some((change) => !change.fights) ? fights.filter(({ id }) => forecasts[id]?.draft) : [];
  return {
    sentences: [
      ...rollSentences(replay, words),
      ...fightSentences(replayed, forecasts, words),
      ...(lost.length
        ? [{ text: words.t("said.notReplayed", { names: words.list(lost) }), tone: "small" } as const]
        : []),
    ],
    tables: [
      ...words.table("changes", changes, [
        { id: "setting", cell: ({ path }) => settingOf(path) },
        { id: "sameFaces", cell: ({ rolls }) => reachCell(rolls) },
        { id: "simulated", cell: (change) => reachCell(change.fights) },
      ]),
      ...words.table("resimulated", replayed.toReversed(), [
        { id: "fight", cell: (fight) => fightCell(fight, words) },
        { id: "asPlayed", cell: ({ id }) => verdictCell(forecasts[id]?.played, words) },
        { id: "underDraft", cell: ({ id }) => verdictCell(forecasts[id]?.draft, words) },
        moved("rounds"),
        moved("falls"),
        { ...moved("deaths"), isHidden: replayed.every(({ game }) => game === "rift") },
      ]),
      ...words.table("reversals", reversals.toReversed(), [
        { id: "character", cell: ({ name, at }) => ({ text: name, detail: words.moment(at) }) },
        {
          id: "roll",
          cell: ({ kind, ability, faces }) => ({ text: ability || words.t(`kind.${kind}`), detail: faces.join(" ") }),
        },
        { id: "asPlayed", cell: ({ played }) => judgementCell(played) },
        { id: "underDraft", cell: ({ draft }) => judgementCell(draft) },
      ]),
    ],
  };
}
