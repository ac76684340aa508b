import { t } from "../../platform/i18n.ts";
import { asRefusal } from "../../platform/refusal.ts";
import { sum } from "../../rules/common/numbers.ts";
import type { HouseRules } from "../../rules/index.ts";
import type { FightReport, Setup } from "../../rules/lab/index.ts";
import { simulateInWorkers } from "./workers.ts";

export interface Task {
  setup: Setup;
  house: HouseRules;
}

/** The context of `fl-lab-run`. */
export interface RunnerView {
  isRunning: boolean;
  percent: number;
  notice: string;
  isStale: boolean;
}

/** Runs one set of simulations at a time, and keeps the latest results, which are a first estimate while it runs. */
export class Runner<One extends Task = Task> {
  /** `signature` is the JSON of all that the results depend on. They are stale once it no longer matches. */
  last: { results: (One & { report: FightReport })[]; signature: string } | null = null;
  #running: AbortController | null = null;
  #progress = 0;
  #notice = "";

  constructor(readonly onChange: (onlyProgress?: boolean) => unknown) {}

  get percent(): number {
    return Math.floor(100 * this.#progress);
  }

  view(signature: string): RunnerView {
    return {
      isRunning: this.#running !== null,
      percent: this.percent,
      notice: this.#notice,
      isStale: this.last !== null && this.last.signature !== signature,
    };
  }

  start(tasks: One[], signature: string): void {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    [this.#progress, this.#notice] = [0, ""];
    this.onChange();
    const stop = (notice: string): unknown => signal.aborted || this.#stop(notice);
    this.#run(tasks, signature, signal).then(
      () => stop(""),
      (error: unknown) => signal.aborted || stop(asRefusal(error).message),
    );
  }

  cancel(): void {
    if (this.#running) this.#stop(t("FL.Lab.cancelled"));
  }

  async #run(tasks: One[], signature: string, signal: AbortSignal): Promise<void> {
    const latest = new Map<One, { report: FightReport; share: number }>();
    const note = (task: One, report: FightReport, share: number): void => {
      const isFirstEstimate = !latest.has(task) && latest.size === tasks.length - 1;
      latest.set(task, { report, share });
      this.#progress = sum([...latest.values()].map((one) => one.share)) / tasks.length;
      const results = tasks.flatMap((one) => {
        const found = latest.get(one);
        return found ? [{ ...one, report: found.report }] : [];
      });
      if (results.length === tasks.length) this.last = { results, signature };
      this.onChange(!isFirstEstimate);
    };
    const run = async (task: One): Promise<void> => {
      const onProgress = (report: FightReport, share: number): void => note(task, report, share);
      note(task, await simulateInWorkers(task.setup, task.house, { signal, onProgress }), 1);
    };
    await Promise.all(tasks.map(run));
  }

  #stop(notice: string): void {
    this.#running?.abort();
    [this.#running, this.#notice] = [null, notice];
    this.onChange();
  }
}
