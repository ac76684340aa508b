import { clockOf } from "../data/actor/clock.ts";
import { KIND_LOOKS, RING, wedge } from "../ui/clock-shape.ts";
import { type ClockFace, countText, faceOf, statesOf } from "../ui/clock.ts";
import { label } from "./label.ts";
import type { Box, TokenArt } from "./token-art.ts";

const NIGHT = 0x0b131c;
const SWEEP_MS = 380;

interface Look extends ClockFace {
  caption: string;
  isHidden: boolean;
}

/** Returns the colour as a number, which every version of PIXI's graphics accepts. */
function colorOf(kind: ClockFace["kind"]): number {
  return parseInt(KIND_LOOKS[kind].color.slice(1), 16);
}

function drawFace({ kind, progress }: Look): PIXI.Graphics {
  const { frame, glyph } = KIND_LOOKS[kind];
  const color = colorOf(kind);
  const { size = 0, filled = 0 } = progress ?? {};
  const isFull = size > 0 && filled >= size;
  const face = new PIXI.Graphics();
  for (const width of [14, 8]) face.lineStyle(width, isFull ? color : NIGHT, 0.22).drawPolygon(frame);
  face.lineStyle(3, color).beginFill(NIGHT, 0.94).drawPolygon(frame).endFill();
  face.lineStyle(size > 24 ? 0.6 : 1.6, color, 0.55);
  for (let index = 0; index < size; index++) face.beginFill(color, 0.1).drawPolygon(wedge(index, size)).endFill();
  if (!progress) face.lineStyle(RING.outer - RING.inner, color, 0.2).drawCircle(0, 0, (RING.outer + RING.inner) / 2);
  return face.lineStyle(0).beginFill(color).drawPolygon(glyph).endFill();
}

/** `filled` may hold a fraction, in the middle of a sweep. */
function drawFilling(filling: PIXI.Graphics, color: number, size: number, filled: number): void {
  filling.clear();
  for (let index = 0; index < filled; index++) {
    const share = Math.min(1, filled - index);
    filling
      .lineStyle(0.6, color)
      .beginFill(color)
      .drawPolygon(wedge(index, size, { share }))
      .endFill();
    const band = wedge(index, size, { share, inner: RING.band });
    filling.lineStyle(0).beginFill(0xffffff, 0.4).drawPolygon(band).endFill();
  }
}

/** Calls `step` with a share that eases from 0 to 1, then leaves the ticker alone. */
function sweep(object: PIXI.DisplayObject, step: (share: number) => void): void {
  const ticker = canvas.app?.ticker;
  if (!ticker || matchMedia("(prefers-reduced-motion: reduce)").matches) return step(1);
  const start = performance.now();
  const frame = (): void => {
    const time = Math.min(1, (performance.now() - start) / SWEEP_MS);
    if (time === 1 || object.destroyed) ticker.remove(frame);
    if (!object.destroyed) step(1 - (1 - time) ** 3);
  };
  ticker.add(frame);
  step(0);
}

function paint(layer: PIXI.Container, look: Look, { width, height }: Box, previous: Look | null): void {
  const across = Math.min(width, height);
  const { color } = KIND_LOOKS[look.kind];
  const dial = layer.addChild(drawFace(look));
  dial.position.set(width / 2, height / 2);
  dial.scale.set(across / 200);
  dial.alpha = look.isHidden ? 0.5 : 1;
  if (look.progress) {
    const { size, filled } = look.progress;
    const from = previous?.progress?.size === size ? previous.progress.filled : filled;
    const filling = dial.addChild(new PIXI.Graphics());
    const step = (share: number): void =>
      drawFilling(filling, colorOf(look.kind), size, from + (filled - from) * share);
    if (from === filled) step(1);
    else sweep(filling, step);
  }

  const write = (text: PIXI.Text, y: number, anchorY: number): void => {
    layer.addChild(text).position.set(width / 2, height / 2 + y * across);
    text.anchor.y = anchorY;
  };
  const count = countText(look);
  write(label(count, { size: across * (count.length > 4 ? 0.125 : 0.16) }), 0.035, 0.5);
  write(label(look.name, { size: across * 0.14, display: true, wrap: across * 1.4 }), 0.49, 0);
  if (look.caption) write(label(look.caption, { size: across * 0.09, color, wrap: across * 1.4 }), -0.5, 1);
}

export const clockArt: TokenArt<Look> = {
  look(actor) {
    const clock = clockOf(actor);
    if (!clock?.isVisibleTo()) return null;
    const caption = statesOf(clock).map(({ text }) => text);
    return { ...faceOf(clock), caption: caption.join(" · "), isHidden: clock.visibility === "hidden" };
  },
  paint,
};
