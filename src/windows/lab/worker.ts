/** Runs simulations off the page's thread. It is cancelled by being terminated. */
import { type ErrorCode, type ErrorData, refusalOf } from "../../rules/common/errors.ts";
import type { HouseRules } from "../../rules/house/types.ts";
import { type FightReport, type TierChance, type Setup, Simulation, tierLadder } from "../../rules/lab/index.ts";

export type Task = { house: HouseRules } & ({ setup: Setup } | { ladder: { fights: number; seed: number } });

export interface Results {
  reports: FightReport[];
  ladders: TierChance[][];
}

export type WorkerMessage =
  { progress: number } | { results: Results } | { refusal: { code: ErrorCode; data: ErrorData } };

const BATCH = 100;
const REPORT_EVERY_MS = 120;

const report = (message: WorkerMessage): void => postMessage(message);

function work(tasks: Task[]): void {
  const results: Results = { reports: [], ladders: [] };
  let lastReport = performance.now();
  for (const [place, task] of tasks.entries()) {
    report({ progress: place / tasks.length });
    if ("ladder" in task) {
      results.ladders.push(tierLadder(task.ladder, task.house));
      continue;
    }
    const simulation = new Simulation(task.setup, task.house);
    while (!simulation.step(BATCH)) {
      if (performance.now() - lastReport < REPORT_EVERY_MS) continue;
      lastReport = performance.now();
      report({ progress: (place + simulation.done / simulation.total) / tasks.length });
    }
    results.reports.push(simulation.report());
  }
  report({ results });
}

addEventListener("message", ({ data }: MessageEvent<Task[]>) => {
  const refusal = refusalOf(() => work(data));
  if (refusal) report({ refusal: { code: refusal.code, data: refusal.data } });
});
