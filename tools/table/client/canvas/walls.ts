import type { Graphics } from "pixi.js";
import { CONST } from "../../common/constants.ts";
import { lacks } from "../core/version.ts";
import type { Scene } from "../documents/scene.ts";
import type { WallDocument } from "../documents/wall.ts";
import type { Point } from "./grids/base.ts";
import { sceneView } from "./state.ts";

const WALL_COLOR = 0xd8d2b0;
const DOOR_COLOR = 0x9a6b3c;

function endsOf({ c: [x0 = 0, y0 = 0, x1 = 0, y1 = 0] }: WallDocument): [Point, Point] {
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

function isOpen({ door, ds }: WallDocument): boolean {
  return door > 0 && ds === CONST.WALL_DOOR_STATES.OPEN;
}

/** Whether two points are on different sides of the line through two others. Touching counts for one of them. */
function straddles([a, b]: [Point, Point], ends: [Point, Point]): boolean {
  const [first, second] = ends.map(({ x, y }) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)));
  return first !== second;
}

/** One of `CONFIG.Canvas.polygonBackends`. As in Foundry, it knows only the walls of the scene that is drawn. */
export const polygonBackend = {
  testCollision(origin: Point, destination: Point, { type, mode }: { type?: string; mode?: string } = {}): boolean {
    if (mode !== "any" || (type !== "move" && type !== "sight")) throw lacks(`"${mode}" collisions of type "${type}"`);
    const ray: [Point, Point] = [origin, destination];
    return sceneView().scene.walls.some(
      (wall) => wall[type] > 0 && !isOpen(wall) && straddles(ray, endsOf(wall)) && straddles(endsOf(wall), ray),
    );
  },
};

/** Foundry shows walls only on their own layer. The table has no scene pictures, so it always shows them. */
export function drawWalls(graphics: Graphics, { walls, grid }: Scene): void {
  graphics.clear();
  for (const wall of walls) {
    const [from, to] = endsOf(wall);
    graphics.lineStyle(grid.size / 10, wall.door ? DOOR_COLOR : WALL_COLOR, isOpen(wall) ? 0.25 : 1);
    graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
  }
}
