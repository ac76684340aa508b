import type { Graphics, Sprite } from "pixi.js";

export interface Size {
  w: number;
  h: number;
}

const BAR_HEIGHT = 0.08;
const ICON_SIZE = 0.22;

/** White, so that a tint can colour it. */
export function drawBorder(graphics: Graphics, { w, h }: Size, square: number): void {
  graphics.clear();
  for (const [width, color] of [
    [0.06, 0x000000],
    [0.035, 0xffffff],
  ] as const) {
    graphics.lineStyle(square * width, color).drawRoundedRect(0, 0, w, h, square * 0.06);
  }
}

/** The first bar runs along the bottom, from green to red; the second along the top, in blue. */
export function drawBar(graphics: Graphics, index: number, fraction: number, { w, h }: Size, square: number): void {
  const height = square * BAR_HEIGHT;
  const color = index === 0 ? { h: 125 * fraction, s: 60, l: 50 } : 0x58a6f0;
  graphics.clear().lineStyle(square / 100, 0x000000);
  graphics.beginFill(0x000000, 0.55).drawRoundedRect(0, 0, w, height, height / 3);
  if (fraction > 0) graphics.beginFill(color).drawRoundedRect(0, 0, w * fraction, height, height / 3);
  graphics.position.set(0, index === 0 ? h - height : 0);
}

/** An arrowhead pointing in from each corner. */
export function drawReticule(graphics: Graphics, { w, h }: Size, square: number): void {
  const long = square * 0.2;
  graphics.lineStyle({ width: square / 50, color: 0x000000 }).beginFill(0xff5a4e);
  for (const [x, y, dx, dy] of [
    [0, 0, 1, 1],
    [w, 0, -1, 1],
    [w, h, -1, -1],
    [0, h, 1, -1],
  ] as const) {
    const [tipX, tipY] = [x + (dx * long) / 2, y + (dy * long) / 2];
    graphics.drawPolygon(
      tipX,
      tipY,
      tipX - dx * long,
      tipY - (dy * long) / 4,
      tipX - (dx * long) / 4,
      tipY - dy * long,
    );
  }
}

export function drawTurnRing(graphics: Graphics, { w, h }: Size, square: number): void {
  const radius = Math.max(w, h) / 2 + square * 0.08;
  graphics
    .clear()
    .lineStyle(square * 0.14, 0xffc857, 0.2)
    .drawCircle(w / 2, h / 2, radius);
  graphics.lineStyle(square * 0.04, 0xffc857).drawCircle(w / 2, h / 2, radius);
}

/** Status icons fill columns from the top left corner; the overlay covers the middle. */
export function arrangeIcons(
  backing: Graphics,
  icons: Sprite[],
  overlay: Sprite | null,
  { w, h }: Size,
  square: number,
): void {
  const size = square * ICON_SIZE;
  const rows = Math.max(1, Math.floor(h / size));
  backing.clear().beginFill(0x000000, 0.5);
  for (const [index, icon] of icons.entries()) {
    Object.assign(icon, { width: size, height: size, x: Math.floor(index / rows) * size, y: (index % rows) * size });
    backing.drawRoundedRect(icon.x, icon.y, size, size, size / 8);
  }
  if (!overlay) return;
  overlay.anchor.set(0.5);
  Object.assign(overlay, {
    width: Math.min(w, h) * 0.7,
    height: Math.min(w, h) * 0.7,
    x: w / 2,
    y: h / 2,
    alpha: 0.85,
  });
}
