/**
 * The executor's job of storing the outcome of writes that clashed. Every client already shows that outcome, but an
 * export, a copy or a module that reads the source would find only the last write.
 */
import { clockLog } from "../data/actor/clock-log.ts";
import { clockOf } from "../data/actor/clock.ts";
import { fighterOf } from "../data/actor/fighter.ts";
import { vitalsLog } from "../data/actor/vitals-log.ts";
import { type Change, type ChangeLog, currentState, loggedUpdate } from "../data/change-log.ts";
import type { Receipt } from "../data/receipts.ts";
import { execute, onTakeover } from "../platform/executor.ts";
import { findActor } from "../platform/lookup.ts";

function mending<Values extends object, Asked extends Change, Kept extends Receipt>(
  log: ChangeLog<Values, Asked, Kept>,
): Record<string, unknown> | null {
  return currentState(log) === log.stored ? null : loggedUpdate(log, []);
}

function mendingOf(actor: Actor.Implementation | null): Record<string, unknown> | null {
  const [fighter, clock] = [fighterOf(actor), clockOf(actor)];
  return fighter ? mending(vitalsLog(fighter)) : clock && mending(clockLog(clock));
}

function mendIfClashed(changed: Actor.Implementation): void {
  if (changed.pack || !mendingOf(changed)) return;
  execute(async () => {
    const actor = findActor(changed.uuid);
    const update = mendingOf(actor);
    if (update) await actor?.update(update);
  });
}

export function watchForClashes(): void {
  Hooks.on("updateActor", mendIfClashed);
  onTakeover(() => game.actors.forEach(mendIfClashed));
}
