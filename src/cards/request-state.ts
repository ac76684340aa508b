/**
 * Works out the state of a roll request from its replies, in order. A reply that the buttons could not have made is
 * ignored.
 */
import { riftFighterOf } from "../data/actor/fighter.ts";
import type { Card } from "../data/message/card.ts";
import { HelpCard } from "../data/message/rift-test.ts";
import {
  ExtendedTestCard,
  isTest,
  OpposedTestCard,
  type Participant,
  type RollRequest,
  RulingCard,
  type TestCard,
} from "../data/message/roll-request.ts";
import type { Outcome } from "../data/message/test.ts";
import { houseRules, rulesWith } from "../platform/house-rules.ts";
import { findActor } from "../platform/lookup.ts";
import { durations, refusalOf, rift } from "../rules/index.ts";
import { mayActFor, wasAccepted, wasAuthentic } from "./access.ts";
import { isRolling } from "./dice-animation.ts";
import { allReplies } from "./replies.ts";

export interface TestAnswer {
  test: TestCard;
  participant: Participant;
  outcome: Outcome;
  voided: boolean;
  /** How many of this roller's answers had been voided before it. */
  retry: number;
  /** R14: the ruling that opened its approach, if that was not the first. */
  approach?: RulingCard;
}

export interface Help {
  card: HelpCard;
  participant: Participant;
  outcome: Outcome;
  usedBy?: TestAnswer;
}

/** R11: only the GM, unless the table lets rollers void their own tests. */
export function mayVoid(test: TestCard, user: User.Implementation | null = game.user): boolean {
  return rift.mayVoid({ isGm: Boolean(user?.isGM), isRoller: mayActFor(test.actor, user) }, houseRules());
}

/** A void that was allowed when it was made stands, whatever the house rules say later. */
export function voids(reply: Card, test: TestCard): boolean {
  if (!(reply instanceof RulingCard) || reply.voids !== test.parent.id || reply.status === "refused") return false;
  return mayVoid(test, reply.parent.author) || wasAccepted(reply);
}

/** Null when the dice are impossible. */
function outcomeOf(card: TestCard | HelpCard, { difficulty }: Participant): Outcome | null {
  return refusalOf(() => card.outcomeAgainst(difficulty)) ? null : card.outcomeAgainst(difficulty);
}

export class RequestState {
  readonly answers: TestAnswer[] = [];
  readonly helps: Help[] = [];
  approach: RulingCard | undefined;

  constructor(
    readonly request: RollRequest,
    replies = allReplies(request),
  ) {
    for (const reply of replies) {
      if (isTest(reply)) this.#answer(reply);
      else if (reply instanceof HelpCard) this.#help(reply);
      else if (reply instanceof RulingCard) this.#rule(reply);
    }
  }

  /** The answers that count in the present approach. */
  get standing(): TestAnswer[] {
    return this.answers.filter(({ voided, approach }) => !voided && approach === this.approach);
  }

  /** R14: the failures in a row, and whether they have closed the approach. The segments are on the real clock. */
  get task(): rift.TaskState {
    const { request } = this;
    const fresh = { size: durations.CLOCK_SIZES.max, filled: 0, failures: 0, status: "open" } as const;
    if (!(request instanceof ExtendedTestCard)) return fresh;
    const house = rulesWith("rift", { failureLimit: request.failureLimit });
    return this.standing.reduce<rift.TaskState>(
      (task, { outcome }) => rift.advanceTask({ ...task, filled: 0 }, { success: Boolean(outcome.success) }, house),
      fresh,
    );
  }

  answerOf(participant: Participant): TestAnswer | undefined {
    return this.standing.findLast((answer) => answer.participant === participant);
  }

  formulaOf(participant: Participant): string[] {
    return this.approach?.formula ?? participant.formula;
  }

  /** R10: whether a roll uses the attributes or the skill that the request fixes. */
  fits(participant: Participant, rolled: readonly string[]): boolean {
    return this.formulaOf(participant).every((slot, place) => slot === rift.FREE || slot === rolled[place]);
  }

  awaits(participant: Participant): boolean {
    return this.request instanceof ExtendedTestCard ? this.task.status === "open" : !this.answerOf(participant);
  }

  /** R12: the helps that wait for someone's next roll. A voided test gives back those that it used. */
  helpsFor(participant: Participant): Help[] {
    return this.helps.filter((help) => help.participant === participant && (!help.usedBy || help.usedBy.voided));
  }

  /** R11, R12: a helper must be someone else, and may help once with each test. */
  acceptsHelp(participant: Participant, helper: string): boolean {
    const isNew =
      helper !== participant.uuid && !this.helpsFor(participant).some(({ card }) => card.actor.uuid === helper);
    return (
      isNew && this.request.game === "rift" && !(this.request instanceof OpposedTestCard) && this.awaits(participant)
    );
  }

  find(uuid: string | undefined): Participant | undefined {
    return this.request.asked.find((participant) => participant.uuid === uuid);
  }

  #answer(test: TestCard): void {
    const participant = this.find(test.actor.uuid);
    const outcome = participant && outcomeOf(test, participant);
    if (!participant || !outcome || !this.awaits(participant) || test.parent.type !== `${this.request.game}Test`)
      return;
    if (!this.fits(participant, test.formula)) return;
    const retry = this.answers.filter((earlier) => earlier.participant === participant && earlier.voided).length;
    const answer = { test, participant, outcome, voided: false, retry, approach: this.approach };
    for (const help of this.helpsFor(participant)) help.usedBy = answer;
    this.answers.push(answer);
  }

  #help(card: HelpCard): void {
    const participant = this.find(card.ally);
    const outcome = participant && outcomeOf(card, participant);
    const isReal = wasAuthentic(card) && riftFighterOf(findActor(card.actor.uuid));
    if (participant && outcome && isReal && this.acceptsHelp(participant, card.actor.uuid))
      this.helps.push({ card, participant, outcome });
  }

  #rule(ruling: RulingCard): void {
    for (const answer of this.answers) answer.voided ||= voids(ruling, answer.test);
    if (!ruling.voids && ruling.parent.author?.isGM && this.request instanceof ExtendedTestCard) this.approach = ruling;
  }
}

/** The state of a request without the replies whose 3D dice are still rolling. */
export function settledState(request: RollRequest): RequestState {
  return new RequestState(
    request,
    allReplies(request).filter((reply) => !isRolling(reply.parent)),
  );
}
