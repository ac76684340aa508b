import { byHand, mayUndo, type Cause } from "../../data/actor/clock-history.ts";
import { clockOf, type ClockData } from "../../data/actor/clock.ts";
import { receiptKey, receiptOf, withReceipt, type Deed } from "../../data/receipts.ts";
import { findActor } from "../../platform/lookup.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";

/** Every write to a clock from this tab waits for the one before, so quick presses each count. */
export const inClockOrder = serialQueue();

/** Runs a change on the clock as it stands when its turn comes: an update replaces an actor's `system`. */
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
export function moveClockOnce(clock: ClockData, deed: Deed, segments: number, cause: Cause): Promise<number> {
  return withClock(clock, async (current) => {
    const receipt = receiptOf(current, deed);
    if (receipt) return receipt.amounts.segments ?? 0;
    const { change, system } = current.afterMove(segments, { ...cause, id: receiptKey(current, deed) });
    await current.parent.update(flat(system, withReceipt(current, deed, { amounts: { segments: change } })));
    return change;
  });
}

/** Takes back what a card moved, once. If the card has not moved the clock yet, it never will. */
export function takeBackMove(clock: ClockData, deed: Deed): Promise<void> {
  return withClock(clock, async (current) => {
    const receipt = receiptOf(current, deed);
    if (!receipt) await current.parent.update(withReceipt(current, deed, { undone: true }));
    else if (!receipt.undone) await reverse(current, receiptKey(current, deed), receipt.amounts.segments ?? 0);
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
