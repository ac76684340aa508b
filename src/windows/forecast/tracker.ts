/** The verdict of a combat that has not begun, for the tracker's button. */
import { verdictView, type VerdictView } from "../../ui/forecast.ts";
import { combatLineup, sidesOf } from "./lineup.ts";
import { LiveForecast } from "./live.ts";

let onChange = (): void => undefined;
const live = new LiveForecast(() => onChange());

/** Returns the verdict so far, and calls back when there is a newer one. */
export async function trackerVerdict(combat: Combat.Implementation, onNewer: () => void): Promise<VerdictView | null> {
  onChange = onNewer;
  live.follow(await sidesOf(combatLineup(combat), false), {});
  return live.forecast && verdictView(live.forecast);
}
