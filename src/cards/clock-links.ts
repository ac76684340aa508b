/** R22: works out how a test moves the clocks that are linked to it. */
import { type ClockData, clockMoveOf, clockOf } from "../data/actor/clock.ts";
import { ExtendedTestCard, isRollRequest, type RollRequest, type TestCard } from "../data/message/roll-request.ts";
import type { ClockLink, Outcome } from "../data/message/test.ts";
import type { ReceiptRef } from "../data/receipts.ts";
import { houseRules } from "../platform/house-rules.ts";
import { findActor } from "../platform/lookup.ts";
import { standingCompletions } from "../rules/durations/clock-count.ts";
import { durations } from "../rules/index.ts";
import { allReplies, firstCardOf } from "./replies.ts";
import { RequestState, voids } from "./request-state.ts";

export const LINKED_KINDS = { progress: "progresso", threat: "ameaca" } as const;
export const LINK_ROLES = ["progress", "threat"] as const;

export interface LinkedTest {
  /** The card that links the clocks. Its author must be allowed to link them. */
  source: RollRequest | TestCard;
  ref: ReceiptRef;
  outcome: Outcome;
  voided: boolean;
}

export function mayLink(
  clock: ClockData,
  role: keyof ClockLink,
  user: User.Implementation | null = game.user,
): boolean {
  return user !== null && clock.kind === LINKED_KINDS[role] && clock.mayBeTiedBy(user);
}

export function linkedClock({ tie, parent }: RollRequest | TestCard, role: keyof ClockLink): ClockData | null {
  const clock = clockOf(findActor(tie[role]));
  return clock && mayLink(clock, role, parent.author) ? clock : null;
}

/** A test together with the card that links its clocks. Null for an answer that does not count. */
export function linkedTestOf(test: TestCard): LinkedTest | null {
  const ref = { message: test.parent, verb: "test" };
  if (!test.replyTo) {
    const voided = allReplies(test).some((reply) => voids(reply, test));
    return { source: test, ref, outcome: test.outcomeAgainst(test.difficulty), voided };
  }
  const source = firstCardOf(test);
  if (!isRollRequest(source)) return null;
  const answer = new RequestState(source).answers.find((one) => one.test.parent === test.parent);
  if (!answer) return null;
  // A request moves a clock once for each roller, even if they delete their answer and roll again.
  const once = { message: source.parent, verb: `${answer.participant.uuid} ${answer.retry}` };
  return { ...answer, source, ref: source instanceof ExtendedTestCard ? ref : once };
}

/** The clock that a test has moved, according to the clock's receipt. */
export function appliedClockMove({ source, ref }: LinkedTest): { clock: ClockData; segments: number } | null {
  for (const role of LINK_ROLES) {
    const clock = clockOf(findActor(source.tie[role]));
    const move = clock && clockMoveOf(clock, ref);
    if (move) return { clock, segments: move.segments };
  }
  return null;
}

/**
 * R14: whether an extended test has completed its clock. That holds after the clock restarts or is emptied, and ends
 * only if the completion is undone, as by voiding a success.
 */
export function isTaskDone(request: ExtendedTestCard): boolean {
  const clock = linkedClock(request, "progress");
  return clock !== null && (clock.isFull || standingCompletions(clock) > (request.completedBefore ?? Infinity));
}

/** Whether an extended test takes no more rolls, because it is done or its clock is gone. */
export function isTaskOver(request: ExtendedTestCard): boolean {
  return !linkedClock(request, "progress") || isTaskDone(request);
}

/**
 * A success that was rolled together with the one that finished the test is still recorded, so that it counts if that
 * one is voided. A clock that was emptied for another use is left alone.
 */
function takesLateSuccess(request: ExtendedTestCard): boolean {
  const clock = linkedClock(request, "progress");
  return clock !== null && (clock.isFull || clock.restarts);
}

/** The clock move that a test has yet to make, if any. */
export function pendingClockMove(test: TestCard): { clock: ClockData; segments: number; ref: ReceiptRef } | null {
  const linked = linkedTestOf(test);
  if (!linked || linked.voided || appliedClockMove(linked)) return null;
  const { source, ref, outcome } = linked;
  if (outcome.success === null) return null;
  if (source instanceof ExtendedTestCard && isTaskOver(source) && !(outcome.success && takesLateSuccess(source))) {
    return null;
  }
  const role = outcome.success ? "progress" : "threat";
  const clock = linkedClock(source, role);
  const segments = durations.tiedSegments({ ...outcome, success: outcome.success }, houseRules())[role];
  return clock && { clock, segments, ref };
}
