import { passedTime } from "../../platform/game-time.ts";
import { serialQueue } from "../../platform/queue.ts";
import { requireGM } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { oneOf } from "../../rules/check.ts";
import { durations } from "../../rules/index.ts";

const inOrder = serialQueue();

async function passRound(): Promise<unknown> {
  // A combat counts its own rounds.
  if (game.combat?.started) return game.combat.nextRound();
  return game.settings.set(SYSTEM_ID, "passedTime", { ...passedTime(), rounds: passedTime().rounds + 1 });
}

/** A day spent in town is not a day of travel, so these are counted apart from world time. */
async function passDay(): Promise<void> {
  const { days, travelledUntil = -Infinity } = passedTime();
  const arrival = game.time.worldTime + durations.PACE_SECONDS.day;
  await game.time.advance(durations.PACE_SECONDS.day);
  // A day that was rewound has been counted already.
  if (arrival <= travelledUntil) return;
  await game.settings.set(SYSTEM_ID, "passedTime", { ...passedTime(), days: days + 1, travelledUntil: arrival });
}

const PASS = { round: passRound, hour: () => game.time.advance(durations.PACE_SECONDS.hour), day: passDay };

/** The GM passes a round, an hour or a day of travel. */
export async function passTime(pace: unknown): Promise<void> {
  requireGM();
  await inOrder(PASS[oneOf(durations.PACES, pace, "pace")]);
}
