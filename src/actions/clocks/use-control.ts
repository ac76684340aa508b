import type { ClockData, ClockSource } from "../../data/actor/clock.ts";
import { moveClock, withClock } from "../../play/clocks/move-clock.ts";
import { duplicateClock } from "./add-clock.ts";

export async function useControl(clock: ClockData, id: string | undefined): Promise<unknown> {
  const change = (to: (current: ClockData) => Partial<ClockSource>): Promise<unknown> =>
    withClock(clock, (current) => current.parent.update({ system: to(current) }));
  if (id === "fill" || id === "empty") return moveClock(clock, id === "fill" ? 1 : -1);
  if (id === "pause") return change(({ paused }) => ({ paused: !paused }));
  if (id === "duplicate") return duplicateClock(clock);
  // The cycle goes from hidden to secret before public, so that one click never reveals the count.
  return change(({ visibility }) => ({ visibility: { public: "hidden", hidden: "secret" }[visibility] ?? "public" }));
}
