/** The buttons that the sheet, the panel and the token's HUD all offer. */
import { moveClock, withClock } from "../../actions/clocks/move-clock.ts";
import { VISIBILITY_ICONS } from "../../chat/views/clock.ts";
import { VISIBILITIES, type ClockData, type ClockSource } from "../../data/actor/clock.ts";
import { t } from "../../platform/i18n.ts";

export interface Control {
  id: "fill" | "empty" | "pause" | "visibility" | "duplicate";
  icon: string;
  label: string;
  /** It would do nothing now. Never true where that would give away a secret count. */
  isIdle?: boolean;
}

export function controlsOf(clock: ClockData): Partial<Record<Control["id"], Control>> {
  const { parent, paused } = clock;
  if (!parent.isOwner || parent.pack) return {};
  const knows = clock.showsProgressTo();
  const visibility = VISIBILITIES.find((id) => id === clock.visibility) ?? "secret";
  const control = (id: Control["id"], icon: string, key: string = id, isIdle = false): Control => {
    return { id, icon, isIdle, label: t(`FL.Clock.Control.${key}`, { name: parent.name }) };
  };
  return {
    fill: control("fill", "fa-plus", "fill", knows && clock.isFull),
    empty: control("empty", "fa-minus", "empty", knows && clock.filled === 0),
    ...(game.user.isGM && {
      visibility: control("visibility", VISIBILITY_ICONS[visibility], visibility),
      duplicate: control("duplicate", "fa-clone"),
      ...(clock.kind === "tempo" && {
        pause: control("pause", paused ? "fa-play" : "fa-pause", paused ? "resume" : "pause"),
      }),
    }),
  };
}

export async function useControl(clock: ClockData, id: string | undefined): Promise<unknown> {
  const change = (to: (current: ClockData) => Partial<ClockSource>): Promise<unknown> =>
    withClock(clock, (current) => current.parent.update({ system: to(current) }));
  if (id === "fill" || id === "empty") return moveClock(clock, id === "fill" ? 1 : -1);
  if (id === "pause") return change(({ paused }) => ({ paused: !paused }));
  if (id === "duplicate") return (await import("../../actions/clocks/add-clock.ts")).duplicateClock(clock);
  // A hidden clock passes through secret, so that one press never shows its count.
  return change(({ visibility }) => ({ visibility: { public: "hidden", hidden: "secret" }[visibility] ?? "public" }));
}
