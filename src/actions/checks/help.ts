import { possibleHelpers } from "../../cards/candidates.ts";
import { post } from "../../cards/post.ts";
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { hasSpentRound, helpRules, presentRound } from "../../data/actor/helping.ts";
import { refTo } from "../../data/message/card.ts";
import { HelpCard } from "../../data/message/rift-test.ts";
import type { Participant, RollRequest } from "../../data/message/roll-request.ts";
import { RiftRollPrompt } from "../../dialogs/rift-roll.ts";
import { askWho } from "../../dialogs/who.ts";
import { callPreHook, callResultHook } from "../../platform/hooks.ts";
import { t } from "../../platform/i18n.ts";
import { selectedActors } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { defaultChoice, prepareRoll, rollPrepared } from "../../rolls/rift-roll.ts";
import { rift } from "../../rules/index.ts";
import { requirePending } from "./answer.ts";
import { answerAudience } from "./post-request.ts";

function checkHelp(request: RollRequest, ally: string | undefined, helper?: Actor.Implementation): Participant {
  const { state, participant } = requirePending(request, ally);
  if (helpRules().refusal) throw new Refusal("FL.Test.Help.inCombat");
  if (!helper) return participant;
  const { name } = refTo(helper);
  if (!state.acceptsHelp(participant, helper.uuid)) throw new Refusal("FL.Test.Refusal.alreadyHelped", { name });
  if (hasSpentRound(helper)) throw new Refusal("FL.Test.Refusal.roundSpent", { name });
  return participant;
}

/** Picks the helper: the selected token, or the user's only character. With several, it asks. */
async function chooseHelper(request: RollRequest, ally: string | undefined): Promise<Actor.Implementation | null> {
  const { state, participant } = requirePending(request, ally);
  const helpers = possibleHelpers(state, participant);
  const selected = helpers.filter((actor) => selectedActors().includes(actor));
  const [likeliest, ...others] = selected.length ? selected : helpers;
  if (!likeliest) throw new Refusal("FL.Test.Refusal.noHelper");
  if (!others.length) return likeliest;
  return askWho(helpers, likeliest, { question: "FL.Test.Help.who", verb: "FL.Test.Help.button" });
}

/** R12: tests the helper's own pair against the ally's Dificuldade. */
export async function helpAlly(
  request: RollRequest,
  ally: string | undefined,
  { skipDialog = false } = {},
): Promise<void> {
  const { name, difficulty } = checkHelp(request, ally);
  const roller = riftFighterOf(await chooseHelper(request, ally));
  if (!roller || difficulty === null) return;
  const helper = roller.parent;
  checkHelp(request, ally, helper);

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

  const participant = checkHelp(request, ally, helper);
  if (!callPreHook("test", helper, { formula: [choice.first, choice.second] })) return;
  const { spendsRound } = helpRules();
  const { facts, roll } = await rollPrepared(prepareRoll(roller, choice));
  const card = await post(
    HelpCard,
    { actor: refTo(helper), roll: facts, ally: participant.uuid, spendsRound },
    { rolls: [roll], replyTo: request, audience: answerAudience(request, participant, helper) },
  );
  if (spendsRound) await helper.update({ system: { helpedIn: presentRound() } });
  if (card) callResultHook("test", helper, card.parent);
}
