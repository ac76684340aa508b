import type { ClockData } from "../data/actor/clock.ts";
import { signed, t, termLabel } from "../platform/i18n.ts";
import type { durations } from "../rules/index.ts";
import { KIND_LOOKS, type Polygon, RING, wedge } from "./clock-shape.ts";

/** All that one reader may know of a clock's face. `progress` is null when it is kept from them. */
export interface ClockFace {
  name: string;
  kind: durations.ClockKind;
  progress: durations.Clock | null;
}

export function faceOf(clock: ClockData): ClockFace {
  const { filled, size } = clock;
  return {
    name: clock.parent.name,
    kind: clock.clockKind,
    progress: clock.showsProgressTo() ? { filled, size } : null,
  };
}

function path(polygon: Polygon): string {
  return `M${polygon.map((value) => Number(value.toFixed(1))).join(" ")}Z`;
}

export function countText({ progress }: ClockFace): string {
  return progress ? `${progress.filled}/${progress.size}` : "?";
}

export interface DialView {
  color: string;
  frame: string;
  glyph: string;
  count: string;
  isFull: boolean;
  label: string;
  wedges: { shape: string; band: string; isFilled: boolean; to: number }[];
}

/** What `fl-clock` draws. */
export function dialView(face: ClockFace): DialView {
  const { name, kind, progress } = face;
  const { color, frame, glyph } = KIND_LOOKS[kind];
  const { size = 0, filled = 0 } = progress ?? {};
  return {
    color,
    frame: path(frame),
    glyph: path(glyph),
    count: countText(face),
    isFull: size > 0 && filled >= size,
    label: progress ? t("FL.Clock.reading", { name, filled, size }) : t("FL.Clock.secretReading", { name }),
    wedges: Array.from({ length: size }, (_, index) => ({
      shape: path(wedge(index, size)),
      band: path(wedge(index, size, { inner: RING.band })),
      isFilled: index < filled,
      // A click on the last filled segment empties it.
      to: index + 1 === filled ? index : index + 1,
    })),
  };
}

export interface ClockLine {
  name: string;
  kind: string;
  dial: DialView;
  count: string;
  change: string;
}

/** What `fl-clock-line` shows of a clock, and of a move if one is given. Null when the reader may not see the clock. */
export function clockLine(clock: ClockData | null, change = 0): ClockLine | null {
  if (!clock?.isVisibleTo()) return null;
  const face = faceOf(clock);
  return {
    name: face.name,
    kind: t(`FL.ClockKind.${face.kind}`),
    dial: dialView(face),
    count: countText(face),
    change: face.progress && change ? signed(change) : "",
  };
}

export const VISIBILITY_ICONS = { public: "fa-eye", secret: "fa-circle-question", hidden: "fa-eye-slash" };

/** Whatever is unusual about a clock just now, as far as this reader may know. */
export function statesOf(clock: ClockData): { icon: string; text: string }[] {
  const knows = clock.showsProgressTo();
  const states = [
    { id: "hidden", icon: VISIBILITY_ICONS.hidden, holds: clock.visibility === "hidden" },
    { id: "secret", icon: VISIBILITY_ICONS.secret, holds: clock.visibility === "secret" },
    { id: "paused", icon: "fa-pause", holds: knows && clock.kind === "tempo" && clock.paused },
    { id: "waiting", icon: "fa-hourglass-half", holds: knows && clock.isDue && !game.users.activeGM },
  ];
  return states.filter(({ holds }) => holds).map(({ id, icon }) => ({ icon, text: t(`FL.Clock.State.${id}`) }));
}

/** The clock's kind and pace. A secret clock's pace is left out, because a player could count its segments from it. */
export function kindText(clock: ClockData): string {
  const kind = t(`FL.ClockKind.${clock.clockKind}`);
  return clock.kind === "tempo" && clock.showsProgressTo() ? `${kind} · ${termLabel("Clock.Every", clock.pace)}` : kind;
}
