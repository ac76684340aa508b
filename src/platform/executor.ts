/**
 * Shared state is changed by one browser tab of the active GM, one job at a time.
 * A flag on that user names the tab. Every job must be safe to repeat, and `onTakeover` must be able to find it again.
 */
import { isWorldNewer } from "./migrations/stamps.ts";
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
let inCharge = false;
let awaitingAnswer: number | undefined;

/** For work that must not overlap with the executor's, such as an owner's own steps while no GM is online. */
export const inTurn = serialQueue();

/** Nothing runs by itself in a world that a later version of the system has stored. */
function mayLead(): boolean {
  return game.ready && game.user.isActiveGM && !isWorldNewer();
}

export function isExecutor(): boolean {
  return mayLead() && game.user.getFlag(SYSTEM_ID, "tab") === tab;
}

/** Call it on every client: the job runs on one. Never await another job inside a job. */
export function execute(job: Job): void {
  if (isExecutor()) void inTurn(() => (isExecutor() ? attempt(job) : undefined));
  else if (mayLead()) checkOnOtherTab();
}

/** Registers what a tab must catch up on when it becomes the executor. Jobs run in the order given. */
export function onTakeover(job: Job): void {
  catchUps.push(job);
}

async function claim(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "tab", tab);
}

/** The named tab may have been closed, which tells nobody while this one keeps the user online. */
function checkOnOtherTab(): void {
  if (awaitingAnswer !== undefined) return;
  game.socket?.emit(CHANNEL, { ask: game.user.getFlag(SYSTEM_ID, "tab") });
  awaitingAnswer = window.setTimeout(() => {
    awaitingAnswer = undefined;
    void attempt(claim);
  }, ANSWER_WITHIN_MS);
}

function hear(signal: { ask?: string; here?: string }): void {
  if (signal.ask === tab) game.socket?.emit(CHANNEL, { here: tab });
  if (signal.here !== game.user.getFlag(SYSTEM_ID, "tab")) return;
  window.clearTimeout(awaitingAnswer);
  awaitingAnswer = undefined;
}

function review(): void {
  const wasInCharge = inCharge;
  inCharge = isExecutor();
  if (!wasInCharge) for (const job of catchUps) execute(job);
}

export function registerExecutor(): void {
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    game.socket?.on(CHANNEL, hear);
    Hooks.on("userConnected", review);
    Hooks.on("updateUser", review);
    void attempt(claim);
  });
}
