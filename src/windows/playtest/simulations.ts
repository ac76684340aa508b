/** Simulates the recorded fights in the lab's workers, and remembers the results. */
import {
  failureOf,
  type FightTask,
  type Forecasts,
  outlookOf,
  type Simulated,
} from "../../rules/playtest/forecasts.ts";
import { simulateInWorkers } from "../lab/workers.ts";

export class Simulations {
  /** By all that a result depends on. */
  readonly #results = new Map<string, Simulated>();
  #queue: FightTask[] = [];
  #running: AbortController | null = null;

  constructor(private readonly onResult: () => unknown) {}

  /** The results so far. The missing ones are started, in place of any that were being waited for. */
  resultsOf(tasks: readonly FightTask[]): { forecasts: Forecasts; waiting: number } {
    const forecasts: Forecasts = {};
    const missing = tasks.filter((task) => {
      const result = this.#results.get(keyOf(task));
      if (result) (forecasts[task.fight] ??= {})[task.under] = result;
      return !result;
    });
    this.#queue = missing;
    if (!this.#running) void this.#run();
    return { forecasts, waiting: missing.length };
  }

  async #run(): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    for (let task = this.#queue.shift(); task; task = this.#queue.shift()) {
      if (this.#results.has(keyOf(task))) continue;
      const result = await simulated(task, signal);
      if (signal.aborted) return;
      this.#results.set(keyOf(task), result);
      this.onResult();
    }
    this.#running = null;
  }

  stop(): void {
    this.#running?.abort();
    this.#running = null;
    this.#results.clear();
  }
}

function keyOf({ fight, house }: FightTask): string {
  return fight + JSON.stringify(house);
}

export async function simulated({ setup, house }: FightTask, signal?: AbortSignal): Promise<Simulated> {
  try {
    return { outlook: outlookOf(await simulateInWorkers(setup(), house, { signal })) };
  } catch (error) {
    return failureOf(error);
  }
}
