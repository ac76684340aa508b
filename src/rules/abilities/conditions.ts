/** What happens among the conditions that someone holds. */
import { includesName, sameName } from "../common/names.ts";
import type { ConditionSpec, Forbidden } from "../durations/conditions.ts";
import { type Modifier, needsValue } from "../durations/modifiers.ts";
import { total } from "../dice/faces.ts";
import { refusalOf } from "../common/errors.ts";
import type { Ability, RemoveEffect } from "./ability.ts";
import { isInPlay, type Share } from "./availability.ts";

type Named = Pick<ConditionSpec, "name" | "stance">;

/** The stance conditions that using an ability ends: all of them if it is a stance, its own earlier use included. */
export function endedByStance<Held extends Named>(held: readonly Held[], used: Pick<Ability, "activation">): Held[] {
  return used.activation === "stance" ? held.filter(({ stance }) => stance) : [];
}

/**
 * The conditions that a new one replaces. The same one again refreshes, with its new duration and values, unless it
 * stacks. One that belongs to a stance never stacks, and ends those of any other stance.
 */
export function replacedBy<Held extends Named>(
  held: readonly Held[],
  { name, stance, stacks }: Pick<ConditionSpec, "name" | "stance" | "stacks">,
): Held[] {
  const refreshes = (old: Held): boolean => sameName(old.name, name) && (!stacks || Boolean(stance));
  return held.filter((old) => refreshes(old) || (stance && old.stance && !sameName(old.stance, stance)));
}

export function removedBy<Held extends Named>(held: readonly Held[], { names }: Pick<RemoveEffect, "names">): Held[] {
  return held.filter(({ name, stance }) => (names.length > 0 ? includesName(names, name) : !stance));
}

/** The conditions that forbid acting, or reacting. */
export function forbidding<Held extends Pick<ConditionSpec, "forbids">>(
  held: readonly Held[],
  what: Forbidden,
): Held[] {
  return held.filter(({ forbids }) => forbids.includes(what));
}

/** The conditions that a passive keeps on its owner. They are never stored: they count while the passive is in play. */
export function passiveConditions(ability: Ability, vida: Share): ConditionSpec[] {
  if (ability.activation !== "passive" || !isInPlay(ability, vida)) return [];
  return ability.effects.flatMap((effect) =>
    effect.type === "condition" && (effect.to === "user" || effect.to === "targets")
      ? { ...effect.condition, name: effect.condition.name || ability.name }
      : [],
  );
}

/**
 * A passive is never rolled, so only its fixed values count. One that waits for a share of Vida cannot change a
 * maximum, since that share is measured against one.
 */
export function passiveModifiers(ability: Ability, vida: Share): Modifier[] {
  return passiveConditions(ability, vida)
    .flatMap(({ modifiers }) => modifiers)
    .flatMap(({ target, key, formula }) => {
      if (ability.threshold > 0 && (target === "maxVida" || target === "maxEnergia")) return [];
      if (needsValue(target) && refusalOf(() => total(formula, []))) return [];
      return { target, key, value: needsValue(target) ? total(formula, []) : 1, source: ability.name };
    });
}
