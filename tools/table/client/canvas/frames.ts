import { SmoothGraphics } from "@pixi/graphics-smooth";
import {
  type Application,
  Container,
  type DisplayObject,
  Graphics,
  Sprite,
  Text,
  Ticker,
  UPDATE_PRIORITY,
} from "pixi.js";

/** How many frames this tab has really drawn. */
export const frames = { drawn: 0 };

/** Appends every value that decides how an object looks. */
function describe(object: DisplayObject, values: unknown[]): void {
  if (!object.visible || !object.renderable) return;
  const { position, scale, pivot, rotation } = object.transform;
  values.push(
    object,
    position.x,
    position.y,
    scale.x,
    scale.y,
    pivot.x,
    pivot.y,
    rotation,
    object.alpha,
    object.zIndex,
  );
  values.push(object.mask, object.filters);
  if (object instanceof Graphics || object instanceof SmoothGraphics)
    values.push(Reflect.get(object.geometry, "dirty"), object.tint);
  if (object instanceof Text) values.push(object.text, object.style, object.style.styleID);
  if (object instanceof Sprite) {
    values.push(object.texture, object.texture.baseTexture.dirtyId, object.tint, object.anchor.x, object.anchor.y);
  }
  if (object instanceof Container) for (const child of object.children) describe(child, values);
}

function snapshot({ stage, renderer }: Application): unknown[] {
  const values: unknown[] = [renderer.width, renderer.height];
  describe(stage, values);
  return values;
}

/** Runs the ticker, but draws only when the picture has changed: WebGL may be in software. */
export function runFrames(app: Application, maxFPS: number): void {
  let shown: unknown[] = [];
  const drawIfChanged = (): void => {
    const wanted = snapshot(app);
    if (wanted.length === shown.length && wanted.every((value, index) => Object.is(value, shown[index]))) return;
    app.render();
    frames.drawn += 1;
    // Drawing a text updates its texture, which must not count as another change.
    shown = snapshot(app);
  };
  app.ticker.remove(app.render, app);
  app.ticker.add(drawIfChanged, undefined, UPDATE_PRIORITY.LOW);
  app.renderer.runners.contextChange?.add({ contextChange: () => (shown = []) });

  // PIXI's own loops wake at the screen's rate, whatever their limit. This one sleeps between frames.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const tick = (time: number): void => {
    setTimeout(() => requestAnimationFrame(tick), 1000 / maxFPS - 10);
    Ticker.system.update(time);
    app.ticker.update(time);
  };
  requestAnimationFrame(tick);
}
