import { Graphics } from "pixi.js";
import type { Dimensions } from "./grid.ts";

export const SURROUND_COLOR = 0x101219;
const STONE_COLORS = [0x2b3042, 0x2d3345, 0x292e3f, 0x2f3548, 0x2a3040];
const JOINT_COLOR = 0x1e2230;
const RIM_COLOR = 0x4a5170;

/** One flagstone to a square, in shades that are the same on every tab. */
export function flagstones({ sceneRect, size }: Dimensions): Graphics {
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
