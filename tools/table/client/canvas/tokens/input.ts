import type { FederatedPointerEvent } from "pixi.js";
import { game } from "../../core/game.ts";
import { activeTool } from "../controls/scene-controls.ts";
import { dragTokens } from "./movement.ts";
import type { Token } from "./token.ts";

/** A press that a token answers stops there, and never reaches the stage. */
function onPress(token: Token, event: FederatedPointerEvent): void {
  if (event.button === 0 && (activeTool() === "target" || token._canControl(game.user))) {
    event.stopPropagation();
    token._onClickLeft(event);
    if (token._canDrag(game.user)) dragTokens(token, event);
  } else if (event.button === 2 && token._canHUD(game.user)) {
    event.stopPropagation();
    token._onClickRight(event);
  }
}

/** PIXI follows the pointer even under a window. */
function onMove(token: Token, event: FederatedPointerEvent): void {
  const isOver = document.elementFromPoint(event.clientX, event.clientY)?.id === "board";
  if (isOver && !token.hover) token._onHoverIn(event);
  else if (!isOver && token.hover) token._onHoverOut(event);
}

export function listenToToken(token: Token): void {
  token.eventMode = "static";
  token.cursor = "pointer";
  token.on("pointermove", (event) => onMove(token, event));
  token.on("pointerout", (event) => token._onHoverOut(event));
  token.on("pointerdown", (event) => onPress(token, event));
}
