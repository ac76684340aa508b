import { integer, whole } from "../common/check.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Addend, scaleDown, type Sum, sumOf } from "../common/numbers.ts";
import type { Strike } from "./weapons.ts";

/** The totals that an attack has rolled. `damageDealt` is the total of the attacker's modifiers. */
export interface Blow {
  dice: number;
  attack: number;
  cost: number;
  weapon: number;
  damageDealt?: number;
}

/** What reduces the damage that someone takes. `damageTaken` is the total of their modifiers. */
export interface Guard {
  defesaTotal: number;
  damageTaken?: number;
}

export type DamageAddend = keyof Blow | keyof Guard | "clash";
export type Side = "attacker" | "defender";

/** L18, L23, L30: the totals that count towards damage. A flat strike adds neither its attack roll nor its cost. */
export function blowOf(strike: Pick<Strike, "flat" | "cost"> & Partial<Strike>, rolled: Omit<Blow, "cost">): Blow {
  const { dice, attack, weapon, damageDealt = 0 } = rolled;
  if (!strike.flat) return { dice, attack, cost: strike.cost, weapon, damageDealt };
  return { dice, attack: 0, cost: 0, weapon: strike.weaponDice === "0" ? 0 : weapon, damageDealt };
}

/** L23: Dano, before the weapon. */
function dano({ dice, attack, cost }: Blow): number {
  return whole(dice, "dice") + whole(attack, "attack") + integer(cost, "cost", 0);
}

function finalDamage(amount: number, { damageDealt = 0 }: Blow, defesaTotal: number, damageTaken = 0): number {
  const modifiers = whole(damageDealt, "damageDealt") + whole(damageTaken, "damageTaken");
  return Math.max(0, amount + modifiers - whole(defesaTotal, "defesaTotal"));
}

/** L23, L29: the Vida that a hit takes. */
export function hitDamage(blow: Blow, guard: Guard): number {
  return finalDamage(dano(blow) + whole(blow.weapon, "weapon"), blow, guard.defesaTotal, guard.damageTaken);
}

export function resolveHit(blow: Blow, defesaTotal: number): number {
  return hitDamage(blow, { defesaTotal });
}

/** L25: the number that a side compares in a clash. */
export function clashScore(blow: Blow, house = DEFAULT_HOUSE_RULES): number {
  const weapon = whole(blow.weapon, "weapon");
  return dano(blow) + (house.lua.clash.weaponAfter ? 0 : weapon);
}

/** L25: the Vida that the winner of a clash takes from the loser. */
export function clashDamage(winner: Blow, loser: Guard, house = DEFAULT_HOUSE_RULES): number {
  const { factor, weaponAfter, subtractDefesa } = house.lua.clash;
  const amount = scaleDown(clashScore(winner, house), factor) + (weaponAfter ? winner.weapon : 0);
  return finalDamage(amount, winner, subtractDefesa ? loser.defesaTotal : 0, loser.damageTaken);
}

export interface ClashResult {
  winner: Side | null;
  damage: number;
  scores: Record<Side, number>;
}

/** L25: the higher score wins, and a tie hurts nobody. */
export function clashWinner(attacker: number, defender: number): Side | null {
  if (attacker === defender) return null;
  return attacker > defender ? "attacker" : "defender";
}

export function resolveClash(attacker: Blow & Guard, defender: Blow & Guard, house = DEFAULT_HOUSE_RULES): ClashResult {
  for (const { defesaTotal } of [attacker, defender]) whole(defesaTotal, "defesaTotal");
  const scores = { attacker: clashScore(attacker, house), defender: clashScore(defender, house) };
  const winner = clashWinner(scores.attacker, scores.defender);
  const [won, lost] = winner === "attacker" ? [attacker, defender] : [defender, attacker];
  return { winner, damage: winner ? clashDamage(won, lost, house) : 0, scores };
}

function addendsOf(blow: Blow, guard: Guard, middle: Addend<DamageAddend>[]): Addend<DamageAddend>[] {
  return sumOf<DamageAddend>(
    [{ key: "dice", value: blow.dice }],
    [
      { key: "attack", value: blow.attack },
      { key: "cost", value: blow.cost },
      ...middle,
      { key: "damageDealt", value: blow.damageDealt ?? 0 },
      { key: "defesaTotal", value: -guard.defesaTotal },
      { key: "damageTaken", value: guard.damageTaken ?? 0 },
    ],
  ).addends;
}

/** A hit's damage as a card shows it. The total stops at 0 even where the addends go below. */
export function hitSum(blow: Blow, guard: Guard): Sum<DamageAddend> {
  return { total: hitDamage(blow, guard), addends: addendsOf(blow, guard, [{ key: "weapon", value: blow.weapon }]) };
}

/** A won clash as a card shows it. The `clash` addend is what the factor adds to all that is listed before it. */
export function clashSum(winner: Blow, loser: Guard, house = DEFAULT_HOUSE_RULES): Sum<DamageAddend> {
  const { factor, weaponAfter, subtractDefesa } = house.lua.clash;
  const score = clashScore(winner, house);
  const middle: Addend<DamageAddend>[] = [
    { key: "clash", value: scaleDown(score, factor) - score },
    { key: "weapon", value: winner.weapon },
  ];
  const guard = subtractDefesa ? loser : { ...loser, defesaTotal: 0 };
  const addends = addendsOf(winner, guard, weaponAfter ? middle : middle.reverse());
  return { total: clashDamage(winner, loser, house), addends };
}
