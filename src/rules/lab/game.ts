/** What differs between the two games in a simulated fight. The rest of the lab is the same for both. */
import type { Ability } from "../abilities/ability.ts";
import type { ModifierTarget } from "../durations/modifiers.ts";
import type { AbilityRules, HouseRules } from "../house/types.ts";
import type { Side } from "../lua/damage.ts";
import type { Strike } from "../lua/weapons.ts";
import type { OpenPair } from "../rift/pairs.ts";
import type { Combatant } from "./combatant.ts";
import type { Stats } from "./kit.ts";
import type { Move } from "./moves.ts";
import type { Die } from "./random.ts";
import type { Fighter } from "./setup.ts";
import type { Use } from "./use.ts";

/** An ability that a fighter has. An attack has a `strike` in A Dança da Lua, and any test a `pair` in Dungeon Rift. */
export interface Known {
  id?: string;
  ability: Ability;
  strike?: Strike;
  pair?: OpenPair;
  isHealingTest?: boolean;
  parries?: boolean;
}

/** A fighter of either game, in the terms that they share. */
export interface Profile<F extends Fighter = Fighter> {
  fighter: F;
  vida: number;
  energia: number;
  defesaTotal: number;
  /** How many turns they take in a round. */
  turns: number;
  regenerates: boolean;
  diesAtZero: boolean;
  abilities: Known[];
  locked: readonly string[];
}

/** A roll with everything known but its faces. */
export interface Test {
  /** Writes the result into `use`. It returns false only for a Teste Simples that fails. */
  roll(use: Use, die: Die): boolean;
}

/** One way to meet an attack. Its chances and means serve only to choose, so they need not be exact. */
export interface Answer {
  /** The reaction that is used, or the attack of a clash. */
  move: Move | null;
  test: Test | null;
  /** The chance that the attack lands, and its mean damage before any modifier or defence. */
  chance: number;
  damage: number;
  /** The same for the answer's own attack, in a clash. */
  winChance: number;
  dealt: number;
}

export function answer(fields: Partial<Answer>): Answer {
  return { move: null, test: null, chance: 1, damage: 0, winChance: 0, dealt: 0, ...fields };
}

/** What one move by one fighter on another rolls. It is worked out once for each pair of `Stats` that meet. */
export interface Plan {
  test: Test | null;
  /** R17: what the attacker's total gains against this target. */
  gap: number;
  /** The best answer that uses no ability. Where nobody defends, its chance is that of the move working. */
  defence: Answer;
  /** The answers that use one. They are null until first needed. */
  answers: Answer[] | null;
}

export interface GameRules<F extends Fighter = Fighter> {
  readonly house: HouseRules;
  readonly abilityRules: AbilityRules;
  /** The modifiers that mean nothing in this game. */
  readonly ignores: readonly ModifierTarget[];
  readonly hasEnergia: boolean;
  /** L27: whether the fallen die unless they are rescued. */
  readonly hasDeathWindow: boolean;
  profileOf(fighter: F): Profile<F>;
  initiative(stats: Stats<F>): Test;
  plan(user: Stats<F>, move: Move, target: Stats<F>): Plan;
  answers(user: Stats<F>, move: Move, target: Stats<F>, plan: Plan): Answer[];
  /** Decides whose attack lands, once both sides have rolled, and writes its damage into that side's use. */
  resolve(attack: Use, defence: Use, move: Move, plan: Plan, answer: Answer): Side | null;
  /** Starts a turn, before any condition does. */
  regenerate?(combatant: Combatant, die: Die): void;
  /** Rolls a rescue, and returns the Vida that it gives. */
  rescue?(rescuer: Stats<F>, use: Use, die: Die): number;
}
