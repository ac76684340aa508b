import { type ClockData, clockOf, type ClockSource } from "../../data/actor/clock.ts";
import { timeReadings } from "../../platform/game-time.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { isOneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import { inClockOrder } from "./move-clock.ts";

const tempoClocks = actorsWhere((actor) => clockOf(actor)?.kind === "tempo");

/** What a Tempo clock must store to be up to date, or null if it is. */
function caughtUp(clock: ClockData): Partial<ClockSource> | null {
  const { pace, paused } = clock;
  if (!isOneOf(durations.PACES, pace)) return null;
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
    const updates = tempoClocks().flatMap((actor) => {
      const clock = clockOf(actor);
      const system = clock && caughtUp(clock);
      return system ? [{ _id: actor.id, system }] : [];
    });
    if (updates.length) await Actor.updateDocuments(updates);
  });
}
