import { withoutCard } from "../../data/actor/clock-log.ts";
import { type ClockData, clockOf } from "../../data/actor/clock.ts";
import { timeReadings } from "../../platform/game-time.ts";
import { callPreHook } from "../../platform/hooks.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { announceMove, inClockOrder, planChange, type PlannedChange } from "./move-clock.ts";

const tempoClocks = actorsWhere((actor) => clockOf(actor)?.kind === "tempo");

/** The time that a module stops from moving a clock still passes, or it would be offered again at every chance. */
function planTime(clock: ClockData): PlannedChange {
  const change = { type: "time", ...withoutCard(), readings: timeReadings(clock.pace) } as const;
  const planned = planChange(clock, change);
  const { segments } = planned;
  if (!segments || callPreHook("clock", clock.parent, { segments })) return planned;
  return planChange(clock, { ...change, skips: true });
}

/** R22: the executor's job of filling Tempo clocks. A clock's marks and its segments change in one update. */
export function keepTime(): Promise<void> {
  return inClockOrder(async () => {
    const clocks = tempoClocks().flatMap((actor) => clockOf(actor) ?? []);
    const due = clocks.map((clock) => ({ clock, planned: planTime(clock) })).filter(({ planned }) => planned.update);
    if (!due.length) return;
    await Actor.updateDocuments(due.map(({ clock, planned }) => ({ _id: clock.parent.id, ...planned.update })));
    for (const { clock, planned } of due) announceMove(clock, planned);
  });
}
