/** Keeps a forecast up to date for whatever shows it. */
import { houseRules } from "../../platform/house-rules.ts";
import { asRefusal } from "../../platform/refusal.ts";
import type { Forecast } from "../../rules/lab/verdict.ts";
import type { Sides } from "./lineup.ts";
import { fighting, type ForecastOptions, runForecast, setupOf } from "./run.ts";

/** After the first estimate, which is shown at once, figures that changed more often could not be read. */
const REFRESH_MS = 400;

export class LiveForecast {
  /** The latest figures. Those of the fight before a change stay until the first new ones arrive. */
  forecast: Forecast | null = null;
  /** Why this fight cannot be simulated. */
  problem = "";
  #signature = "";
  #running: AbortController | null = null;

  constructor(private readonly onChange: () => void) {}

  get isRunning(): boolean {
    return this.#running !== null;
  }

  /** Call it at every render: it simulates again only if a fighter, an option or a house rule has changed. */
  follow(sides: Sides, options: ForecastOptions): void {
    if (!fighting(sides.party).length || !fighting(sides.foes).length) return this.clear();
    try {
      const setup = setupOf(sides, options);
      const signature = JSON.stringify([setup, houseRules()]);
      if (signature === this.#signature) return;
      this.#running?.abort();
      const running = new AbortController();
      [this.#running, this.#signature, this.problem] = [running, signature, ""];
      void this.#run(setup, running.signal);
    } catch (error) {
      this.clear();
      this.problem = asRefusal(error).message;
    }
  }

  clear(): void {
    this.#running?.abort();
    [this.#running, this.#signature, this.forecast, this.problem] = [null, "", null, ""];
  }

  async #run(setup: Parameters<typeof runForecast>[0], signal: AbortSignal): Promise<void> {
    let shownAt = -Infinity;
    const onEstimate = (estimate: Forecast): void => {
      if (signal.aborted || performance.now() - shownAt < REFRESH_MS) return;
      [this.forecast, shownAt] = [estimate, performance.now()];
      this.onChange();
    };
    try {
      const forecast = await runForecast(setup, { signal, onEstimate });
      if (signal.aborted) return;
      this.forecast = forecast;
    } catch (error) {
      if (signal.aborted) return;
      [this.forecast, this.problem] = [null, asRefusal(error).message];
    }
    this.#running = null;
    this.onChange();
  }
}
