/** What the cards of a request, a Teste Estendido and a Teste Oposto show to one reader. */
import { canRead, mayActFor } from "../../cards/access.ts";
import { possibleHelpers } from "../../cards/candidates.ts";
import { isTaskDone, isTaskOver, LINK_ROLES, linkedClock } from "../../cards/clock-links.ts";
import { chanceIn, isPending, showsStreak, sideIn } from "../../cards/request-odds.ts";
import { type Help, type RequestState, settledState, type TestAnswer } from "../../cards/request-state.ts";
import { helpRules } from "../../data/actor/helping.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { RiftTestCard } from "../../data/message/rift-test.ts";
import {
  ExtendedTestCard,
  type OpposedTestCard,
  type Participant,
  type RollRequest,
} from "../../data/message/roll-request.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { percent, signed, t } from "../../platform/i18n.ts";
import { findActor, playersOf } from "../../platform/lookup.ts";
import { testGame } from "../../rolls/test-games.ts";
import { rift } from "../../rules/index.ts";
import { clockLine } from "../../ui/clock.ts";
import { formulaLabel, sumText } from "../../ui/labels.ts";
import { riftRollView } from "./rift-roll.ts";
import { type ClockLineView, formulaFor, resultView, type ResultView } from "./test.ts";
import { testVerdict, type Verdict } from "./verdict.ts";

interface HelpView {
  text: string;
  icon: string;
  tone?: Verdict["tone"];
  /** The dice and the sum, for a tooltip. */
  detail?: string | false;
  spent: boolean;
}

/** Everyone who reads a request learns who has rolled, even when they may not see the result. */
interface AnswerView {
  roller: string;
  result: ResultView | null;
}

interface ParticipantView extends Participant {
  detail: string;
  answer?: AnswerView;
  helps: HelpView[];
  waiting: boolean;
  retry: boolean;
  mayRoll: boolean;
  /** A GM would be rolling in a player's place. */
  forAnother: boolean;
  mayHelp: boolean;
  inCombat: boolean;
}

interface RequestCardView {
  title: string;
  subtitle: string;
  tags: { text: string; tone: string }[];
  rows: ParticipantView[];
  clocks: ClockLineView[];
  helpOff: boolean;
  progress?: string;
  verdict?: Verdict | null;
}

interface ExtendedCardView extends RequestCardView {
  approach?: string;
  streak: { pips: boolean[]; label: string; hinders: boolean } | null;
  isOpen: boolean;
  isBlocked: boolean;
  mayReopen: boolean;
  latest?: AnswerView;
  earlier: AnswerView[];
}

const TASK_LOOKS = {
  lost: { tone: "warn", icon: "fa-ban" },
  done: { tone: "good", icon: "fa-flag-checkered" },
  blocked: { tone: "bad", icon: "fa-lock" },
} as const;

const ATTEMPTS_SHOWN = 30;

function helpView({ card, outcome, usedBy }: Help): HelpView {
  const { name } = card.actor;
  const spent = card.spendsRound;
  if (!canRead(card)) return { text: t("FL.Test.Help.unseen", { name }), icon: "fa-eye-slash", spent };
  const given = usedBy?.voided ? undefined : usedBy?.test.roll.addends.find(({ key }) => key === "help")?.value;
  const bonus = signed(given ?? rift.helpBonus(1, houseRules()));
  const dice = riftRollView(card.roll).dice.flatMap(({ face, kept }) => (kept ? face : []));
  return {
    ...testVerdict({ success: Boolean(outcome.success) }),
    text: t(`FL.Test.Help.${outcome.success ? "success" : "failure"}`, { name, total: outcome.total, bonus }),
    detail: seesNumbersOf(card.actor) && `${dice.join(", ")} · ${sumText(card.roll.addends)}`,
    spent,
  };
}

function answerView({ test, participant, voided }: TestAnswer): AnswerView {
  return { roller: participant.name, result: canRead(test) ? resultView(test, participant.difficulty, voided) : null };
}

function rowView(state: RequestState, participant: Participant): ParticipantView {
  const answer = state.request instanceof ExtendedTestCard ? undefined : state.answerOf(participant);
  const pending = isPending(state, participant);
  const actor = findActor(participant.uuid);
  const helps = state.helps.filter((help) =>
    answer ? help.usedBy === answer : state.helpsFor(participant).includes(help),
  );
  const wasVoided = state.answers.some((one) => one.participant === participant && one.voided && canRead(one.test));
  return {
    ...participant,
    detail: participant.difficulty === null ? "" : t("FL.Test.difficulty", { difficulty: participant.difficulty }),
    answer: answer && answerView(answer),
    helps: helps.map(helpView),
    waiting: pending && !(state.request instanceof ExtendedTestCard),
    retry: pending && wasVoided && !(state.request instanceof ExtendedTestCard),
    mayRoll: pending && actor !== null && mayActFor(participant),
    forAnother: game.user.isGM && actor !== null && playersOf(actor).length > 0,
    mayHelp: pending && possibleHelpers(state, participant).length > 0,
    inCombat: Boolean(helpRules().refusal),
  };
}

