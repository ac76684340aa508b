/** Every change that a card makes to Vida, Energia and the death window, in either game. */
import type { FighterData } from "../data/actor/fighter.ts";
import { LuaNpcData } from "../data/actor/lua-npc.ts";
import { hiddenValues, vitalsOf, vitalsUpdate } from "../data/actor/stored-vitals.ts";
import { refTo } from "../data/message/card.ts";
import { createdAt, type Receipt, receiptOf, type ReceiptRef, withReceipt } from "../data/receipts.ts";
import { Refusal } from "../platform/refusal.ts";
import { lua } from "../rules/index.ts";

type Message = ChatMessage.Implementation;

/** A change, and the order that asks for it when that is not the card itself. */
export interface ChangeRequest extends ReceiptRef {
  askedBy?: Message;
}

/** Each hit that takes an actor to 0 Vida has a number in its receipt. Returns the latest that is not undone, or 0. */
function latestFall({ receipts }: FighterData): number {
  return Math.max(0, ...Object.values(receipts).map(({ undone, amounts }) => (undone ? 0 : (amounts.fall ?? 0))));
}

/** What a receipt says really changed. */
export function changeIn({ amounts }: Receipt): lua.VitalsChange {
  const { vida = 0, energia = 0, dyingTurns = 0, died = 0 } = amounts;
  return { vida, energia, dyingTurns, died: died > 0 };
}

/** A request that is run again must not overturn a later one. */
function isSuperseded(receipt: Receipt, asker: Message): boolean {
  const last = game.messages.get(receipt.by);
  return last !== undefined && (last === asker || createdAt(last) > createdAt(asker));
}

/** Whether a change is still to be made: it never was, or it was undone before this request. */
export function isDue(fighter: FighterData, request: ChangeRequest): boolean {
  const receipt = receiptOf(fighter, request);
  return !receipt || (receipt.undone && request.askedBy !== undefined && !isSuperseded(receipt, request.askedBy));
}

/**
 * Whether this request may undo a change. Undoing an earlier wound must not raise a fallen actor, so that is refused.
 */
export function isUndoable(fighter: FighterData, request: ChangeRequest): boolean {
  const receipt = receiptOf(fighter, request);
  if (!receipt || receipt.undone || (request.askedBy && isSuperseded(receipt, request.askedBy))) return false;
  const raises = vitalsOf(fighter).vida === 0 && changeIn(receipt).vida < 0;
  if (raises && receipt.amounts.fall !== latestFall(fighter)) {
    throw new Refusal("FL.Exchange.Refusal.fellSince", { name: refTo(fighter.parent).name });
  }
  return true;
}

/** Moves vitals to `next` and writes the receipt, in one update. Returns what changed, or null if already done. */
export async function changeOnce(
  fighter: FighterData,
  request: ChangeRequest,
  next: (before: lua.FullVitals) => lua.FullVitals,
): Promise<lua.VitalsChange | null> {
  if (!isDue(fighter, request)) return null;
  const before = vitalsOf(fighter);
  const after = { ...next(before) };
  const fell = before.vida > 0 && after.vida === 0;
  if (fell && fighter instanceof LuaNpcData && fighter.diesAtZero) after.dead = true;
  const change = lua.vitalsChange(before, after);
  const receipt = {
    by: (request.askedBy ?? request.message).id ?? "",
    amounts: {
      ...change,
      died: Number(change.died),
      ...hiddenValues(fighter),
      ...(fell && { fall: latestFall(fighter) + 1 }),
    },
  };
  await fighter.parent.update({ ...vitalsUpdate(fighter, after), ...withReceipt(fighter, request, receipt) });
  return change;
}

/** Undoes what the receipt says really changed. */
export async function undoOnce(fighter: FighterData, request: ChangeRequest): Promise<void> {
  const receipt = receiptOf(fighter, request);
  if (!receipt || !isUndoable(fighter, request)) return;
  const after = lua.revertVitals(vitalsOf(fighter), changeIn(receipt));
  const undone = { by: request.askedBy?.id ?? receipt.by, amounts: { ...receipt.amounts }, undone: true };
  await fighter.parent.update({
    ...vitalsUpdate(fighter, after, receipt.amounts),
    ...withReceipt(fighter, request, undone),
  });
}
