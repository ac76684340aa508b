/** What a call imposes on someone's roll, and their odds. */
import { canRead } from "../../chat/access.ts";
import type { Course } from "../../chat/tests/course.ts";
import { helpTerms } from "../../chat/tests/help-terms.ts";
import { tiedClock } from "../../chat/tests/stakes.ts";
import { ExtendedTestCard, OpposedTestCard, type Asked } from "../../data/message/call.ts";
import { findActor } from "../../platform/lookup.ts";
import { rift } from "../../rules/index.ts";
import type { Formula, Roller, Side, Situation, TestGame } from "./game.ts";
import { testGame } from "./games.ts";

export function isPending(course: Course, asked: Asked): boolean {
  const { call } = course;
  return course.awaits(asked) && !(call instanceof ExtendedTestCard && tiedClock(call, "progress")?.isFull !== false);
}

/** Whether the reader may know the failure streak, which follows from every roll in it. */
export function showsStreak(course: Course): boolean {
  return course.standing.every(({ test }) => canRead(test));
}

/** With `known`, only what the reader may know: a blind help or failure still counts, but no dialog tells of it. */
export function situationIn(course: Course, asked: Asked, { known }: { known: boolean }): Situation {
  const { call } = course;
  const edge = rift.edgeSources(rift.EDGES.find((one) => one === call.edge) ?? "normal");
  const streak = known && !showsStreak(course) ? 0 : rift.taskDisadvantages(course.task);
  const helps = course.helpsFor(asked).filter(({ card, outcome }) => outcome.success && (!known || canRead(card)));
  const situation = {
    ...edge,
    disadvantages: edge.disadvantages + streak,
    helps: helpTerms().refusal ? 0 : helps.length,
  };
  const rival = call instanceof OpposedTestCard && call.asked.find((other) => other !== asked);
  if (!rival) return situation;
  const side = asked === call.asked[0] ? "active" : "reacting";
  return { ...situation, opposed: { side, rival: findActor(rival.uuid), rivalFormula: rival.formula } };
}

/** Someone who has yet to choose is taken to roll the best that their formula allows, with no Traço. */
export function likelyRoller(
  rules: TestGame,
  actor: Actor.Implementation,
  formula: Formula,
  situation: Situation,
): Roller {
  return { actor, choice: rules.defaultChoice(actor, formula), situation };
}

/** Both sides of an opposed test that has not been posted. */
export function opposing(actor: Actor.Implementation, formula: Formula, side: Side): Situation {
  return { opposed: { side, rival: actor, rivalFormula: formula } };
}

/** One side of an opposed test: its roll if the reader may see it, else the roll that it is likely to make. */
export function sideIn(course: Course, asked: Asked | undefined): Roller | rift.Score | null {
  const answer = asked && course.answerOf(asked);
  if (answer && canRead(answer.test)) return answer.outcome;
  const actor = findActor(asked?.uuid);
  if (!asked || !actor) return null;
  return likelyRoller(testGame(course.call.game), actor, asked.formula, situationIn(course, asked, { known: true }));
}

/** The exact chance that a side succeeds or wins, as far as the reader can tell. */
export function chanceIn(course: Course, asked: Asked, own: Roller | rift.Score | null): number | null {
  const { call } = course;
  const rules = testGame(call.game);
  if (!own) return null;
  if (!(call instanceof OpposedTestCard)) {
    return asked.difficulty === null || "total" in own ? null : rules.chance(own, asked.difficulty);
  }
  const other = sideIn(
    course,
    call.asked.find((one) => one !== asked),
  );
  if (!other) return null;
  if (asked === call.asked[0]) return rules.opposedChances(own, other, call.tieBreak).active;
  return rules.opposedChances(other, own, call.tieBreak).reacting;
}
