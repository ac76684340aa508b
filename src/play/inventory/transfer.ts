/**
 * Carries out a transfer in two steps: its lots leave one holder, and then reach the other. Each writes a receipt, and
 * the card holds the lots in between, so a transfer that is interrupted is finished by whichever tab comes next.
 */
import { cardOf, type Step } from "../../cards/registry.ts";
import { hasArrived, hasLeft, holderAt, isBack, lotsLeftOn, type Transfer } from "../../cards/transfers.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { coinsOf, hasInventory, isParty } from "../../data/actor/inventory.ts";
import { type Amounts, currencyIn, hasUndone, type Holder, isForgotten } from "../../data/inventory-receipts.ts";
import { type InventoryReceipt, receiptFor, receiptsOf, recording, totalMoved } from "../../data/inventory-receipts.ts";
import { countFields, countOf, isCarried, isStack } from "../../data/item/count.ts";
import { checkQuantity } from "../../data/item/loot.ts";
import { likenessOf, type Lot, quantityIn } from "../../data/actor/lots.ts";
import { RewardCard } from "../../data/message/inventory-cards.ts";
import { gameOf, isForBothGames } from "../../platform/game-choice.ts";
import { callResultHook, requirePreHook, type TransferFacts } from "../../platform/hooks.ts";
import { derivedId } from "../../platform/ids.ts";
import { createOnce } from "../../platform/once.ts";
import { Refusal } from "../../platform/refusal.ts";
import { range, sum } from "../../rules/common/numbers.ts";
import { stackLike, storeCounts } from "./counts.ts";

type Actor = Actor.Implementation;

/** Weapons and gear do not stack, so each one is a document. */
export const MOST_UNSTACKED = 20;

export function checkLot(lot: Lot): void {
  const isUnstacked = !currencyIn(lot.key) && !isStack(lot);
  checkQuantity(lot.amount, lot.name, { min: 1, ...(isUnstacked && { max: MOST_UNSTACKED }) });
  if (!currencyIn(lot.key) && !isCarried(lot)) throw new Refusal("FL.Inventory.Refusal.notCarried", { name: lot.name });
}

/** A fighter takes no weapon of the other game. */
export function requireRoom(actor: Actor, name: string, lots: readonly Lot[]): void {
  const isForeign = ({ type }: Lot): boolean =>
    type !== "" && !isForBothGames(type) && gameOf(type) !== gameOf(actor.type);
  const unfit = lots.find((lot) => !hasInventory(actor) || (fighterOf(actor) && isForeign(lot)));
  if (unfit) throw new Refusal("FL.Refusal.doesNotFit", { item: unfit.name, name });
}

/**
 * The ids of the items that a lot becomes, where it joins no stack. Back with its giver it has its old id, which macros,
 * spent uses and a usual reaction go by.
 */
function newIds({ id, undoes }: Transfer, lot: Lot): string[] {
  if (lot.itemId && undoes && !undoes.undoes) return [lot.itemId];
  return range(1, isStack(lot) ? 1 : lot.amount).map((number) => derivedId(id, lot.key, number));
}

/** Where a holder has a lot, and how much in each place. An undo takes what arrived, or else anything alike. */
function stockOf(holder: Holder, lot: Lot, { undoes }: Transfer): [key: string, amount: number][] {
  if (!(holder instanceof Actor)) {
    const reward = cardOf(holder);
    const left = reward instanceof RewardCard ? lotsLeftOn(reward) : [];
    return left.flatMap(({ key, amount }) => (key === lot.key ? [[key, amount]] : []));
  }
  if (currencyIn(lot.key)) return [[lot.key, coinsOf(holder, currencyIn(lot.key))]];
  const alike = (): string[] => holder.items.filter((item) => likenessOf(item) === lot.key).map(({ id }) => id ?? "");
  const ids = undoes ? [...newIds(undoes, lot), ...alike()] : [lot.itemId];
  return [...new Set(ids)].flatMap((id) => {
    const item = holder.items.get(id);
    return item ? [[id, countOf(item)]] : [];
  });
}

/** What a transfer takes from its holder. `times` is how many such transfers must all be possible. */
function amountsTaken(holder: Holder, transfer: Transfer, times: number): Amounts {
  const amounts: Amounts = {};
  for (const lot of transfer.lots) {
    checkLot(lot);
    const stock = stockOf(holder, lot, transfer).map(([key, held]) => ({ key, held: held + (amounts[key] ?? 0) }));
    const left = sum(stock.map(({ held }) => held));
    if (left < lot.amount * times) {
      // A player who takes a payment back must not learn how much the GM's actor has.
      const isSecret = transfer.undoes && holder instanceof Actor && !holder.hasPlayerOwner && !isParty(holder);
      if (isSecret)
        throw new Refusal("FL.Inventory.Refusal.cannotReturn", { name: transfer.from.name, item: lot.name });
      const reason = (holder instanceof Actor ? "has" : "offers") + (left ? "Less" : "None");
      const words = { name: transfer.from.name, item: lot.name, left: quantityIn({ ...lot, amount: left }) };
      throw new Refusal(`FL.Inventory.Refusal.${reason}`, words);
    }
    let owed = lot.amount;
    for (const { key, held } of stock) {
      const taken = Math.min(owed, held);
      if (taken > 0) amounts[key] = (amounts[key] ?? 0) - taken;
      owed -= taken;
    }
  }
  return amounts;
}

