/** What a rolled ability does to each of those it reaches. Play and the lab both decide by these functions. */
import { type Addend, sum, type Sum } from "../common/numbers.ts";
import { halve } from "../common/resource.ts";
import type { ConditionSpec } from "../durations/conditions.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { AbilityRules } from "../house/types.ts";
import type { Guard } from "../lua/damage.ts";
import { type Strike, techniqueStrike, type Weapon } from "../lua/weapons.ts";
import { resolveHealing } from "../rift/damage.ts";
import { type Ability, attackDamage, type Effect, ownRollEffect, type RemoveEffect } from "./ability.ts";
import { costInDano, directDamage, formulaOf, type RolledEffect } from "./amounts.ts";
import { endedByStance, removedBy, replacedBy } from "./conditions.ts";
import { type FullTechnique, techniqueAbility } from "./main-effect.ts";
import { type Aim, defendersOf, recipientsOf } from "./recipients.ts";

/** A rolled effect. It has a `sum` where its game's own rule gives the amount, as for an attack's damage. */
export type PlayedEffect = RolledEffect & { sum?: Sum };

/** The effect that an ability's test decides or, with no test, the one whose dice are the ability's own roll. */
export function leadingEffect<One extends Effect>(attack: boolean, effects: readonly One[]): One | undefined {
  const leading = attack ? attackDamage({ attack, effects: [...effects] }) : ownRollEffect(effects);
  return effects.find((effect) => effect === leading);
}

/** L23: an attack technique's strike, with the dice of all its hits and the cost that counts in its Dano. */
export function strikeOfTechnique(
  technique: FullTechnique,
  weapons: readonly Pick<Weapon, "kind">[],
  house = DEFAULT_HOUSE_RULES,
): Strike {
  const damage = attackDamage(techniqueAbility(technique));
  const cost = costInDano(technique.cost, technique.hits, house);
  return techniqueStrike({ ...technique, dice: damage ? formulaOf(damage) : "0", cost }, weapons, house);
}

/** R6: the effects after a Trinca. An attack's own damage is left alone, because the rule for attacks multiplies it. */
export function multiplied(ability: Ability, effects: readonly RolledEffect[], multiplier: number): PlayedEffect[] {
  const own = ability.attack ? leadingEffect(true, effects) : undefined;
  return effects.map((effect) => {
    if (effect.type === "healing") return { ...effect, sum: resolveHealing({ rolled: effect.amount, multiplier }) };
    const grows = effect.type === "clock" || (effect.type === "damage" && effect !== own);
    return grows ? { ...effect, amount: effect.amount * multiplier } : effect;
  });
}

/** Whether an effect is for the user or the scene, whoever is targeted. */
export function isOwnEffect(ability: Ability, effect: Effect, rules: AbilityRules): boolean {
  const aim = { user: "user", chosen: ["other"], isAlly: () => true };
  return recipientsOf(ability, effect, aim, rules).join() === "user";
}

/** The same for an ability as it is used. An answer is aimed at the attacker alone, so its only ally is its user. */
export function isUsersOwn(ability: Ability, effect: Effect, rules: AbilityRules, isAnswer: boolean): boolean {
  return isOwnEffect(ability, effect, rules) || (isAnswer && effect.to === "allies");
}

/** Whether using an ability changes anything whoever is targeted: its own uses, its user or the scene. */
export function touchesUser(ability: Ability, rules: AbilityRules): boolean {
  const { uses, cooldown, recharge, activation, effects } = ability;
  const changes = effects.filter(({ type }) => type !== "roll" && type !== "reduction");
  const isOwn = (effect: Effect): boolean => activation === "reaction" || isOwnEffect(ability, effect, rules);
  return uses + cooldown + recharge > 0 || activation === "stance" || changes.some(isOwn);
}

export interface Shares<Who> {
  /** Those who must defend. */
  defenders: Set<Who>;
  /** The effects that depend on who was chosen, by recipient. The user's own effects are left out. */
  effects: Map<Who, PlayedEffect[]>;
}

export function shareOut<Who>(
  ability: Ability,
  rolled: readonly PlayedEffect[],
  aim: Aim<Who>,
  rules: AbilityRules,
): Shares<Who> {
  const effects = new Map<Who, PlayedEffect[]>();
  for (const effect of rolled.filter((one) => !isOwnEffect(ability, one, rules))) {
    for (const who of recipientsOf(ability, effect, aim, rules))
      effects.set(who, [...(effects.get(who) ?? []), effect]);
  }
  return { defenders: new Set(defendersOf(ability, aim, rules)), effects };
}

/** Whether an effect waits for its ability's attack to hit. */
export function needsHit({ attack }: Pick<Ability, "attack">, { onHit }: Pick<Effect, "onHit">): boolean {
  return attack && onHit;
}

/** The effects that happen to one recipient. `damage` is what the game's rule gives the attack, if it hit them. */
export function effectsAfter(
  ability: Pick<Ability, "attack">,
  effects: readonly PlayedEffect[],
  { hit, damage }: { hit: boolean; damage?: Sum },
): PlayedEffect[] {
  const leading = damage && leadingEffect(true, effects);
  return effects
    .filter((effect) => hit || !needsHit(ability, effect))
    .map((effect) => (effect === leading ? { ...effect, sum: damage } : effect));
}

