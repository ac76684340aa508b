import { Container, Graphics } from "pixi.js";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/version.ts";
import type { Scene } from "../documents/scene.ts";
import { currentView, fitScene, pan, type ViewPosition } from "./camera.ts";
import { canvas } from "./canvas.ts";
import { dimensionsOf } from "./dimensions.ts";
import { flagstones, picture } from "./floor.ts";
import { board, pixiApp } from "./state.ts";
import { tokenHud } from "./tokens/hud.ts";
import { TokenLayer } from "./tokens/layer.ts";
import { drawWalls } from "./walls.ts";

const lastViews = new WeakMap<Scene, ViewPosition>();
let drawing: Promise<unknown> = Promise.resolve();

async function tearDown(nextScene: Scene | null): Promise<void> {
  const { view } = board;
  if (!view) return;
  board.ready = false;
  lastViews.set(view.scene, currentView());
  Hooks.callAll("canvasTearDown", canvas, ...(generation === 14 ? [{ nextScene }] : []));
  await tokenHud().close();
  view.tokens.tearDown();
  // What a system added to these groups goes with them; what it added to the stage itself stays.
  for (const group of [view.primary, view.interface]) group.destroy({ children: true });
  delete board.view;
}

async function build(scene: Scene): Promise<void> {
  const { stage } = pixiApp();
  const { grid } = scene;
  const dimensions = dimensionsOf(scene);
  const primary = Object.assign(stage.addChildAt(new Container(), 0), { sortableChildren: true, eventMode: "none" });
  const above = Object.assign(stage.addChildAt(new Container(), 1), { sortableChildren: true });
  const tokens = Object.assign(above.addChild(new TokenLayer()), { zIndex: 200 });
  const controls = Object.assign(above.addChild(new Container()), { zIndex: 1000 });
  const walls = above.addChild(new Graphics());
  board.view = { scene, grid, dimensions, primary, interface: above, controls, walls, tokens };
  Hooks.callAll("canvasInit", canvas);

  primary.addChild((await picture(scene, dimensions)) ?? flagstones(grid, dimensions)).zIndex = -Infinity;
  drawWalls(walls, scene);
  await Promise.all(scene.tokens.map((token) => tokens.add(token).draw()));
  const lastView = lastViews.get(scene);
  if (lastView) pan(lastView);
  else fitScene();
  board.ready = true;
  Hooks.callAll("canvasReady", canvas);
}

/** Draws a scene, or none. Calls wait for one another. */
export function drawScene(scene: Scene | null = game.scenes.viewed ?? null): Promise<typeof canvas> {
  const done = drawing.then(async () => {
    if (!board.app) return canvas;
    await tearDown(scene);
    if (scene) await build(scene);
    return canvas;
  });
  drawing = done.catch(() => undefined);
  return done;
}
