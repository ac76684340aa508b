import type { ClockData, ClockSource } from "../../data/actor/clock.ts";
import { allClocks } from "../../data/clocks.ts";
import { timeReadings } from "../../platform/game-time.ts";
import { isOneOf } from "../../rules/check.ts";
import { durations } from "../../rules/index.ts";
import { inClockOrder } from "./move-clock.ts";

/** What a Tempo clock must store to be up to date, or null if it is. */
function caughtUp(clock: ClockData): Partial<ClockSource> | null {
  const { pace, paused } = clock;
  if (clock.kind !== "tempo" || !isOneOf(durations.PACES, pace)) return null;
  const period = pace === "hour" ? durations.PACE_SECONDS.hour : 1;
  let { remainder } = clock;
  let segments = 0;
  let hasMoved = false;
  const marks = timeReadings(pace).map(({ of, at }) => {
    // A combat that began after the clock counts from its first round.
    const mark = clock.marks.find((one) => one.of === of)?.at ?? (of === pace ? at : 0);
    const next = durations.advanceTempo({ mark, remainder }, at, period, paused);
    remainder = next.remainder;
    segments += next.segments;
    hasMoved ||= next.mark !== mark;
    return { of, at: next.mark };
  });
  const hasStarted = clock.marks.some(({ of }) => of === pace);
  return hasMoved || !hasStarted ? { marks, remainder, ...clock.afterMove(segments, { by: pace }).system } : null;
}

/** R22: the executor's job of filling Tempo clocks. A clock's marks and its segments change in one update. */
export function keepTime(): Promise<void> {
  return inClockOrder(async () => {
    const updates = allClocks().flatMap((clock) => {
      const system = caughtUp(clock);
      return system ? [{ _id: clock.parent.id, system }] : [];
    });
    if (updates.length) await Actor.updateDocuments(updates);
  });
}
