import type { FederatedPointerEvent } from "pixi.js";
import { game } from "../../core/game.ts";
import { activeTool } from "../controls/scene-controls.ts";
import { dragTokens } from "./movement.ts";
import type { Token } from "./token.ts";

const DOUBLE_CLICK_MS = 400;

/** A press that a token answers stops there, and never reaches the stage. */
export function listenToToken(token: Token): void {
  let lastClick = -Infinity;

  function onLeftPress(event: FederatedPointerEvent): void {
    const isDouble = event.nativeEvent.timeStamp - lastClick < DOUBLE_CLICK_MS;
    lastClick = isDouble ? -Infinity : event.nativeEvent.timeStamp;
    if (isDouble && token._canView(game.user)) {
      event.stopPropagation();
      // Still a press: a quick hand selects and drags.
      if (token._canDrag(game.user)) dragTokens(token, event, () => token._onClickLeft2(event));
      else token._onClickLeft2(event);
    } else if (activeTool() === "target" || token._canControl(game.user)) {
      event.stopPropagation();
      token._onClickLeft(event);
      if (token._canDrag(game.user)) dragTokens(token, event);
    }
  }

  token.eventMode = "static";
  token.cursor = "pointer";
  token.on("pointerover", (event) => token._onHoverIn(event));
  token.on("pointerout", (event) => token.destroyed || token._onHoverOut(event));
  token.on("pointerdown", (event) => {
    if (event.button === 0) return onLeftPress(event);
    if (event.button !== 2 || !token._canHUD(game.user)) return;
    event.stopPropagation();
    token._onClickRight(event);
  });
}
