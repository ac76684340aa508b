import { cardOf } from "../../cards/registry.ts";
import { isPending, situationIn } from "../../cards/request-odds.ts";
import { RequestState } from "../../cards/request-state.ts";
import { refTo } from "../../data/message/card.ts";
import {
  isRollRequest,
  type Participant,
  RequestCard,
  type RollRequest,
  type TestCard,
} from "../../data/message/roll-request.ts";
import type { ClockLink } from "../../data/message/test.ts";
import { AnswerPrompt } from "../../dialogs/checks/answer.ts";
import { callPreHook } from "../../platform/hooks.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { type Choice, formulaOf } from "../../rolls/test-game.ts";
import { testGame } from "../../rolls/test-games.ts";
import { answerAudience } from "./post-request.ts";
import { postTest } from "./post-test.ts";

/**
 * Reads a request again, since it may have changed while a dialog was open. Refuses if it no longer waits for this
 * actor.
 */
export function requirePending(
  request: RollRequest,
  uuid: string | undefined,
): { state: RequestState; participant: Participant } {
  const current = cardOf(game.messages.get(request.parent.id ?? ""));
  const state = isRollRequest(current) ? new RequestState(current) : null;
  const participant = state?.find(uuid);
  if (!state || !participant || !isPending(state, participant)) throw new Refusal("FL.Test.Refusal.notPending");
  return { state, participant };
}

/** A test is pending only if it is linked to a clock, because otherwise the executor has nothing to do. */
export function statusFor({ progress, threat }: ClockLink): string {
  return progress || threat ? "pending" : "";
}

/** Rolls the test that a request asks of an actor. Resolves to null if the user cancels. */
export async function answerRequest(
  request: RollRequest,
  uuid: string | undefined,
  { skipDialog = false } = {},
): Promise<TestCard | null> {
  const rules = testGame(request.game);
  const before = requirePending(request, uuid);
  const actor = requireActor(before.participant);
  requireOwner(actor);
  const formula = before.state.formulaOf(before.participant);
  const start = {
    ...rules.defaultChoice(actor, formula),
    ...(request instanceof RequestCard && request.chosen),
  };
  const choice = skipDialog ? start : await new AnswerPrompt(start, { request, actor, formula }).ask();
  if (!choice || !callPreHook("test", actor, { formula: formulaOf(choice) })) return null;
  return rollAnswer(request, actor, choice);
}

/** Rolls an answer whose choices have been made. */
export function rollAnswer(
  request: RollRequest,
  actor: Actor.Implementation,
  choice: Choice,
): Promise<TestCard | null> {
  const { state, participant } = requirePending(request, actor.uuid);
  if (!state.fits(participant, formulaOf(choice))) throw new Refusal("FL.Test.Refusal.approachChanged");
  return postTest(
    testGame(request.game),
    { actor, choice, situation: situationIn(state, participant, { known: false }) },
    { actor: refTo(actor), difficulty: participant.difficulty, status: statusFor(request.tie) },
    { replyTo: request, audience: answerAudience(request, participant) },
  );
}
