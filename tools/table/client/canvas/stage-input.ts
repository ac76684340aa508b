import { type FederatedPointerEvent, Graphics, Rectangle } from "pixi.js";
import { game } from "../core/game.ts";
import { canvasCoordinatesFromClient, currentView, pan, zoomAt } from "./camera.ts";
import { canvas } from "./canvas.ts";
import { followPress } from "./gestures.ts";
import { board, pixiApp, sceneView } from "./state.ts";
import { tokenHud } from "./tokens/hud.ts";
import { activeTool } from "./controls/scene-controls.ts";

export const ZOOM_STEP = 1.1;

function dragView(down: FederatedPointerEvent): void {
  const origin = down.client.clone();
  const { x, y, scale } = currentView();
  followPress(down, {
    move(client) {
      if (board.ready) pan({ x: x - (client.x - origin.x) / scale, y: y - (client.y - origin.y) / scale });
    },
  });
}

/** A rectangle selects or targets the tokens in it. */
function dragRectangle(down: FederatedPointerEvent): void {
  const { controls, tokens } = sceneView();
  const from = canvasCoordinatesFromClient(down.client);
  let outline: Graphics | undefined;
  let area = new Rectangle();
  followPress(down, {
    start: () => (outline = controls.addChild(new Graphics())),
    move(client) {
      if (!outline || outline.destroyed) return;
      const to = canvasCoordinatesFromClient(client);
      area = new Rectangle(
        Math.min(from.x, to.x),
        Math.min(from.y, to.y),
        Math.abs(to.x - from.x),
        Math.abs(to.y - from.y),
      );
      outline
        .clear()
        .lineStyle(2 / currentView().scale, 0xff9829)
        .beginFill(0xff9829, 0.08)
        .drawShape(area);
    },
    drop({ shiftKey }) {
      if (!outline || outline.destroyed) return;
      outline.destroy();
      const inside = tokens.placeables.filter(({ visible, center }) => visible && area.contains(center.x, center.y));
      if (activeTool() === "target") {
        tokens.setTargets(
          inside.map(({ id }) => id),
          { mode: shiftKey ? "acquire" : "replace" },
        );
        return;
      }
      if (!shiftKey) tokens.releaseAll();
      for (const token of inside) token.control({ releaseOthers: false });
    },
    click: () => tokens.releaseAll(),
  });
}

function onPress(event: FederatedPointerEvent): void {
  if (!board.ready) return;
  void tokenHud().close();
  if (event.button === 0) dragRectangle(event);
  else dragView(event);
}

function onDoubleClick(event: MouseEvent): void {
  const token = board.view?.tokens.hover;
  if (token?._canView(game.user)) token._onClickLeft2(event);
}

export function listenToStage(): void {
  const { stage, view, renderer } = pixiApp();
  stage.eventMode = "static";
  stage.hitArea = { contains: () => true };
  stage.on("pointerdown", onPress);
  stage.on("pointermove", ({ client }) => canvas.mousePosition.copyFrom(canvasCoordinatesFromClient(client)));
  view.addEventListener("dblclick", onDoubleClick);
  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener(
    "pointerdown",
    () => document.activeElement instanceof HTMLElement && document.activeElement.blur(),
  );
  view.addEventListener("wheel", (event) => board.ready && zoomAt(event, ZOOM_STEP ** -Math.sign(event.deltaY)), {
    passive: true,
  });
  addEventListener("resize", () => {
    renderer.resize(innerWidth, innerHeight);
    if (board.ready) pan();
  });
}
