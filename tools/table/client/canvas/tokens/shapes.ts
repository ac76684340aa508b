import type { Graphics } from "pixi.js";

export interface Size {
  w: number;
  h: number;
}

const BAR_HEIGHT = 0.08;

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
