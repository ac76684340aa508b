/**
 * Counts items and coins so that no write can lose or double them, however late it lands.
 *
 * Whoever holds things, an actor or a reward card, keeps a receipt for each move, under a key of its own, with the
 * amounts that came or went. Foundry merges such writes, and amounts add up in any order. A move has at most one
 * receipt that counts, so a slow tab that repeats it changes nothing.
 */
import { removal } from "../platform/version.ts";
import { sum } from "../rules/common/numbers.ts";
import { nextTime } from "./change-log.ts";
import { group, integer, keyed, text, type ValuesOf } from "./fields.ts";
import { createdAt } from "./receipts.ts";

/** How many receipts an actor keeps apart. When it has twice as many, the older ones are added up into one. */
const MOVES_KEPT = 50;
const EARLIER = "earlier";

const receiptSchema = () => ({
  /** The holder's UUID. An unlinked token inherits its base actor's receipts, and a copy carries the original's. */
  holder: text(),
  move: text(),
  /** `transfer` between holders, `use` of a consumable, or `edit` by hand. */
  kind: text(),
  /** The move that this one takes back. */
  undoes: text(),
  /** By item id or `currencyKey`. It is empty if the move was refused. */
  amounts: keyed(integer()),
  /** The id of the card that asked for it, and when that card was made. */
  by: text(),
  cardTime: integer(),
  /** One more than the highest that its writer had seen. */
  number: integer(),
  at: integer(),
});
export type InventoryReceipt = ValuesOf<ReturnType<typeof receiptSchema>>;
export type Amounts = Record<string, number>;

export const inventoryReceiptsField = () => keyed(group(receiptSchema()));

export type Holder = Actor.Implementation | ChatMessage.Implementation;

function storedOn(holder: Holder): [key: string, receipt: InventoryReceipt][] {
  const stored: Record<string, InventoryReceipt> = Reflect.get(holder.system, "inventoryReceipts") ?? {};
  const { uuid } = holder;
  return Object.entries(stored)
    .filter(([, receipt]) => receipt.holder === uuid)
    .sort(([keyA, a], [keyB, b]) => a.number - b.number || a.at - b.at || (keyA < keyB ? -1 : 1));
}

/** The receipts that count, oldest first. Of two for one move it is the later, which the tab that took over wrote. */
export function receiptsOf(holder: Holder): InventoryReceipt[] {
  const latest = new Map(storedOn(holder).map(([, receipt]) => [receipt.move, receipt]));
  const addedUpTo = latest.get(EARLIER)?.number ?? 0;
  return [...latest.values()]
    .filter(({ move, number }) => move === EARLIER || number > addedUpTo)
    .sort((a, b) => a.number - b.number);
}

function movedAnything({ amounts }: InventoryReceipt): boolean {
  return Object.keys(amounts).length > 0;
}

/** The receipt of a move that was made, and not refused. */
export function receiptFor(holder: Holder | null, move: string): InventoryReceipt | undefined {
  return holder ? receiptsOf(holder).find((one) => one.move === move && movedAnything(one)) : undefined;
}

export function hasUndone(holder: Holder | null, move: string): boolean {
  return holder !== null && receiptsOf(holder).some((one) => one.undoes === move && movedAnything(one));
}

/** Whether a card is so old that its receipt may have been added up with others. */
export function isForgotten(holder: Holder, card: ChatMessage.Implementation): boolean {
  return receiptsOf(holder).some(({ move, cardTime }) => move === EARLIER && createdAt(card) <= cardTime);
}

/** What has come and gone of one thing. */
export function totalMoved(receipts: readonly InventoryReceipt[], key: string): number {
  return sum(receipts.map(({ amounts }) => amounts[key] ?? 0));
}

function storing(receipt: InventoryReceipt): Record<string, InventoryReceipt> {
  return { [`system.inventoryReceipts.${foundry.utils.randomID()}`]: receipt };
}

/** The part of an update that adds old receipts up into one. It waits while a pending card needs one of them. */
function addingUpOld(holder: Holder, newest: number): object[] {
  const receipts = receiptsOf(holder);
  if (!(holder instanceof Actor) || receipts.length < 2 * MOVES_KEPT) return [];
  const number = newest - MOVES_KEPT;
  const old = receipts.filter((receipt) => receipt.number <= number);
  const isPending = ({ by }: InventoryReceipt): boolean =>
    foundry.utils.getProperty(game.messages.get(by) ?? {}, "system.status") === "pending";
  if (old.some(isPending)) return [];
  const keys = new Set(old.flatMap(({ amounts }) => Object.keys(amounts)));
  const held = [...keys].filter((key) => currencyIn(key) || holder.items.has(key));
  const amounts = Object.fromEntries(held.map((key) => [key, totalMoved(old, key)]));
  const cardTime = Math.max(0, ...old.map((receipt) => receipt.cardTime));
  const blank = { kind: "", undoes: "", by: "" };
  const dropped = storedOn(holder).filter(([, receipt]) => receipt.number <= number);
  return [
    ...dropped.map(([key]) => removal("system.inventoryReceipts", key)),
    storing({ ...blank, holder: holder.uuid, move: EARLIER, amounts, cardTime, number, at: nextTime() }),
  ];
}

export interface NewReceipt {
  kind: "transfer" | "use" | "edit";
  amounts: Amounts;
  /** By default, a move that is never repeated. */
  move?: string;
  undoes?: string | undefined;
  card?: ChatMessage.Implementation;
}

/** The holder's update that records a move. */
export function recording(holder: Holder, receipt: NewReceipt): Record<string, unknown> {
  const { kind, amounts, move = foundry.utils.randomID(), undoes = "", card } = receipt;
  const number = (storedOn(holder).at(-1)?.[1].number ?? 0) + 1;
  const asked = { by: card?.id ?? "", cardTime: card ? createdAt(card) : 0 };
  return Object.assign(
    storing({ holder: holder.uuid, move, kind, undoes, amounts, ...asked, number, at: nextTime() }),
    ...addingUpOld(holder, number),
  );
}

const CURRENCY = "currency-";

/** What stands for a currency among item ids. */
export function currencyKey(id: string): string {
  return CURRENCY + id;
}

/** The id of the currency that a key stands for, or "" if it is an item's. */
export function currencyIn(key: string): string {
  return key.startsWith(CURRENCY) ? key.slice(CURRENCY.length) : "";
}
