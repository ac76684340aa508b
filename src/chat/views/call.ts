/** What the cards of a request, a Teste Estendido and a Teste Oposto show to one reader. */
import { possibleHelpers } from "../../actions/tests/cast.ts";
import { testGame } from "../../actions/tests/games.ts";
import { chanceIn, isPending, showsStreak, sideIn } from "../../actions/tests/situation.ts";
import { ExtendedTestCard, type OpposedTestCard, type Asked, type Call } from "../../data/message/call.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { percent, signed, t } from "../../platform/i18n.ts";
import { findActor, playersOf } from "../../platform/lookup.ts";
import { rift } from "../../rules/index.ts";
import { canRead, mayActFor } from "../access.ts";
import { seesNumbersOf } from "../exchange/secrets.ts";
import { settledCourse, type Answer, type Course, type Help } from "../tests/course.ts";
import { helpTerms } from "../tests/help-terms.ts";
import { TIE_ROLES, tiedClock } from "../tests/stakes.ts";
import { clockLine } from "./clock.ts";
import { riftRollView } from "./rift-roll.ts";
import { sumText } from "./sum.ts";
import { formulaLabel, resultView } from "./test.ts";
import { testVerdict } from "./verdict.ts";

const ATTEMPTS_SHOWN = 30;

function helpView({ card, outcome, usedBy }: Help): object {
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

/** Null for an answer that the reader may not see. */
function answerView({ test, asked, voided }: Answer): object | null {
  return canRead(test) ? resultView(test, asked.difficulty, voided) : null;
}

function rowView(course: Course, asked: Asked): object {
  const answer = course.call instanceof ExtendedTestCard ? undefined : course.answerOf(asked);
  const pending = isPending(course, asked);
  const actor = findActor(asked.uuid);
  const helps = course.helps.filter((help) =>
    answer ? help.usedBy === answer : course.helpsFor(asked).includes(help),
  );
  const wasVoided = course.answers.some((one) => one.asked === asked && one.voided && canRead(one.test));
  return {
    ...asked,
    detail: asked.difficulty === null ? "" : t("FL.Test.difficulty", { difficulty: asked.difficulty }),
    answered: Boolean(answer),
    result: answer && answerView(answer),
    helps: helps.map(helpView),
    waiting: pending && !(course.call instanceof ExtendedTestCard),
    retry: pending && wasVoided && !(course.call instanceof ExtendedTestCard),
    mayRoll: pending && actor && mayActFor(asked),
    forAnother: game.user.isGM && actor && playersOf(actor).length > 0,
    mayHelp: pending && possibleHelpers(course, asked).length > 0,
    inCombat: Boolean(helpTerms().refusal),
  };
}

function sharedView(
  course: Course,
  kind: string,
  rows = course.call.asked.map((asked) => rowView(course, asked)),
): object {
  const { call } = course;
  const formula = formulaLabel(call.asked[0] ? course.formulaOf(call.asked[0]) : []);
  const edge = rift.EDGES.find((one) => one === call.edge && one !== "normal");
  const couldHelp = call.asked.some((asked) => isPending(course, asked) && possibleHelpers(course, asked).length);
  return {
    title: call.purpose || formula,
    subtitle: call.purpose ? `${kind} · ${formula}` : kind,
    tags: [
      ...(edge ? [{ text: t(`FL.Edge.${edge}`), tone: edge === "advantage" ? "good" : "bad" }] : []),
      ...(["gm", "blind", "self"].includes(call.mode)
        ? [{ text: t(`FL.Test.modeTag.${call.mode}`), tone: "warn" }]
        : []),
    ],
    rows,
    clocks: TIE_ROLES.flatMap((role) => clockLine(tiedClock(call, role)) ?? []),
    helpOff: couldHelp && helpTerms().refusal,
  };
}

export function requestView(call: Call): object {
  const course = settledCourse(call);
  const progress = { done: course.standing.length, of: call.asked.length };
  return {
    ...sharedView(course, t(call.actor.uuid ? "FL.Test.Help.plea" : "TYPES.ChatMessage.request")),
    progress: progress.of > 1 ? t("FL.Test.answered", progress) : "",
  };
}

function taskVerdict(course: Course): object | null {
  const clock = tiedClock(course.call, "progress");
  const state = !clock ? "lost" : clock.isFull ? "done" : course.task.status === "blocked" ? "blocked" : null;
  const looks = { lost: ["warn", "fa-ban"], done: ["good", "fa-flag-checkered"], blocked: ["bad", "fa-lock"] };
  return state && { tone: looks[state][0], icon: looks[state][1], word: t(`FL.Test.Task.${state}`) };
}

export function extendedView(call: ExtendedTestCard): object {
  const course = settledCourse(call);
  const { failures, status } = course.task;
  const isOver = tiedClock(call, "progress")?.isFull !== false;
  const [latest, ...earlier] = course.answers.flatMap((answer) => answerView(answer) ?? []).reverse();
  const streak = {
    pips: Array.from({ length: Math.min(call.failureLimit, ATTEMPTS_SHOWN) }, (_, place) => place < failures),
    label: t("FL.Test.Task.streak", { failures, limit: call.failureLimit }),
    hinders: status === "open" && rift.taskDisadvantages(course.task) > 0,
  };
  return {
    ...sharedView(course, t("TYPES.ChatMessage.extendedTest")),
    verdict: taskVerdict(course),
    approach: course.approach?.approach,
    streak: !isOver && (game.user.isGM || call.mode !== "blind") && showsStreak(course) ? streak : null,
    isOpen: !isOver && status === "open",
    isBlocked: !isOver && status === "blocked",
    mayReopen: !isOver && game.user.isGM,
    latest,
    earlier: earlier.slice(0, ATTEMPTS_SHOWN),
  };
}

function opposedVerdict(call: OpposedTestCard, [active, reacting]: (Answer | undefined)[]): object | null {
  if (!active || !reacting || !canRead(active.test) || !canRead(reacting.test)) return null;
  const winner = testGame(call.game).winner(active.outcome, reacting.outcome, call.tieBreak);
  if (winner === "tie") {
    const { name } = reacting.asked;
    return { tone: "warn", icon: "fa-equals", word: t(`FL.Test.Opposed.${call.race ? "deadHeat" : "tie"}`, { name }) };
  }
  const { asked, outcome } = winner === "active" ? active : reacting;
  const doubles = winner === "active" && outcome.triple;
  const word = t(`FL.Test.Opposed.${doubles ? "winsDouble" : "wins"}`, { name: asked.name });
  return { tone: doubles ? "rare" : "good", icon: "fa-trophy", word };
}

export function opposedView(call: OpposedTestCard): object {
  const course = settledCourse(call);
  const answers = call.asked.map((asked) => course.answerOf(asked));
  const rows = call.asked.map((asked, place) => {
    const chance = answers.every(Boolean) ? null : chanceIn(course, asked, sideIn(course, asked));
    const odds = chance === null ? [] : t("FL.Test.Opposed.odds", { chance: percent(chance) });
    const test = answers[place]?.test;
    const formula = formulaLabel(test && canRead(test) ? test.formula : asked.formula);
    return { ...rowView(course, asked), detail: [formula, odds].flat().join(" · ") };
  });
  const kind = t(call.race ? "FL.Test.Opposed.race" : "TYPES.ChatMessage.opposedTest");
  return {
    ...sharedView(course, kind, rows),
    title: call.purpose || kind,
    subtitle: call.purpose && kind,
    verdict: opposedVerdict(call, answers),
  };
}
