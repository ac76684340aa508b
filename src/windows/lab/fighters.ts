/** Actors as the lab's fighters, with what they really carry and know. */
import type * as lab from "../../rules/lab/index.ts";
import { type LuaFighterData, luaFighterOf, type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { underRules } from "../../platform/house-rules.ts";
import { plainFighter } from "../../rolls/rift-roll.ts";
import { weaponsOf } from "../../rolls/rift-weapons.ts";
import { type HouseRules, lua } from "../../rules/index.ts";

export type TeamActors = Record<lab.Team, { actor: Actor.Implementation; name: string }[]>;

function toRiftFighter(data: RiftFighterData, name: string, withTraits: boolean): lab.RiftFighter {
  const weapons = weaponsOf(data)
    .filter(({ kind }) => kind !== "healing")
    .map(({ kind, attributes, formula }) => ({ pair: attributes, damage: kind === "weapon" ? formula : "" }));
  const traits = withTraits && data instanceof RiftCharacterData ? data.traits : [];
  const trait = Math.max(0, ...traits.map(({ bonus }) => bonus));
  return { ...plainFighter(data), name, vida: data.maxVida.total, weapons, ...(trait > 0 && { trait }) };
}

function toLuaFighter(data: LuaFighterData, name: string): lab.LuaFighter {
  const { weapons, regenerates, diesAtZero } = data;
  const [vida, energia] = [data.maxVida.total, data.maxEnergia.total];
  const user = { ...data.learner, energia, weapons: lua.unlockingWeapons(weapons) };
  const techniques = itemsOf(data.parent, TechniqueData)
    .map(({ technique }) => technique)
    .filter((technique) => lua.lacksToUse(technique, user).length === 0);
  const defesaTotal = data.defesaTotal.total;
  return { ...data.skilled, name, vida, energia, defesaTotal, weapons, techniques, regenerates, diesAtZero };
}

/** Their maximums, Ranks and defences follow the rules being tried, as their sheets would. */
export function encounterOf(game: lab.Game, sides: TeamActors, withTraits: boolean, house: HouseRules): lab.Encounter {
  function both<Data, Fighter>(
    dataOf: (actor: Actor.Implementation) => Data | null,
    convert: (data: Data, name: string) => Fighter,
  ): lab.Sides<Fighter> {
    const side = (team: lab.Team): Fighter[] =>
      sides[team].flatMap(({ actor, name }) => {
        const data = dataOf(actor);
        return data ? [convert(data, name)] : [];
      });
    return underRules(house, () => ({ party: side("party"), foes: side("foes") }));
  }
  if (game === "lua") return { game, ...both(luaFighterOf, toLuaFighter) };
  return { game, ...both(riftFighterOf, (data, name) => toRiftFighter(data, name, withTraits)) };
}
