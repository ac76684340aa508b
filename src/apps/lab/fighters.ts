/** Actors as the lab's fighters, with what they really carry and know. */
import { luaBeingOf, riftBeingOf, type LuaBeing, type RiftBeing } from "../../data/actor/being.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { underRules } from "../../platform/house-rules.ts";
import { lua, type HouseRules } from "../../rules/index.ts";
import type * as lab from "../../rules/lab/index.ts";

export type Enlisted = Record<lab.Team, { actor: Actor.Implementation; name: string }[]>;

function riftFighter(being: RiftBeing, name: string, withTraits: boolean): lab.RiftFighter {
  const vida = being.maxVida.total;
  if (being instanceof RiftCreatureData)
    return { kind: "creature", name, vida, damage: being.damageFormula, ...being.creature };
  const weapons = itemsOf(being.parent, RiftWeaponData)
    .filter(({ kind }) => kind !== "healing")
    .map(({ kind, attributes, formula }) => ({ pair: attributes, damage: kind === "weapon" ? formula : "" }));
  const trait = withTraits ? Math.max(0, ...being.traits.map(({ bonus }) => bonus)) : 0;
  const { playedRank: rank, currentAttributes: attributes, modifiers } = being;
  return { kind: "character", name, rank, vida, attributes, modifiers, trait, weapons };
}

function luaFighter(being: LuaBeing, name: string): lab.LuaFighter {
  const { weapons, regenerates, diesAtZero } = being;
  const [vida, energia] = [being.maxVida.total, being.maxEnergia.total];
  const user = { ...being.learner, energia, weapons: lua.unlockingWeapons(weapons) };
  const techniques = itemsOf(being.parent, TechniqueData)
    .map(({ technique }) => technique)
    .filter((technique) => lua.lacksToUse(technique, user).length === 0);
  const defesaTotal = being.defesaTotal.total;
  return { ...being.skilled, name, vida, energia, defesaTotal, weapons, techniques, regenerates, diesAtZero };
}

/** Their maximums, Ranks and defences follow the rules being tried, as their sheets would. */
export function encounterOf(game: lab.Game, sides: Enlisted, withTraits: boolean, house: HouseRules): lab.Encounter {
  function both<Being, Fighter>(
    beingOf: (actor: Actor.Implementation) => Being | null,
    fighterOf: (being: Being, name: string) => Fighter,
  ): lab.Sides<Fighter> {
    const side = (team: lab.Team): Fighter[] =>
      sides[team].flatMap(({ actor, name }) => {
        const being = beingOf(actor);
        return being ? [fighterOf(being, name)] : [];
      });
    return underRules(house, () => ({ party: side("party"), foes: side("foes") }));
  }
  if (game === "lua") return { game, ...both(luaBeingOf, luaFighter) };
  return { game, ...both(riftBeingOf, (being, name) => riftFighter(being, name, withTraits)) };
}
