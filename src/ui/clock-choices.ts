import { VISIBILITIES } from "../data/actor/clock.ts";
import { t } from "../platform/i18n.ts";
import { durations } from "../rules/index.ts";
import { type Choice, choose, terms } from "./choices.ts";
import { KIND_LOOKS } from "./clock-shape.ts";
import { VISIBILITY_ICONS } from "./clock.ts";

export interface ClockChoices {
  kinds: Choice[];
  kindHint: string;
  paces: Choice[] | false;
  visibilities: Choice[];
}

/** The choices that the sheet and the dialog for a new clock share. */
export function clockChoices({ kind, pace, visibility }: Record<"kind" | "pace" | "visibility", string>): ClockChoices {
  const kinds = durations.CLOCK_KINDS.map((id) => ({ id, label: t(`FL.ClockKind.${id}`), icon: KIND_LOOKS[id].icon }));
  const visibilities = VISIBILITIES.map((id) => ({
    id,
    label: t(`FL.Clock.Visibility.${id}`),
    icon: VISIBILITY_ICONS[id],
  }));
  return {
    kinds: choose(kinds, kind),
    kindHint: t(`FL.Clock.KindHint.${kind}`),
    paces: kind === "tempo" && choose(terms("Clock.Pace", durations.PACES), pace),
    visibilities: choose(visibilities, visibility),
  };
}
