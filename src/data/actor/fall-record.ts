import { SYSTEM_ID } from "../../platform/system.ts";
import { luaFighterOf } from "./fighter.ts";
import type { FallRecord } from "./flags.ts";

/** The part of an actor's update that changes its fall record. */
export function recording(fall: Partial<FallRecord>): Actor.UpdateData {
  return { flags: { [SYSTEM_ID]: { fall } } };
}

export function fallRecord(actor: Actor.Implementation): FallRecord {
  return { count: 0, open: false, marked: false, ...actor.getFlag(SYSTEM_ID, "fall") };
}

/** The number of the fall that an actor at 0 Vida is in, even if the executor has not counted it yet. */
export function presentFall(actor: Actor.Implementation): number {
  const { count, open } = fallRecord(actor);
  return open ? count : count + 1;
}

/** Whether a card is about the actor's latest fall. One that stored no number is taken to be about the first. */
export function isLatestFall(actor: Actor.Implementation, fall: number): boolean {
  return Math.max(1, fall) >= fallRecord(actor).count;
}

/** L28: any healing closes the window, in the same update, so it also holds while no GM is online. */
export function closeWindowOnHealing(actor: Actor.Implementation, changes: object): void {
  const vida: unknown = foundry.utils.getProperty(changes, "system.vida.value");
  if (luaFighterOf(actor)?.vidaPool.value !== 0 || !(vida === null || Number(vida) > 0)) return;
  foundry.utils.mergeObject(changes, { system: { dyingTurns: 0 }, ...recording({ open: false }) });
}
