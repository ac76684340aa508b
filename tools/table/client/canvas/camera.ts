import { type IPointData, Point } from "pixi.js";
import { Hooks } from "../core/hooks.ts";
import { canvas } from "./canvas.ts";
import { pixiApp, sceneView } from "./state.ts";

export interface ViewPosition {
  x: number;
  y: number;
  scale: number;
}

const MIN_SCALE = 0.1;
const MAX_SCALE = 3;
/** Room left for the scene controls, the notice and the hotbar. */
const MARGIN = { left: 76, top: 60, right: 20, bottom: 84 };

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export function currentView(): ViewPosition {
  const { pivot, scale } = pixiApp().stage;
  return { x: pivot.x, y: pivot.y, scale: scale.x };
}

/** Puts a point of the scene at the centre of the screen. */
export function pan(wanted: Partial<ViewPosition> = {}): void {
  const { stage, screen } = pixiApp();
  const { width, height } = sceneView().dimensions;
  const now = currentView();
  stage.position.set(screen.width / 2, screen.height / 2);
  stage.pivot.set(clamp(wanted.x ?? now.x, 0, width), clamp(wanted.y ?? now.y, 0, height));
  stage.scale.set(clamp(wanted.scale ?? now.scale, MIN_SCALE, MAX_SCALE));
  Hooks.callAll("canvasPan", canvas, currentView());
}

export function animatePan({
  duration = 250,
  ...wanted
}: Partial<ViewPosition> & { duration?: number } = {}): Promise<boolean> {
  const { ticker } = pixiApp();
  const from = currentView();
  const start = performance.now();
  return new Promise((resolve) => {
    const step = (): void => {
      const done = duration > 0 ? Math.min((performance.now() - start) / duration, 1) : 1;
      const eased = (1 - Math.cos(Math.PI * done)) / 2;
      const between = (key: keyof ViewPosition): number => from[key] + ((wanted[key] ?? from[key]) - from[key]) * eased;
      if (canvas.ready) pan({ x: between("x"), y: between("y"), scale: between("scale") });
      if (canvas.ready && done < 1) return;
      ticker.remove(step);
      resolve(canvas.ready);
    };
    ticker.add(step);
  });
}

export function canvasCoordinatesFromClient(point: IPointData): Point {
  const { x, y, scale } = currentView();
  const { position } = pixiApp().stage;
  return new Point(x + (point.x - position.x) / scale, y + (point.y - position.y) / scale);
}

export function clientCoordinatesFromCanvas(point: IPointData): Point {
  const { x, y, scale } = currentView();
  const { position } = pixiApp().stage;
  return new Point(position.x + (point.x - x) * scale, position.y + (point.y - y) * scale);
}

/** Zooms while keeping the point under the pointer still. */
export function zoomAt(client: IPointData, factor: number): void {
  const anchor = canvasCoordinatesFromClient(client);
  const { position } = pixiApp().stage;
  const scale = clamp(currentView().scale * factor, MIN_SCALE, MAX_SCALE);
  pan({ x: anchor.x - (client.x - position.x) / scale, y: anchor.y - (client.y - position.y) / scale, scale });
}

/** Shows the whole scene in the part of the screen that nothing covers. */
export function fitScene(): void {
  const { screen } = pixiApp();
  const { sceneRect } = sceneView().dimensions;
  const right = (document.getElementById("sidebar")?.getBoundingClientRect().left || screen.width) - MARGIN.right;
  const bottom = screen.height - MARGIN.bottom;
  const fitting = Math.min((right - MARGIN.left) / sceneRect.width, (bottom - MARGIN.top) / sceneRect.height);
  const scale = clamp(fitting, MIN_SCALE, 1);
  pan({
    x: sceneRect.x + (sceneRect.width + (screen.width - MARGIN.left - right) / scale) / 2,
    y: sceneRect.y + (sceneRect.height + (screen.height - MARGIN.top - bottom) / scale) / 2,
    scale,
  });
}
