import type { Locator } from "@playwright/test";
import type { Seat } from "../seat.ts";

export interface Point {
  x: number;
  y: number;
}

/** A group of things that one seat can do. */
export class Steps {
  constructor(protected readonly seat: Seat) {}

  protected get page() {
    return this.seat.page;
  }

  /** A drag with the mouse, so that the browser raises its own drag events. */
  protected async drag(from: Locator | Point, to: Point) {
    const { mouse } = this.page;
    if ("hover" in from) await from.hover();
    else await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    // A drop needs a dragover at its own place first.
    await mouse.move(to.x, to.y);
    await mouse.up();
  }
}

/** Matches the whole of a text, so that "Goblin" does not find "Goblin chefe". */
export function exactly(text: string) {
  return new RegExp(`^\\s*${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}\\s*$`);
}
