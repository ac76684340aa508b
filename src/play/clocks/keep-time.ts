import { withoutCard } from "../../data/actor/clock-log.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { timeReadings } from "../../platform/game-time.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { inClockOrder, planChange } from "./move-clock.ts";

const tempoClocks = actorsWhere((actor) => clockOf(actor)?.kind === "tempo");

/** R22: the executor's job of filling Tempo clocks. A clock's marks and its segments change in one update. */
export function keepTime(): Promise<void> {
  return inClockOrder(async () => {
    const updates = tempoClocks().flatMap((actor) => {
      const clock = clockOf(actor);
      if (!clock) return [];
      const { update } = planChange(clock, { type: "time", ...withoutCard(), readings: timeReadings(clock.pace) });
      return update ? [{ _id: actor.id, ...update }] : [];
    });
    if (updates.length) await Actor.updateDocuments(updates);
  });
}
