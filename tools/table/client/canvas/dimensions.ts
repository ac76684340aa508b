import { Rectangle } from "pixi.js";
import type { Scene } from "../documents/scene.ts";

export interface Dimensions {
  width: number;
  height: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  rect: Rectangle;
  sceneRect: Rectangle;
  size: number;
  distance: number;
  distancePixels: number;
  units: string;
  uiScale: number;
}

export function dimensionsOf({ grid, width: sceneWidth, height: sceneHeight, padding }: Scene): Dimensions {
  const { size, distance, units } = grid;
  const { x: sceneX, y: sceneY, width, height } = grid.calculateDimensions(sceneWidth, sceneHeight, padding);
  return {
    ...{ width, height, sceneX, sceneY, sceneWidth, sceneHeight, size, distance, units },
    rect: new Rectangle(0, 0, width, height),
    sceneRect: new Rectangle(sceneX, sceneY, sceneWidth, sceneHeight),
    distancePixels: size / distance,
    uiScale: size / 100,
  };
}
