import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The serious and critical faults inside an element, by all of axe's rules or only by those named. */
export async function axeFaults(locator: Locator, runOnly?: string[]): Promise<string[]> {
  const page = locator.page();
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${AXE}; undefined`);
  return locator.evaluate(async (element, runOnly) => {
    // Halfway through a transition, colours are neither theme's.
    for (const one of element.ownerDocument.getAnimations())
      if (one.effect.getComputedTiming().endTime < Infinity) one.finish();
    // Preloading fetches and parses every stylesheet again, for rules about screen orientation and audio.
    const options = { resultTypes: ["violations"], selectors: false, preload: false, ...(runOnly && { runOnly }) };
    const { violations } = await globalThis.axe.run(element, options);
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  }, runOnly);
}
