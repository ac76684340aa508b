import type { Locator } from "@playwright/test";
import { exactly, Steps } from "./steps.ts";

type Directory = "actors" | "items" | "journal" | "scenes";

export class SidebarSteps extends Steps {
  async open(tab: Directory | "chat" | "combat" | "compendium" | "settings") {
    // In Foundry, a click on the tab that is already open folds the sidebar away.
    if (await this.page.locator(`#sidebar #${tab}`).isVisible()) return;
    await this.page.locator(`#sidebar nav [data-tab="${tab}"]`).click();
  }

  /** Opens a directory and returns the entry with this name. */
  async entry(name: string, directory: Directory = "actors") {
    await this.open(directory);
    return this.entryIn(this.page.locator(`#${directory}`), name);
  }

  /** Opens a sheet from its directory and returns its window. The sidebar goes back to the chat. */
  async openSheet(name: string, directory: Directory = "actors") {
    await (await this.entry(name, directory)).click();
    const id = await this.page.evaluate(
      ([name, directory]) => game[directory].getName(name).sheet.id,
      [name, directory],
    );
    const sheet = this.page.locator(`[id="${id}"]`);
    await sheet.waitFor();
    await this.open("chat");
    return sheet;
  }

  /** Opens one of the system's packs, by its name in system.json, and returns its window. */
  async openPack(pack: string) {
    const { collection, title } = await this.page.evaluate((name) => {
      const found = game.packs.get(`${game.system.id}.${name}`);
      if (!found) throw new Error(`The system has no pack named "${name}".`);
      return { collection: found.collection, title: found.title };
    }, pack);
    await this.open("compendium");
    await this.page.locator(`#compendium [data-pack="${collection}"]`).click();
    return this.seat.window(title);
  }

  /** Presses one of the system's buttons in the settings window, by its key. */
  async openMenu(key: string) {
    await this.open("settings");
    await this.page
      .locator("#settings")
      .getByRole("button", { name: /Config|Game Settings/i })
      .first()
      .click();
    const button = this.page.locator(`[data-action="openSubmenu"][data-key="fratura-e-lua.${key}"]`);
    // Foundry keeps it on a tab of its own, which need not be opened first.
    await button.dispatchEvent("click", { button: 0 });
  }

  /** The entry with this name in a directory or in a pack's window. */
  entryIn(list: Locator, name: string) {
    return list.locator("[data-entry-id] .entry-name", { hasText: exactly(name) });
  }
}
