/** R22: what a test does to the clocks tied to it, and R11: taking that back. */
import { moveClockOnce, takeBackMove } from "../../actions/clocks/move-clock.ts";
import { clockOf, type ClockData } from "../../data/actor/clock.ts";
import {
  ExtendedTestCard,
  isCall,
  isTest,
  type Call,
  type RulingCard,
  type TestCard,
} from "../../data/message/call.ts";
import type { Outcome, Tie } from "../../data/message/test.ts";
import { receiptKey, type Deed } from "../../data/receipts.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { durations } from "../../rules/index.ts";
import { cardOf, type Step } from "../registry.ts";
import { allReplies, firstCardOf } from "../thread.ts";
import { Course, mayVoid, voids } from "./course.ts";

export const TIED_KINDS = { progress: "progresso", threat: "ameaca" } as const;
export const TIE_ROLES = ["progress", "threat"] as const;

export interface Stakes {
  /** The card that ties the clocks, and whose author must be allowed to. */
  source: Call | TestCard;
  deed: Deed;
  outcome: Outcome;
  voided: boolean;
}

export function mayTie(clock: ClockData, role: keyof Tie, user: User.Implementation | null = game.user): boolean {
  return user !== null && clock.kind === TIED_KINDS[role] && clock.mayBeTiedBy(user);
}

export function tiedClock({ tie, parent }: Call | TestCard, role: keyof Tie): ClockData | null {
  const clock = clockOf(findActor(tie[role]));
  return clock && mayTie(clock, role, parent.author) ? clock : null;
}

/** Null for an answer that does not count. */
export function stakesOf(test: TestCard): Stakes | null {
  const deed = { message: test.parent, verb: "test" };
  if (!test.replyTo) {
    const voided = allReplies(test).some((reply) => voids(reply, test));
    return { source: test, deed, outcome: test.outcomeAgainst(test.difficulty), voided };
  }
  const source = firstCardOf(test);
  if (!isCall(source)) return null;
  const answer = new Course(source).answers.find((one) => one.test.parent === test.parent);
  if (!answer) return null;
  // A request moves a clock once for each roller, even if they delete their answer and roll again.
  const once = { message: source.parent, verb: `${answer.asked.uuid} ${answer.retry}` };
  return { ...answer, source, deed: source instanceof ExtendedTestCard ? deed : once };
}

/** The clock that a test has moved, by its receipt, whatever has become of the tie since. */
export function movedBy({ source, deed }: Stakes): { clock: ClockData; segments: number } | null {
  for (const role of TIE_ROLES) {
    const clock = clockOf(findActor(source.tie[role]));
    const receipt = clock?.receipts[receiptKey(clock, deed)];
    if (clock && receipt) return { clock, segments: receipt.undone ? 0 : (receipt.amounts.segments ?? 0) };
  }
  return null;
}

/** The move that a test still owes. */
export function owedBy(test: TestCard): { clock: ClockData; segments: number; deed: Deed } | null {
  const stakes = stakesOf(test);
  if (!stakes || stakes.voided || movedBy(stakes)) return null;
  const { source, deed, outcome } = stakes;
  if (outcome.success === null) return null;
  if (source instanceof ExtendedTestCard && tiedClock(source, "progress")?.isFull !== false) return null;
  const role = outcome.success ? "progress" : "threat";
  const clock = tiedClock(source, role);
  const segments = durations.tiedSegments({ ...outcome, success: outcome.success }, houseRules())[role];
  return clock && { clock, segments, deed };
}

function stepOn(clock: ClockData, change: () => Promise<unknown>): Step[] {
  return [{ changes: clock.parent, run: () => change().then(() => undefined) }];
}

export function testSteps(test: TestCard): Step[] {
  const owed = owedBy(test);
  if (!owed) return [];
  const name = test.parent.whisper.length ? "" : test.actor.name;
  return stepOn(owed.clock, () => moveClockOnce(owed.clock, owed.deed, owed.segments, { by: "test", name }));
}

export function rulingSteps(ruling: RulingCard): Step[] {
  const test = cardOf(game.messages.get(ruling.voids));
  if (!ruling.parent.author?.isGM && !(isTest(test) && mayVoid(test, ruling.parent.author))) {
    throw new Refusal("FL.Refusal.gmOnly");
  }
  const stakes = isTest(test) ? stakesOf(test) : null;
  const moved = stakes?.voided && movedBy(stakes);
  return moved ? stepOn(moved.clock, () => takeBackMove(moved.clock, stakes.deed)) : [];
}
