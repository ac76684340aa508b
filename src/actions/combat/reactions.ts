/** Posts a target's reaction, in either game. Only the first reaction of each target counts. */
import { post } from "../../cards/post.ts";
import { targetResultsOf } from "../../cards/target-results.ts";
import type { FighterData } from "../../data/actor/fighter.ts";
import type { ActionCard, ReactionCard, Target } from "../../data/message/action.ts";
import type { CardClass } from "../../data/message/card.ts";
import { requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";

/** Finds a target that has yet to react and that this user owns, or refuses. */
export function requireWaiting<Kind extends FighterData>(
  action: ActionCard,
  uuid: string | undefined,
  asKind: (actor: Actor.Implementation) => Kind | null,
): { target: Target; fighter: Kind } {
  const result = targetResultsOf(action).find(({ target }) => target.uuid === uuid);
  if (!result?.waiting) throw new Refusal("FL.Exchange.Refusal.answered");
  const fighter = asKind(requireActor(result.target));
  if (!fighter) throw new Refusal("FL.Refusal.actorGone", { name: result.target.name });
  requireOwner(fighter.parent);
  return { target: result.target, fighter };
}

/** Checks again, because someone else may have answered while a dialog was open. */
export async function postReaction(
  action: ActionCard,
  fighter: FighterData,
  model: CardClass<ReactionCard & { _source: object }>,
  facts: object,
  rolls: Roll.Any[],
): Promise<void> {
  const { target } = requireWaiting(action, fighter.parent.uuid, () => fighter);
  const { uuid, name, img } = target;
  const reaction = { ...facts, actor: { uuid, name, img }, seal: action.reactions?.sealFor(target) };
  await post(model, reaction, { replyTo: action, rolls });
}
