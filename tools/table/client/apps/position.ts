import { closest } from "./dom.ts";
import type { Position } from "./types.ts";

const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));
const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");

/** Sizes and places a window, at first centred beside the sidebar, and always on screen. Returns where it ended up. */
export function place(element: HTMLElement, wanted: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const width = typeof wanted.width === "number" ? clamp(wanted.width, clientWidth) : "auto";
  const height = typeof wanted.height === "number" ? clamp(wanted.height, clientHeight) : "auto";
  Object.assign(element.style, { width: length(width), height: length(height), left: "0" });
  const sidebarWidth = element.ownerDocument.getElementById("sidebar")?.offsetWidth ?? 0;
  const spareWidth = clientWidth - element.offsetWidth;
  const spareHeight = clientHeight - element.offsetHeight;
  const left = clamp(wanted.left ?? (spareWidth - sidebarWidth) / 2, spareWidth);
  const top = clamp(wanted.top ?? spareHeight / 2, spareHeight);
  Object.assign(element.style, { left: length(left), top: length(top) });
  return { width, height, left, top };
}

/** Reports each pointer move over a handle as the window's box at the start and the distance since. */
export function trackDrag(
  handle: HTMLElement,
  frame: HTMLElement,
  onMove: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button")) return;
    const start = frame.getBoundingClientRect();
    const move = (event: PointerEvent): void =>
      onMove(start, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
      once: true,
    });
  });
}