function sharedView(
  state: RequestState,
  kind: string,
  rows = state.request.asked.map((participant) => rowView(state, participant)),
): RequestCardView {
  const { request } = state;
  const formula = formulaLabel(request.asked[0] ? state.formulaOf(request.asked[0]) : []);
  const edge = rift.EDGES.find((one) => one === request.edge && one !== "normal");
  const couldHelp = request.asked.some(
    (participant) => isPending(state, participant) && possibleHelpers(state, participant).length,
  );
  return {
    title: request.purpose || formula,
    subtitle: request.purpose ? `${kind} · ${formula}` : kind,
    tags: [
      ...(edge ? [{ text: t(`FL.Edge.${edge}`), tone: edge === "advantage" ? "good" : "bad" }] : []),
      ...(["gm", "blind", "self"].includes(request.mode)
        ? [{ text: t(`FL.Test.modeTag.${request.mode}`), tone: "warn" }]
        : []),
    ],
    rows,
    clocks: LINK_ROLES.flatMap((role) => clockLine(linkedClock(request, role)) ?? []),
    helpOff: couldHelp && Boolean(helpRules().refusal),
  };
}

export function requestView(request: RollRequest): RequestCardView {
  const state = settledState(request);
  const progress = { done: state.standing.length, of: request.asked.length };
  return {
    ...sharedView(state, t(request.actor.uuid ? "FL.Test.Help.request" : "TYPES.ChatMessage.request")),
    progress: progress.of > 1 ? t("FL.Test.answered", progress) : "",
  };
}

function taskVerdict(state: RequestState): Verdict | null {
  const clock = linkedClock(state.request, "progress");
  const isDone = state.request instanceof ExtendedTestCard && isTaskDone(state.request);
  const status = !clock ? "lost" : isDone ? "done" : state.task.status === "blocked" ? "blocked" : null;
  return status && { ...TASK_LOOKS[status], word: t(`FL.Test.Task.${status}`) };
}

export function extendedView(request: ExtendedTestCard): ExtendedCardView {
  const state = settledState(request);
  const { failures, status } = state.task;
  const isOver = isTaskOver(request);
  const [latest, ...earlier] = state.answers.map(answerView).reverse();
  const streak = {
    pips: Array.from({ length: Math.min(request.failureLimit, ATTEMPTS_SHOWN) }, (_, place) => place < failures),
    label: t("FL.Test.Task.streak", { failures, limit: request.failureLimit }),
    hinders: status === "open" && rift.taskDisadvantages(state.task) > 0,
  };
  return {
    ...sharedView(state, t("TYPES.ChatMessage.extendedTest")),
    verdict: taskVerdict(state),
    approach: state.approach?.approach,
    streak: !isOver && (game.user.isGM || request.mode !== "blind") && showsStreak(state) ? streak : null,
    isOpen: !isOver && status === "open",
    isBlocked: !isOver && status === "blocked",
    mayReopen: !isOver && game.user.isGM,
    latest,
    earlier: earlier.slice(0, ATTEMPTS_SHOWN),
  };
}

function opposedVerdict(request: OpposedTestCard, [active, reacting]: (TestAnswer | undefined)[]): Verdict | null {
  if (!active || !reacting || !canRead(active.test) || !canRead(reacting.test)) return null;
  const winner = testGame(request.game).winner(active.outcome, reacting.outcome, request.tieBreak);
  if (winner === "tie") {
    const { name } = reacting.participant;
    return {
      tone: "warn",
      icon: "fa-equals",
      word: t(`FL.Test.Opposed.${request.race ? "deadHeat" : "tie"}`, { name }),
    };
  }
  const { participant, outcome, test } = winner === "active" ? active : reacting;
  const multiplier = winner === "active" && test instanceof RiftTestCard ? test.multiplier : 1;
  const isMultiplied = outcome.triple && multiplier > 1;
  const word = t(`FL.Test.Opposed.${isMultiplied ? "winsMultiplied" : "wins"}`, { name: participant.name, multiplier });
  return { tone: isMultiplied ? "rare" : "good", icon: "fa-trophy", word };
}

export function opposedView(request: OpposedTestCard): RequestCardView {
  const state = settledState(request);
  const answers = request.asked.map((participant) => state.answerOf(participant));
  const rows = request.asked.map((participant, place) => {
    const chance = answers.every(Boolean) ? null : chanceIn(state, participant, sideIn(state, participant));
    const odds = chance === null ? "" : t("FL.Test.Opposed.odds", { chance: percent(chance) });
    const test = answers[place]?.test;
    const formula = formulaFor(participant, test && canRead(test) ? test.formula : participant.formula);
    return { ...rowView(state, participant), detail: [formula, odds].filter(Boolean).join(" · ") };
  });
  const kind = t(request.race ? "FL.Test.Opposed.race" : "TYPES.ChatMessage.opposedTest");
  return {
    ...sharedView(state, kind, rows),
    title: request.purpose || kind,
    subtitle: request.purpose && kind,
    verdict: opposedVerdict(request, answers),
  };
}
