import { linkedTestOf } from "../../cards/clock-links.ts";
import { post, readersOf } from "../../cards/post.ts";
import { cardOf } from "../../cards/registry.ts";
import { mayVoid } from "../../cards/request-state.ts";
import { isTest, type RollRequest, RulingCard } from "../../data/message/roll-request.ts";
import { ApproachPrompt } from "../../dialogs/checks/approach.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { formulaOf } from "../../rolls/test-game.ts";
import { testGame } from "../../rolls/test-games.ts";
import { statusFor } from "./answer.ts";

/** R11: the result no longer stands, and any segments that it filled come back. */
export async function voidTest(id = ""): Promise<void> {
  const test = cardOf(game.messages.get(id));
  if (!isTest(test)) return;
  if (!mayVoid(test)) throw new Refusal("FL.Refusal.gmOnly");
  if (!(await confirm("FL.Test.void", t("FL.Test.voidQuestion", { name: test.actor.name })))) return;
  const linked = linkedTestOf(test);
  if (!linked || linked.voided) return;
  // A player's void is checked by the executor, so that it still counts if the house rule that allowed it changes.
  const facts = game.user.isGM
    ? { voids: id, status: statusFor(linked.source.tie) }
    : { voids: id, status: "pending", actor: { ...test.actor } };
  await post(RulingCard, facts, { replyTo: linked.source, audience: readersOf(test) });
}

/** R14: opens a new approach, which resets the failures in a row and keeps the clock's segments. */
export async function openApproach(request: RollRequest): Promise<void> {
  requireGM();
  const draft = await new ApproachPrompt(testGame(request.game)).ask();
  if (!draft) return;
  await post(RulingCard, { formula: formulaOf(draft), approach: draft.approach, status: "" }, { replyTo: request });
}
