import { centreOf, type Point } from "../platform/grid.ts";
import { t } from "../platform/i18n.ts";
import { type Caught, covers } from "../rolls/areas.ts";
import type { RangeTag } from "../ui/range-tag.ts";
import { label } from "./label.ts";

const IN_RANGE = 0x43e5f2;
const WARNING = 0xffc966;

export interface AreaLook {
  scene: Scene.Implementation;
  centre: Point;
  /** In grid spaces. */
  radius: number;
  caught: Caught[];
  range: RangeTag | null;
}

/** The corners of each space in the area. Those off the canvas are left out, which bounds the work for a huge radius. */
function spacesIn({ scene, centre, radius }: AreaLook): Point[][] {
  const { grid } = scene;
  const half = (radius + 1) * grid.size;
  const bounds = new PIXI.Rectangle(centre.x - half, centre.y - half, 2 * half, 2 * half);
  const [firstRow, firstColumn, endRow, endColumn] = grid.getOffsetRange(bounds.fit(canvas.dimensions?.rect ?? bounds));
  const area = { scene, origin: [centre], radius };
  const spaces = [];
  for (let i = firstRow; i < endRow; i++) {
    for (let j = firstColumn; j < endColumn; j++) {
      if (covers(area, [grid.getCenterPoint({ i, j })])) spaces.push(grid.getVertices({ i, j }));
    }
  }
  return spaces;
}

/** The sides that belong to only one of these spaces, which together are their outline. */
function outlineOf(spaces: Point[][]): [Point, Point][] {
  const sides = new Map<string, [Point, Point]>();
  for (const corners of spaces) {
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length] ?? from;
      const middle = `${Math.round(from.x + to.x)} ${Math.round(from.y + to.y)}`;
      if (!sides.delete(middle)) sides.set(middle, [from, to]);
    });
  }
  return [...sides.values()];
}

function drawShape(art: PIXI.Graphics, look: AreaLook, color: number): void {
  const { scene, centre, radius } = look;
  const { size, isGridless } = scene.grid;
  art.lineStyle(isGridless ? size / 20 : 0, color).beginFill(color, 0.16);
  if (isGridless) art.drawCircle(centre.x, centre.y, radius * size);
  const spaces = isGridless ? [] : spacesIn(look);
  for (const corners of spaces) art.drawPolygon(corners.flatMap(({ x, y }) => [x, y]));
  art.endFill().lineStyle(size / 20, color);
  for (const [from, to] of outlineOf(spaces)) art.moveTo(from.x, from.y).lineTo(to.x, to.y);
  art.beginFill(color, 0.6).drawCircle(centre.x, centre.y, size / 12);
  art.endFill();
}

/** Draws an area, a ring on each token in it, and a caption. */
export function drawArea(overlay: PIXI.Container, look: AreaLook): void {
  const { scene, centre, caught, range } = look;
  const { size } = scene.grid;
  const write = (text: string, { x, y }: Point, options: Parameters<typeof label>[1]): PIXI.Text => {
    const drawn = overlay.addChild(label(text, options));
    drawn.position.set(x, y);
    return drawn;
  };
  for (const old of overlay.removeChildren()) old.destroy();
  const art = overlay.addChild(new PIXI.Graphics());
  drawShape(art, look, range?.far ? WARNING : IN_RANGE);
  for (const { token, behindWall } of caught) {
    const { x, y } = centreOf(token);
    const { width, height } = token.getSize();
    art.lineStyle(size / 14, behindWall ? WARNING : 0xffffff).drawCircle(x, y, Math.max(width, height) / 2);
    if (behindWall) write(t("FL.Grid.behindWall"), { x, y }, { size: size / 4.5, wrap: size * 1.5 });
  }
  const caption = [t("FL.Combat.Area.caught", { count: caught.length }), range?.text].filter(Boolean).join("\n");
  write(caption, { x: centre.x, y: centre.y - size * 0.55 }, { size: size / 3.5 }).anchor.set(0.5, 1);
}
