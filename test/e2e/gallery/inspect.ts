import { expect } from "../driver/index.ts";
import { faultsIn } from "./faults.ts";
import { MARKUP, TAKES_PICTURES } from "./world.ts";

/** Checks one view, and goes on after a fault. axe is slow and reads no language, so it runs for Portuguese seats. */
export async function inspect(seat, name, locator) {
  const { lang } = seat.options;
  const label = `${name}-${seat.user}-${lang}`;
  if (TAKES_PICTURES) return void (await locator.screenshot({ path: `test-results/shots/gallery/${label}.png` }));
  expect.soft(await locator.evaluate(faultsIn, MARKUP), label).toEqual([]);
  if (lang === "pt-BR") expect.soft(await seat.accessibilityFaults(locator, { bothThemes: true }), label).toEqual([]);
}
