import { integer } from "../common/check.ts";
import { completeRules } from "../house/partial.ts";
import type { HouseOverrides } from "../house/types.ts";
import { Batches } from "./batches.ts";
import type { Setup } from "./setup.ts";
import { emptyTally, type FightReport, reportOf, shareDone } from "./tally.ts";

export { DEFAULT_RUN } from "./run.ts";
export type { FightReport };

/**
 * Fights run in steps, so that a caller can show progress between them, and cancel by not calling again.
 * The result depends on the seed alone, not on the steps. Memory does not grow with the fights.
 */
export class Simulation {
  /** The most fights that it will run. */
  readonly total: number;
  readonly #setup: Setup;
  readonly #batches: Batches;
  readonly #tally = emptyTally();
  #isOver = false;

  /** `diceLog`, if given, receives the sides of every die rolled, so that a benchmark can roll the same dice. */
  constructor(setup: Setup, changes: HouseOverrides = {}, diceLog?: number[]) {
    this.#setup = setup;
    this.#batches = new Batches(setup, completeRules(changes), diceLog);
    this.total = this.#batches.run.fights;
  }

  get done(): number {
    return this.#tally.fights;
  }

  /** Runs up to `batch` more fights, and returns whether all have been run or the margin has been reached. */
  step(batch: number): boolean {
    const { run } = this.#batches;
    const until = this.done + integer(batch, "batch", 1);
    while (!this.#isOver && this.done < until) {
      this.#batches.play(this.#tally, this.done, until - this.done);
      const mayStop = this.done === this.total || this.done % run.batchSize === 0;
      this.#isOver = mayStop && shareDone(run, this.#tally) === 1;
    }
    return this.#isOver;
  }

  /** The figures so far; it may be asked for at any time. */
  report(): FightReport {
    return reportOf(this.#setup, this.#batches.run, this.#tally, this.#batches.fight.unused);
  }
}

export function simulate(setup: Setup, house: HouseOverrides = {}): FightReport {
  const simulation = new Simulation(setup, house);
  simulation.step(simulation.total);
  return simulation.report();
}
