/** R18, R20: what a character or a creature can attack and react with. */
import type { RiftFighterData } from "../data/actor/fighter.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import { RiftWeaponData } from "../data/item/rift-weapon.ts";
import { itemsOf } from "../data/items-of.ts";
import { houseRules } from "../platform/house-rules.ts";
import { Refusal } from "../platform/refusal.ts";
import { rift } from "../rules/index.ts";

export interface WeaponStats {
  pair: rift.OpenPair;
  formula: string;
  /** Ids of the house rules' ranges. A blank area is none. */
  range: string;
  area: string;
}

export function weaponsOf(fighter: RiftFighterData): RiftWeaponData[] {
  return itemsOf(fighter.parent, RiftWeaponData);
}

/** Finds a weapon, or refuses if it is gone. A blank id means no weapon. */
export function weaponById(fighter: RiftFighterData, id = ""): RiftWeaponData | undefined {
  const weapon = weaponsOf(fighter).find(({ parent }) => parent.id === id);
  if (id && !weapon) throw new Refusal("FL.Refusal.itemGone");
  return weapon;
}

/** An item's numbers or, with none, those of a creature's own attack or of bare hands. */
export function weaponStats(fighter: RiftFighterData, weapon?: RiftWeaponData): WeaponStats {
  if (weapon) return { pair: weapon.attributes, formula: weapon.formula, range: weapon.range, area: weapon.area };
  const { unarmed, ranges } = houseRules().rift;
  if (fighter instanceof RiftCreatureData) {
    return { pair: fighter.stats.attack, formula: fighter.damageFormula, range: fighter.stats.range, area: "" };
  }
  return { pair: rift.checkPair(unarmed.pair), formula: unarmed.damage, range: ranges[0]?.id ?? "", area: "" };
}

/** R10: a weapon's or shield's pair or, with none, Esquivar's. */
export function reactionPair(fighter: RiftFighterData, weapon?: RiftWeaponData): rift.OpenPair {
  return weapon?.attributes ?? (fighter instanceof RiftCreatureData ? fighter.stats.reaction : rift.DODGE);
}

/** R17: what the Rank gap adds to a creature's attack on one target. */
export function gapBetween(attacker: RiftFighterData, { playedRank }: RiftFighterData): number {
  if (!(attacker instanceof RiftCreatureData)) return 0;
  const { addends } = rift.creatureSum(attacker.creature, [rift.FREE, rift.FREE], playedRank, houseRules());
  return addends.find(({ key }) => key === "rankGap")?.value ?? 0;
}

/** R17: the Rank that a reacting creature measures itself against. */
export function reactingRank(fighter: RiftFighterData, attack: { rank: string; isCreature: boolean }): string {
  const rank = rift.rankOrLowest(attack.rank, houseRules());
  return rift.opposingRank({ rank: fighter.playedRank }, { rank, isCreature: attack.isCreature }, "reacting");
}
