/** What the cards of an item, a hand-over and a reward show. */
import { claimersOf, returnsOf, shareOf } from "../../actions/inventory/orders.ts";
import { visibleParties } from "../../actions/inventory/receivers.ts";
import { mayActFor } from "../../cards/access.ts";
import { repliesTo } from "../../cards/replies.ts";
import {
  type Claim,
  claimsOn,
  claimTransfers,
  handOverTransfer,
  hasArrived,
  hasLeft,
  isBack,
  lotsLeftOn,
  mayUndoTransfers,
} from "../../cards/transfers.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import { currencyIn } from "../../data/inventory-receipts.ts";
import { type Lot, lotName, quantityIn } from "../../data/actor/lots.ts";
import {
  type HandOverCard,
  type ItemCard,
  LootOrderCard,
  type RewardCard,
} from "../../data/message/inventory-cards.ts";
import { currentGame } from "../../platform/game-choice.ts";
import { decimal, listOf, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { iconPath } from "../../platform/system.ts";
import { factsAbout, type ItemFacts, itemSummary } from "../../ui/item-facts.ts";
import { itemTooltip } from "../../ui/item-tooltip.ts";
import type { CardSummary } from "../summary.ts";

/** An unsaved item, to read the facts of. */
function itemIn({ data }: { data: string }): Item.Implementation {
  return new Item.implementation(JSON.parse(data));
}

export function itemCardView(card: ItemCard): ItemFacts & { description: string } {
  return { ...factsAbout(itemIn(card)), description: card.description };
}

/** Such as "12 Coins" or "3 × Potion", or the name alone for one item. */
function lotText(lot: Lot): string {
  const [name, quantity] = [lotName(lot, currentGame()), quantityIn(lot)];
  if (currencyIn(lot.key)) return `${decimal(quantity)} ${name}`;
  return quantity === 1 ? name : `${decimal(quantity)} × ${name}`;
}

/** Says who took back a card's hand-over or, given its id, one of its claims. Blank if nobody did. */
function undoneBy(first: HandOverCard | RewardCard, claim = ""): string {
  const isUndo = ({ verb, undoes, status }: LootOrderCard): boolean =>
    verb === "undo" && undoes === claim && status !== "refused";
  const name = repliesTo(first, LootOrderCard).find(isUndo)?.parent.author?.name;
  return name ? t("FL.Inventory.undoneBy", { name }) : "";
}

interface HandOverView {
  img: string;
  what: string;
  giver: string;
  receiver: string;
  /** A key under `FL.Inventory.State`, or "" while there is nothing to say. */
  state: string;
  undoneBy: string;
  canAccept: boolean;
  canUndo: boolean;
}

export function handOverView(card: HandOverCard): HandOverView {
  const { lots, giver, receiver, status } = card;
  const transfer = handOverTransfer(card);
  const undos = repliesTo(card, LootOrderCard).filter(({ verb }) => verb === "undo");
  const isUndone = isBack(transfer) || undos.some((undo) => undo.status === "done");
  const isDelivered = status === "done" || hasArrived(transfer);
  const isOnItsWay = status === "pending" && !isDelivered && hasLeft(transfer) && !game.users.activeGM;
  const stands = status !== "refused" && !isUndone && !undos.some((undo) => undo.status === "pending");
  const bothExist = [giver, receiver].every(({ uuid }) => findActor(uuid));
  return {
    img: lots[0]?.img ?? "",
    what: listOf(lots.map(lotText)),
    giver: giver.name,
    receiver: receiver.name,
    state: status === "refused" ? "refused" : isUndone ? "undone" : isDelivered ? "done" : isOnItsWay ? "onItsWay" : "",
    undoneBy: isUndone ? undoneBy(card) : "",
    canAccept: stands && isOnItsWay && mayActFor(receiver),
    canUndo: stands && bothExist && mayUndoTransfers([transfer]),
  };
}

interface LotRow {
  key: string;
  name: string;
  img: string;
  summary: string;
  /** HTML, or blank for coins. */
  tooltip: string;
  /** Blank when nothing is left. */
  left: string;
  canTake: boolean;
  /** What each gets in a split, or 0 if it cannot be split. */
  share: number;
}

interface RewardView {
  summary?: CardSummary;
  title: string;
  img: string;
  subtitle: string;
  isEmpty: boolean;
  rows: LotRow[];
  claims: { id: string | null; text: string; canUndo: boolean }[];
  /** The claims that were taken back, and by whom. */
  undone: string[];
  canStash: boolean;
  canReturn: boolean;
}

async function lotRow(reward: RewardCard, lot: Lot, mayClaim: boolean): Promise<LotRow> {
  const item = lot.data ? itemIn(lot) : null;
  return {
    key: lot.key,
    name: lotName(lot, currentGame()),
    img: lot.img,
    summary: item && lot.amount ? itemSummary(item) : "",
    tooltip: item && lot.amount ? await itemTooltip(item) : "",
    left: lot.amount ? decimal(quantityIn(lot)) : "",
    canTake: mayClaim && lot.amount > 0,
    share: mayClaim ? shareOf(reward, lot) : 0,
  };
}

function claimText({ carried, recipients }: RewardCard, transfers: Claim["transfers"]): string {
  const names = listOf(transfers.map(({ to }) => nameFor(to)));
  const what = listOf(transfers[0]?.lots.map(lotText) ?? []);
  const isReturn = transfers.every(
    ({ to }) =>
      carried.some(({ carrier }) => carrier.uuid === to.uuid) && !recipients.some(({ uuid }) => uuid === to.uuid),
  );
  return t(isReturn ? "FL.Reward.gotBack" : transfers.length > 1 ? "FL.Reward.eachGot" : "FL.Reward.got", {
    names,
    what,
  });
}

function claimLine(reward: RewardCard, { order, transfers }: Claim): RewardView["claims"][number] {
  return {
    id: order.parent.id,
    text: claimText(reward, transfers),
    canUndo: mayUndoTransfers(transfers) && transfers.some(({ to }) => findActor(to.uuid)),
  };
}

function undoneClaims(reward: RewardCard): string[] {
  return repliesTo(reward, LootOrderCard).flatMap((order) => {
    const back = claimTransfers(reward, order).filter(isBack);
    const by = back.length ? undoneBy(reward, order.parent.id ?? "") : "";
    return by ? `${claimText(reward, back)} · ${by}` : [];
  });
}

export async function rewardView(reward: RewardCard): Promise<RewardView> {
  if (reward.parent.author?.isGM === false) throw new Refusal("FL.Refusal.gmOnly");
  const lots = lotsLeftOn(reward);
  const mayClaim = claimersOf(reward).some(({ isOwner }) => isOwner);
  const [title, claims] = [
    reward.title || t("FL.Reward.title"),
    claimsOn(reward).map((claim) => claimLine(reward, claim)),
  ];
  const [img, names] = [iconPath("open-treasure-chest"), listOf(reward.recipients.map(({ name }) => name))];
  const isEmpty = reward.status !== "pending" && lots.every(({ amount }) => amount === 0);
  return {
    ...(isEmpty && { summary: { title, img, lines: claims.map(({ text }) => ({ icon: "fa-gift", text })) } }),
    title,
    img,
    subtitle: names && t("FL.Reward.for", { names }),
    isEmpty,
    rows: await Promise.all(lots.map((lot) => lotRow(reward, lot, mayClaim))),
    claims,
    undone: undoneClaims(reward),
    canStash: mayClaim && !isEmpty && visibleParties().length > 0,
    canReturn: game.user.isGM && returnsOf(reward).length > 0,
  };
}
