/** The buttons that the sheet, the panel and the token's HUD all offer. */
import { type ClockData, VISIBILITIES } from "../data/actor/clock.ts";
import { t } from "../platform/i18n.ts";
import { VISIBILITY_ICONS } from "./clock.ts";

export interface Control {
  id: "fill" | "empty" | "pause" | "visibility" | "duplicate";
  icon: string;
  label: string;
  /** True if the button would do nothing now. It stays false when that would reveal a secret count. */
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
