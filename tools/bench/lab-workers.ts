import { isDeepStrictEqual } from "node:util";
import { Worker } from "node:worker_threads";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/house/defaults.ts";
import { type FightReport, simulate } from "../../src/rules/lab/index.ts";
import { type StartWorker, WorkerPool } from "../../src/windows/lab/pool.ts";
import { partyFight } from "./lab-fights.ts";
import { median, type Section } from "./measure.ts";

const FIGHTS = 20_000;
const REPEATS = 5;

const startWorker: StartWorker = (onReply, onError) =>
  new Worker(new URL("lab-worker.js", import.meta.url)).on("message", onReply).on("error", onError);

/** By the wall clock, since CPU time cannot show work done side by side. */
async function timed(pool: WorkerPool): Promise<{ seconds: number; firstMs: number; report: FightReport }> {
  const setup = partyFight(FIGHTS);
  const start = performance.now();
  let firstMs = NaN;
  const onProgress = (): void => void (firstMs ||= performance.now() - start);
  const report = await pool.simulate(setup, DEFAULT_HOUSE_RULES, { onProgress });
  return { seconds: (performance.now() - start) / 1000, firstMs, report };
}

/** Workers are started and warmed before they are timed. */
async function runsWith(workers: number): Promise<Awaited<ReturnType<typeof timed>>[]> {
  const pool = new WorkerPool(startWorker, workers);
  const runs = [];
  for (let run = -2; run < REPEATS; run++) runs.push(await timed(pool));
  pool.close();
  return runs.slice(-REPEATS);
}

export async function workerSpeedup(): Promise<Section> {
  const [one, two] = [await runsWith(1), await runsWith(2)];
  const speedup = median(one.map(({ seconds }) => seconds)) / median(two.map(({ seconds }) => seconds));
  const expected = simulate(partyFight(FIGHTS));
  const differing = [...one, ...two].filter(({ report }) => !isDeepStrictEqual(report, expected)).length;
  return {
    title: `${FIGHTS} party fights in workers`,
    figures: [
      { name: "Two workers over one", value: speedup, unit: "×", atLeast: 1.5 },
      { name: "Results unlike the main thread's", value: differing, unit: "runs", atMost: 0 },
      { name: "First estimate, once warm", value: median(two.map(({ firstMs }) => firstMs)), unit: "ms", atMost: 100 },
    ],
    summary: { twoWorkerSpeedup: Number(speedup.toFixed(2)) },
  };
}
