import { finite, integer, whole } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { findEntry, requireEntry } from "../house/entries.ts";
import { HOUSE_LIMITS } from "../house/fields.ts";
import type { RangeEntry } from "../house/types.ts";
import { range } from "../common/numbers.ts";

/** A square of the grid, by column and row. */
export interface Square {
  x: number;
  y: number;
}

/** A token's place, measured in squares from its top-left corner. It is one square unless a size is given. */
export interface Footprint extends Square {
  width?: number;
  height?: number;
}

export const MAX_RANGE = HOUSE_LIMITS.range;

/** The first and last square covered along one axis. A token off the grid counts where most of it stands. */
function span(start: number, length = 1): [number, number] {
  const squares = Math.max(1, Math.round(finite(length, "size", 0)));
  const first = Math.round(finite(start, "position") + (length - squares) / 2);
  return [first, first + squares - 1];
}

function gap([firstA, lastA]: [number, number], [firstB, lastB]: [number, number]): number {
  return Math.max(0, firstA - lastB, firstB - lastA);
}

/** R25: squares between the nearest squares of two tokens; a diagonal counts as one. Neighbours are 1 apart. */
export function distance(a: Footprint, b: Footprint): number {
  return Math.max(gap(span(a.x, a.width), span(b.x, b.width)), gap(span(a.y, a.height), span(b.y, b.height)));
}

export function findRange(id: string, house = DEFAULT_HOUSE_RULES): RangeEntry | undefined {
  return findEntry(house.rift.ranges, id);
}

export function rangeSquares(id: string, house = DEFAULT_HOUSE_RULES): number {
  return requireEntry(house.rift.ranges, id, "unknownRange").squares;
}

/** R26: the block of squares within `radius` of a centre square. */
export function areaBounds(centre: Square, radius: number): Required<Footprint> {
  const side = 2 * integer(radius, "radius", 0, MAX_RANGE) + 1;
  return { x: whole(centre.x, "x") - radius, y: whole(centre.y, "y") - radius, width: side, height: side };
}

export function areaSquares(centre: Square, radius: number): Square[] {
  const { x, y, width, height } = areaBounds(centre, radius);
  return range(y, y + height - 1).flatMap((row) => range(x, x + width - 1).map((column) => ({ x: column, y: row })));
}

/** R26: whether any square of a token lies in the area. */
export function inArea(token: Footprint, centre: Square, radius: number): boolean {
  return distance(token, areaBounds(centre, radius)) === 0;
}
