import LabWorker from "./worker.ts?worker&inline";
import { translatedNames } from "../../rules/common/names.ts";
import { clamp } from "../../rules/common/numbers.ts";
import type { HouseRules } from "../../rules/house/types.ts";
import type { BatchReply } from "../../rules/lab/batches.ts";
import type { FightReport, Setup } from "../../rules/lab/index.ts";
import { type SimulationOptions, type StartWorker, WorkerPool } from "./pool.ts";

/** Each worker has to warm up on its own, and the table's other windows need cores too. */
const MOST_WORKERS = 4;

const startWorker: StartWorker = (onReply, onError) => {
  const worker = new LabWorker();
  worker.addEventListener("message", ({ data }: MessageEvent<BatchReply>) => onReply(data));
  worker.addEventListener("error", ({ message }) => onError(new Error(message)));
  worker.postMessage(translatedNames());
  return worker;
};

const pool = new WorkerPool(startWorker, clamp(navigator.hardwareConcurrency, 1, MOST_WORKERS));

/** Simulates off the page's thread, in workers that every caller shares. Calls may overlap. */
export function simulateInWorkers(setup: Setup, house: HouseRules, options?: SimulationOptions): Promise<FightReport> {
  return pool.simulate(setup, house, options);
}
