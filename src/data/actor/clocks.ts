import { byName } from "../../platform/i18n.ts";
import { actorsWhere } from "../../platform/live-index.ts";
import { type ClockData, clockOf } from "./clock.ts";

const clockActors = actorsWhere(({ type }) => type === "clock");

export function allClocks(): ClockData[] {
  return clockActors().flatMap((actor) => clockOf(actor) ?? []);
}

/** In alphabetical order. Ask `showsProgressTo` before showing a number of theirs. */
export function clocksVisibleTo(user: User.Implementation = game.user): ClockData[] {
  return allClocks()
    .filter((clock) => clock.isVisibleTo(user))
    .sort((a, b) => byName(a.parent, b.parent));
}
