/** A clock's geometry, for the canvas and for SVG alike: flat lists of x and y, from -100 to 100, twelve o'clock first. */
import type { durations } from "../rules/index.ts";

export type Polygon = number[];

export const RING = { inner: 47, band: 73, outer: 80 };
const TURN = 2 * Math.PI;
const STEP = TURN / 72;

function point(angle: number, radius: number): Polygon {
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function arc(from: number, to: number, radius: number): Polygon {
  const steps = Math.max(1, Math.ceil(Math.abs(to - from) / STEP));
  return Array.from({ length: steps + 1 }, (_, step) => point(from + ((to - from) * step) / steps, radius)).flat();
}

function star(corners: number, radiusAt: (corner: number) => number): Polygon {
  return Array.from({ length: corners }, (_, corner) => point((corner * TURN) / corners, radiusAt(corner))).flat();
}

/** One segment, or the first `share` of it. The gaps between segments keep one width from hub to rim. */
export function wedge(index: number, size: number, { share = 1, inner = RING.inner } = {}): Polygon {
  const gap = Math.min(2.2, 45 / size);
  const edges = (radius: number): [number, number] => {
    const start = (index * TURN) / size + gap / radius;
    return [start, start + (TURN / size - (2 * gap) / radius) * share];
  };
  const [[outerFrom, outerTo], [innerFrom, innerTo]] = [edges(RING.outer), edges(inner)];
  return [...arc(outerFrom, outerTo, RING.outer), ...arc(innerTo, innerFrom, inner)];
}

export interface KindLook {
  color: string;
  /** A Font Awesome class. */
  icon: string;
  frame: Polygon;
  /** A small sign above the count. */
  glyph: Polygon;
}

const knob = (at: number, half: number): Polygon => arc(at - half, at + half, 97);

export const KIND_LOOKS: Readonly<Record<durations.ClockKind, KindLook>> = {
  progresso: {
    color: "#3fe0a8",
    icon: "fa-angles-up",
    frame: star(72, () => 90),
    glyph: [0, -37, 10, -27, 10, -20, 0, -29, -10, -20, -10, -27],
  },
  ameaca: {
    color: "#ff5c77",
    icon: "fa-bolt",
    frame: star(48, (corner) => (corner % 3 ? 87 : 98)),
    glyph: [3, -39, 1, -31, 7, -31, -3, -18, -1, -26, -7, -26],
  },
  tempo: {
    color: "#ffc247",
    icon: "fa-hourglass-half",
    frame: [
      ...knob(0, 0.16),
      ...arc(0.13, 0.7, 88),
      ...knob(0.785, 0.08),
      ...arc(0.87, TURN - 0.87, 88),
      ...knob(-0.785, 0.08),
      ...arc(-0.7, -0.13, 88),
    ],
    glyph: [-7, -37, 7, -37, 1.5, -28.5, 7, -20, -7, -20, -1.5, -28.5],
  },
  narrativa: {
    color: "#b99bff",
    icon: "fa-feather",
    frame: star(8, () => 97),
    glyph: [0, -39, 3, -32, 10, -29, 3, -26, 0, -19, -3, -26, -10, -29, -3, -32],
  },
};
