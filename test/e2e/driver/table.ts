import { type Browser, expect, test } from "@playwright/test";
import { Faults } from "./faults.ts";
import type { Host, UserKey } from "./hosts/host.ts";
import { Seat } from "./seat.ts";
import { openTab, type TabOptions } from "./tab.ts";

/** One world, and the people at it. */
export class Table {
  readonly faults = new Faults();
  readonly host: Host;
  #browser: Browser;
  #seats: Seat[] = [];

  constructor(browser: Browser, host: Host) {
    this.#browser = browser;
    this.host = host;
  }

  get generation() {
    return this.host.generation;
  }

  /** Opens a tab as this user. Joining twice as one user gives two tabs. */
  async join(user: UserKey, { lang = "pt-BR", theme = "dark", canvas = false, ...rest }: Partial<TabOptions> = {}) {
    const options = { lang, theme, canvas, ...rest };
    const page = await openTab(this.#browser, options);
    this.faults.watch(page, user);
    const seat = new Seat(page, this, user, options);
    this.#seats.push(seat);
    await seat.enter();
    return seat;
  }

  /** Restarts the server on the same world, and brings back everyone who was at the table. */
  async restart() {
    const present = this.#present();
    for (const seat of present) await seat.page.goto("about:blank");
    await this.host.restart();
    for (const seat of present) await seat.enter();
  }

  /** Lets errors that match pass, and fails the test if none comes. */
  expectError(pattern: RegExp) {
    this.faults.expect(pattern);
  }

  async close() {
    const { status, expectedStatus } = test.info();
    const { unexpected, missing } = this.faults;
    const failed = status !== expectedStatus || unexpected.length > 0;
    for (const [index, seat] of this.#present().entries()) {
      if (failed) await seat.page.screenshot({ path: test.info().outputPath(`${index}-${seat.user}.png`) });
      await seat.leave();
    }
    await this.host.stop();
    expect(unexpected, "errors in the browser").toEqual([]);
    if (status === "passed") expect(missing, "expected errors that never came").toEqual([]);
  }

  #present() {
    return this.#seats.filter((seat) => !seat.page.isClosed());
  }
}
