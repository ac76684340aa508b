import { expect, type Locator, type Page, test } from "@playwright/test";
import { axeFaults } from "./axe.ts";
import type { UserKey } from "./hosts/host.ts";
import { CanvasSteps } from "./steps/canvas.ts";
import { ChatSteps } from "./steps/chat.ts";
import { CombatSteps } from "./steps/combat.ts";
import { DiceSteps } from "./steps/dice.ts";
import { HotbarSteps } from "./steps/hotbar.ts";
import { SetupSteps } from "./steps/setup.ts";
import { SidebarSteps } from "./steps/sidebar.ts";
import { type TabOptions, waitForGame } from "./tab.ts";
import type { Table } from "./table.ts";

/** One user's browser tab. */
export class Seat {
  readonly canvas = new CanvasSteps(this);
  readonly chat = new ChatSteps(this);
  readonly combat = new CombatSteps(this);
  readonly dice = new DiceSteps(this);
  readonly hotbar = new HotbarSteps(this);
  readonly setup = new SetupSteps(this);
  readonly sidebar = new SidebarSteps(this);
  readonly evaluate: Page["evaluate"];

  constructor(
    readonly page: Page,
    readonly table: Table,
    readonly user: UserKey,
    readonly options: TabOptions,
  ) {
    this.evaluate = page.evaluate.bind(page);
  }

  async enter() {
    await this.#load(() => this.table.host.enter(this.page, this.user, this.options.lang));
  }

  async reload() {
    await this.#load(() => this.page.reload());
  }

  async leave() {
    await this.page.context().close();
  }

  /** The open window whose title has this text; the last opened, if several do. */
  window(title: string | RegExp) {
    const heading = this.page.locator(".window-title", { hasText: title });
    return this.page.locator(".application", { has: heading }).last();
  }

  async closeWindow(window: Locator) {
    await window.locator('.window-header [data-action="close"]').click();
  }

  /** Moves a window to a browser window of its own and returns it there. Skips the test before v14. */
  async detach(window: Locator) {
    test.skip(this.table.generation < 14, "Only v14 detaches windows.");
    const id = await window.getAttribute("id");
    await window.locator('[data-action="toggleControls"]').click();
    const detach = this.page.locator('[data-action="detach"]').filter({ visible: true });
    const [popup] = await Promise.all([this.page.waitForEvent("popup"), detach.click()]);
    return popup.locator(`[id="${id}"]`);
  }

  /** Every notification shown since the game started in this tab, gone or not. */
  notifications(): Promise<{ type: string; text: string }[]> {
    return this.evaluate(() => globalThis.seenNotifications);
  }

  holdWrites() {
    return this.table.host.setWritesHeld(this.page, true);
  }

  releaseWrites() {
    return this.table.host.setWritesHeld(this.page, false);
  }

  /** Saves test-results/shots/<name>-<project>.png, and returns that path. */
  async screenshot(name: string, locator?: Locator) {
    const path = `test-results/shots/${name}-${test.info().project.name}.png`;
    const capture = () => (locator ?? this.page).screenshot({ path, animations: "disabled" });
    await this.table.host.withSharpCanvas(this.page, capture);
    return path;
  }

  /** The serious and critical faults that axe finds inside the element. The seat is left in its own theme. */
  async accessibilityFaults(locator: Locator, { bothThemes = false } = {}) {
    const faults = await axeFaults(locator);
    if (!bothThemes) return faults;
    await this.#setTheme(this.options.theme === "dark" ? "light" : "dark");
    faults.push(...(await axeFaults(locator, ["color-contrast"])));
    await this.#setTheme(this.options.theme);
    return faults;
  }

  async expectAccessible(locator: Locator, options = {}) {
    expect(await this.accessibilityFaults(locator, options), "serious accessibility faults").toEqual([]);
  }

  async #setTheme(colorScheme: TabOptions["theme"]) {
    await this.page.emulateMedia({ colorScheme });
    await this.page.waitForFunction((theme) => document.body.classList.contains(`theme-${theme}`), colorScheme);
  }

  async #load(navigate: () => Promise<unknown>) {
    await navigate();
    await waitForGame(this.page, () => this.table.faults.unexpected);
    await this.table.host.settle(this.page);
    await this.evaluate(recordNotifications);
  }
}

/** Runs in the page. */
function recordNotifications() {
  const known = new WeakSet();
  const seen = (globalThis.seenNotifications = []);
  const list = document.querySelector("#notifications");
  const collect = () => {
    for (const item of list.querySelectorAll(".notification")) {
      if (known.has(item)) continue;
      known.add(item);
      const type = ["error", "warning", "success"].find((name) => item.classList.contains(name)) ?? "info";
      seen.push({ type, text: item.textContent.trim() });
    }
  };
  collect();
  new MutationObserver(collect).observe(list, { childList: true });
}
