/** Posts a target's reaction, in either game. Only the first reaction of each target counts. */
import { postReplies } from "../../cards/post.ts";
import { targetResultsOf, waitingOpponents } from "../../cards/target-results.ts";
import type { FighterData } from "../../data/actor/fighter.ts";
import type { ActionCard, ReactionCard, Target } from "../../data/message/action.ts";
import type { CardClass } from "../../data/message/card.ts";
import { t } from "../../platform/i18n.ts";
import { requireActor } from "../../platform/lookup.ts";
import { asRefusal, notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { announce, type Use } from "./use-ability.ts";

/** A target that has yet to react, and that this user owns. */
export interface Defender<Kind extends FighterData> {
  target: Target;
  fighter: Kind;
}

/** A reaction that has been rolled. `use` is the ability that it uses, if any. */
export interface RolledReaction {
  target: Target;
  facts: object;
  rolls: Roll.Any[];
  use?: Use;
}

type AsKind<Kind> = (actor: Actor.Implementation) => Kind | null;

function defenderFor<Kind extends FighterData>(target: Target, asKind: AsKind<Kind>): Defender<Kind> {
  const fighter = asKind(requireActor(target));
  if (!fighter) throw new Refusal("FL.Refusal.actorGone", { name: target.name });
  requireOwner(fighter.parent);
  return { target, fighter };
}

export function requireWaiting<Kind extends FighterData>(
  action: ActionCard,
  uuid: string | undefined,
  asKind: AsKind<Kind>,
): Defender<Kind> {
  const result = targetResultsOf(action).find(({ target }) => target.uuid === uuid);
  if (!result?.waiting) throw new Refusal("FL.ActionCard.Refusal.answered");
  return defenderFor(result.target, asKind);
}

/**
 * Rolls a reaction for each opponent that has yet to answer. One whose sheet cannot give a roll is named in a warning,
 * and the others go on.
 */
export async function rollForOpponents<Kind extends FighterData>(
  action: ActionCard,
  asKind: AsKind<Kind>,
  roll: (defender: Defender<Kind>) => Promise<RolledReaction>,
): Promise<RolledReaction[]> {
  const rolled: RolledReaction[] = [];
  for (const target of waitingOpponents(targetResultsOf(action))) {
    try {
      rolled.push(await roll(defenderFor(target, asKind)));
    } catch (error) {
      notify("warn", t("FL.ActionCard.fault", { name: target.name, cause: asRefusal(error).message }));
    }
  }
  return rolled;
}

/**
 * Posts reactions in one request, so that the card is drawn again once and not once for each. It checks again who is
 * waiting, because someone else may have answered while a dialog was open.
 */
export async function postReactions(
  action: ActionCard,
  model: CardClass<ReactionCard & { _source: object }>,
  reactions: RolledReaction[],
  /** Dice that are shown along with the reaction that leaves none of the first targets waiting. */
  lastRolls: Roll.Any[] = [],
): Promise<void> {
  const waiting = new Set(targetResultsOf(action).flatMap(({ waiting, target }) => (waiting ? target.uuid : [])));
  const isOwed = (): boolean => action.targets.some(({ uuid }) => waiting.has(uuid));
  const due = reactions.filter(({ target }) => waiting.has(target.uuid));
  if (reactions.length > 0 && due.length === 0) throw new Refusal("FL.ActionCard.Refusal.answered");
  const { reactions: rules } = action;
  const replies = due.map(({ target, facts, rolls, use }) => {
    const { uuid, name, img } = target;
    const isLast = isOwed() && waiting.delete(uuid) && !isOwed();
    const reply = { ...facts, actor: { uuid, name, img }, seal: rules?.sealFor(target), status: use ? "pending" : "" };
    return { facts: reply, rolls: isLast ? [...lastRolls, ...rolls] : rolls };
  });
  const cards = await postReplies(model, action, replies);
  for (const { target, use } of due) {
    const card = use && cards.find(({ actor }) => actor.uuid === target.uuid);
    if (use && card) announce(use, card.parent);
  }
}
