/** The buttons that every action card has. Each posts an order, which the executor carries out. */
import { mayActFor } from "../../cards/access.ts";
import { appliedTo, canApply, mayUndo } from "../../cards/applied.ts";
import { post } from "../../cards/post.ts";
import { digestOf, type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import { type ActionCard, type ApplyVerb, OrderCard, type Verb } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import { pickActors } from "../../dialogs/pick-actors.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { notify, requireGM } from "../../platform/refusal.ts";
import { requireFighter } from "../../play/combat/changes.ts";
import { candidatesFor, targetsFrom } from "../../rolls/targets.ts";
import { withDefenders } from "./use-ability.ts";

type Named = Pick<TargetResult, "target" | "outcomes">;

async function postOrder(action: ActionCard, verb: Verb, results: Named[], id?: string): Promise<void> {
  const targets = results.map(({ target }) => target);
  const parties = [action.actor, ...targets, ...action.targets];
  const own = game.user.isGM ? undefined : parties.find((party) => mayActFor(party));
  const facts = {
    ...(own && { actor: { uuid: own.uuid, name: own.name, img: own.img } }),
    ...((verb === "target" || verb === "release") && { status: "" }),
    verb,
    targets,
    seen: results.flatMap(({ outcomes }) => outcomes.map(digestOf)),
    automatic: id !== undefined,
  };
  await post(OrderCard, facts, { replyTo: action, id });
}

/** The result of the named target, or of all targets if none is named. */
function resultsNamed(action: ActionCard, uuid: string | undefined): TargetResult[] {
  return targetResultsOf(action).filter(({ target }) => uuid === undefined || target.uuid === uuid);
}

export async function apply(action: ActionCard, verb: ApplyVerb, uuid?: string): Promise<void> {
  const results = resultsNamed(action, uuid).filter((result) => canApply(action, result, verb));
  if (results.length) await postOrder(action, verb, results);
}

/** The executor's own order, which is posted once for these targets. With none, it is for the abilities' own results. */
export function applyUnasked(action: ActionCard, results: TargetResult[]): Promise<void> {
  const id = derivedId(action.parent.id ?? "", "apply", ...results.map(({ target }) => target.uuid));
  return postOrder(action, "apply", results, id);
}

/** Applies what the abilities of a card do for their users and to the scene, and nothing for its targets. */
export function applyOwnResults(action: ActionCard): Promise<void> {
  return postOrder(action, "apply", []);
}

export async function undo(action: ActionCard, uuid?: string): Promise<void> {
  const isAllowed = ({ target }: TargetResult): boolean => appliedTo(action, target.uuid).every((one) => mayUndo(one));
  const named = resultsNamed(action, uuid);
  const [refused] = named.filter((result) => !isAllowed(result));
  const allowed = named.filter(isAllowed);
  if (refused) notify("info", t("FL.ActionCard.Refusal.gmUndoes", { name: refused.target.name }));
  if (allowed.length > 0 || !refused) await postOrder(action, "undo", allowed);
}

export function release(action: ActionCard, uuid?: string): Promise<void> {
  return postOrder(action, "release", resultsNamed(action, uuid));
}

export async function addTargets(action: ActionCard): Promise<void> {
  const source = requireFighter(action.actor);
  const taken = targetResultsOf(action).map(({ target }) => target.uuid);
  if (action.reactions) taken.push(action.actor.uuid);
  const offered = candidatesFor(source).filter(({ fighter }) => !taken.includes(fighter.parent.uuid));
  const chosen = await pickActors(offered, { purpose: "addTargets", source });
  if (!chosen) return;
  const targets = targetsFrom(source, chosen);
  const { parent: message } = action;
  const before = { whisper: message.whisper.flatMap((id) => id ?? []), blind: message.blind };
  const { whisper } = withDefenders(before, action.reactions ? targets : []);
  if (whisper.length > before.whisper.length && message.isOwner) await message.update({ whisper });
  await postOrder(
    action,
    "target",
    targets.map((target) => ({ target, outcomes: [] })),
  );
}

/** The GM undoes what a card did by itself, such as the start of a turn, or applies it again. */
export async function orderAsGM(card: Card, verb: "apply" | "undo"): Promise<void> {
  requireGM();
  await post(OrderCard, { verb }, { replyTo: card });
}
