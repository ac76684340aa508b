import { notifications } from "../../apps/notifications.ts";
import { game } from "../../core/game.ts";
import { i18n } from "../../core/i18n.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { canvas } from "../canvas.ts";
import { sceneView } from "../state.ts";
import { snapToGrid } from "./movement.ts";

let copied: TokenDocument[] = [];

export function copyControlled(): void {
  copied = sceneView().tokens.controlled.map(({ document }) => document);
  if (copied.length > 0) notifications.info(i18n.format("TABLE.Canvas.Copied", { count: copied.length }));
}

/** The first token lands under the pointer, and the rest keep their places around it. */
export function pasteCopied(): void {
  const [first] = copied;
  if (!first) return;
  if (!game.user.can("TOKEN_CREATE")) return void notifications.warn(i18n.localize("TABLE.Canvas.CannotCreate"));
  const { scene, grid } = sceneView();
  const corner = grid.getTopLeftPoint(canvas.mousePosition);
  const sources = copied.map((token) => {
    const { _id, ...source } = token.toObject();
    return { ...source, ...snapToGrid(token, { x: corner.x + token.x - first.x, y: corner.y + token.y - first.y }) };
  });
  void scene.createEmbeddedDocuments("Token", sources);
}

export function deleteControlled(): void {
  const { scene, tokens } = sceneView();
  const ids = tokens.controlled.map(({ id }) => id);
  if (ids.length === 0) return;
  if (game.user.can("TOKEN_DELETE")) void scene.deleteEmbeddedDocuments("Token", ids);
  else notifications.warn(i18n.localize("TABLE.Canvas.CannotDelete"));
}
