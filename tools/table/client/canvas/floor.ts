import { Graphics } from "pixi.js";
import type { Dimensions } from "./grid.ts";

export const SURROUND_COLOR = 0x0d0c15;
const STONE_COLORS = [0x2d2c42, 0x302f46, 0x2b2a3f, 0x323149, 0x2c2c40];
const JOINT_COLOR = 0x201f30;
const RIM_COLOR = 0x4f4b70;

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
