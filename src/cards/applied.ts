/** Reads from the actors' receipts what an action card has done, and decides who may apply or undo it. */
import { fighterOf } from "../data/actor/fighter.ts";
import type { ActorOutcome, OrderCard, Target } from "../data/message/action.ts";
import type { Card } from "../data/message/card.ts";
import { createdAt, type Receipt, receiptOf, type ReceiptRef } from "../data/receipts.ts";
import { findActor } from "../platform/lookup.ts";
import { mayActFor } from "./access.ts";

type MaybeUser = User.Implementation | null;

/** Names the receipt for an action's result on one target. That target and the attacker may each hold one. */
export function targetReceiptRef(action: Card, targetUuid: string): ReceiptRef {
  return { message: action.parent, verb: `blow ${targetUuid}` };
}

/** Names the receipt for the Vida that the damage done in one target's result drains. */
export function drainReceiptRef(action: Card, targetUuid: string): ReceiptRef {
  return { message: action.parent, verb: `drain ${targetUuid}` };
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

export function isStanding(receipt: Receipt | undefined): receipt is Receipt {
  return receipt?.undone === false;
}

/** A change that stands, and the actor who holds its receipt. */
export interface Applied {
  uuid: string;
  ref: ReceiptRef;
  receipt: Receipt;
}

export function standingOn(uuids: readonly string[], ref: ReceiptRef): Applied[] {
  return [...new Set(uuids)].flatMap((uuid) => {
    const receipt = receiptOn(uuid, ref);
    return isStanding(receipt) ? { uuid, ref, receipt } : [];
  });
}

/** What stands of the result for one target. */
export function appliedTo(action: Card, targetUuid: string): Applied[] {
  return standingOn([targetUuid, action.actor.uuid], targetReceiptRef(action, targetUuid));
}

/** The user whose click, or whose card, last wrote a receipt. Unknown once that message is deleted. */
export function authorOf({ by }: Receipt): User.Implementation | undefined {
  return game.messages.get(by)?.author ?? undefined;
}

/**
 * The user whose rights decide what an order may do with a card. The executor's automatic order has only those of the
 * card's own author, so a player's card is checked as if that player had clicked.
 */
export function askerOf(card: Card, order?: OrderCard): MaybeUser {
  const isClick = order && !(order.automatic && order.parent.author?.isGM);
  return (isClick ? order : card).parent.author;
}

/**
 * The receiver's owner may apply an outcome whole, halved or as healing. The dealer's owner may apply it whole or
 * halved.
 */
export function mayApply(verb: string, outcome: ActorOutcome, user: MaybeUser = game.user): boolean {
  const { source, victim, damage, healing, rests } = outcome;
  if (rests) return verb === "apply" && Boolean(user?.isGM);
  if (verb === "heal") return damage !== null && mayActFor(victim, user);
  const fits = verb === "apply" || (verb === "half" && (damage ?? healing) !== null);
  return fits && (mayActFor(victim, user) || mayActFor(source.actor, user));
}

/** Whether a result has something left to apply, to actors that still exist and still keep receipts this old. */
export function canApply(
  action: Card,
  { target, outcomes }: { target: Target; outcomes: ActorOutcome[] },
  verb = "apply",
): boolean {
  const ref = targetReceiptRef(action, target.uuid);
  const isOpen = ({ victim: { uuid } }: ActorOutcome): boolean =>
    findActor(uuid) !== null && !isExpired(action, uuid) && !isStanding(receiptOn(uuid, ref));
  const [first] = outcomes;
  return first !== undefined && mayApply(verb, first) && (verb === "apply" ? outcomes.some(isOpen) : isOpen(first));
}

/** Players may take back only their own click, and never one that has left someone at 0 Vida. */
export function mayUndo({ uuid, receipt }: Applied, user: MaybeUser = game.user): boolean {
  if (!user || user.isGM) return user !== null;
  const fighter = fighterOf(findActor(uuid));
  const raises = fighter?.vidaPool.value === 0 && (receipt.amounts.vida ?? 0) < 0;
  return authorOf(receipt) === user && !raises;
}
