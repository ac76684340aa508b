import { byHand, type Cause, mayUndo } from "../../data/actor/clock-history.ts";
import { type ClockData, clockOf } from "../../data/actor/clock.ts";
import { receiptKey, receiptOf, type ReceiptRef, withReceipt } from "../../data/receipts.ts";
import { findActor } from "../../platform/lookup.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";

/** Writes to clocks from this tab run one at a time, so that quick clicks all count. */
export const inClockOrder = serialQueue();

/** Queues a change, and passes it the clock's current data, since every update replaces an actor's `system`. */
export function withClock<Result>(clock: ClockData, change: (current: ClockData) => Promise<Result>): Promise<Result> {
  return inClockOrder(() => {
    const { uuid, name } = clock.parent;
    const current = clockOf(findActor(uuid));
    if (!current) throw new Refusal("FL.Refusal.actorGone", { name });
    requireOwner(current.parent);
    return change(current);
  });
}

/** Fills a clock, or empties it with a negative number. Resolves to the segments that really moved. */
export function moveClock(clock: ClockData, segments: number, cause: Cause = byHand()): Promise<number> {
  return withClock(clock, (current) => store(current, segments, cause));
}

export function setClock(clock: ClockData, filled: number): Promise<number> {
  return withClock(clock, (current) => store(current, filled - current.filled, byHand()));
}

async function store(clock: ClockData, segments: number, cause: Cause): Promise<number> {
  const { change, system } = clock.afterMove(segments, cause);
  if (change) await clock.parent.update({ system });
  return change;
}

/** Moves a clock for a card, once however often it is asked. Resolves to the segments that the card moved. */
export function moveClockOnce(clock: ClockData, ref: ReceiptRef, segments: number, cause: Cause): Promise<number> {
  return withClock(clock, async (current) => {
    const receipt = receiptOf(current, ref);
    if (receipt) return receipt.amounts.segments ?? 0;
    const { change, system } = current.afterMove(segments, { ...cause, id: receiptKey(current, ref) });
    await current.parent.update(flat(system, withReceipt(current, ref, { amounts: { segments: change } })));
    return change;
  });
}

/** Undoes a card's move, once. If the card has not moved the clock yet, this stops it from doing so. */
export function undoClockMove(clock: ClockData, ref: ReceiptRef): Promise<void> {
  return withClock(clock, async (current) => {
    const receipt = receiptOf(current, ref);
    if (!receipt) await current.parent.update(withReceipt(current, ref, { undone: true }));
    else if (!receipt.undone) await reverse(current, receiptKey(current, ref), receipt.amounts.segments ?? 0);
  });
}

export function undoEntry(clock: ClockData, id: string): Promise<void> {
  return withClock(clock, async (current) => {
    const entry = current.history.find((one) => one.id === id);
    if (entry && mayUndo(entry)) await reverse(current, id, entry.change);
  });
}

async function reverse(clock: ClockData, id: string, change: number): Promise<void> {
  const { system } = clock.afterMove(-change, { ...byHand(), by: "undo" });
  const entry = clock.history.find((one) => one.id === id);
  system.history = (system.history ?? clock.history).map((one) => (one.id === id ? { ...one, undone: true } : one));
  // Putting back what was taken from a finished clock is not a second completion.
  const wasFinished = entry && entry.filled - change === clock.size && clock.fired === clock.completions;
  if (wasFinished && !clock.isFull && system.filled === clock.size) system.fired = clock.completions + 1;
  await clock.parent.update(flat(system, id in clock.receipts ? { [`system.receipts.${id}.undone`]: true } : {}));
}

/** One update from a model's fields and dotted paths beside them. */
function flat(system: object, paths: Record<string, unknown>): Record<string, unknown> {
  return { ...Object.fromEntries(Object.entries(system).map(([key, value]) => [`system.${key}`, value])), ...paths };
}
