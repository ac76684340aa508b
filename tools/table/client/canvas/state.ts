import type { Application, Container, Graphics } from "pixi.js";
import type { Scene } from "../documents/scene.ts";
import type { Dimensions } from "./dimensions.ts";
import type { BaseGrid } from "./grids/base.ts";
import type { TokenLayer } from "./tokens/layer.ts";

/** All that exists only while a scene is drawn. */
export interface SceneView {
  scene: Scene;
  grid: BaseGrid;
  dimensions: Dimensions;
  /** The floor and the tokens' images. */
  primary: Container;
  /** All that is drawn above those. */
  interface: Container;
  controls: Container;
  walls: Graphics;
  tokens: TokenLayer;
}

interface Board {
  /** Undefined when the canvas is switched off. */
  app?: Application<HTMLCanvasElement>;
  view?: SceneView;
  ready: boolean;
  /** Ids of tokens that this tab treats as lost in fog. */
  unseen: Set<string>;
}

export const board: Board = { ready: false, unseen: new Set() };

export function pixiApp(): Application<HTMLCanvasElement> {
  if (!board.app) throw new Error("The canvas is switched off.");
  return board.app;
}

export function sceneView(): SceneView {
  if (!board.view) throw new Error("The canvas shows no scene.");
  return board.view;
}
