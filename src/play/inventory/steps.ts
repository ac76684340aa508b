/** The executor's steps for hand-overs, rewards and their orders. It checks here who may ask for what. */
import { mayActFor, wasAuthentic } from "../../cards/access.ts";
import { cardOf, type Step } from "../../cards/registry.ts";
import { firstCardOf } from "../../cards/replies.ts";
import { carriedTransfers, claimTransfers, handOverTransfer, hasLeft, mayTakeFrom } from "../../cards/transfers.ts";
import { mayUndoTransfers, reversal, type Transfer } from "../../cards/transfers.ts";
import { isParty } from "../../data/actor/inventory.ts";
import { HandOverCard, LootOrderCard, RewardCard } from "../../data/message/inventory-cards.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { arrivalStep, transferSteps } from "./transfer.ts";

export function handOverSteps(card: HandOverCard): Step[] {
  const { giver, receiver, parent } = card;
  const transfer = handOverTransfer(card);
  if (giver.uuid === receiver.uuid) throw new Refusal("FL.Inventory.Refusal.toItself", { name: giver.name });
  if (!hasLeft(transfer) && !mayTakeFrom(giver, parent.author)) {
    throw new Refusal("FL.Refusal.notOwner", { name: giver.name });
  }
  return transferSteps(transfer);
}

function requireGMs({ parent }: RewardCard): void {
  if (!parent.author?.isGM) throw new Refusal("FL.Refusal.gmOnly");
}

export function rewardSteps(reward: RewardCard): Step[] {
  requireGMs(reward);
  return carriedTransfers(reward).flatMap((transfer) => transferSteps(transfer));
}

/** Whether a user may claim from a reward for an actor: one of their own that it is for, or the party. */
function mayClaimFor(reward: RewardCard, { uuid }: { uuid: string }, user: User.Implementation | null): boolean {
  if (user?.isGM || isParty(findActor(uuid))) return true;
  const sharers = sharersOf(reward);
  return mayActFor({ uuid }, user) && (!sharers.length || sharers.some((one) => one.uuid === uuid));
}

/** Those who share in a split: the recipients that still exist. */
export function sharersOf({ recipients }: RewardCard): RewardCard["recipients"] {
  return recipients.filter(({ uuid }) => findActor(uuid));
}

function claimSteps(reward: RewardCard, order: LootOrderCard): Step[] {
  const { verb, receivers, actor, parent } = order;
  const transfers = claimTransfers(reward, order);
  if (!transfers.some(hasLeft)) {
    const claimers = verb === "split" ? [actor] : receivers;
    const stranger = claimers.find((one) => !mayClaimFor(reward, one, parent.author));
    if (stranger) throw new Refusal("FL.Inventory.Refusal.notFor", { name: stranger.name });
    const uuids = (named: { uuid: string }[]): string => named.map(({ uuid }) => uuid).join();
    if (verb === "split" && uuids(receivers) !== uuids(sharersOf(reward))) {
      throw new Refusal("FL.Inventory.Refusal.sharersChanged");
    }
  }
  return transfers.flatMap((transfer) => transferSteps(transfer, transfers));
}

function undoSteps(transfers: Transfer[], order: LootOrderCard): Step[] {
  if (!mayUndoTransfers(transfers, order.parent.author)) throw new Refusal("FL.Inventory.Refusal.notYours");
  return transfers.flatMap((transfer) => transferSteps(reversal(transfer, order)));
}

export function lootOrderSteps(order: LootOrderCard): Step[] {
  const first = firstCardOf(order);
  if (first instanceof HandOverCard && wasAuthentic(first)) {
    const transfer = handOverTransfer(first);
    return order.verb === "undo" ? undoSteps([transfer], order) : [arrivalStep(transfer)];
  }
  if (!(first instanceof RewardCard)) throw new Refusal("FL.ActionCard.Refusal.cardGone");
  requireGMs(first);
  if (order.verb !== "undo") return claimSteps(first, order);
  const claim = cardOf(game.messages.get(order.undoes));
  if (!(claim instanceof LootOrderCard)) throw new Refusal("FL.ActionCard.Refusal.cardGone");
  return undoSteps(claimTransfers(first, claim).filter(hasLeft), order);
}
