/** The GM offers loot on a card. */
import { audienceOf, post } from "../../cards/post.ts";
import { isDefeated } from "../../data/actor/defeat.ts";
import { hasInventory, listedCurrencies } from "../../data/actor/inventory.ts";
import { partyMembers } from "../../data/actor/parties.ts";
import { currencyIn } from "../../data/inventory-receipts.ts";
import { checkQuantity, MAX_QUANTITY } from "../../data/item/loot.ts";
import { asHeldNow, coinLot, lootOn, type Lot, partOf, quantityIn } from "../../data/actor/lots.ts";
import { refTo } from "../../data/message/card.ts";
import { RewardCard } from "../../data/message/inventory-cards.ts";
import { lineFor, type RewardDraft, type RewardLine, RewardPrompt } from "../../dialogs/reward.ts";
import { currentGame } from "../../platform/game-choice.ts";
import { callPreHook, callResultHook } from "../../platform/hooks.ts";
import { findActor, findDocument } from "../../platform/lookup.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { currentScene } from "../../platform/scene.ts";
import { checkLot } from "../../play/inventory/transfer.ts";
import { isRecord } from "../../rules/house/overrides.ts";
import { actorFrom, type ActorOrUuid } from "../macro-arguments.ts";
import { charactersInPlay } from "./receivers.ts";

type Actor = Actor.Implementation;
type Posted = Promise<ChatMessage.Implementation | null>;
type GivenItem = Item.Implementation | Item.CreateData | string;

export interface Reward {
  title?: string;
  /** Items, UUIDs or item data, of which copies are offered. */
  items?: readonly (GivenItem | { item: GivenItem; quantity: number })[];
  /** Coins by currency id. */
  currency?: Readonly<Record<string, number>>;
  /** Actors whose inventory moves to the card. */
  from?: readonly ActorOrUuid[];
  /** By default, the default party's members or else the players' characters. */
  recipients?: readonly ActorOrUuid[];
}

async function itemFrom(given: GivenItem): Promise<Item.Implementation> {
  if (given instanceof Item) return given;
  const isData = typeof given !== "string" && isRecord(given) && Item.TYPES.some((type) => type === given.type);
  const item = isData ? new Item.implementation(given) : await findDocument(String(given));
  if (!(item instanceof Item)) throw new Refusal("FL.Inventory.Refusal.noItem", { value: String(given) });
  return item;
}

async function itemLine(entry: NonNullable<Reward["items"]>[number]): Promise<RewardLine> {
  const isCounted = typeof entry === "object" && entry !== null && "item" in entry;
  return isCounted ? lineFor(await itemFrom(entry.item), entry.quantity) : lineFor(await itemFrom(entry));
}

function coinLines(currency: NonNullable<Reward["currency"]>): RewardLine[] {
  const listed = listedCurrencies(currentGame());
  const value = Object.keys(currency).find((id) => !listed.includes(id));
  if (value !== undefined) throw new Refusal("FL.Inventory.Refusal.noCurrency", { value, options: listed.join(", ") });
  return listed.map((id) => ({ lot: coinLot(id, 0, currentGame()), quantity: currency[id] ?? 0, carrier: null }));
}

function holdersFrom(given: readonly ActorOrUuid[]): Actor[] {
  const actors = [...new Set([given].flat().map(actorFrom))];
  const unfit = actors.find((actor) => !hasInventory(actor));
  if (unfit) throw new Refusal("FL.Refusal.wrongActor", { name: unfit.name });
  return actors;
}

async function draftOf({ title = "", items = [], currency = {}, from = [], recipients }: Reward): Promise<RewardDraft> {
  const carried = holdersFrom(from).flatMap((actor) =>
    lootOn(actor).map((lot) => ({ lot, quantity: quantityIn(lot), carrier: refTo(actor) })),
  );
  const lines = [...carried, ...(await Promise.all([items].flat().map(itemLine))), ...coinLines(currency)];
  for (const { lot, quantity } of lines) checkQuantity(quantity, lot.name, { max: MAX_QUANTITY });
  const chosen = recipients ? holdersFrom(recipients) : partyMembers();
  const listed = [...new Set([...chosen, ...charactersInPlay()])];
  return {
    title: String(title),
    lines,
    recipients: listed.map((actor) => ({ ...refTo(actor), chosen: chosen.includes(actor) })),
  };
}

function lotOf({ lot, quantity, carrier }: RewardLine): Lot {
  if (carrier) return partOf(asHeldNow(lot, findActor(carrier.uuid)), quantity);
  return { ...lot, itemId: "", amount: quantity * lot.unit };
}

/** A reward is public whatever the chat mode, since the players must be able to claim it. */
async function postReward({ title, lines, recipients }: RewardDraft): Posted {
  const offered = lines.filter(({ quantity }) => quantity > 0);
  if (!offered.length) throw new Refusal("FL.Inventory.Refusal.emptyReward");
  offered.map(lotOf).forEach(checkLot);
  const lotsFrom = (uuid?: string): Lot[] => offered.filter(({ carrier }) => carrier?.uuid === uuid).map(lotOf);
  const carriers = new Map(offered.flatMap(({ carrier }) => (carrier ? [[carrier.uuid, carrier]] : [])));
  const lots = offered.map(({ lot, quantity }) => ({
    name: lot.name,
    currency: currencyIn(lot.key) || null,
    quantity,
  }));
  if (!callPreHook("reward", { title, lots })) return null;
  const facts = {
    title,
    lots: lotsFrom(),
    carried: [...carriers.values()].map((carrier) => ({ carrier, lots: lotsFrom(carrier.uuid) })),
    recipients: recipients.flatMap(({ chosen, ...named }) => (chosen && findActor(named.uuid) ? named : [])),
  };
  const card = await post(RewardCard, facts, { audience: audienceOf("public") });
  if (card) callResultHook("reward", card.parent);
  return card?.parent ?? null;
}

/** Opens the reward dialog with these contents, and posts its card. Resolves to null if the GM backs out. */
export async function offerReward(reward: Reward = {}, { skipDialog = false } = {}): Posted {
  requireGM();
  const start = await draftOf(reward);
  const draft = skipDialog ? start : await new RewardPrompt(start).ask();
  return draft && postReward(draft);
}

/** Opens the dialog with whatever the defeated opponents on this scene carry. */
export function offerSpoils(): Posted {
  const actors = currentScene()?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
  return offerReward({
    from: actors.filter((actor) => hasInventory(actor) && !actor.hasPlayerOwner && isDefeated(actor)),
  });
}