function amountsReceived(holder: Holder, transfer: Transfer): Amounts {
  const amounts: Amounts = {};
  for (const lot of transfer.lots) {
    const isItem = holder instanceof Actor && !currencyIn(lot.key);
    const joined = isItem ? stackLike(holder, lot.key)?.id : lot.key;
    const keys = joined ? [joined] : newIds(transfer, lot);
    for (const key of keys) amounts[key] = (amounts[key] ?? 0) + lot.amount / keys.length;
  }
  return amounts;
}

async function record(holder: Holder, { id, card, undoes }: Transfer, amounts: Amounts): Promise<void> {
  const update = recording(holder, { kind: "transfer", move: id, undoes: undoes?.id, card: card.parent, amounts });
  // The two kinds of document have no signature of `update` in common.
  await (holder instanceof Actor ? holder.update(update) : holder.update(update));
}

/** Weapons and gear arrive put away, unless they are going back where they were. False if one is refused. */
async function createItems(actor: Actor, transfer: Transfer): Promise<boolean> {
  const arrival = receiptFor(actor, transfer.id)?.number ?? Infinity;
  const since = (): InventoryReceipt[] => receiptsOf(actor).filter(({ number }) => number >= arrival);
  for (const lot of transfer.lots.filter(({ key }) => !currencyIn(key))) {
    for (const _id of newIds(transfer, lot)) {
      const count = totalMoved(since(), _id);
      if (count <= 0) continue;
      const data: Item.CreateData = { ...JSON.parse(lot.data), _id, type: lot.type };
      const state = { ...countFields(lot, count, lot.unit), ...(!transfer.undoes && { equipped: false }) };
      const source = { ...data, system: { ...data.system, ...state } };
      let isRefused = false;
      await createOnce(
        () => actor.items.get(_id),
        async () => (isRefused = !(await actor.createEmbeddedDocuments("Item", [source], { keepId: true }))?.length),
      );
      if (isRefused) return false;
    }
  }
  return true;
}

function factsOf({ from, to, lots, card, undoes }: Transfer): TransferFacts {
  const actorAt = (place: Transfer["from"]): Actor | null => {
    const holder = holderAt(place);
    return holder instanceof Actor ? holder : null;
  };
  return {
    from: actorAt(from),
    to: actorAt(to),
    lots: lots.map((lot) => ({ name: lot.name, currency: currencyIn(lot.key) || null, quantity: quantityIn(lot) })),
    undo: undoes !== undefined,
    message: card.parent,
  };
}

function requireHolder(place: Transfer["from"]): Holder {
  const holder = holderAt(place);
  if (!holder) throw new Refusal("FL.Refusal.actorGone", { name: place.name });
  return holder;
}

/** The amounts that leave. Throws the reason why the transfer cannot start. */
function departure(holder: Holder, transfer: Transfer, together: Transfer[]): Amounts {
  const { undoes, to, lots, card } = transfer;
  if (isForgotten(holder, (undoes?.card ?? card).parent)) throw new Refusal("FL.Refusal.tooOld");
  if (undoes && (!hasArrived(undoes) || hasUndone(holder, undoes.id))) return {};
  const receiver = requireHolder(to);
  if (receiver instanceof Actor) requireRoom(receiver, to.name, lots);
  const amounts = amountsTaken(holder, transfer, together.some(hasLeft) ? 1 : together.length);
  requirePreHook("transfer", factsOf(transfer));
  return amounts;
}

async function leave(transfer: Transfer, together: Transfer[]): Promise<undefined> {
  const holder = requireHolder(transfer.from);
  if (!hasLeft(transfer)) {
    let amounts: Amounts = {};
    try {
      amounts = departure(holder, transfer, together);
    } finally {
      // A refusal has a receipt too, which overrules a slower tab that let the same transfer through.
      await record(holder, transfer, amounts);
    }
  }
  if (holder instanceof Actor) await storeCounts(holder);
}

/** Resolves to whether all of it was taken in. */
async function receive(holder: Holder, transfer: Transfer): Promise<boolean> {
  const isNew = !receiptFor(holder, transfer.id);
  if (isNew) await record(holder, transfer, amountsReceived(holder, transfer));
  if (holder instanceof Actor) {
    if (!(await createItems(holder, transfer))) return false;
    await storeCounts(holder);
  }
  if (isNew) callResultHook("transfer", factsOf(transfer));
  return true;
}

/** Lots go back where they came from if their receiver was deleted on the way, or a module refuses to create them. */
async function arrive(transfer: Transfer): Promise<undefined> {
  const { from, to, card } = transfer;
  const back = { ...transfer, id: `${transfer.id} back`, from: to, to: from, undoes: transfer };
  const holder = holderAt(to);
  if (!hasLeft(transfer) || (isBack(transfer) && !hasArrived(back))) return;
  if (holder && !hasArrived(transfer) && isForgotten(holder, card.parent)) throw new Refusal("FL.Refusal.tooOld");
  if (holder && !hasArrived(back)) {
    if (await receive(holder, transfer)) return;
    await record(holder, transfer, {});
  }
  await receive(requireHolder(from), back);
  throw new Refusal(holder ? "FL.Refusal.cancelled" : "FL.Refusal.actorGone", { name: to.name });
}

export function arrivalStep(transfer: Transfer): Step {
  return { changes: holderAt(transfer.to), run: () => arrive(transfer) };
}

/** `together` are the transfers of one split, of which none starts unless there is enough for all. */
export function transferSteps(transfer: Transfer, together = [transfer]): Step[] {
  return [{ changes: holderAt(transfer.from), run: () => leave(transfer, together) }, arrivalStep(transfer)];
}
