import { t } from "../platform/i18n.ts";
import { rift } from "../rules/index.ts";
import { label } from "./label.ts";

const IN_RANGE = 0x43e5f2;
const TOO_FAR = 0xffc966;

export interface AreaLook {
  centre: rift.Square;
  radius: number;
  /** The side of a grid square, in canvas pixels. */
  size: number;
  caught: rift.Footprint[];
  range: { text: string; far: boolean } | null;
}

/** Draws an area's squares, a frame on each token in it, and a caption. */
export function drawArea(overlay: PIXI.Container, { centre, radius, size, caught, range }: AreaLook): void {
  for (const old of overlay.removeChildren()) old.destroy();
  const color = range?.far ? TOO_FAR : IN_RANGE;
  const art = overlay.addChild(new PIXI.Graphics());
  const box = ({ x, y, width = 1, height = 1 }: rift.Footprint): PIXI.Graphics =>
    art.drawRect(x * size, y * size, width * size, height * size);
  const bounds = rift.areaBounds(centre, radius);
  art.lineStyle(size / 20, color).beginFill(color, 0.16);
  box(bounds).endFill();
  art.lineStyle(size / 50, color, 0.5);
  for (let line = 1; line < bounds.width; line += 2) {
    box({ ...bounds, x: bounds.x + line, width: 1 });
    box({ ...bounds, y: bounds.y + line, height: 1 });
  }
  art.beginFill(color, 0.35);
  box(centre).endFill();
  art.lineStyle(size / 14, 0xffffff);
  caught.forEach(box);
  const caption = [t("FL.Combat.Area.caught", { count: caught.length }), range?.text].filter(Boolean).join("\n");
  const text = overlay.addChild(label(caption, { size: size / 3.5 }));
  text.anchor.set(0.5, 1);
  text.position.set((centre.x + 0.5) * size, (centre.y - 0.1) * size);
}
