/** Works out the modifiers that a roll request puts on a participant's test, and that participant's odds. */
import { helpRules } from "../data/actor/helping.ts";
import { seesNumbersOf } from "../data/actor/secrets.ts";
import { RiftTestCard } from "../data/message/rift-test.ts";
import { ExtendedTestCard, OpposedTestCard, type Participant } from "../data/message/roll-request.ts";
import { findActor } from "../platform/lookup.ts";
import type { PairOrSkill, Roller, Side, Situation, TestGame } from "../rolls/test-game.ts";
import { testGame } from "../rolls/test-games.ts";
import { rift } from "../rules/index.ts";
import { canRead } from "./access.ts";
import { isTaskOver } from "./clock-links.ts";
import type { RequestState } from "./request-state.ts";

export function isPending(state: RequestState, participant: Participant): boolean {
  const { request } = state;
  return state.awaits(participant) && !(request instanceof ExtendedTestCard && isTaskOver(request));
}

/** Whether the reader may see the failures in a row, which requires that they can read each of those rolls. */
export function showsStreak(state: RequestState): boolean {
  return state.standing.every(({ test }) => canRead(test));
}

/**
 * With `known`, blind helps and failures are left out, so that a dialog does not reveal them. They still count in the
 * roll.
 */
export function situationIn(state: RequestState, participant: Participant, { known }: { known: boolean }): Situation {
  const { request } = state;
  const edge = rift.edgeSources(rift.EDGES.find((one) => one === request.edge) ?? "normal");
  const streak = known && !showsStreak(state) ? 0 : rift.taskDisadvantages(state.task);
  const helps = state.helpsFor(participant).filter(({ card, outcome }) => outcome.success && (!known || canRead(card)));
  const situation = {
    ...edge,
    disadvantages: edge.disadvantages + streak,
    helps: helpRules().refusal ? 0 : helps.length,
  };
  const rival = request instanceof OpposedTestCard && request.asked.find((other) => other !== participant);
  if (!rival) return situation;
  const side = participant === request.asked[0] ? "active" : "reacting";
  // Both sides roll the same dice, even if the rules change between their rolls.
  const rolled = state.answerOf(rival)?.test;
  const dice = rolled instanceof RiftTestCard ? rolled.roll.dice : undefined;
  return { ...situation, dice, opposed: { side, rival: findActor(rival.uuid), rivalFormula: rival.formula } };
}

/** Someone who has yet to choose is taken to roll the best that their formula allows, with no Traço. */
export function likelyRoller(
  rules: TestGame,
  actor: Actor.Implementation,
  formula: PairOrSkill,
  situation: Situation,
): Roller {
  return { actor, choice: rules.defaultChoice(actor, formula), situation };
}

/** The situation of one side of an opposed test that has not been posted yet. */
export function opposing(actor: Actor.Implementation, formula: PairOrSkill, side: Side): Situation {
  return { opposed: { side, rival: actor, rivalFormula: formula } };
}

/**
 * One side of an opposed test: its roll if the reader may see it, else the roll that it is likely to make. Null if that
 * would take numbers that the reader may not know.
 */
export function sideIn(state: RequestState, participant: Participant | undefined): Roller | rift.Score | null {
  const answer = participant && state.answerOf(participant);
  if (answer && canRead(answer.test)) return answer.outcome;
  const actor = findActor(participant?.uuid);
  if (!participant || !actor || !seesNumbersOf(actor)) return null;
  return likelyRoller(
    testGame(state.request.game),
    actor,
    participant.formula,
    situationIn(state, participant, { known: true }),
  );
}

/** The exact chance that a side succeeds or wins, as far as the reader can tell. */
export function chanceIn(
  state: RequestState,
  participant: Participant,
  own: Roller | rift.Score | null,
): number | null {
  const { request } = state;
  const rules = testGame(request.game);
  if (!own) return null;
  if (!(request instanceof OpposedTestCard)) {
    return participant.difficulty === null || "total" in own ? null : rules.chance(own, participant.difficulty);
  }
  const other = sideIn(
    state,
    request.asked.find((one) => one !== participant),
  );
  if (!other) return null;
  if (participant === request.asked[0]) return rules.opposedChances(own, other, request.tieBreak).active;
  return rules.opposedChances(other, own, request.tieBreak).reacting;
}
