import { AnswerPrompt } from "../../apps/tests/answer-prompt.ts";
import { Course } from "../../chat/tests/course.ts";
import { cardOf } from "../../chat/registry.ts";
import { isCall, RequestCard, type Asked, type Call, type TestCard } from "../../data/message/call.ts";
import { refTo } from "../../data/message/card.ts";
import type { Tie } from "../../data/message/test.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { answerAudience } from "./calls.ts";
import { formulaOf, type Choice } from "./game.ts";
import { testGame } from "./games.ts";
import { isPending, situationIn } from "./situation.ts";

/** A call as it stands now, which may not be as it stood when a dialog opened. Refuses if nothing waits there. */
export function pendingOn(call: Call, uuid: string | undefined): { course: Course; asked: Asked } {
  const current = cardOf(game.messages.get(call.parent.id ?? ""));
  const course = isCall(current) ? new Course(current) : null;
  const asked = course?.find(uuid);
  if (!course || !asked || !isPending(course, asked)) throw new Refusal("FL.Test.Refusal.notPending");
  return { course, asked };
}

/** A test with no clock tied to it asks nothing of the GM's tab. */
export function statusFor({ progress, threat }: Tie): string {
  return progress || threat ? "pending" : "";
}

/** Rolls what a call asks of someone. Resolves to null if the roller backs out. */
export async function answerCall(
  call: Call,
  uuid: string | undefined,
  { skipDialog = false, chosen }: { skipDialog?: boolean; chosen?: Choice } = {},
): Promise<TestCard | null> {
  const rules = testGame(call.game);
  const before = pendingOn(call, uuid);
  const actor = requireActor(before.asked);
  requireOwner(actor);
  const formula = before.course.formulaOf(before.asked);
  const start = chosen ?? { ...rules.defaultChoice(actor, formula), ...(call instanceof RequestCard && call.chosen) };
  const choice = skipDialog ? start : await new AnswerPrompt(start, { call, actor, formula }).ask();
  if (!choice) return null;

  const { course, asked } = pendingOn(call, uuid);
  if (!course.fits(asked, formulaOf(choice))) throw new Refusal("FL.Test.Refusal.approachChanged");
  return rules.roll(
    { actor, choice, situation: situationIn(course, asked, { known: false }) },
    { actor: refTo(actor), difficulty: asked.difficulty, status: statusFor(call.tie) },
    { replyTo: call, audience: answerAudience(call, asked) },
  );
}
