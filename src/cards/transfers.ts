/** Reads hand-overs, rewards and their orders as transfers, and from the receipts how far each has got. */
import { isParty } from "../data/actor/inventory.ts";
import { hasUndone, type Holder, receiptFor, receiptsOf, totalMoved } from "../data/inventory-receipts.ts";
import type { Lot } from "../data/actor/lots.ts";
import type { Card } from "../data/message/card.ts";
import { type HandOverCard, LootOrderCard, type RewardCard } from "../data/message/inventory-cards.ts";
import { t } from "../platform/i18n.ts";
import { derivedId } from "../platform/ids.ts";
import { findActor } from "../platform/lookup.ts";
import { sum } from "../rules/common/numbers.ts";
import { mayActFor } from "./access.ts";
import { repliesTo } from "./replies.ts";

/** An actor or a reward card, which may have been deleted since. */
export interface Place {
  uuid: string;
  name: string;
}

/** Lots that leave one holder and reach another. Both keep a receipt under its `id`. */
export interface Transfer {
  id: string;
  /** The card that asks for it. */
  card: Card;
  from: Place;
  to: Place;
  lots: Lot[];
  /** The transfer that this one takes back. */
  undoes?: Transfer;
}

export function holderAt({ uuid }: Place): Holder | null {
  return findActor(uuid) ?? game.messages.get(uuid.replace(/^ChatMessage\./, "")) ?? null;
}

/** The id covers what moves, so a card that its author edits afterwards has no receipts, and undoes nothing. */
function transfer(card: Card, from: Place, to: Place, lots: Lot[]): Transfer {
  const moved = lots.flatMap(({ key, itemId, amount }) => [key, itemId, amount]);
  return { id: derivedId(card.parent.id ?? "", from.uuid, to.uuid, ...moved), card, from, to, lots };
}

export function reversal(undoes: Transfer, card: Card): Transfer {
  const { id, from, to, lots } = undoes;
  return { id: derivedId(card.parent.id ?? "", id), card, from: to, to: from, lots, undoes };
}

export function hasLeft({ id, from }: Transfer): boolean {
  return receiptFor(holderAt(from), id) !== undefined;
}

export function hasArrived({ id, to }: Transfer): boolean {
  return receiptFor(holderAt(to), id) !== undefined;
}

export function isBack({ id, from }: Transfer): boolean {
  return hasUndone(holderAt(from), id);
}

export function handOverTransfer(card: HandOverCard): Transfer {
  return transfer(card, card.giver, card.receiver, card.lots);
}

/** Anyone who can see the party's sheet may take from its stash. */
export function mayTakeFrom(giver: Pick<Place, "uuid">, user: User.Implementation | null = game.user): boolean {
  const actor = findActor(giver.uuid);
  return mayActFor(giver, user) || Boolean(user && isParty(actor) && actor?.testUserPermission(user, "OBSERVER"));
}

function placeOf({ parent, title }: RewardCard): Place {
  return { uuid: parent.uuid, name: title || t("FL.Reward.title") };
}

/** What brings the carriers' loot onto a reward. */
export function carriedTransfers(reward: RewardCard): Transfer[] {
  return reward.carried.map(({ carrier, lots }) => transfer(reward, carrier, placeOf(reward), lots));
}

/** A reward's lots, with those that are alike as one, each with the amount that is left of it. */
export function lotsLeftOn(reward: RewardCard): Lot[] {
  const receipts = receiptsOf(reward.parent);
  const all = [...reward.carried.flatMap(({ lots }) => lots), ...reward.lots];
  return [...new Map(all.map((lot) => [lot.key, lot])).values()].map((lot) => {
    const offered = sum(reward.lots.map(({ key, amount }) => (key === lot.key ? amount : 0)));
    return { ...lot, itemId: "", amount: Math.max(0, offered + totalMoved(receipts, lot.key)) };
  });
}

/** One for each receiver of a claim or a split. */
export function claimTransfers(reward: RewardCard, order: LootOrderCard): Transfer[] {
  const offered = lotsLeftOn(reward);
  const lots = order.shares.flatMap(({ key, amount }) =>
    offered.filter((lot) => lot.key === key).map((lot) => ({ ...lot, amount })),
  );
  return order.receivers.map((receiver) => transfer(order, placeOf(reward), receiver, lots));
}

export interface Claim {
  order: LootOrderCard;
  transfers: Transfer[];
}

/** The claims and splits that stand, oldest first. */
export function claimsOn(reward: RewardCard): Claim[] {
  return repliesTo(reward, LootOrderCard).flatMap((order) => {
    const transfers = claimTransfers(reward, order).filter((one) => hasLeft(one) && !isBack(one));
    return transfers.length ? { order, transfers } : [];
  });
}

/** Players take back their own click, or give back what they alone received. */
export function mayUndoTransfers(transfers: Transfer[], user: User.Implementation | null = game.user): boolean {
  return user !== null && transfers.every(({ card, to }) => card.parent.author === user || mayActFor(to, user));
}
