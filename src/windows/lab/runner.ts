import LabWorker from "./worker.ts?worker&inline";
import { t } from "../../platform/i18n.ts";
import type { News, Results, Task } from "./worker.ts";

/** One simulation at a time, and the last that finished. */
export class Runner {
  /** `signature` stands for all that the results depend on, so that stale ones can be told. */
  last: (Results & { signature: string }) | null = null;
  #worker: Worker | null = null;
  #progress = 0;
  #notice = "";

  constructor(readonly onChange: () => unknown) {}

  view(signature: string): object {
    return {
      isRunning: this.#worker !== null,
      percent: Math.floor(100 * this.#progress),
      notice: this.#notice,
      isStale: this.last !== null && this.last.signature !== signature,
    };
  }

  start(tasks: Task[], signature: string): void {
    this.#worker?.terminate();
    const worker = (this.#worker = new LabWorker());
    [this.#progress, this.#notice] = [0, ""];
    worker.addEventListener("error", ({ message }) => this.#stop(t("FL.Refusal.unexpected", { cause: message })));
    worker.addEventListener("message", ({ data }: MessageEvent<News>) => {
      if (worker !== this.#worker) return;
      if ("refusal" in data) return this.#stop(t(`FL.Error.${data.refusal.code}`, data.refusal.data));
      if ("results" in data) {
        this.last = { ...data.results, signature };
        return this.#stop("");
      }
      this.#progress = data.progress;
      this.onChange();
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
