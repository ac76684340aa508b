import type { FederatedPointerEvent, IPointData } from "pixi.js";
import { game } from "../../core/game.ts";
import { canvasCoordinatesFromClient, clamp } from "../camera.ts";
import { followPress } from "../gestures.ts";
import { sceneView } from "../state.ts";
import type { Token } from "./token.ts";

/** The nearest place for a token's top left corner: on the canvas and, unless `free`, on the grid. */
export function snapToGrid({ x, y }: IPointData, { free = false } = {}): IPointData {
  const { size, width, height } = sceneView().dimensions;
  const step = free ? 1 : size;
  const snap = (value: number, limit: number): number => clamp(Math.round(value / step) * step, 0, limit - size);
  return { x: snap(x, width), y: snap(y, height) };
}

function movable(): Token[] {
  return sceneView().tokens.controlled.filter((token) => token._canDrag(game.user));
}

function shifted({ document }: Token, by: IPointData, free = false): IPointData {
  return snapToGrid({ x: Number(document._source.x) + by.x, y: Number(document._source.y) + by.y }, { free });
}

/** Moves the controlled tokens by so many pixels. */
export function moveControlled(by: IPointData, { free = false } = {}): void {
  const updates = movable().map((token) => ({ _id: token.id, ...shifted(token, by, free) }));
  if (updates.length > 0) void sceneView().scene.updateEmbeddedDocuments("Token", updates);
}

/** As in Foundry, what follows the pointer is a second object of the token's class. */
export function dragTokens({ layer }: Token, down: FederatedPointerEvent): void {
  const from = canvasCoordinatesFromClient(down.client);
  const previews = new Map<Token, Token>();
  let by = { x: 0, y: 0 };
  followPress(down, {
    start() {
      if (!layer.destroyed) for (const token of movable()) previews.set(token, layer.addPreview(token));
    },
    move(client, { shiftKey }) {
      if (layer.destroyed) return;
      const to = canvasCoordinatesFromClient(client);
      by = { x: to.x - from.x, y: to.y - from.y };
      for (const [token, preview] of previews) {
        preview.position.copyFrom(shifted(token, by, shiftKey));
        preview.renderFlags.set({ refreshPosition: true });
      }
    },
    drop({ shiftKey }) {
      if (layer.destroyed) return;
      layer.clearPreviews();
      moveControlled(by, { free: shiftKey });
    },
  });
}
