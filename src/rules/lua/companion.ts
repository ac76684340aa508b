import { finite } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";

export const COMPANION_STATES = ["ileso", "ferido", "gravementeFerido", "emPerigo", "calmo"] as const;
export type CompanionState = (typeof COMPANION_STATES)[number];
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw", "here"] as const;
export type Direction = (typeof DIRECTIONS)[number];

interface Point {
  x: number;
  y: number;
}

/** L19: the nearest compass point from one centre to another, with y growing southwards as on the canvas. */
export function companionDirection(from: Point, to: Point): Direction {
  const east = finite(to.x - from.x, "x");
  const north = finite(from.y - to.y, "y");
  if (east === 0 && north === 0) return "here";
  return DIRECTIONS[(Math.round(Math.atan2(east, north) / (Math.PI / 4)) + 8) % 8] ?? "here";
}

/** L19: the most urgent state that applies. A companion with no Vida of its own is only calm or in danger. */
export function companionState(
  { vida = 0, maxVida = 0, inCombat }: { vida?: number; maxVida?: number; inCombat: boolean },
  house = DEFAULT_HOUSE_RULES,
): CompanionState {
  if (maxVida > 0 && 100 * vida <= house.lua.graveWoundPercent * maxVida) return "gravementeFerido";
  if (inCombat) return "emPerigo";
  if (maxVida === 0) return "calmo";
  return vida < maxVida ? "ferido" : "ileso";
}
