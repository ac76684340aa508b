/** Giving items and coins to another actor. Each posts a card, which the executor carries out. */
import { type Audience, audienceOf, post } from "../../cards/post.ts";
import { mayTakeFrom } from "../../cards/transfers.ts";
import { coinsOf, currenciesOf, isParty } from "../../data/actor/inventory.ts";
import { knowledgeOf } from "../../data/actor/secrets.ts";
import { checkQuantity } from "../../data/item/loot.ts";
import { asHeldNow, coinLot, itemLot, type Lot, partOf, quantityIn } from "../../data/actor/lots.ts";
import { refTo } from "../../data/message/card.ts";
import { HandOverCard } from "../../data/message/inventory-cards.ts";
import { askForReceiver } from "../../dialogs/hand-over.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { findActor, playersOf, targetedTokens } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { checkLot, requireRoom } from "../../play/inventory/transfer.ts";
import { charactersInPlay, takersAmong, visibleParties } from "./receivers.ts";

type Actor = Actor.Implementation;
type Posted = Promise<ChatMessage.Implementation | null>;

/** What is left out is asked for. With `skipDialog`, the quantity is all of it. */
export interface HandOverOptions {
  to?: Actor | undefined;
  quantity?: number | undefined;
  skipDialog?: boolean | undefined;
}

/** What passes between the GM's own actors is the GM's secret. A private card still reaches both sides. */
function audienceFor(sides: Actor[]): Audience {
  const isPlayers = sides.some((actor) => actor.hasPlayerOwner || isParty(actor));
  if (isPlayers && audienceOf().whisper.length === 0) return audienceOf();
  const readers = [...game.users.filter(({ isGM }) => isGM), ...sides.flatMap(playersOf)];
  return { whisper: [...new Set(readers.map(({ id }) => id))], blind: false };
}

/** Whether the user takes from a stash for a character of their own, and does not give to someone else. */
export function takesFrom(giver: Actor): boolean {
  return isParty(giver) && !game.user.isGM;
}

/** A giver chooses among those targeted, the characters and the party. */
function receiversFrom(giver: Actor): Actor[] {
  if (takesFrom(giver)) return takersAmong(charactersInPlay());
  const targeted = targetedTokens().flatMap(({ actor }) => (actor && knowledgeOf(actor) !== "nothing" ? actor : []));
  return [...new Set([...targeted, ...charactersInPlay(), ...visibleParties()])].filter((actor) => actor !== giver);
}

async function handOver(giver: Actor, held: Lot, { to, quantity, skipDialog }: HandOverOptions): Posted {
  const { name } = refTo(giver);
  if (!mayTakeFrom(giver)) requireOwner(giver);
  if (to?.uuid === giver.uuid) throw new Refusal("FL.Inventory.Refusal.toItself", { name });
  const most = quantityIn(held);
  if (quantity !== undefined) checkQuantity(quantity, held.name, { min: 1 });
  if (most < (quantity ?? 1)) {
    throw new Refusal(`FL.Inventory.Refusal.has${most ? "Less" : "None"}`, { name, item: held.name, left: most });
  }
  checkLot(held);
  const fixed = quantity ?? (skipDialog ? most : undefined);
  const choice = await askForReceiver({
    purpose: takesFrom(giver) ? "take" : "give",
    name: held.name,
    receivers: to ? [to] : receiversFrom(giver),
    most: fixed ? 1 : most,
  });
  if (!choice) return null;
  const { receiver } = choice;
  const lots = [partOf(asHeldNow(held, giver), fixed ?? choice.quantity)];
  const sides = { giver: refTo(giver), receiver: refTo(receiver) };
  requireRoom(receiver, sides.receiver.name, lots);
  if (!giver.isOwner) requireOwner(receiver);
  const facts = { actor: takesFrom(giver) && receiver.isOwner ? sides.receiver : sides.giver, ...sides, lots };
  return (await post(HandOverCard, facts, { audience: audienceFor([giver, receiver]) }))?.parent ?? null;
}

export async function handOverItem(item: Item.Implementation, options: HandOverOptions = {}): Posted {
  const giver = findActor(item.actor?.uuid);
  if (!giver) throw new Refusal("FL.Refusal.notAnItem", { value: item.name });
  return handOver(giver, itemLot(item), options);
}

export async function handOverCoins(giver: Actor, currency: string, options: HandOverOptions = {}): Posted {
  const known = currenciesOf(giver);
  if (!known.includes(currency)) {
    throw new Refusal("FL.Inventory.Refusal.noCurrency", { value: currency, options: known.join(", ") });
  }
  return handOver(giver, coinLot(currency, coinsOf(giver, currency), gameOf(giver.type)), options);
}
