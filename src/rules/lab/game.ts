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
import type { Dice } from "./dice.ts";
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
  roll(use: Use, dice: Dice): boolean;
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

/** Every answer is made here, so that all have one shape. */
export function answer(fields: Partial<Answer>): Answer {
  const { move = null, test = null, chance = 1, damage = 0, winChance = 0, dealt = 0 } = fields;
  return { move, test, chance, damage, winChance, dealt };
}

/** What one move by one fighter on another rolls. */
export interface Rolls {
  test: Test | null;
  /** R17: what the attacker's total gains against this target. */
  gap: number;
  /** The best answer that uses no ability. Where nobody defends, its chance is that of the move working. */
  defence: Answer;
}

/** It is worked out once for each pair of `Stats` that meet. */
export interface Plan<F extends Fighter = Fighter> extends Rolls {
  move: Move;
  /** The move's place among its user's actions. */
  place: number;
  user: Stats<F>;
  target: Stats<F>;
  /** What the move is worth between two rested fighters. */
  worth: number;
  /** The answers that are better than the defence, best first. They are null until first needed. */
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
  plan(user: Stats<F>, move: Move, target: Stats<F>): Rolls;
  /** The answers that use an ability. */
  answers(plan: Plan<F>): Answer[];
  /** Decides whose attack lands, once both sides have rolled, and writes its damage into that side's use. */
  resolve(attack: Use, defence: Use, plan: Plan<F>, answer: Answer): Side | null;
  /** Starts a turn, before any condition does. */
  regenerate?(combatant: Combatant, dice: Dice): void;
  /** Rolls a rescue, and returns the Vida that it gives. */
  rescue?(rescuer: Stats<F>, use: Use, dice: Dice): number;
}
