import type { FederatedPointerEvent, IPointData } from "pixi.js";

/** A pointer must travel this many pixels before a press becomes a drag. */
const DRAG_THRESHOLD = 6;

interface Drag {
  start?(): void;
  move(client: IPointData, event: PointerEvent): void;
  drop?(event: PointerEvent): void;
  /** The button came up before any drag began. */
  click?(): void;
}

/** Follows a press until its button comes up, even over a window. */
export function followPress(down: FederatedPointerEvent, drag: Drag): void {
  const origin = down.client.clone();
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;
  const onMove = (event: PointerEvent): void => {
    if (!dragging && Math.hypot(event.x - origin.x, event.y - origin.y) < DRAG_THRESHOLD) return;
    if (!dragging) drag.start?.();
    dragging = true;
    drag.move({ x: event.x, y: event.y }, event);
  };
  const onUp = (event: PointerEvent): void => {
    listening.abort();
    if (dragging) drag.drop?.(event);
    else drag.click?.();
  };
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
}
