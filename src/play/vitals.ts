/** Every change that play makes to Vida, Energia and the death window, in either game. */
import type { FighterData } from "../data/actor/fighter.ts";
import { vitalsOf } from "../data/actor/stored-vitals.ts";
import { changeIn, latestFall, versionOf, type VitalsChange, vitalsLog } from "../data/actor/vitals-log.ts";
import { currentState, loggedUpdate } from "../data/change-log.ts";
import { refTo } from "../data/message/card.ts";
import { createdAt, type Receipt, receiptKey, receiptOf, type ReceiptRef } from "../data/receipts.ts";
import { callResultHook, requirePreHook } from "../platform/hooks.ts";
import { Refusal } from "../platform/refusal.ts";
import { finite } from "../rules/common/check.ts";
import { lua } from "../rules/index.ts";

export { changeIn };

type Message = ChatMessage.Implementation;

/** A change, and the order that asks for it when that is not the card itself. */
export interface ChangeRequest extends ReceiptRef {
  askedBy?: Message;
}

export interface NextVitals extends lua.FullVitals {
  /** More for the receipt to keep. */
  also?: Partial<Pick<Receipt, "amounts" | "conditions">> & {
    /** Other fields of the actor to write in the same update. */
    update?: Record<string, unknown>;
    /** The damage before it stops at 0 Vida, or the negative of the healing, for modules that change it. */
    damage?: number;
  };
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
  if (raises && receipt.amounts.fall !== latestFall(fighter.receipts)) {
    throw new Refusal("FL.ActionCard.Refusal.fellSince", { name: refTo(fighter.parent).name });
  }
  return true;
}

function replacing(fighter: FighterData, ref: ReceiptRef, receipt: Receipt): NonNullable<VitalsChange["card"]> {
  return { key: receiptKey(fighter, ref), replaces: versionOf(receiptOf(fighter, ref)), receipt };
}

/** The damage that modules let through. Refuses it if one cancels it. */
function damageAllowed(fighter: FighterData, amount: number, message: Message): number {
  if (!amount) return 0;
  const damage = { amount, message };
  requirePreHook("damage", fighter.parent, damage);
  return Math.trunc(finite(damage.amount, "amount"));
}

/** Moves vitals to `next` and writes the receipt, in one update. Returns what changed, or null if already done. */
export async function changeOnce(
  fighter: FighterData,
  request: ChangeRequest,
  next: (before: lua.FullVitals) => NextVitals,
): Promise<lua.VitalsChange | null> {
  if (!isDue(fighter, request)) return null;
  const before = vitalsOf(fighter);
  const { also = {}, ...wanted } = next(before);
  const { amounts = {}, conditions = "", update } = also;
  const by = (request.askedBy ?? request.message).id ?? "";
  const card = replacing(fighter, request, { at: createdAt(request.message), by, undone: false, amounts, conditions });
  const adds = { ...lua.vitalsChange(before, wanted), died: Number(wanted.dead) - Number(before.dead) };
  const { damage = -adds.vida } = also;
  const allowed = damageAllowed(fighter, damage, request.message);
  if (allowed !== damage) adds.vida = -allowed;
  const log = vitalsLog(fighter);
  const after = log.apply(currentState(log), { adds, card });
  await fighter.parent.update({ ...update, ...loggedUpdate(log, [{ adds, card }], after) });
  const change = changeIn(after.receipts[card.key] ?? card.receipt);
  if (change.vida) callResultHook("damage", fighter.parent, { amount: -change.vida, message: request.message });
  return change;
}

/** Undoes what the receipt says really changed. `update` names other fields of the actor to write with it. */
export async function undoOnce(
  fighter: FighterData,
  request: ChangeRequest,
  update: Record<string, unknown> = {},
): Promise<void> {
  const receipt = receiptOf(fighter, request);
  if (!receipt || !isUndoable(fighter, request)) return;
  const card = replacing(fighter, request, { ...receipt, by: request.askedBy?.id ?? receipt.by, undone: true });
  await fighter.parent.update({ ...update, ...loggedUpdate(vitalsLog(fighter), [{ card }]) });
}

/** Adds to Vida or Energia with no card. `outright` says that the user typed the result, and not the amount. */
export async function addToVitals(
  fighter: FighterData,
  resource: keyof lua.Resources,
  amount: number,
  { outright = false } = {},
): Promise<void> {
  const change = { adds: { [resource]: amount }, ...(outright && { sets: resource }) };
  await fighter.parent.update(loggedUpdate(vitalsLog(fighter), [change]));
}
