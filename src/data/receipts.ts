/**
 * Changes happen once. A step writes a receipt on the actor in the same update as its change, so a double click, a
 * reload or a second GM finds it done. Undo trusts the receipt, never the card, which its author can edit.
 */
import { derivedId } from "../platform/ids.ts";
import { Refusal } from "../platform/refusal.ts";
import { removal } from "../platform/version.ts";
import { flag, integer, keyed, text, type ValuesOf } from "./fields.ts";

const KEPT_FOR_CARDS = 100;
/** A clock also keeps receipts for the moves that no card made, which its history lists. */
export const KEPT_WITHOUT_CARD = 30;

export const receiptSchema = () => ({
  /** When the card that it answers was made. Without a card, when the change was. */
  at: integer(),
  /** The id of the message whose step wrote it. Blank if no card did. */
  by: text(),
  undone: flag(),
  /** What really changed, by name. */
  amounts: keyed(integer()),
  /** The conditions that the change gave and ended, as JSON, so that undo can put them back. */
  conditions: text(),
});

export type Receipt = ValuesOf<ReturnType<typeof receiptSchema>>;

export interface ReceiptHolder<Kept extends Receipt = Receipt> {
  readonly parent: Actor.Implementation;
  receipts: Record<string, Kept>;
  /** Receipts up to this time were dropped, so cards that old can no longer change the actor. */
  receiptsDroppedUntil: number;
}

/** Names one change that a card may make to an actor, such as its damage. It is the key of that change's receipt. */
export interface ReceiptRef {
  message: ChatMessage.Implementation;
  verb: string;
}

export function createdAt(message: ChatMessage.Implementation): number {
  return message._stats.createdTime ?? message.timestamp;
}

/** Unlinked tokens inherit their base actor's receipts, so the key names the actor too. */
export function receiptKey(holder: ReceiptHolder, { message, verb }: ReceiptRef): string {
  return derivedId(holder.parent.uuid, message.id ?? "", verb);
}

/** The receipt for a change, if it was ever made. Refuses a card so old that its receipt may have been dropped. */
export function receiptOf<Kept extends Receipt>(holder: ReceiptHolder<Kept>, ref: ReceiptRef): Kept | undefined {
  const receipt = holder.receipts[receiptKey(holder, ref)];
  if (!receipt && createdAt(ref.message) <= holder.receiptsDroppedUntil) throw new Refusal("FL.Refusal.tooOld");
  return receipt;
}

/**
 * The part of an update that stores a receipt, or removes it. A receipt is always written whole, because Foundry does
 * not fill in the fields that a new entry of a keyed field lacks.
 */
export function storingReceipt(key: string, receipt: Receipt | undefined, stored: Receipt | undefined): object {
  if (!receipt) return stored ? removal("system.receipts", key) : {};
  // An update merges, so amounts that only the stored receipt has must be set to zero.
  const zeros = Object.fromEntries(Object.keys(stored?.amounts ?? {}).map((name) => [name, 0]));
  const whole = { ...foundry.utils.deepClone(receipt), amounts: { ...zeros, ...receipt.amounts } };
  return { [`system.receipts.${key}`]: whole };
}

/** The part of an update that drops the oldest receipts, apart from those that it writes and those of pending cards. */
export function droppingOldReceipts(holder: ReceiptHolder, written: Set<string>): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  const newestFirst = Object.entries(holder.receipts)
    .filter(([key]) => !written.has(key))
    .sort(([, a], [, b]) => b.at - a.at);
  for (const [key] of newestFirst.filter(([, { by }]) => !by).slice(KEPT_WITHOUT_CARD)) {
    Object.assign(update, removal("system.receipts", key));
  }
  const ofOldCards = newestFirst.filter(([, { by }]) => by).slice(KEPT_FOR_CARDS);
  for (const [key, { at, by }] of ofOldCards.reverse()) {
    if (foundry.utils.getProperty(game.messages.get(by) ?? {}, "system.status") === "pending") break;
    Object.assign(update, removal("system.receipts", key));
    update["system.receiptsDroppedUntil"] = Math.max(at, holder.receiptsDroppedUntil);
  }
  return update;
}
