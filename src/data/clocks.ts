import { byName } from "../platform/i18n.ts";
import { clockOf, type ClockData } from "./actor/clock.ts";

export function allClocks(): ClockData[] {
  return game.actors.contents.flatMap((actor) => clockOf(actor) ?? []);
}

/** In alphabetical order. Ask `showsProgressTo` before showing a number of theirs. */
export function clocksVisibleTo(user: User.Implementation = game.user): ClockData[] {
  return allClocks()
    .filter((clock) => clock.isVisibleTo(user))
    .sort((a, b) => byName(a.parent, b.parent));
}
