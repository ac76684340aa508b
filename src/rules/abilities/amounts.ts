/** What an ability's effects come to, from the faces that were rolled for them. */
import { integer } from "../common/check.ts";
import { range, scaleDown, sum } from "../common/numbers.ts";
import { checkCount, total } from "../dice/faces.ts";
import { diceCount, format, type Formula, parse } from "../dice/formula.ts";
import { type ConditionSpec, OWN_ROLL, ownRollSign } from "../durations/conditions.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { AbilityRules } from "../house/types.ts";
import type { Guard } from "../lua/damage.ts";
import { type Attack, damageDistribution, type DefenceOdds, defenceOdds } from "../lua/defences.ts";
import type { Pool } from "../lua/pools.ts";
import { distribution, expectation } from "../dice/distribution.ts";
import { type Ability, type ConditionEffect, type DamageEffect, type Effect, ownRollEffect } from "./ability.ts";

function times(formula: string, factor: number): Formula {
  const { dice, constant } = parse(formula);
  return {
    dice: dice.map(({ count, sides, sign }) => ({
      count: count * Math.abs(factor),
      sides,
      sign: sign * factor < 0 ? -1 : 1,
    })),
    constant: constant * factor,
  };
}

/** The one formula to roll for an effect, with all of its hits. It is "0" when there is nothing to roll. */
export function formulaOf(effect: Effect): string {
  if (!("formula" in effect)) return "0";
  return format(times(effect.formula || "0", effect.type === "damage" ? effect.hits : 1));
}

/** What each hit rolled, from the faces of `formulaOf`. */
export function hitTotals(
  { formula, hits }: Pick<DamageEffect, "formula" | "hits">,
  faces: readonly number[],
): number[] {
  const one = parse(formula || "0");
  checkCount(faces, diceCount(one) * hits);
  const left = [...faces];
  const byTerm = one.dice.map(({ count }) => range(1, hits).map(() => left.splice(0, count)));
  const facesOf = (hit: number): number[] => byTerm.flatMap((term) => term[hit] ?? []);
  return range(0, hits - 1).map((hit) => total(one, facesOf(hit)));
}

/** An effect with its total. A condition has the ability's own roll written into it, and its stance named. */
export type RolledEffect = Effect & { amount: number };

/** 1 or -1 if a formula is these dice again, added or taken away, and otherwise 0. */
function repeatSign(formula: string, dice: string): number {
  if (!formula || ownRollSign(formula) || diceCount(dice) === 0) return 0;
  return [1, -1].find((sign) => format(times(dice, sign)) === format(formula)) ?? 0;
}

function withFormulas(
  condition: ConditionSpec,
  ofModifier: (formula: string) => string,
  ofTurn = ofModifier,
): ConditionSpec {
  const { vida, energia } = condition.perTurn;
  return {
    ...condition,
    modifiers: condition.modifiers.map((modifier) => ({ ...modifier, formula: ofModifier(modifier.formula) })),
    perTurn: { vida: ofTurn(vida), energia: ofTurn(energia) },
  };
}

/**
 * The condition that an effect gives, with its name and its stance. Where an ability rolls dice for no other purpose,
 * a modifier that repeats them means that same roll, so that a card never shows one number and applies another.
 */
export function conditionGiven(ability: Ability, { condition, to }: ConditionEffect): ConditionSpec {
  const own = ownRollEffect(ability.effects);
  const dice = own?.type === "roll" ? formulaOf(own) : "0";
  const asOwnRoll = (formula: string, sign = repeatSign(formula, dice)): string =>
    sign ? `${sign < 0 ? "-" : ""}${OWN_ROLL}` : formula;
  const isStance = ability.activation === "stance" && (to === "user" || to === "targets");
  const names = { name: condition.name || ability.name, stance: isStance ? ability.name : "" };
  return { ...withFormulas(condition, asOwnRoll, (formula) => formula), ...names };
}

/** Only Energia and clocks can go negative. */
export function canBeNegative({ type }: Pick<Effect, "type">): boolean {
  return type === "energia" || type === "clock";
}

/** `faces` holds one list for each effect, rolled from its `formulaOf`. */
export function rollEffects(ability: Ability, faces: readonly (readonly number[])[]): RolledEffect[] {
  const rolled = ability.effects.map((effect, index): RolledEffect => {
    const amount = total(formulaOf(effect), faces[index] ?? []);
    return { ...effect, amount: canBeNegative(effect) ? amount : Math.max(0, amount) };
  });
  const ownRoll = ownRollEffect(rolled)?.amount ?? 0;
  const bind = (formula: string, sign = ownRollSign(formula)): string => (sign ? String(sign * ownRoll) : formula);
  return rolled.map((effect) =>
    effect.type === "condition"
      ? { ...effect, condition: withFormulas(conditionGiven(ability, effect), bind) }
      : effect,
  );
}

/** [H] The cost that an attack of several hits adds to its Dano. It has one attack roll, and pays once. */
export function costInDano(cost: number, hits: number, house = DEFAULT_HOUSE_RULES): number {
  return house.lua.abilities.costPerHit ? cost * integer(hits, "hits", 1) : cost;
}

/** [H] The guard that an attack of several hits meets, all of them together. */
export function guardAgainstHits(guard: Guard, hits: number, house = DEFAULT_HOUSE_RULES): Guard {
  return house.lua.abilities.defesaPerHit ? { ...guard, defesaTotal: guard.defesaTotal * hits } : guard;
}

/** [H] The Vida that damage takes in A Dança da Lua when it is not an attack's own: a blast, or a second damage. */
export function directDamage(amount: number, { defesaTotal }: Guard, house = DEFAULT_HOUSE_RULES): number {
  return Math.max(0, amount - (house.lua.abilities.defesaStopsDirect ? defesaTotal : 0));
}

/** [H] The Vida that a drain gives its user, from the damage dealt to one target and the Vida which that really took. */
export function drained(drain: number, { dealt, lost }: { dealt: number; lost: number }, rules: AbilityRules): number {
  return scaleDown(integer(rules.drainCountsExcess ? dealt : lost, "damage", 0), drain / 100);
}

/** The formula of all that a reaction takes off the damage. */
export function reductionOf({ effects }: Pick<Ability, "effects">): string {
  const parts = effects.flatMap((effect) => (effect.type === "reduction" ? parse(formulaOf(effect)) : []));
  return format({
    dice: parts.flatMap(({ dice }) => dice),
    constant: sum(parts.map(({ constant }) => constant)),
  });
}

/**
 * The exact odds of answering an attack with a reaction. `defence` is the defender's best pool, which is rolled only
 * where the house rules let a reaction come on top of a defence.
 */
export function reactionOdds(
  attack: Attack,
  reaction: Pick<Ability, "effects">,
  { defence, guard }: { defence: Pool | null; guard: Guard },
  house = DEFAULT_HOUSE_RULES,
): DefenceOdds {
  const pool = house.lua.abilities.reactionAlsoDefends ? defence : null;
  const reductions = distribution(reductionOf(reaction));
  const left = (damage: number): number => expectation(reductions, (less) => Math.max(0, damage - Math.max(0, less)));
  return {
    hitChance: defenceOdds(attack, pool, guard, house).hitChance,
    expectedDamage: expectation(damageDistribution(attack, pool, guard, house), left),
  };
}
