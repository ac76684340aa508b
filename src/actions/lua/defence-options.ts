/** L22, L25: what a target may do about an attack, each with its exact odds. */
import type { LuaBeing } from "../../data/actor/being.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { luaScoreOf, poolOfRoll } from "../../data/message/lua-roll.ts";
import { strikeOf, type LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { lua } from "../../rules/index.ts";
import { isFallen, obstaclesTo, planOf } from "./uses.ts";

export interface DefenceOption extends lua.DefenceOdds {
  defence: lua.Defence;
}

export interface ClashOption extends lua.ClashOdds {
  item: Item.Implementation;
  cost: number;
}

/** A veiled attack's odds must not depend on what it rolled. */
export function attackOf({ use, veiled }: LuaTechniqueCard): lua.Attack {
  const attackTotal = veiled ? undefined : luaScoreOf(use.roll).total;
  return { strike: strikeOf(use), pool: poolOfRoll(use.roll), damageDealt: use.damageDealt, attackTotal };
}

export function legalFor(card: LuaTechniqueCard, being: LuaBeing): lua.Defence[] {
  return lua.legalDefences(strikeOf(card.use), { fallen: isFallen(being) });
}

/** The skills and passive defence, best first. */
export function defenceOptions(card: LuaTechniqueCard, being: LuaBeing): DefenceOption[] {
  const attack = attackOf(card);
  return legalFor(card, being)
    .filter((defence) => defence !== "clash")
    .map((defence) => {
      const pool = defence === "passive" ? null : being.skillPool(defence, attack.strike.skill);
      return { defence, ...lua.defenceOdds(attack, pool, being.guard, card.rules) };
    })
    .sort((a, b) => a.hitChance - b.hitChance);
}

/** The attack techniques that can be used now, likeliest first. */
export function clashOptions(card: LuaTechniqueCard, being: LuaBeing): ClashOption[] {
  if (!legalFor(card, being).includes("clash")) return [];
  const attacker = { ...attackOf(card), ...card.guard };
  return itemsOf(being.parent, TechniqueData)
    .flatMap(({ parent: item }) => {
      const plan = planOf(being, item);
      const { strike, damageDealt } = plan;
      if (!strike || obstaclesTo(being, plan).length) return [];
      const own = { strike, pool: being.skillPool(strike.skill), damageDealt, ...being.guard };
      return { item, cost: strike.cost, ...lua.clashOdds(attacker, own, card.rules) };
    })
    .sort((a, b) => b.winChance - a.winChance);
}
