/** The buttons of rewards and hand-overs. Each posts an order, which the executor carries out. */
import { mayActFor } from "../../cards/access.ts";
import { post } from "../../cards/post.ts";
import { carriedTransfers, claimsOn, hasArrived, lotsLeftOn } from "../../cards/transfers.ts";
import { currencyIn } from "../../data/inventory-receipts.ts";
import { type Lot, partOf, quantityIn } from "../../data/actor/lots.ts";
import { type ActorRef, type Card, type Facts, refTo } from "../../data/message/card.ts";
import { type HandOverCard, LootOrderCard, type RewardCard } from "../../data/message/inventory-cards.ts";
import { askForReceiver } from "../../dialogs/hand-over.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { sharersOf } from "../../play/inventory/steps.ts";
import { sum } from "../../rules/common/numbers.ts";
import { charactersInPlay, takersAmong, visibleParties } from "./receivers.ts";

/** A player's order is in the name of the first of these actors that they own. */
async function postOrder(first: Card, facts: Facts<LootOrderCard>, involved: readonly ActorRef[]): Promise<void> {
  const own = involved.find((one) => mayActFor(one));
  if (!own && !game.user.isGM) throw new Refusal("FL.Inventory.Refusal.noCharacter");
  const actor = own && !game.user.isGM && { actor: { uuid: own.uuid, name: own.name, img: own.img } };
  await post(LootOrderCard, { ...facts, ...actor }, { replyTo: first });
}

/** The actors that a reward is for. */
export function claimersOf(reward: RewardCard): Actor.Implementation[] {
  const sharers = sharersOf(reward).flatMap(({ uuid }) => findActor(uuid) ?? []);
  return sharers.length ? sharers : charactersInPlay();
}

function requireLeft(reward: RewardCard, key: string | undefined): Lot {
  const lot = lotsLeftOn(reward).find((one) => one.key === key);
  if (!lot?.amount) throw new Refusal("FL.Inventory.Refusal.offersNone", { item: lot?.name ?? "" });
  return lot;
}

/** Takes one item, or asks how many coins. `ask` asks how many items too. */
export async function claim(reward: RewardCard, key: string | undefined, { ask = false } = {}): Promise<void> {
  const lot = requireLeft(reward, key);
  const receivers = takersAmong(claimersOf(reward));
  const most = ask || currencyIn(lot.key) ? quantityIn(lot) : 1;
  const choice = await askForReceiver({ purpose: "take", name: lot.name, receivers, most });
  if (!choice) return;
  const shares = [{ key: lot.key, amount: partOf(lot, choice.quantity).amount }];
  const takers = [refTo(choice.receiver)];
  await postOrder(reward, { verb: "claim", shares, receivers: takers }, takers);
}

/** What each gets of a lot in a split. Only whole items are shared, and the rest stays on the card. */
export function shareOf(reward: RewardCard, { amount, unit }: Lot): number {
  const { length } = sharersOf(reward);
  return length > 1 ? Math.floor(amount / unit / length) : 0;
}

export async function split(reward: RewardCard, key: string | undefined): Promise<void> {
  const lot = requireLeft(reward, key);
  const share = shareOf(reward, lot);
  if (!share) throw new Refusal("FL.Inventory.Refusal.offersLess", { item: lot.name, left: quantityIn(lot) });
  const receivers = sharersOf(reward).map((one) => ({ ...one }));
  await postOrder(
    reward,
    { verb: "split", shares: [{ key: lot.key, amount: share * lot.unit }], receivers },
    receivers,
  );
}

export async function stashRest(reward: RewardCard): Promise<void> {
  const choice = await askForReceiver({ purpose: "take", name: reward.title, receivers: visibleParties(), most: 1 });
  const shares = lotsLeftOn(reward).flatMap(({ key, amount }) => (amount ? { key, amount } : []));
  if (!choice || !shares.length) return;
  await postOrder(
    reward,
    { verb: "claim", shares, receivers: [refTo(choice.receiver)] },
    claimersOf(reward).map(refTo),
  );
}

/** What each carrier would get back: no more than is left, and no more than it gave and has not had back. */
export function returnsOf(reward: RewardCard): { receiver: ActorRef; shares: LootOrderCard["shares"] }[] {
  const left = new Map(lotsLeftOn(reward).map(({ key, amount }) => [key, amount]));
  const claimed = claimsOn(reward).flatMap(({ transfers }) => transfers);
  return carriedTransfers(reward).flatMap((transfer) => {
    const carrier = findActor(transfer.from.uuid);
    if (!carrier || !hasArrived(transfer)) return [];
    const returned = claimed.flatMap(({ to, lots }) => (to.uuid === carrier.uuid ? lots : []));
    const shares = [...new Set(transfer.lots.map(({ key }) => key))].flatMap((key) => {
      const totalIn = (lots: Lot[]): number => sum(lots.map((lot) => (lot.key === key ? lot.amount : 0)));
      const amount = Math.min(left.get(key) ?? 0, totalIn(transfer.lots) - totalIn(returned));
      if (amount <= 0) return [];
      left.set(key, (left.get(key) ?? 0) - amount);
      return { key, amount };
    });
    return shares.length ? { receiver: refTo(carrier), shares } : [];
  });
}

/** The GM's undo of an offer: what nobody has claimed goes back to whoever carried it. */
export async function returnRest(reward: RewardCard): Promise<void> {
  requireGM();
  for (const { receiver, shares } of returnsOf(reward)) {
    await postOrder(reward, { verb: "claim", shares, receivers: [receiver] }, []);
  }
}

export async function undoClaim(reward: RewardCard, id: string | undefined): Promise<void> {
  const order = claimsOn(reward).find((one) => one.order.parent.id === id)?.order;
  if (order) await postOrder(reward, { verb: "undo", undoes: id }, [order.actor, ...order.receivers]);
}

/** `accept` lets the receiver's owner finish a hand-over while no GM is online. */
export function answerHandOver(card: HandOverCard, verb: "accept" | "undo"): Promise<void> {
  return postOrder(card, { verb }, [card.actor, card.receiver]);
}
