import { byHand, type Cause, mayUndo } from "../../data/actor/clock-history.ts";
import { type ClockChange, clockLog, type ClockState, type Stamp, withoutCard } from "../../data/actor/clock-log.ts";
import { type ClockData, clockOf } from "../../data/actor/clock.ts";
import { currentState, loggedUpdate, nextTime } from "../../data/change-log.ts";
import { createdAt, receiptKey, receiptOf, type ReceiptRef } from "../../data/receipts.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { serialQueue } from "../../platform/queue.ts";
import { notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { whole } from "../../rules/common/check.ts";
import { MOST_LAPS } from "../../rules/durations/clock-count.ts";

/** This tab's writes to clocks run one at a time, so that each of several quick clicks sees what the last one did. */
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

/** What a change would leave, and the update that stores it, which is null if it changes nothing. */
export function planChange(
  clock: ClockData,
  change: ClockChange,
): { after: ClockState; update: Record<string, unknown> | null } {
  const log = clockLog(clock);
  const before = currentState(log);
  const after = log.apply(before, change);
  if (after === before) return { after, update: null };
  const lost = change.type === "move" || change.type === "time" ? after.receipts[change.stamp.key]?.amounts.lost : 0;
  if (lost && clock.showsProgressTo()) {
    notify("warn", t("FL.Clock.tooManyLaps", { name: clock.parent.name, laps: MOST_LAPS, lost }));
  }
  return { after, update: loggedUpdate(log, [change], after) };
}

/** Call it inside `withClock`. */
export async function changeClock(clock: ClockData, change: ClockChange): Promise<ClockState> {
  const { after, update } = planChange(clock, change);
  if (update) await clock.parent.update(update);
  return after;
}

async function move(clock: ClockData, change: Extract<ClockChange, { type: "move" }>): Promise<number> {
  whole(change.segments, "segments");
  const { receipts } = await changeClock(clock, change);
  return receipts[change.stamp.key]?.amounts.segments ?? 0;
}

/** Fills a clock, or empties it with a negative number. Resolves to the segments that really moved. */
export function moveClock(clock: ClockData, segments: number, cause: Cause = byHand()): Promise<number> {
  return withClock(clock, (current) => move(current, { type: "move", ...withoutCard(), segments, cause }));
}

export async function setClock(clock: ClockData, filled: number): Promise<void> {
  await withClock(clock, (current) => current.parent.update({ system: { filled } }));
}

/** Refuses a card that is too old for the clock to remember. */
function forCard(clock: ClockData, ref: ReceiptRef): { stamp: Stamp; time: number } {
  receiptOf(clock, ref);
  const stamp = { key: receiptKey(clock, ref), at: createdAt(ref.message), by: ref.message.id ?? "" };
  return { stamp, time: nextTime() };
}

/** Moves a clock for a card, once however often it is asked. Resolves to the segments that the card moved. */
export function moveClockOnce(clock: ClockData, ref: ReceiptRef, segments: number, cause: Cause): Promise<number> {
  return withClock(clock, (current) => move(current, { type: "move", ...forCard(current, ref), segments, cause }));
}

/** Undoes a card's move, once. If the card has not moved the clock yet, this stops it from doing so. */
export async function undoClockMove(clock: ClockData, ref: ReceiptRef): Promise<void> {
  await withClock(clock, (current) =>
    changeClock(current, { type: "undo", ...forCard(current, ref), segments: 0, cause: { ...byHand(), by: "undo" } }),
  );
}

export function undoEntry(clock: ClockData, id: string): Promise<void> {
  return withClock(clock, async (current) => {
    const entry = current.history.find((one) => one.id === id);
    if (!entry || !mayUndo(entry)) return;
    const cause = { ...byHand(), by: "undo" } as const;
    await changeClock(current, { type: "undo", ...withoutCard(id), segments: entry.change, cause });
  });
}
