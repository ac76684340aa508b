/**
 * What `@` reaches in a formula: everything under `system`, as in Foundry's default, and short names for the values in
 * play, with conditions and gear counted. docs/macros.md lists the keys, and they are released.
 */
import { houseRules } from "../../platform/house-rules.ts";
import { lua } from "../../rules/index.ts";
import { type LuaFighterData, luaFighterOf } from "./fighter.ts";
import { RiftCharacterData } from "./rift-character.ts";
import { RiftCreatureData } from "./rift-creature.ts";

export type RollData = Record<string, unknown>;

function luaValues(fighter: LuaFighterData): RollData {
  const { skilled } = fighter;
  const rules = houseRules();
  const skills = lua.skills(rules).map(({ id }) => [id, lua.skillPool(skilled, id, rules).bonus]);
  return {
    ...skilled.attributes,
    level: fighter.playedLevel,
    skills: Object.fromEntries(skills),
    defesaTotal: fighter.defesaTotal.total,
  };
}

function valuesInPlay(actor: Actor.Implementation): RollData {
  const system: object = actor.system;
  if (system instanceof RiftCharacterData) return { ...system.currentAttributes, rank: system.playedRank };
  if (system instanceof RiftCreatureData) {
    return { bonuses: system.stats.bonuses, damage: system.damageFormula, rank: system.playedRank };
  }
  const fighter = luaFighterOf(actor);
  return fighter ? luaValues(fighter) : {};
}

export function actorRollData(actor: Actor.Implementation): RollData {
  return { ...actor.system, ...valuesInPlay(actor) };
}

/** Where an item and its actor share a name, such as `level`, the actor's wins. The item's is always under `item`. */
export function itemRollData(item: Item.Implementation): RollData {
  return { ...item.system, ...item.actor?.getRollData(), item: { ...item.system } };
}
