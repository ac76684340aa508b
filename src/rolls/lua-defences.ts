/** L22, L25: what a target may do about an attack, each with its exact odds. */
import { type LuaFighterData, luaFighterOf } from "../data/actor/fighter.ts";
import { seesNumbersOf } from "../data/actor/secrets.ts";
import { TechniqueData } from "../data/item/technique.ts";
import { itemsOf } from "../data/items-of.ts";
import type { Target } from "../data/message/action.ts";
import { luaScoreOf, poolOfRoll } from "../data/message/lua-roll.ts";
import { guardAgainst, type LuaTechniqueCard, strikeOf } from "../data/message/lua-technique.ts";
import { houseRules } from "../platform/house-rules.ts";
import { findActor } from "../platform/lookup.ts";
import { abilities, lua } from "../rules/index.ts";
import { cannotReact } from "./availability.ts";
import { obstaclesTo, type Plan, planOf } from "./lua-technique.ts";

export interface ClashOption {
  plan: Plan;
  /** Null when the dice are too large to work the odds out. */
  odds: lua.ClashOdds | null;
}

export interface ReactionTechnique extends Omit<lua.DefenceChoice, "pool"> {
  plan: Plan;
}

/** A veiled attack's odds must not depend on what it rolled. */
export function attackOf({ use, veiled, rules }: LuaTechniqueCard): lua.Attack {
  const attackTotal = veiled ? undefined : luaScoreOf(use.roll).total;
  return { strike: strikeOf(use, rules), pool: poolOfRoll(use.roll), damageDealt: use.damageDealt, attackTotal };
}

export function legalFor({ use, rules }: LuaTechniqueCard, fighter: LuaFighterData): lua.Defence[] {
  return lua.legalDefences(strikeOf(use, rules), { fallen: cannotReact(fighter) });
}

/** The skills and passive defence, best first. */
export function defenceOptions(card: LuaTechniqueCard, fighter: LuaFighterData): lua.DefenceChoice[] {
  const { use, rules } = card;
  const guard = guardAgainst(use, fighter.guard, rules);
  return lua.defenceChoices(attackOf(card), { stats: fighter.skilled, guard, fallen: cannotReact(fighter) }, rules);
}

function usable(fighter: LuaFighterData, techniques: TechniqueData[]): Plan[] {
  if (cannotReact(fighter)) return [];
  return techniques
    .map(({ parent: item }) => planOf(fighter, item))
    .filter((plan) => obstaclesTo(fighter, plan).length === 0);
}

/** The attack techniques that could answer now. It works out no odds. */
export function clashPlans(card: LuaTechniqueCard, fighter: LuaFighterData): Plan[] {
  const attacks = itemsOf(fighter.parent, TechniqueData).filter(({ kind }) => kind === "attack");
  return card.use.canClash ? usable(fighter, attacks) : [];
}

/** The attack techniques that could answer now, likeliest first. */
export function clashOptions(card: LuaTechniqueCard, fighter: LuaFighterData): ClashOption[] {
  const { use, rules } = card;
  return clashPlans(card, fighter)
    .flatMap((plan) => {
      const { strike, damageDealt } = plan;
      if (!strike) return [];
      const attacker = { ...attackOf(card), ...card.guard };
      const own = {
        strike,
        pool: fighter.skillPool(strike.skill),
        damageDealt,
        ...guardAgainst(use, fighter.guard, rules),
      };
      return { plan, odds: lua.clashOddsWithinLimit(attacker, own, rules) };
    })
    .sort((a, b) => (b.odds?.winChance ?? 0) - (a.odds?.winChance ?? 0));
}

/** L16: the defence that comes with a reaction technique: passive, unless the house rules add the best skill. */
export function defenceWithReaction(
  { rules }: LuaTechniqueCard,
  defences: lua.DefenceChoice[],
): lua.DefenceChoice | undefined {
  return rules.lua.abilities.reactionAlsoDefends ? defences[0] : defences.find(({ pool }) => pool === null);
}

export function reactionTechniquesOf({ parent: actor }: LuaFighterData): TechniqueData[] {
  return itemsOf(actor, TechniqueData).filter(({ kind, activation }) => kind !== "attack" && activation === "reaction");
}

/** The reaction techniques that could answer now. It works out no odds. */
export function reactionPlans(fighter: LuaFighterData): Plan[] {
  return usable(fighter, reactionTechniquesOf(fighter));
}

/** The reaction techniques that could answer now, each with its odds. `defences` are the fighter's `defenceOptions`. */
export function reactionTechniques(
  card: LuaTechniqueCard,
  fighter: LuaFighterData,
  defences: lua.DefenceChoice[],
): ReactionTechnique[] {
  const { use, rules } = card;
  const base = defenceWithReaction(card, defences);
  if (!base) return [];
  return reactionPlans(fighter).map((plan) => {
    const reduction = { dice: abilities.reductionOf(plan.ability), weaponDice: "0" };
    if (base.expectedDamage === null || lua.isTooLargeForOdds(reduction))
      return { ...base, expectedDamage: null, plan };
    const defender = { defence: base.pool, guard: guardAgainst(use, fighter.guard, rules) };
    return { ...base, ...abilities.reactionOdds(attackOf(card), plan.ability, defender, rules), plan };
  });
}

/** The chance that an attack beats the best defence of its first target, if that target's numbers are no secret. */
export function luaOddsToHit(
  strike: lua.Strike,
  pool: lua.Pool,
  [target]: readonly Target[],
): { chance: number; caption: string } | null {
  const fighter = target && seesNumbersOf(target) ? luaFighterOf(findActor(target.uuid)) : null;
  if (!fighter) return null;
  const pools = cannotReact(fighter)
    ? []
    : lua.defenceSkills(strike).map((skill) => fighter.skillPool(skill, strike.skill));
  const chances = pools.map((defence) => lua.attackChance({ strike, pool }, defence, houseRules()));
  return { chance: Math.min(1, ...chances), caption: "FL.Combat.toHit" };
}
