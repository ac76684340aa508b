/** What makes an ability impossible to store, and what makes part of it do nothing. */
import { integer } from "../common/check.ts";
import { diceCount, parse } from "../dice/formula.ts";
import { type ConditionSpec, ownRollSign } from "../durations/conditions.ts";
import { checkCounterDie } from "../durations/counters.ts";
import { needsValue } from "../durations/modifiers.ts";
import { MAX_RANGE } from "../rift/space.ts";
import { type Ability, ABILITY_LIMITS, type Effect, ownRollEffect } from "./ability.ts";
import { formulaOf } from "./amounts.ts";

export function checkEffect(effect: Effect): void {
  if (effect.type === "damage") {
    integer(effect.hits, "hits", 1, ABILITY_LIMITS.hits);
    integer(effect.drain, "drain", 0, ABILITY_LIMITS.drain);
  }
  // All the hits are rolled together, so the limits of a formula hold for their sum.
  parse(formulaOf(effect));
}

/** Throws the reason why an ability's numbers or dice cannot stand. */
export function checkAbility(ability: Ability): void {
  for (const field of ["range", "area"] as const) {
    if (/^[-+\d]/.test(ability[field])) integer(Number(ability[field]), field, 0, MAX_RANGE);
  }
  integer(ability.cost, "cost", 0);
  integer(ability.uses, "uses", 0, ABILITY_LIMITS.uses);
  integer(ability.cooldown, "cooldown", 0, ABILITY_LIMITS.cooldown);
  integer(ability.threshold, "threshold", 0, 100);
  if (ability.recharge !== 0) checkCounterDie(ability.recharge);
  integer(ability.effects.length, "effects", 0, ABILITY_LIMITS.effects);
  ability.effects.forEach(checkEffect);
}

/** Each reads as `FL.Error.<flaw>`. */
export const FLAWS = [
  "passiveIsUsed",
  "passiveEffect",
  "reductionOutsideReaction",
  "reactionWithArea",
  "noOwnRoll",
  "unnamed",
] as const;
export type Flaw = (typeof FLAWS)[number];

function modifierFormulas({ modifiers }: ConditionSpec): string[] {
  return modifiers.filter(({ target }) => needsValue(target)).map(({ formula }) => formula);
}

export function usesOwnRoll(effect: Effect): boolean {
  if (effect.type !== "condition") return false;
  return [...modifierFormulas(effect.condition), ...Object.values(effect.condition.perTurn)].some(ownRollSign);
}

function suitsPassive(effect: Effect): boolean {
  if (effect.type !== "condition" || effect.to === "allies" || effect.to === "enemies") return false;
  const isFixed = (formula: string): boolean => !ownRollSign(formula) && diceCount(formula) === 0;
  return effect.condition.duration.type === "permanent" && modifierFormulas(effect.condition).every(isFixed);
}

/** What an ability says that play cannot honour. An editor shows these while it is being written. */
export function flawsOf({ activation, effects, cost, range, area, uses, cooldown, recharge }: Ability): Flaw[] {
  const passive = activation === "passive";
  const applies = {
    passiveIsUsed: passive && [cost, range, area, uses, cooldown, recharge].some(Boolean),
    passiveEffect: passive && !effects.every(suitsPassive),
    reductionOutsideReaction: activation !== "reaction" && effects.some(({ type }) => type === "reduction"),
    reactionWithArea: activation === "reaction" && Boolean(area),
    noOwnRoll: effects.some(usesOwnRoll) && !ownRollEffect(effects),
    unnamed: effects.some((effect) => "name" in effect && !effect.name.trim()),
  };
  return FLAWS.filter((flaw) => applies[flaw]);
}
