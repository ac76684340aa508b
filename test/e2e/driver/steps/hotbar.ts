import type { Locator } from "@playwright/test";
import { Steps } from "./steps.ts";

export class HotbarSteps extends Steps {
  slot(number: number) {
    return this.page.locator(`#hotbar [data-slot="${number}"]`);
  }

  async drop(source: Locator, number: number) {
    // One call finds and measures the slot, because an earlier drop may be about to redraw the hotbar.
    const { x, y, width, height } = await this.page.evaluate(
      (number) => document.querySelector(`#hotbar [data-slot="${number}"]`).getBoundingClientRect().toJSON(),
      number,
    );
    await this.drag(source, { x: x + width / 2, y: y + height / 2 });
  }
}
