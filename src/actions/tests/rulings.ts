import { confirm } from "../../apps/base/confirm.ts";
import { ApproachPrompt } from "../../apps/tests/approach-prompt.ts";
import { post, readersOf } from "../../chat/post.ts";
import { cardOf } from "../../chat/registry.ts";
import { mayVoid } from "../../chat/tests/course.ts";
import { stakesOf } from "../../chat/tests/stakes.ts";
import { isTest, RulingCard, type Call } from "../../data/message/call.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { statusFor } from "./answer.ts";
import { formulaOf } from "./game.ts";
import { testGame } from "./games.ts";

/** R11: the result no longer stands, and any segments that it filled come back. */
export async function voidTest(id = ""): Promise<void> {
  const test = cardOf(game.messages.get(id));
  if (!isTest(test)) return;
  if (!mayVoid(test)) throw new Refusal("FL.Refusal.gmOnly");
  if (!(await confirm("FL.Test.void", t("FL.Test.voidQuestion", { name: test.actor.name })))) return;
  const stakes = stakesOf(test);
  if (!stakes || stakes.voided) return;
  // A player's void always passes through the executor, whose word then outlasts the house rule.
  const facts = game.user.isGM
    ? { voids: id, status: statusFor(stakes.source.tie) }
    : { voids: id, status: "pending", actor: { ...test.actor } };
  await post(RulingCard, facts, { replyTo: stakes.source, audience: readersOf(test) });
}

/** R14: the streak starts again, and the segments stay. */
export async function openApproach(call: Call): Promise<void> {
  requireGM();
  const draft = await new ApproachPrompt(testGame(call.game)).ask();
  if (!draft) return;
  await post(RulingCard, { formula: formulaOf(draft), approach: draft.approach, status: "" }, { replyTo: call });
}
