/** R18, R20: what a character or a creature can attack and react with. */
import type { RiftFighterData } from "../data/actor/fighter.ts";
import { RiftWeaponData } from "../data/item/rift-weapon.ts";
import { itemsOf } from "../data/items-of.ts";
import { houseRules } from "../platform/house-rules.ts";
import { Refusal } from "../platform/refusal.ts";
import { rift } from "../rules/index.ts";
import { plainFighter } from "./rift-roll.ts";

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
  const { pair, damage, range } = rift.unarmedAttack(plainFighter(fighter), houseRules());
  return { pair, formula: damage, range, area: "" };
}

/** R10: the pair of a weapon or shield, or that of Esquivar if there is none. */
export function reactionPair(fighter: RiftFighterData, weapon?: RiftWeaponData): rift.OpenPair {
  return weapon?.attributes ?? rift.dodgePair(plainFighter(fighter), houseRules());
}

/** R17: what the Rank gap adds to an attack on one target. One roll serves all targets, so it is added afterwards. */
export function gapBetween(attacker: RiftFighterData, target: RiftFighterData): number {
  const opponent = rift.asOpponent(plainFighter(target));
  return rift.rankBonus(plainFighter(attacker), { opponent, side: "active" }, houseRules());
}
