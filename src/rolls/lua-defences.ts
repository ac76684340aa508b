/** L22, L25: what a target may do about an attack, each with its exact odds. */
import { isFallen, type LuaFighterData } from "../data/actor/fighter.ts";
import { TechniqueData } from "../data/item/technique.ts";
import { itemsOf } from "../data/items-of.ts";
import { luaScoreOf, poolOfRoll } from "../data/message/lua-roll.ts";
import { type LuaTechniqueCard, strikeOf } from "../data/message/lua-technique.ts";
import { lua } from "../rules/index.ts";
import { obstaclesTo, planOf } from "./lua-technique.ts";

export interface ClashOption {
  item: Item.Implementation;
  cost: number;
  /** Null when the dice are too large to work the odds out. */
  odds: lua.ClashOdds | null;
}

/** A veiled attack's odds must not depend on what it rolled. */
export function attackOf({ use, veiled }: LuaTechniqueCard): lua.Attack {
  const attackTotal = veiled ? undefined : luaScoreOf(use.roll).total;
  return { strike: strikeOf(use), pool: poolOfRoll(use.roll), damageDealt: use.damageDealt, attackTotal };
}

export function legalFor(card: LuaTechniqueCard, fighter: LuaFighterData): lua.Defence[] {
  return lua.legalDefences(strikeOf(card.use), { fallen: isFallen(fighter) });
}

/** The skills and passive defence, best first. */
export function defenceOptions(card: LuaTechniqueCard, fighter: LuaFighterData): lua.DefenceChoice[] {
  const defender = { stats: fighter.skilled, guard: fighter.guard, fallen: isFallen(fighter) };
  return lua.defenceChoices(attackOf(card), defender, card.rules);
}

/** The attack techniques that can be used now, likeliest first. */
export function clashOptions(card: LuaTechniqueCard, fighter: LuaFighterData): ClashOption[] {
  if (!legalFor(card, fighter).includes("clash")) return [];
  const attacker = { ...attackOf(card), ...card.guard };
  return itemsOf(fighter.parent, TechniqueData)
    .flatMap(({ parent: item }) => {
      const plan = planOf(fighter, item);
      const { strike, damageDealt } = plan;
      if (!strike || obstaclesTo(fighter, plan).length) return [];
      const own = { strike, pool: fighter.skillPool(strike.skill), damageDealt, ...fighter.guard };
      return { item, cost: strike.cost, odds: lua.clashOddsWithinLimit(attacker, own, card.rules) };
    })
    .sort((a, b) => (b.odds?.winChance ?? 0) - (a.odds?.winChance ?? 0));
}
