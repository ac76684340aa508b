/** The GM's button in the combat tracker. Until the combat begins, it also shows the verdict. */
import { currentGame } from "../../platform/game-choice.ts";
import { renderTemplate } from "../../platform/handlebars.ts";
import { attempt } from "../../platform/refusal.ts";
import type { VerdictView } from "../../ui/forecast.ts";
import { openForecast } from "./open.ts";

interface ForecastButtonView {
  game: string;
  verdict: VerdictView | null;
}

/** The sidebar's tracker and any popped out, each with the combat that it shows. */
const trackers = new Map<HTMLElement, Combat.Implementation>();

async function draw(tracker: HTMLElement, verdict: VerdictView | null): Promise<void> {
  const view: ForecastButtonView = { game: currentGame(), verdict };
  const html = await renderTemplate("forecast-button", view);
  const shown = tracker.querySelector(".fl-forecast-button button");
  if (!trackers.has(tracker)) return;
  // The button itself stays, so that a new verdict takes neither the focus nor a click.
  const holder = Object.assign(tracker.ownerDocument.createElement("div"), { innerHTML: html });
  const button = holder.querySelector("button");
  if (shown) return shown.replaceChildren(...(button?.childNodes ?? []));
  button?.addEventListener("click", () => void attempt(() => openForecast({ from: "tracker" })));
  tracker.querySelector(".combat-tracker")?.before(...holder.children);
}

/** The lab loads only once there is a fight to forecast. */
async function verdictOf(combat: Combat.Implementation): Promise<VerdictView | null> {
  if (combat.started || combat.combatants.size === 0) return null;
  const verdict = await (await import("./tracker.ts")).trackerVerdict(combat, refreshForecastButtons);
  // It may have begun while the lab was loading.
  return combat.started ? null : verdict;
}

export function refreshForecastButtons(): void {
  for (const [tracker, combat] of trackers) {
    if (!tracker.isConnected) trackers.delete(tracker);
    else if (!combat.started) void verdictOf(combat).then((verdict) => draw(tracker, verdict));
  }
}

export function addForecastButton(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  if (combat && game.user.isGM) {
    trackers.set(tracker, combat);
    void verdictOf(combat).then((verdict) => draw(tracker, verdict));
  } else {
    trackers.delete(tracker);
    tracker.querySelector(".fl-forecast-button")?.remove();
  }
}
