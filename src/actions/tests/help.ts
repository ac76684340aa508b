import { RiftRollPrompt } from "../../apps/rift/roll-prompt.ts";
import { askWho } from "../../apps/tests/who-prompt.ts";
import { post } from "../../chat/post.ts";
import { hasSpentRound, helpTerms, presentRound } from "../../chat/tests/help-terms.ts";
import { riftBeingOf } from "../../data/actor/being.ts";
import type { Asked, Call } from "../../data/message/call.ts";
import { refTo } from "../../data/message/card.ts";
import { HelpCard } from "../../data/message/rift-test.ts";
import { t } from "../../platform/i18n.ts";
import { selectedActors } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { rift } from "../../rules/index.ts";
import { defaultChoice, prepareRoll, rollPrepared } from "../rift/roll.ts";
import { pendingOn } from "./answer.ts";
import { answerAudience } from "./calls.ts";
import { possibleHelpers } from "./cast.ts";

function checkHelp(call: Call, ally: string | undefined, helper?: Actor.Implementation): Asked {
  const { course, asked } = pendingOn(call, ally);
  if (helpTerms().refusal) throw new Refusal("FL.Test.Help.inCombat");
  if (!helper) return asked;
  const { name } = refTo(helper);
  if (!course.acceptsHelp(asked, helper.uuid)) throw new Refusal("FL.Test.Refusal.alreadyHelped", { name });
  if (hasSpentRound(helper)) throw new Refusal("FL.Test.Refusal.roundSpent", { name });
  return asked;
}

/** The selected token, else the user's only character, else whoever they pick. */
async function chooseHelper(call: Call, ally: string | undefined): Promise<Actor.Implementation | null> {
  const { course, asked } = pendingOn(call, ally);
  const helpers = possibleHelpers(course, asked);
  const selected = helpers.filter((actor) => selectedActors().includes(actor));
  const [likeliest, ...others] = selected.length ? selected : helpers;
  if (!likeliest) throw new Refusal("FL.Test.Refusal.noHelper");
  if (!others.length) return likeliest;
  return askWho(helpers, likeliest, { question: "FL.Test.Help.who", verb: "FL.Test.Help.button" });
}

/** R12: tests the helper's own pair against the ally's Dificuldade. */
export async function helpAlly(call: Call, ally: string | undefined, { skipDialog = false } = {}): Promise<void> {
  const { name, difficulty } = checkHelp(call, ally);
  const roller = riftBeingOf(await chooseHelper(call, ally));
  if (!roller || difficulty === null) return;
  const helper = roller.parent;
  checkHelp(call, ally, helper);

  const formula = [rift.FREE, rift.FREE] as const;
  const setup = {
    roller,
    formula,
    purpose: t("FL.Test.Help.title", { name, difficulty }),
    odds: (roll: rift.FlatRoll) => ({
      chance: rift.flatChances({ ...roll, difficulty }).success,
      caption: "FL.Roll.toSucceed",
    }),
  };
  const start = defaultChoice(roller, formula);
  const choice = skipDialog ? start : await new RiftRollPrompt(start, setup).ask();
  if (!choice) return;

  const asked = checkHelp(call, ally, helper);
  const { spendsRound } = helpTerms();
  const { facts, roll } = await rollPrepared(prepareRoll(roller, choice));
  await post(
    HelpCard,
    { actor: refTo(helper), roll: facts, ally: asked.uuid, spendsRound },
    { rolls: [roll], replyTo: call, audience: answerAudience(call, asked, helper) },
  );
  if (spendsRound) await helper.update({ system: { helpedIn: presentRound() } });
}
