import type { Locator } from "@playwright/test";
import { Steps } from "./steps.ts";

export class HotbarSteps extends Steps {
  slot(number: number) {
    return this.page.locator(`#hotbar [data-slot="${number}"]`);
  }

  async drop(source: Locator, number: number) {
    const { x, y, width, height } = await this.slot(number).boundingBox();
    await this.drag(source, { x: x + width / 2, y: y + height / 2 });
  }
}
