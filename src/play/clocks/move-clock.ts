import { byHand, type Cause, mayUndo } from "../../data/actor/clock-history.ts";
import { type ClockChange, clockLog, segmentsMoved, type Stamp, withoutCard } from "../../data/actor/clock-log.ts";
import { type ClockData, clockMoveOf, clockOf } from "../../data/actor/clock.ts";
import { currentState, loggedUpdate, nextTime } from "../../data/change-log.ts";
import { createdAt, receiptKey, receiptOf, type ReceiptRef } from "../../data/receipts.ts";
import { callResultHook, requirePreHook } from "../../platform/hooks.ts";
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

export interface PlannedChange {
  /** Null if it changes nothing. */
  update: Record<string, unknown> | null;
  segments: number;
  /** The segments that go past the limit on laps. */
  lost: number;
}

export function planChange(clock: ClockData, change: ClockChange): PlannedChange {
  const log = clockLog(clock);
  const before = currentState(log);
  const after = log.apply(before, change);
  if (after === before) return { update: null, segments: 0, lost: 0 };
  const lost = change.type === "move" || change.type === "time" ? after.receipts[change.stamp.key]?.amounts.lost : 0;
  return {
    update: loggedUpdate(log, [change], after),
    segments: segmentsMoved(change, before, after),
    lost: lost ?? 0,
  };
}

/** Tells modules of a move that has been stored, and the user of any segments that it left out. */
export function announceMove(clock: ClockData, { segments, lost }: PlannedChange): void {
  if (segments) callResultHook("clock", clock.parent, { segments });
  if (!lost || !clock.showsProgressTo()) return;
  notify("warn", t("FL.Clock.tooManyLaps", { name: clock.parent.name, laps: MOST_LAPS, lost }));
}

/** Call it inside `withClock`. Resolves to the segments that moved. */
export async function changeClock(clock: ClockData, change: ClockChange): Promise<number> {
  const planned = planChange(clock, change);
  const { update, segments } = planned;
  if (segments) requirePreHook("clock", clock.parent, { segments });
  if (update) await clock.parent.update(update);
  announceMove(clock, planned);
  return segments;
}

/** Fills a clock, or empties it with a negative number. Resolves to the segments that really moved. */
export function moveClock(clock: ClockData, segments: number, cause: Cause = byHand()): Promise<number> {
  return withClock(clock, (current) =>
    changeClock(current, { type: "move", ...withoutCard(), segments: whole(segments, "segments"), cause }),
  );
}

export function setClock(clock: ClockData, filled: number): Promise<number> {
  return withClock(clock, (current) => changeClock(current, current.moveTo(whole(filled, "filled"))));
}

/** Refuses a card that is too old for the clock to remember. */
function forCard(clock: ClockData, ref: ReceiptRef): { stamp: Stamp; time: number } {
  receiptOf(clock, ref);
  const stamp = { key: receiptKey(clock, ref), at: createdAt(ref.message), by: ref.message.id ?? "" };
  return { stamp, time: nextTime() };
}

/** Moves a clock for a card, once however often it is asked. Resolves to the segments that the card moved. */
export function moveClockOnce(clock: ClockData, ref: ReceiptRef, segments: number, cause: Cause): Promise<number> {
  return withClock(clock, async (current) => {
    const change = { type: "move", ...forCard(current, ref), segments: whole(segments, "segments"), cause } as const;
    return clockMoveOf(current, ref)?.segments ?? changeClock(current, change);
  });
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