/** All that one use of an ability does to one actor. */
export interface Outcome {
  damage: Sum | null;
  healing: Sum | null;
  energia: number;
  /** The percentage of the damage that heals the ability's user. */
  drain: number;
  conditions: ConditionSpec[];
  removals: Pick<RemoveEffect, "names">[];
  /** Whether it ends the stance that the actor is in. */
  endsStance: boolean;
}

export interface Protection {
  /** Left out for damage that users do to themselves, which nothing reduces. */
  guard?: Guard;
  /** What the recipient's reaction takes off the damage. */
  reduction?: number;
}

function ofType<Type extends Effect["type"]>(
  effects: readonly PlayedEffect[],
  type: Type,
): (PlayedEffect & { type: Type })[] {
  return effects.filter((effect): effect is PlayedEffect & { type: Type } => effect.type === type);
}

/** Adds up amounts, each already at 0 or more. Those after the first are listed as `extra`. */
function together(parts: Sum[], last: Addend[] = []): Sum | null {
  if (parts.length === 0) return null;
  const addends = parts.flatMap((part, index) =>
    part.addends.map((addend) => (index > 0 && addend.key === "dice" ? { ...addend, key: "extra" } : addend)),
  );
  const total = sum([...parts.map((part) => part.total), ...last.map(({ value }) => value)]);
  return { total: Math.max(0, total), addends: [...addends, ...last.filter(({ value }) => value !== 0)] };
}

function plainSum({ amount, sum: own }: PlayedEffect): Sum {
  return own ?? { total: amount, addends: [{ key: "dice", value: amount }] };
}

/** The recipient's modifiers to damage taken count once for each ability. An attack's own sum already has them. */
function damageOf(
  effects: PlayedEffect[],
  { guard, reduction = 0 }: Protection,
  house = DEFAULT_HOUSE_RULES,
): Sum | null {
  const parts = effects.map((effect): Sum => {
    const { total, addends } = plainSum(effect);
    const left = effect.sum || !guard ? total : directDamage(total, guard, house);
    return { total: left, addends: left < total ? [...addends, { key: "defesaTotal", value: left - total }] : addends };
  });
  const damageTaken = effects.some((effect) => effect.sum) ? 0 : (guard?.damageTaken ?? 0);
  return together(parts, [
    { key: "damageTaken", value: damageTaken },
    { key: "reduction", value: -reduction },
  ]);
}

export function outcomeOf(
  effects: readonly PlayedEffect[],
  protection: Protection = {},
  house = DEFAULT_HOUSE_RULES,
): Outcome {
  const damages = ofType(effects, "damage");
  // Where several damages drain differently, each counts by its size.
  const sizes = damages.map((effect) => Math.max(1, plainSum(effect).total));
  const drains = damages.map(({ drain }, index) => drain * (sizes[index] ?? 0));
  return {
    damage: damageOf(damages, protection, house),
    healing: together(ofType(effects, "healing").map(plainSum)),
    energia: sum(ofType(effects, "energia").map(({ amount }) => amount)),
    drain: damages.length > 0 ? sum(drains) / sum(sizes) : 0,
    conditions: ofType(effects, "condition").map(({ condition }) => condition),
    removals: ofType(effects, "remove").map(({ names }) => ({ names })),
    endsStance: false,
  };
}

export function changesAnything({ damage, healing, energia, conditions, removals, endsStance }: Outcome): boolean {
  return Boolean(damage ?? healing) || energia !== 0 || conditions.length + removals.length > 0 || endsStance;
}

/** What a reaction rolled to take off the damage. */
export function rolledReduction(effects: readonly PlayedEffect[]): number {
  return sum(ofType(effects, "reduction").map(({ amount }) => amount));
}

/** Those of an actor's conditions that an outcome removes, refreshes or ends with a stance. */
export function conditionsEnded<Held extends Pick<ConditionSpec, "name" | "stance">>(
  held: readonly Held[],
  { conditions, removals, endsStance }: Pick<Outcome, "conditions" | "removals" | "endsStance">,
): Held[] {
  const ended = new Set([
    ...endedByStance(held, { activation: endsStance ? "stance" : "action" }),
    ...removals.flatMap((removal) => removedBy(held, removal)),
    ...conditions.flatMap((condition) => replacedBy(held, condition)),
  ]);
  return held.filter((condition) => ended.has(condition));
}

/** An outcome's numbers when it is applied whole, halved, or with its damage as healing and nothing else. */
export function amountsOf(
  outcome: Outcome,
  how: "apply" | "half" | "heal" = "apply",
): { damage: number; healing: number; energia: number } {
  const [damage, healing] = [outcome.damage?.total ?? 0, outcome.healing?.total ?? 0];
  if (how === "heal") return { damage: 0, healing: damage, energia: 0 };
  const { energia } = outcome;
  return how === "half" ? { damage: halve(damage), healing: halve(healing), energia } : { damage, healing, energia };
}
