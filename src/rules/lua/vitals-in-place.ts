// The rules of Vida and Energia, as functions that change the object they are given. Play calls them on copies,
// through vitals.ts. The lab calls them directly, because making a copy for each change would slow it down.
import { boolean, integer } from "../common/check.ts";
import type { HouseRules } from "../house/types.ts";
import { realChange } from "../common/resource.ts";
import type { FullVitals } from "./vitals.ts";

/** L27, L28: any healing closes the death window, more damage does not move it, and the dead do not heal. */
export function addVida(vitals: FullVitals, amount: number): void {
  const change = realChange(vitals.vida, vitals.maxVida, amount);
  if (vitals.dead && change > 0) return;
  if (vitals.vida > 0 || change > 0) vitals.dyingTurns = 0;
  vitals.vida += change;
}

/** L27: an opponent who is marked to die at 0 Vida has no death window. */
export function skipDeathWindow(vitals: FullVitals, { diesAtZero = false }: { diesAtZero?: boolean }): void {
  if (diesAtZero && vitals.vida === 0) vitals.dead = true;
}

export function addEnergia(vitals: FullVitals, amount: number): void {
  vitals.energia += realChange(vitals.energia, vitals.maxEnergia, amount);
}

/** L26, L27: regeneration, or one more turn of the death window. */
export function beginTurn(vitals: FullVitals, vida: number, energia: number, house: HouseRules): void {
  if (vitals.dead) return;
  addEnergia(vitals, energia);
  if (vitals.vida > 0) addVida(vitals, vida);
  else if (vitals.dyingTurns >= house.lua.deathWindow) vitals.dead = true;
  else vitals.dyingTurns += 1;
}

/** Returns a copy that has only these fields, and throws if one of them makes no sense. */
export function copyVitals(vitals: Omit<FullVitals, "dead"> & { dead?: boolean }): FullVitals {
  const checked = (field: Exclude<keyof FullVitals, "dead">, max?: number): number =>
    integer(vitals[field], field, 0, max);
  const [maxVida, maxEnergia] = [checked("maxVida"), checked("maxEnergia")];
  return {
    vida: checked("vida", maxVida),
    maxVida,
    energia: checked("energia", maxEnergia),
    maxEnergia,
    dyingTurns: checked("dyingTurns"),
    dead: boolean(vitals.dead ?? false, "dead"),
  };
}
