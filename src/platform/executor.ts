/**
 * Shared state is changed by one browser tab of the active GM, one job at a time.
 * A flag on that user names the tab. Every job must be safe to repeat, and `onTakeover` must be able to find it again.
 */
import { isWorldNewer } from "./format-version.ts";
import { serialQueue } from "./queue.ts";
import { attempt } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

declare global {
  interface FlagConfig {
    User: { "fratura-e-lua": { tab?: string } };
  }
}

type Job = () => unknown;

const CHANNEL = `system.${SYSTEM_ID}`;
const ANSWER_WITHIN_MS = 4000;

const tab = foundry.utils.randomID();
const catchUps: Job[] = [];
const waiting = new Set<string>();
let isExecutorNow = false;
let awaitingAnswer: number | undefined;

/** The executor's queue. An owner's own steps, run while no GM is online, use it too so that they never overlap. */
export const executorQueue = serialQueue();

/** Nothing runs by itself in a world that a later version of the system has stored. */
function mayBeExecutor(): boolean {
  return game.ready && game.user.isActiveGM && !isWorldNewer();
}

export function isExecutor(): boolean {
  return mayBeExecutor() && game.user.getFlag(SYSTEM_ID, "tab") === tab;
}

/**
 * Call it on every client: the job runs on one. Never await another job inside a job. A job with a name in `once` is
 * dropped if one of that name is still waiting for its turn.
 */
export function execute(job: Job, { once }: { once?: string } = {}): void {
  if (!isExecutor()) {
    if (mayBeExecutor()) checkOnOtherTab();
    return;
  }
  if (once && waiting.has(once)) return;
  if (once) waiting.add(once);
  void executorQueue(() => {
    if (once) waiting.delete(once);
    return isExecutor() ? attempt(job) : undefined;
  });
}

/** Registers what a tab must catch up on when it becomes the executor. Jobs run in the order given. */
export function onTakeover(job: Job): void {
  catchUps.push(job);
}

async function claim(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "tab", tab);
}

/**
 * Asks whether the executor's tab is still open, and takes over if not. Foundry fires no hook when one of a user's
 * tabs closes.
 */
function checkOnOtherTab(): void {
  if (awaitingAnswer !== undefined) return;
  game.socket?.emit(CHANNEL, { ask: game.user.getFlag(SYSTEM_ID, "tab") });
  awaitingAnswer = window.setTimeout(() => {
    awaitingAnswer = undefined;
    void attempt(claim);
  }, ANSWER_WITHIN_MS);
}

function onSocketMessage(signal: { ask?: string; here?: string }): void {
  if (signal.ask === tab) game.socket?.emit(CHANNEL, { here: tab });
  if (signal.here !== game.user.getFlag(SYSTEM_ID, "tab")) return;
  window.clearTimeout(awaitingAnswer);
  awaitingAnswer = undefined;
}

function review(): void {
  const wasExecutor = isExecutorNow;
  isExecutorNow = isExecutor();
  if (!wasExecutor) for (const job of catchUps) execute(job);
}

export function registerExecutor(): void {
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    game.socket?.on(CHANNEL, onSocketMessage);
    Hooks.on("userConnected", review);
    Hooks.on("updateUser", review);
    void attempt(claim);
  });
}
