/** Shares simulations among workers. It knows nothing of Foundry or the browser, so the benchmark runs it in Node. */
import { RuleError } from "../../rules/common/errors.ts";
import type { HouseRules } from "../../rules/house/types.ts";
import type { BatchReply, BatchRequest } from "../../rules/lab/batches.ts";
import { type Run, runOf } from "../../rules/lab/run.ts";
import type { Setup } from "../../rules/lab/setup.ts";
import { addTally, emptyTally, type FightReport, reportOf, shareDone } from "../../rules/lab/tally.ts";

export interface SimulationOptions {
  signal?: AbortSignal;
  /** Gets the figures so far and the share of the work that is done: after the first batch, then a few times a second. */
  onProgress?(report: FightReport, share: number): void;
}

export interface BatchWorker {
  postMessage(request: BatchRequest): void;
  terminate(): unknown;
}

/** Starts a worker, which must answer requests in the order that it gets them. */
export type StartWorker = (onReply: (reply: BatchReply) => void, onError: (error: Error) => void) => BatchWorker;

const PROGRESS_EVERY_MS = 120;
/** A worker that has its next batches at hand never waits for the page. */
const BATCHES_AT_HAND = 3;
/** Idle workers are kept for this long, since their code gets faster as it runs. */
const IDLE_MS = 3000;

/** One simulation. Its batches may come back in any order, and are counted in theirs. */
class Job {
  readonly task: string;
  sent = 0;
  readonly #run: Run;
  readonly #tally = emptyTally();
  readonly #early = new Map<number, BatchReply>();
  #counted = 0;
  #reportedAt = -Infinity;

  constructor(
    readonly setup: Setup,
    house: HouseRules,
    readonly onProgress: SimulationOptions["onProgress"],
    readonly end: (result: { report: FightReport } | { error: unknown }) => void,
  ) {
    this.#run = runOf(setup);
    this.task = JSON.stringify({ setup, house });
  }

  get hasUnsent(): boolean {
    return this.sent * this.#run.batchSize < this.#run.fights;
  }

  receive(batch: number, received: BatchReply): void {
    this.#early.set(batch, received);
    for (let reply; (reply = this.#early.get(this.#counted));) {
      this.#early.delete(this.#counted++);
      if ("refusal" in reply) return this.end({ error: new RuleError(reply.refusal.code, reply.refusal.data) });
      addTally(this.#tally, reply.tally);
      const share = shareDone(this.#run, this.#tally);
      if (share < 1 && performance.now() - this.#reportedAt < PROGRESS_EVERY_MS) continue;
      const report = reportOf(this.setup, this.#run, this.#tally, reply.unused);
      if (share === 1) return this.end({ report });
      this.#reportedAt = performance.now();
      this.onProgress?.(report, share);
    }
  }
}

interface Slot {
  worker: BatchWorker;
  asked: { job: Job; batch: number }[];
}

export class WorkerPool {
  readonly #jobs = new Set<Job>();
  #slots: Slot[] = [];
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly startWorker: StartWorker,
    readonly size: number,
  ) {}

  /** Gives what `simulate` gives. It rejects with a `RuleError` for a bad setup, and with the signal's reason. */
  simulate(setup: Setup, house: HouseRules, { signal, onProgress }: SimulationOptions = {}): Promise<FightReport> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = (): void => job.end({ error: signal?.reason });
      const job: Job = new Job(setup, house, onProgress, (result) => {
        signal?.removeEventListener("abort", abort);
        this.#jobs.delete(job);
        if (this.#jobs.size === 0) this.#closeWhenIdle();
        if ("report" in result) resolve(result.report);
        else reject(result.error);
      });
      while (this.#slots.length < this.size) this.#slots.push(this.#open());
      signal?.addEventListener("abort", abort);
      clearTimeout(this.#idle);
      this.#jobs.add(job);
      this.#deal();
    });
  }

  /** Ends the workers. The next simulation starts new ones. */
  close(): void {
    clearTimeout(this.#idle);
    for (const { worker } of this.#slots) worker.terminate();
    this.#slots = [];
  }

  #closeWhenIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.close(), IDLE_MS);
  }

  #open(): Slot {
    const asked: Slot["asked"] = [];
    const onReply = (reply: BatchReply): void => {
      const request = asked.shift();
      this.#deal();
      if (request && this.#jobs.has(request.job)) request.job.receive(request.batch, reply);
    };
    const onError = (error: Error): void => {
      for (const job of [...this.#jobs]) job.end({ error });
      this.close();
    };
    return { worker: this.startWorker(onReply, onError), asked };
  }

  /** Deals batches round the workers. Simulations take turns, so a long one never holds up a new one. */
  #deal(): void {
    for (let atHand = 0; atHand < BATCHES_AT_HAND; atHand++) {
      for (const { worker, asked } of this.#slots.filter(({ asked }) => asked.length === atHand)) {
        const job = [...this.#jobs].find(({ hasUnsent }) => hasUnsent);
        if (!job) return;
        this.#jobs.delete(job);
        this.#jobs.add(job);
        const batch = job.sent++;
        asked.push({ job, batch });
        worker.postMessage({ task: job.task, batch });
      }
    }
  }
}
