import { Graphics, Sprite } from "pixi.js";
import { getProperty } from "../../common/objects.ts";
import { generation } from "../core/version.ts";
import type { Scene } from "../documents/scene.ts";
import type { Dimensions } from "./dimensions.ts";
import type { BaseGrid } from "./grids/base.ts";
import { loadTexture } from "./textures.ts";

export const SURROUND_COLOR = 0x0d0c15;
const STONE_COLORS = [0x2d2c42, 0x302f46, 0x2b2a3f, 0x323149, 0x2c2c40];
const JOINT_COLOR = 0x201f30;
const RIM_COLOR = 0x4f4b70;
/** How much of its space a flagstone covers, from side to side. */
const STONE_SHARE = 0.96;

/** One flagstone to a space, in shades that are the same on every tab. A scene with no grid has a plain floor. */
export function flagstones(grid: BaseGrid, { sceneRect }: Dimensions): Graphics {
  const stones = new Graphics();
  stones.lineStyle({ width: grid.size / 25, color: RIM_COLOR, alignment: 1 });
  stones.beginFill(grid.isGridless ? STONE_COLORS[0] : JOINT_COLOR).drawShape(sceneRect);
  if (grid.isGridless) return stones.endFill();
  stones.lineStyle(0);
  const shape = grid.getShape();
  const [firstRow, firstColumn, endRow, endColumn] = grid.getOffsetRange(sceneRect);
  for (let i = firstRow; i < endRow; i++) {
    for (let j = firstColumn; j < endColumn; j++) {
      const { x, y } = grid.getCenterPoint({ i, j });
      if (!sceneRect.contains(x, y)) continue;
      const shade = Math.floor(Math.abs(Math.sin(x * 12.9 + y * 78.2)) * 1000) % STONE_COLORS.length;
      stones.beginFill(STONE_COLORS[shade]);
      stones.drawPolygon(shape.flatMap((corner) => [x + corner.x * STONE_SHARE, y + corner.y * STONE_SHARE]));
    }
  }
  return stones.endFill();
}

/** A scene's background picture, if it has one. v14 keeps it on a Level. */
export async function picture(scene: Scene, { sceneRect }: Dimensions): Promise<Sprite | null> {
  const src = getProperty(scene, generation === 14 ? "initialLevel.background.src" : "background.src");
  const { x, y, width, height } = sceneRect;
  const texture = src ? await loadTexture(String(src), { size: Math.max(width, height) }) : null;
  return texture && Object.assign(new Sprite(texture), { x, y, width, height });
}
