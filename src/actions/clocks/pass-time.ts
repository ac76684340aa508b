import { passedTime } from "../../platform/game-time.ts";
import { t } from "../../platform/i18n.ts";
import { serialQueue } from "../../platform/queue.ts";
import { notify, requireGM } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { oneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";

/** How many days of travel are remembered, so that one which is rewound and travelled again counts once. */
const DAYS_REMEMBERED = 60;

const inOrder = serialQueue();

async function passRound(): Promise<unknown> {
  // A combat counts its own rounds.
  if (game.combat?.started) return game.combat.nextRound();
  return game.settings.set(SYSTEM_ID, "passedTime", { ...passedTime(), rounds: passedTime().rounds + 1 });
}

/** A day spent in town is not a day of travel, so these are counted apart from world time. */
async function passDay(): Promise<void> {
  const { day } = durations.PACE_SECONDS;
  const { days, arrivals } = passedTime();
  const arrival = game.time.worldTime + day;
  await game.time.advance(day);
  if (arrivals.some((earlier) => Math.abs(earlier - arrival) < day / 2))
    return notify("info", t("FL.Clock.dayRepeated"));
  const counted = { days: days + 1, arrivals: [...arrivals, arrival].slice(-DAYS_REMEMBERED) };
  await game.settings.set(SYSTEM_ID, "passedTime", { ...passedTime(), ...counted });
}

const PASS = { round: passRound, hour: () => game.time.advance(durations.PACE_SECONDS.hour), day: passDay };

/** The GM passes a round, an hour or a day of travel. */
export async function passTime(pace: unknown): Promise<void> {
  requireGM();
  await inOrder(PASS[oneOf(durations.PACES, pace, "pace")]);
}
