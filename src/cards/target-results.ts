/** Works out what an action card does to each target, from the card and its replies. */
import { fighterOf } from "../data/actor/fighter.ts";
import { type ActionCard, type Effect, OrderCard, type ReactionCard, type Target } from "../data/message/action.ts";
import type { Card } from "../data/message/card.ts";
import { createdAt, type Receipt, receiptOf, type ReceiptRef } from "../data/receipts.ts";
import { derivedId } from "../platform/ids.ts";
import { findActor } from "../platform/lookup.ts";
import { mayActFor } from "./access.ts";
import { readersOf } from "./post.ts";
import { allReplies } from "./replies.ts";

/** What an action does to one target. */
export interface TargetResult<Reaction extends ReactionCard = ReactionCard> {
  target: Target;
  reaction?: Reaction;
  /** True while the target has yet to react. */
  waiting: boolean;
  /** True if the action card was edited after the reaction. The action then has no effect on this target. */
  edited: boolean;
  effect: Effect | null;
}

/** Only someone who was shown a card could have pressed its buttons. */
export function couldReplyTo(action: Card, { parent: { author } }: Card): boolean {
  const { whisper } = readersOf(action);
  return !author || author.isGM || !whisper.length || whisper.includes(author.id);
}

export function targetResultsOf<Reaction extends ReactionCard>(action: ActionCard<Reaction>): TargetResult<Reaction>[] {
  const { reactions } = action;
  const parts = new Map<string, { target: Target; reaction?: Reaction }>();
  const add = (target: Target): unknown => parts.has(target.uuid) || parts.set(target.uuid, { target });
  action.targets.forEach(add);
  for (const reply of allReplies(action)) {
    if (!couldReplyTo(action, reply)) continue;
    const part = parts.get(reply.actor.uuid);
    if (reactions?.accepts(reply) && part && reply.status !== "refused") part.reaction ??= reply;
    if (!(reply instanceof OrderCard) || !mayChooseTargets(action, reply)) continue;
    if (reply.verb === "target") reply.targets.forEach(add);
    if (reply.verb !== "release") continue;
    for (const { uuid } of reply.targets)
      if (!parts.get(uuid)?.reaction && !appliedTo(action, uuid)) parts.delete(uuid);
  }
  return [...parts.values()].map(({ target, reaction }) => {
    const edited = reaction !== undefined && reaction.seal !== reactions?.sealFor(target);
    const waiting = reactions !== undefined && !reaction;
    return {
      target,
      reaction,
      waiting,
      edited,
      effect: edited || waiting ? null : action.effectOn(target, reaction),
    };
  });
}

/** Only the action's author, or someone who owns its actor, may add or remove targets. */
function mayChooseTargets(action: Card, order: OrderCard): boolean {
  const { author } = order.parent;
  return author === action.parent.author || mayActFor(action.actor, author);
}

/** Names the receipt for an action's result on one target. After a lost clash, the attacker holds that receipt. */
export function targetReceiptRef(action: Card, targetUuid: string): ReceiptRef {
  return { message: action.parent, verb: `blow ${targetUuid}` };
}

export function costReceiptRef(card: Card): ReceiptRef {
  return { message: card.parent, verb: "cost" };
}

/** Whether a card is so old that an actor may have dropped its receipts. */
export function isExpired(card: Card, uuid: string): boolean {
  return createdAt(card.parent) <= (fighterOf(findActor(uuid))?.receiptsDroppedUntil ?? -1);
}

/** An actor's receipt for a change, whether it stands or was undone. */
export function receiptOn(uuid: string, ref: ReceiptRef): Receipt | undefined {
  const fighter = fighterOf(findActor(uuid));
  return fighter && createdAt(ref.message) > fighter.receiptsDroppedUntil ? receiptOf(fighter, ref) : undefined;
}

/** The applied result for one target, and who holds its receipt: that target or, after a lost clash, the attacker. */
export function appliedTo(action: Card, targetUuid: string): { uuid: string; receipt: Receipt } | undefined {
  for (const uuid of [targetUuid, action.actor.uuid]) {
    const receipt = receiptOn(uuid, targetReceiptRef(action, targetUuid));
    if (receipt && !receipt.undone) return { uuid, receipt };
  }
  return undefined;
}

export function digestOf({ kind, victim, sum, condition }: Effect): string {
  return derivedId(kind, victim.uuid, sum?.total ?? "", JSON.stringify(condition ?? null));
}

type MaybeUser = User.Implementation | null;

/**
 * The receiver's owner may apply an effect whole, halved or as healing. The dealer's owner may apply it whole or
 * halved.
 */
export function mayApply(verb: string, { kind, source, victim }: Effect, user: MaybeUser = game.user): boolean {
  if (kind === "rest") return verb === "apply" && Boolean(user?.isGM);
  if (verb === "heal") return kind === "damage" && mayActFor(victim, user);
  return (verb === "apply" || verb === "half") && (mayActFor(victim, user) || mayActFor(source.actor, user));
}

export function mayUndo(applied: { uuid: string; receipt: Receipt }, user: MaybeUser = game.user): boolean {
  return mayActFor(applied, user) || (user !== null && game.messages.get(applied.receipt.by)?.author === user);
}

/** The targets that have yet to react, that this user owns and that no player owns. */
export function waitingOpponents(action: ActionCard): TargetResult[] {
  return targetResultsOf(action).filter(({ waiting, target }) => {
    const actor = findActor(target.uuid);
    return waiting && actor?.isOwner && !actor.hasPlayerOwner;
  });
}

export function canApply(action: ActionCard, { target, effect }: TargetResult, verb = "apply"): boolean {
  return effect !== null && mayApply(verb, effect) && !appliedTo(action, target.uuid);
}
