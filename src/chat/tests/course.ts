/** What has become of a call, worked out from its replies in order. A reply that nobody could have made is passed over. */
import { riftBeingOf } from "../../data/actor/being.ts";
import { ExtendedTestCard, isTest, OpposedTestCard, RulingCard } from "../../data/message/call.ts";
import type { Asked, Call, TestCard } from "../../data/message/call.ts";
import type { Card } from "../../data/message/card.ts";
import { HelpCard } from "../../data/message/rift-test.ts";
import type { Outcome } from "../../data/message/test.ts";
import { houseRules, rulesWith } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { durations, refusalOf, rift } from "../../rules/index.ts";
import { mayActFor, wasAccepted, wasAuthentic } from "../access.ts";
import { isRolling } from "../dice-animation.ts";
import { allReplies } from "../thread.ts";

export interface Answer {
  test: TestCard;
  asked: Asked;
  outcome: Outcome;
  voided: boolean;
  /** How many of this roller's answers had been voided before it. */
  retry: number;
  /** R14: the ruling that opened its approach, if that was not the first. */
  approach?: RulingCard;
}

export interface Help {
  card: HelpCard;
  asked: Asked;
  outcome: Outcome;
  usedBy?: Answer;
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
function outcomeOf(card: TestCard | HelpCard, { difficulty }: Asked): Outcome | null {
  return refusalOf(() => card.outcomeAgainst(difficulty)) ? null : card.outcomeAgainst(difficulty);
}

export class Course {
  readonly answers: Answer[] = [];
  readonly helps: Help[] = [];
  approach: RulingCard | undefined;

  constructor(
    readonly call: Call,
    replies = allReplies(call),
  ) {
    for (const reply of replies) {
      if (isTest(reply)) this.#answer(reply);
      else if (reply instanceof HelpCard) this.#help(reply);
      else if (reply instanceof RulingCard) this.#rule(reply);
    }
  }

  /** The answers that count in the present approach. */
  get standing(): Answer[] {
    return this.answers.filter(({ voided, approach }) => !voided && approach === this.approach);
  }

  /** R14: the failures in a row, and whether they have closed the approach. The segments are on the real clock. */
  get task(): rift.TaskState {
    const { call } = this;
    const fresh = { size: durations.CLOCK_SIZES.max, filled: 0, failures: 0, status: "open" } as const;
    if (!(call instanceof ExtendedTestCard)) return fresh;
    const house = rulesWith("rift", { failureLimit: call.failureLimit });
    return this.standing.reduce<rift.TaskState>(
      (task, { outcome }) => rift.advanceTask({ ...task, filled: 0 }, { success: Boolean(outcome.success) }, house),
      fresh,
    );
  }

  answerOf(asked: Asked): Answer | undefined {
    return this.standing.findLast((answer) => answer.asked === asked);
  }

  formulaOf(asked: Asked): string[] {
    return this.approach?.formula ?? asked.formula;
  }

  /** R10: whether a roll keeps what the call fixes. */
  fits(asked: Asked, rolled: readonly string[]): boolean {
    return this.formulaOf(asked).every((slot, place) => slot === rift.FREE || slot === rolled[place]);
  }

  awaits(asked: Asked): boolean {
    return this.call instanceof ExtendedTestCard ? this.task.status === "open" : !this.answerOf(asked);
  }

  /** R12: the helps that wait for someone's next roll. A voided test gives back those that it used. */
  helpsFor(asked: Asked): Help[] {
    return this.helps.filter((help) => help.asked === asked && (!help.usedBy || help.usedBy.voided));
  }

  /** R11, R12: someone else, and once for each test. */
  acceptsHelp(asked: Asked, helper: string): boolean {
    const isNew = helper !== asked.uuid && !this.helpsFor(asked).some(({ card }) => card.actor.uuid === helper);
    return isNew && this.call.game === "rift" && !(this.call instanceof OpposedTestCard) && this.awaits(asked);
  }

  find(uuid: string | undefined): Asked | undefined {
    return this.call.asked.find((asked) => asked.uuid === uuid);
  }

  #answer(test: TestCard): void {
    const asked = this.find(test.actor.uuid);
    const outcome = asked && outcomeOf(test, asked);
    if (!asked || !outcome || !this.awaits(asked) || test.parent.type !== `${this.call.game}Test`) return;
    if (!this.fits(asked, test.formula)) return;
    const retry = this.answers.filter((earlier) => earlier.asked === asked && earlier.voided).length;
    const answer = { test, asked, outcome, voided: false, retry, approach: this.approach };
    for (const help of this.helpsFor(asked)) help.usedBy = answer;
    this.answers.push(answer);
  }

  #help(card: HelpCard): void {
    const asked = this.find(card.ally);
    const outcome = asked && outcomeOf(card, asked);
    const isReal = wasAuthentic(card) && riftBeingOf(findActor(card.actor.uuid));
    if (asked && outcome && isReal && this.acceptsHelp(asked, card.actor.uuid))
      this.helps.push({ card, asked, outcome });
  }

  #rule(ruling: RulingCard): void {
    for (const answer of this.answers) answer.voided ||= voids(ruling, answer.test);
    if (!ruling.voids && ruling.parent.author?.isGM && this.call instanceof ExtendedTestCard) this.approach = ruling;
  }
}

/** The course as far as the reader has seen it: dice still in the air have not happened yet. */
export function settledCourse(call: Call): Course {
  return new Course(
    call,
    allReplies(call).filter((reply) => !isRolling(reply.parent)),
  );
}
