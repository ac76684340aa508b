/**
 * Measures with a scene's own grid, which Foundry has whether or not the canvas is on. Lengths are counted in grid
 * spaces, as the games count squares (R25), and become the scene's units only when they are shown.
 */

type Grid = foundry.grid.BaseGrid;

export interface Point {
  x: number;
  y: number;
}

/** How long one space of a scene is. */
export interface Scale {
  distance: number;
  units: string;
}

/** R25: the games' own scale, which is also that of every card that stored none. */
export const METRES: Readonly<Scale> = { distance: 1, units: "m" };

export function scaleOf(scene: Scene.Implementation | null | undefined): Scale {
  const { distance, units } = scene?.grid ?? METRES;
  return { distance, units };
}

/** Read from the token's source, because Foundry animates the prepared position during a move. */
function placeOf({ _source: { x, y, width, height } }: TokenDocument.Implementation): Point & TokenSize {
  return { x, y, width, height };
}

interface TokenSize {
  width: number;
  height: number;
}

export function centreOf(token: TokenDocument.Implementation): Point {
  const { x, y } = token.getCenterPoint(placeOf(token));
  return { x, y };
}

/** The centres of the spaces that a token covers. With no grid, the token is divided into squares of one space. */
export function spacesOf(token: TokenDocument.Implementation): Point[] {
  const grid = token.parent?.grid;
  if (!grid) return [];
  const place = placeOf(token);
  const offsets = token.getOccupiedGridSpaceOffsets(place);
  if (offsets.length) return offsets.map(({ i, j }) => grid.getCenterPoint({ i, j }));
  const centre = centreOf(token);
  const around = (middle: number, length: number): number[] => {
    const count = Math.max(1, Math.round(length));
    return Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * grid.size);
  };
  return around(centre.y, place.height).flatMap((y) => around(centre.x, place.width).map((x) => ({ x, y })));
}

/** The distance between the nearest two of these spaces. Neighbours are 1 apart, whatever a diagonal costs. */
export function spacesApart(grid: Grid, from: readonly Point[], to: readonly Point[]): number {
  let least = Infinity;
  for (const start of from) {
    for (const end of to) {
      const length = grid.testAdjacency(start, end) ? 1 : grid.measurePath([start, end], {}).distance / grid.distance;
      least = Math.min(least, length);
    }
  }
  // Hexes are measured with square roots, so that 7 may come back as 6.999.
  return Math.round(least * 100) / 100;
}

/** In spaces, or null unless both tokens stand on one scene. */
export function distanceBetween(a: TokenDocument.Implementation, b: TokenDocument.Implementation): number | null {
  return a.parent && a.parent === b.parent ? spacesApart(a.parent.grid, spacesOf(a), spacesOf(b)) : null;
}

/** A distance runs to the middle of a space, so a reach that falls less than half a space short still touches it. */
export function isWithin(distance: number, reach: number): boolean {
  return distance < reach + 0.5;
}

/**
 * Whether walls cut every straight line between two sets of spaces. Only the canvas knows the walls, so the answer is
 * false for a scene that is not drawn.
 */
export function isWalledOff(scene: Scene.Implementation, from: readonly Point[], to: readonly Point[]): boolean {
  if (!canvas.ready || canvas.scene !== scene) return false;
  const { move } = CONFIG.Canvas.polygonBackends;
  return from.every((start) => to.every((end) => move.testCollision(start, end, { type: "move", mode: "any" })));
}
