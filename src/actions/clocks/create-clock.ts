import { clockOf, type ClockData, type ClockSource } from "../../data/actor/clock.ts";
import { t } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { durations } from "../../rules/index.ts";

export type NewClock = { name?: string } & Partial<
  Pick<
    ClockSource,
    "kind" | "size" | "filled" | "visibility" | "pace" | "trigger" | "description" | "restarts" | "open"
  >
>;

/** Makes a clock in the world, with no token. With an `id`, a second call finds the first one's clock. */
export async function createClock({ name, ...system }: NewClock, { id = "" } = {}): Promise<ClockData | null> {
  requireGM();
  durations.checkClockSize(system.size ?? durations.CLOCK_SIZES.min);
  const data = { _id: id || null, type: "clock", name: name?.trim() || t("TYPES.Actor.clock"), system } as const;
  return clockOf(game.actors.get(id) ?? (await Actor.create(data, { keepId: Boolean(id) })));
}
