/** Every change that a card makes to Vida, Energia and the death window, in either game. */
import type { Being } from "../data/actor/being.ts";
import { LuaNpcData } from "../data/actor/lua-npc.ts";
import { hiddenValues, vitalsOf, vitalsUpdate } from "../data/actor/stored-vitals.ts";
import { refTo } from "../data/message/card.ts";
import { createdAt, receiptOf, withReceipt, type Deed, type Receipt } from "../data/receipts.ts";
import { Refusal } from "../platform/refusal.ts";
import { lua } from "../rules/index.ts";

type Message = ChatMessage.Implementation;

/** A deed, and the message that asks for it now, if that is not the deed's own. */
export interface Errand extends Deed {
  askedBy?: Message;
}

/** Blows that take someone to 0 are numbered in their receipts. This is the latest that stands, or 0. */
function latestFall({ receipts }: Being): number {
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

/** Whether a deed is still to do: it never was, or it was undone before this request. */
export function isDue(being: Being, errand: Errand): boolean {
  const receipt = receiptOf(being, errand);
  return !receipt || (receipt.undone && errand.askedBy !== undefined && !isSuperseded(receipt, errand.askedBy));
}

/** Whether a deed stands, and this request may take it back. Refuses to raise the fallen by undoing an earlier wound. */
export function isUndoable(being: Being, errand: Errand): boolean {
  const receipt = receiptOf(being, errand);
  if (!receipt || receipt.undone || (errand.askedBy && isSuperseded(receipt, errand.askedBy))) return false;
  const raises = vitalsOf(being).vida === 0 && changeIn(receipt).vida < 0;
  if (raises && receipt.amounts.fall !== latestFall(being)) {
    throw new Refusal("FL.Exchange.Refusal.fellSince", { name: refTo(being.parent).name });
  }
  return true;
}

/** Moves vitals to `next` and writes the receipt, in one update. Returns what changed, or null if already done. */
export async function changeOnce(
  being: Being,
  errand: Errand,
  next: (before: lua.FullVitals) => lua.FullVitals,
): Promise<lua.VitalsChange | null> {
  if (!isDue(being, errand)) return null;
  const before = vitalsOf(being);
  const after = { ...next(before) };
  const fell = before.vida > 0 && after.vida === 0;
  if (fell && being instanceof LuaNpcData && being.diesAtZero) after.dead = true;
  const change = lua.vitalsChange(before, after);
  const receipt = {
    by: (errand.askedBy ?? errand.message).id ?? "",
    amounts: {
      ...change,
      died: Number(change.died),
      ...hiddenValues(being),
      ...(fell && { fall: latestFall(being) + 1 }),
    },
  };
  await being.parent.update({ ...vitalsUpdate(being, after), ...withReceipt(being, errand, receipt) });
  return change;
}

/** F7: takes back what the receipt says really changed. */
export async function undoOnce(being: Being, errand: Errand): Promise<void> {
  const receipt = receiptOf(being, errand);
  if (!receipt || !isUndoable(being, errand)) return;
  const after = lua.revertVitals(vitalsOf(being), changeIn(receipt));
  const undone = { by: errand.askedBy?.id ?? receipt.by, amounts: { ...receipt.amounts }, undone: true };
  await being.parent.update({ ...vitalsUpdate(being, after, receipt.amounts), ...withReceipt(being, errand, undone) });
}
