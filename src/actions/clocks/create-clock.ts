import { type ClockData, clockOf, type ClockSource } from "../../data/actor/clock.ts";
import { t } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { textToHTML } from "../../rules/common/html.ts";
import { durations } from "../../rules/index.ts";

export type NewClock = { name?: string } & Partial<
  Pick<
    ClockSource,
    "kind" | "size" | "filled" | "visibility" | "pace" | "trigger" | "description" | "restarts" | "open"
  >
>;

/** Makes a clock in the world, with no token. */
export async function createClock({ name, description = "", ...fields }: NewClock): Promise<ClockData | null> {
  requireGM();
  const system = { ...fields, description: textToHTML(description) };
  durations.checkClockSize(system.size ?? durations.CLOCK_SIZES.min);
  const data = { type: "clock", name: name?.trim() || t("TYPES.Actor.clock"), system } as const;
  return clockOf(await Actor.create(data));
}
