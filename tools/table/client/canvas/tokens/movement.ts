import type { FederatedPointerEvent, IPointData } from "pixi.js";
import { game } from "../../core/game.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { canvasCoordinatesFromClient, clamp } from "../camera.ts";
import { followPress } from "../gestures.ts";
import { sceneView } from "../state.ts";
import type { Token } from "./token.ts";

const SLIDE_MS = 250;

/** The nearest place for a token's top left corner: on the canvas and, unless `free`, on the grid. */
export function snapToGrid(token: TokenDocument, corner: IPointData, { free = false } = {}): IPointData {
  const { size, width, height } = sceneView().dimensions;
  const inside = { x: clamp(corner.x, 0, width - size), y: clamp(corner.y, 0, height - size) };
  const { x, y } = free ? inside : token.getSnappedPosition(inside);
  return { x: Math.round(x), y: Math.round(y) };
}

function movable(): Token[] {
  return sceneView().tokens.controlled.filter((token) => token._canDrag(game.user));
}

function shifted({ document }: Token, by: IPointData, free = false): IPointData {
  return snapToGrid(document, { x: Number(document._source.x) + by.x, y: Number(document._source.y) + by.y }, { free });
}

/** As in Foundry, the document's prepared place slides with the token. Only its source holds the destination. */
export async function slide(token: Token): Promise<void> {
  const { document, x, y } = token;
  const start = performance.now();
  const towards = (from: number, to: unknown, share: number): number => from + (Number(to) - from) * share;
  for (let share = 0; !token.destroyed; share = Math.min(1, (performance.now() - start) / SLIDE_MS)) {
    document.x = towards(x, document._source.x, share);
    document.y = towards(y, document._source.y, share);
    token.renderFlags.set({ refreshPosition: true });
    if (share === 1) return;
    await new Promise((resolve) => setTimeout(resolve, 16));
  }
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
