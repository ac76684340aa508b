import type { IPointData } from "pixi.js";
import { DEFAULT_LEVEL_ID } from "../../common/constants.ts";
import type { Data } from "../../common/objects.ts";
import { notifications } from "../apps/notifications.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { onlyOn } from "../core/version.ts";
import { Actor } from "../documents/actor.ts";
import { canvasCoordinatesFromClient } from "./camera.ts";
import { canvas } from "./canvas.ts";
import { board, pixiApp, sceneView } from "./state.ts";
import { snapToGrid } from "./tokens/movement.ts";

async function dropActor(data: Data, point: IPointData, { altKey, shiftKey }: DragEvent): Promise<unknown> {
  const { scene, dimensions } = sceneView();
  if (!game.user.can("TOKEN_CREATE")) return notifications.warn(i18n.localize("TABLE.Canvas.CannotCreate"));
  if (!dimensions.rect.contains(point.x, point.y)) return;
  const dropped = await Actor.fromDropData(data);
  const actor = dropped.pack
    ? await Actor.create(game.actors.fromCompendium(dropped), { fromCompendium: true })
    : dropped;
  if (!actor) return;

  const sort = Math.max(-1, ...scene.tokens.map((token) => token.sort)) + 1;
  const token = await actor.getTokenDocument(
    { hidden: altKey, sort, ...onlyOn(14, { level: DEFAULT_LEVEL_ID }) },
    { parent: scene },
  );
  const { width, height } = token.getSize();
  const corner = { x: point.x - width / 2, y: point.y - height / 2 };
  token.updateSource({ ...snapToGrid(token, corner, { free: shiftKey }) });
  return scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function onDrop(event: DragEvent): void {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  if (!board.ready || !data.type) return;
  const { x, y } = canvasCoordinatesFromClient(event);
  Object.assign(data, { x, y });
  if (Hooks.call("dropCanvasData", canvas, data, event) && data.type === "Actor") void dropActor(data, { x, y }, event);
}

export function listenToDrops(): void {
  const { view } = pixiApp();
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", onDrop);
}
