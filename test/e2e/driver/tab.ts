import type { Browser, Page } from "@playwright/test";
import type { Language } from "./hosts/host.ts";

export interface TabOptions {
  lang: Language;
  theme: "light" | "dark";
  /** Off by default: software WebGL is the slowest part of a test. */
  canvas: boolean;
  /** On by default without a canvas: every frame of a transition is drawn in software. */
  reducedMotion?: boolean;
}

/** A blank page in a browser profile of its own, with Foundry's client settings already stored. */
export async function openTab(browser: Browser, { lang, theme, canvas, reducedMotion = !canvas }: TabOptions) {
  const context = await browser.newContext({
    colorScheme: theme,
    locale: lang,
    reducedMotion: reducedMotion ? "reduce" : "no-preference",
  });
  const settings = { "core.language": lang, "core.noCanvas": !canvas, "core.maxFPS": 20 };
  await context.addInitScript((entries) => {
    if (!location.protocol.startsWith("http")) return;
    for (const [key, value] of entries) localStorage[key] ??= JSON.stringify(value);
  }, Object.entries(settings));
  return context.newPage();
}

/** Waits for the game, or gives up as soon as `problems` lists any. */
export async function waitForGame(page: Page, problems: () => string[] = () => []) {
  const deadline = Date.now() + 90_000;
  const known = problems().length;
  let patience = 25;
  while (!(await page.evaluate(() => "ready" in (globalThis.game ?? {}) && game.ready))) {
    const fresh = problems().slice(known);
    if (fresh.length > 0) patience -= 1;
    if (patience === 0 || Date.now() > deadline) throw new Error(["The game did not start.", ...fresh].join("\n"));
    await page.waitForTimeout(100);
  }
}
