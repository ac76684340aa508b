import LabWorker from "./worker.ts?worker&inline";
import { t } from "../../platform/i18n.ts";
import type { WorkerMessage, Results, Task } from "./worker.ts";

/** The context of `fl-lab-run`. */
export interface RunnerView {
  isRunning: boolean;
  percent: number;
  notice: string;
  isStale: boolean;
}

/** Runs one simulation at a time in a worker, and keeps the results of the last one that finished. */
export class Runner {
  /** `signature` is the JSON of all that the results depend on. They are stale once it no longer matches. */
  last: (Results & { signature: string }) | null = null;
  #worker: Worker | null = null;
  #progress = 0;
  #notice = "";

  constructor(readonly onChange: (onlyProgress?: boolean) => unknown) {}

  get percent(): number {
    return Math.floor(100 * this.#progress);
  }

  view(signature: string): RunnerView {
    return {
      isRunning: this.#worker !== null,
      percent: this.percent,
      notice: this.#notice,
      isStale: this.last !== null && this.last.signature !== signature,
    };
  }

  start(tasks: Task[], signature: string): void {
    this.#worker?.terminate();
    const worker = (this.#worker = new LabWorker());
    [this.#progress, this.#notice] = [0, ""];
    worker.addEventListener("error", ({ message }) => this.#stop(t("FL.Refusal.unexpected", { cause: message })));
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
      if (worker !== this.#worker) return;
      if ("refusal" in data) return this.#stop(t(`FL.Error.${data.refusal.code}`, data.refusal.data));
      if ("results" in data) {
        this.last = { ...data.results, signature };
        return this.#stop("");
      }
      this.#progress = data.progress;
      this.onChange(true);
    });
    worker.postMessage(tasks);
    this.onChange();
  }

  cancel(): void {
    if (this.#worker) this.#stop(t("FL.Lab.cancelled"));
  }

  #stop(notice: string): void {
    this.#worker?.terminate();
    [this.#worker, this.#notice] = [null, notice];
    this.onChange();
  }
}
