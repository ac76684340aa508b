import { Container, Graphics, Sprite } from "pixi.js";
import type { Dimensions } from "./grid.ts";
import { loadTexture } from "./textures.ts";

export const SURROUND_COLOR = 0x101219;
const STONE_COLORS = [0x2b3042, 0x2d3345, 0x292e3f, 0x2f3548, 0x2a3040];
const JOINT_COLOR = 0x1e2230;
const RIM_COLOR = 0x4a5170;

/** One flagstone to a square, in shades that are the same on every tab. */
function flagstones({ sceneRect, size }: Dimensions): Graphics {
  const { left, top, right, bottom, width, height } = sceneRect;
  const joint = size / 50;
  const stones = new Graphics();
  stones.lineStyle({ width: 2 * joint, color: RIM_COLOR, alignment: 1 });
  stones.beginFill(JOINT_COLOR).drawRect(left, top, width, height).lineStyle(0);
  for (let y = top; y < bottom; y += size) {
    for (let x = left; x < right; x += size) {
      const shade = Math.floor(Math.abs(Math.sin(x * 12.9 + y * 78.2)) * 1000) % STONE_COLORS.length;
      stones.beginFill(STONE_COLORS[shade]);
      stones.drawRect(
        x + joint,
        y + joint,
        Math.min(size, right - x) - 2 * joint,
        Math.min(size, bottom - y) - 2 * joint,
      );
    }
  }
  return stones.endFill();
}

function gridLines({ sceneRect: { left, top, right, bottom }, size }: Dimensions): Graphics {
  const lines = new Graphics().lineStyle(size / 50, 0x000000, 0.2);
  for (let x = left; x <= right; x += size) lines.moveTo(x, top).lineTo(x, bottom);
  for (let y = top; y <= bottom; y += size) lines.moveTo(left, y).lineTo(right, y);
  return lines;
}

/** The scene's picture under its grid, or a stone floor when it has none. */
export async function drawFloor(dimensions: Dimensions, picture: unknown): Promise<Container> {
  const texture = typeof picture === "string" && picture ? await loadTexture(picture) : null;
  if (!texture) return flagstones(dimensions);
  const { x, y, width, height } = dimensions.sceneRect;
  const floor = new Container();
  floor.addChild(Object.assign(new Sprite(texture), { x, y, width, height }), gridLines(dimensions));
  return floor;
}
