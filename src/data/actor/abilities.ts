/** Questions about a fighter's abilities, and about what stands in their way. */
import { abilities, durations, type lua } from "../../rules/index.ts";
import { abilityOf } from "../ability-fields.ts";
import { type FighterData, luaFighterOf } from "./fighter.ts";
import { conditionsOf } from "./in-play.ts";
import { passiveConditionsOf } from "./passives.ts";
import { spentChange, type SpentChange, spentOn } from "./spent.ts";

/** The names of the conditions that forbid an actor to act, or to react. */
export function forbiddenBy(actor: Actor.Implementation, what: durations.Forbidden): string[] {
  const held = [...conditionsOf(actor).map(({ spec }) => spec), ...passiveConditionsOf(actor)];
  return abilities.forbidding(held, what).map(({ name }) => name);
}

export function whyUnavailable(
  fighter: FighterData,
  itemId: string | null,
  usage: abilities.Usage,
): abilities.Unavailable[] {
  return abilities.whyUnavailable(usage, spentOn(fighter, itemId), fighter.vidaPool);
}

/** What a rest, or the end of a combat, gives back. */
export function recoveryAfter(fighter: FighterData, period: abilities.UsePeriod): SpentChange {
  const next = Object.entries(fighter.spent).map(([id, spent]): [string, abilities.Spent] => [
    id,
    abilities.afterPeriod(abilityOf(fighter.parent.items.get(id)) ?? abilities.DEFAULT_USAGE, spent, period),
  ]);
  return spentChange(fighter, next);
}

/** What reduces the damage that a fighter takes. Dungeon Rift has no Defesa Total. */
export function guardOf(fighter: FighterData): Required<lua.Guard> {
  const damageTaken = durations.modifierTotal(fighter.modifiers, "damageTaken");
  return luaFighterOf(fighter.parent)?.guard ?? { defesaTotal: 0, damageTaken };
}
