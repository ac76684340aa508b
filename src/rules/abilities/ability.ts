/** The vocabulary from which every ability of both games is built. All of it is plain JSON. */
import type { ConditionSpec } from "../durations/conditions.ts";

/**
 * An action is used on one's turn. A stance is an action that ends the previous stance. A passive is on while it is
 * owned. A reaction is offered among the defences against an attack.
 */
export const ACTIVATIONS = ["action", "stance", "passive", "reaction"] as const;
export type Activation = (typeof ACTIVATIONS)[number];

export const RECIPIENTS = ["targets", "user", "allies", "enemies"] as const;
export type Recipients = (typeof RECIPIENTS)[number];

/** What gives back an ability's uses. A rest gives back all of them. */
export const USE_PERIODS = ["rest", "combat"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];

export const ABILITY_LIMITS = { effects: 12, hits: 10, drain: 200, uses: 99, cooldown: 99 } as const;

interface BaseEffect {
  to: Recipients;
  /** In an attack, whether it needs the attack to hit. Any other ability always has all of its effects. */
  onHit: boolean;
}

/** An attack's first damage follows its game's rule for attacks. Any other damage is its formula alone. */
export interface DamageEffect extends BaseEffect {
  type: "damage";
  /** The dice of one hit. */
  formula: string;
  hits: number;
  /** The percentage of this damage that heals the user. */
  drain: number;
}

/**
 * `healing` gives Vida. `energia` gives Energia, or takes it when negative. `reduction` comes off the damage of the
 * attack that a reaction answers. `roll` changes nothing: it is shown, and a condition may use it.
 */
export interface AmountEffect extends BaseEffect {
  type: "healing" | "energia" | "reduction" | "roll";
  formula: string;
}

export interface ConditionEffect extends BaseEffect {
  type: "condition";
  condition: ConditionSpec;
}

export interface RemoveEffect extends BaseEffect {
  type: "remove";
  /** The names of the conditions to remove. With none, it removes all but stances. */
  names: string[];
}

export interface SummonEffect extends BaseEffect {
  type: "summon";
  /** The name or UUID of an actor, which is looked up when the ability is used. */
  name: string;
  duration: ConditionSpec["duration"];
}

export interface ClockEffect extends BaseEffect {
  type: "clock";
  /** The name or UUID of a clock, which is looked up when the ability is used. */
  name: string;
  /** The segments to fill, or to empty when negative. */
  formula: string;
}

export type Effect = DamageEffect | AmountEffect | ConditionEffect | RemoveEffect | SummonEffect | ClockEffect;
export type EffectType = Effect["type"];

export const EFFECT_TYPES = [
  ...["damage", "healing", "energia", "condition", "remove"],
  ...["reduction", "summon", "clock", "roll"],
] as const satisfies EffectType[];

/** How, where and how often an ability can be used. A number that is 0 sets no limit. */
export interface Usage {
  activation: Activation;
  /** A number of metres, the id of one of Dungeon Rift's ranges, or "" for none. */
  range: string;
  /** The radius of its area, written like `range`. With no range, the area surrounds the user. */
  area: string;
  uses: number;
  usesPer: UsePeriod;
  /** How many of the user's turns must start before it can be used again. */
  cooldown: number;
  /** The die of a Contador that must run out before it can be used again. */
  recharge: number;
  /** It is in play only while the user has this percentage of their Vida or less. */
  threshold: number;
}

export const DEFAULT_USAGE: Readonly<Usage> = {
  activation: "action",
  range: "",
  area: "",
  uses: 0,
  usesPer: "rest",
  cooldown: 0,
  recharge: 0,
  threshold: 0,
};

export interface Ability extends Usage {
  name: string;
  /** Whether it rolls against each target's defence. Only an action does. */
  attack: boolean;
  /** In Energia. */
  cost: number;
  effects: Effect[];
}

/** An ability with every field that is not given at its default. */
export function ability(fields: Partial<Ability>): Ability {
  return { name: "", attack: false, cost: 0, effects: [], ...DEFAULT_USAGE, ...fields };
}

/** The usage alone, out of anything that has one. */
export function usageOf({ activation, range, area, uses, usesPer, cooldown, recharge, threshold }: Usage): Usage {
  return { activation, range, area, uses, usesPer, cooldown, recharge, threshold };
}

/** The damage that an attack's roll decides, to which its game adds costs, weapons and Trincas. */
export function attackDamage({ attack, effects }: Pick<Ability, "attack" | "effects">): DamageEffect | undefined {
  return attack ? effects.find((effect) => effect.type === "damage") : undefined;
}

/** The effect whose total is "the ability's own roll" for its conditions. */
export function ownRollEffect<One extends Effect>(effects: readonly One[]): One | undefined {
  return effects.find(({ type }) => ["damage", "healing", "reduction", "roll"].includes(type));
}

/** The names in a list as a person types it, such as those of the conditions to remove. */
export function splitNames(text: string): string[] {
  return text.split(/[,;|\n]/).flatMap((name) => name.trim() || []);
}
