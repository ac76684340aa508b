import { integer } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { Resources } from "./levels.ts";
import { reaches } from "./pools.ts";
import { addEnergia, addVida, beginTurn, copyVitals, skipDeathWindow } from "./vitals-in-place.ts";

export interface Vitals extends Resources {
  maxVida: number;
  maxEnergia: number;
  /** The turns started since the fall. */
  dyingTurns: number;
  dead?: boolean;
}

export type FullVitals = Required<Vitals>;

/** The difference between two states, which is all that undo needs. */
export interface VitalsChange extends Resources {
  dyingTurns: number;
  died: boolean;
}

export function lifeState({ vida, dead }: Pick<Vitals, "vida" | "dead">): "standing" | "dying" | "dead" {
  if (dead) return "dead";
  return vida > 0 ? "standing" : "dying";
}

/** L27, L28: adds to Vida and Energia within their bounds; damage and costs are negative. */
export function changeVitals(vitals: Vitals, { vida = 0, energia = 0 }: Partial<Resources>): FullVitals {
  const next = copyVitals(vitals);
  addVida(next, vida);
  addEnergia(next, energia);
  return next;
}

/** L27: the vitals of someone who has just fallen. They are dead at once if they die at 0 Vida. */
export function afterFall(vitals: Vitals, fighter: { diesAtZero?: boolean }): FullVitals {
  const next = copyVitals(vitals);
  skipDeathWindow(next, fighter);
  return next;
}

/** L26, L27: regeneration, or one more turn of the death window. `dyingTurns` stops at the window's size. */
export function startTurn(vitals: Vitals, rolled: Resources, house = DEFAULT_HOUSE_RULES): FullVitals {
  const next = copyVitals(vitals);
  beginTurn(next, integer(rolled.vida, "vida", 0), integer(rolled.energia, "energia", 0), house);
  return next;
}

/** R20: a rest restores all Vida and Energia, but does nothing for the dead. */
export function rest(vitals: Vitals): FullVitals {
  return changeVitals(vitals, vitals.dead ? {} : { vida: vitals.maxVida, energia: vitals.maxEnergia });
}

export function vitalsChange(before: Vitals, after: Vitals): VitalsChange {
  return {
    vida: after.vida - before.vida,
    energia: after.energia - before.energia,
    dyingTurns: after.dyingTurns - before.dyingTurns,
    died: Boolean(after.dead) && !before.dead,
  };
}

/** Takes a change back, whatever has happened since. Undoing the blow that felled someone also undoes their death. */
export function revertVitals(vitals: Vitals, change: VitalsChange): FullVitals {
  const next = changeVitals({ ...vitals, dead: false }, { vida: -change.vida, energia: -change.energia });
  const raised = vitals.vida === 0 && next.vida > 0;
  // Undoing a healing reopens the window that it closed. That count is never added to the count of a later fall.
  const dyingTurns =
    change.dyingTurns < 0
      ? Math.max(next.dyingTurns, -change.dyingTurns)
      : Math.max(0, next.dyingTurns - change.dyingTurns);
  return {
    ...next,
    dyingTurns: next.vida > 0 ? 0 : dyingTurns,
    dead: Boolean(vitals.dead) && !change.died && !raised,
  };
}

/** L28: the Vida that a rescue test of this total gives back. */
export function rescueHealing(total: number, house = DEFAULT_HOUSE_RULES): number {
  return reaches(total, house.lua.rescue.difficulty) ? house.lua.rescue.vida : 0;
}

export interface RescueAttempt {
  rescuer: Pick<Vitals, "vida" | "dead">;
  /** In squares, or null when it cannot be measured. */
  distance: number | null;
  /** This rescuer's earlier tries in this round. */
  tries: number;
}

/** L27, L28: what stands in the way of a rescue. The GM can overrule `far` and approve a `retry`. */
export function rescueObstacles(attempt: RescueAttempt, house = DEFAULT_HOUSE_RULES): ("fallen" | "far" | "retry")[] {
  const applies = {
    fallen: lifeState(attempt.rescuer) !== "standing",
    far: (attempt.distance ?? 0) > 1,
    retry: attempt.tries > 0 && house.lua.rescue.retryNeedsGm,
  };
  return (["fallen", "far", "retry"] as const).filter((obstacle) => applies[obstacle]);
}
