/**
 * Changes happen once. A step writes a receipt on the actor in the same update as its change, so a double click, a
 * reload or a second GM finds it done. Undo trusts the receipt, never the card, which its author can edit.
 */
import { derivedId } from "../platform/ids.ts";
import { Refusal } from "../platform/refusal.ts";
import { removal } from "../platform/version.ts";
import { flag, group, integer, keyed, text, type ValuesOf } from "./fields.ts";

const RECEIPTS_KEPT = 100;

const receiptSchema = () => ({
  /** When the card that it answers was made. */
  at: integer(),
  /** The id of the message whose step wrote it. */
  by: text(),
  undone: flag(),
  /** What really changed, by name. */
  amounts: keyed(integer()),
});

export type Receipt = ValuesOf<ReturnType<typeof receiptSchema>>;

export const receiptsSchema = () => ({
  receipts: keyed(group(receiptSchema())),
  /** Receipts up to this time were dropped, so cards that old can no longer change the actor. */
  receiptsDroppedUntil: integer(),
});

export interface ReceiptHolder extends ValuesOf<ReturnType<typeof receiptsSchema>> {
  readonly parent: Actor.Implementation;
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
export function receiptOf(holder: ReceiptHolder, ref: ReceiptRef): Receipt | undefined {
  const receipt = holder.receipts[receiptKey(holder, ref)];
  if (!receipt && createdAt(ref.message) <= holder.receiptsDroppedUntil) throw new Refusal("FL.Refusal.tooOld");
  return receipt;
}

/** The part of an update that writes a receipt, and drops the oldest receipts of finished cards. */
export function withReceipt(holder: ReceiptHolder, ref: ReceiptRef, facts: Partial<Receipt>): Record<string, unknown> {
  const key = receiptKey(holder, ref);
  const receipt = { at: createdAt(ref.message), by: ref.message.id, undone: false, ...facts };
  const update: Record<string, unknown> = { [`system.receipts.${key}`]: receipt };
  const others = Object.entries(holder.receipts).filter(([other]) => other !== key);
  for (const [old, { at, by }] of others
    .sort(([, a], [, b]) => b.at - a.at)
    .slice(RECEIPTS_KEPT)
    .reverse()) {
    if (foundry.utils.getProperty(game.messages.get(by) ?? {}, "system.status") === "pending") break;
    Object.assign(update, removal("system.receipts", old));
    update["system.receiptsDroppedUntil"] = Math.max(at, holder.receiptsDroppedUntil);
  }
  return update;
}
