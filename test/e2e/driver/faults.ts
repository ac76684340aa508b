import type { Page } from "@playwright/test";

/** Collects what goes wrong in every tab of one test. */
export class Faults {
  #seen: string[] = [];
  #expected: RegExp[] = [];

  /** Follows the page and any window that it opens. */
  watch(page: Page, label: string) {
    const record = (text: string) => this.#seen.push(`[${label}] ${text}`);
    const context = page.context();
    context.on("console", (message) => {
      if (message.type() === "error" || /Deprecated since Version/.test(message.text())) record(message.text());
    });
    context.on("weberror", (fault) => record(fault.error().stack || fault.error().message));
    context.on("response", (response) => response.status() >= 400 && record(`${response.status()} ${response.url()}`));
    context.on("requestfailed", (request) => {
      const reason = request.failure()?.errorText;
      // The browser abandons a request when its image is redrawn or its page reloads.
      if (reason !== "net::ERR_ABORTED") record(`${reason} ${request.url()}`);
    });
  }

  expect(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  get unexpected() {
    return this.#seen.filter((text) => !this.#expected.some((pattern) => pattern.test(text)));
  }

  get missing() {
    return this.#expected.filter((pattern) => !this.#seen.some((text) => pattern.test(text)));
  }
}
