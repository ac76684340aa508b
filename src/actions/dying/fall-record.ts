import { luaBeingOf } from "../../data/actor/being.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** What has already followed from an actor's Vida and death, so that nothing follows twice. */
export interface FallRecord {
  count: number;
  /** The latest fall was told, and has not ended. */
  open: boolean;
  /** Its death was passed on to Foundry's defeated status. */
  marked: boolean;
}

declare global {
  interface FlagConfig {
    Actor: {
      "fratura-e-lua": {
        fall?: Partial<FallRecord>;
        /** L28: each rescuer's latest try, with the round that it counts for. */
        rescues?: Record<string, { round: string; card: string }>;
      };
    };
  }
}

/** The part of an update that changes the record. */
export function recording(fall: Partial<FallRecord>): Actor.UpdateData {
  return { flags: { [SYSTEM_ID]: { fall } } };
}

export function fallRecord(actor: Actor.Implementation): FallRecord {
  return { count: 0, open: false, marked: false, ...actor.getFlag(SYSTEM_ID, "fall") };
}

/** L28: any healing closes the window, in the same update, so it also holds while no GM is online. */
export function closeWindowOnHealing(actor: Actor.Implementation, changes: object): void {
  const vida: unknown = foundry.utils.getProperty(changes, "system.vida.value");
  if (luaBeingOf(actor)?.vidaPool.value !== 0 || !(vida === null || Number(vida) > 0)) return;
  foundry.utils.mergeObject(changes, { system: { dyingTurns: 0 }, ...recording({ open: false }) });
}
