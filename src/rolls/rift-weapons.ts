/** R18, R20: what a character or a creature can attack and react with. */
import type { RiftFighterData } from "../data/actor/fighter.ts";
import { RiftAbilityData } from "../data/item/rift-ability.ts";
import { RiftWeaponData } from "../data/item/rift-weapon.ts";
import { itemsOf } from "../data/items-of.ts";
import { plainAbility } from "../data/message/ability-use.ts";
import { houseRules } from "../platform/house-rules.ts";
import { Refusal } from "../platform/refusal.ts";
import { abilities, rift } from "../rules/index.ts";
import { plainFighter } from "./rift-roll.ts";

/** A weapon, an ability or an attack without either, as it is used. */
export interface RiftMove {
  item: Item.Implementation | null;
  ability: abilities.Ability;
  /** The attributes that it tests, if it takes a test. */
  pair: rift.OpenPair;
  /** R6: a healing item works only on a successful Teste Simples. */
  isHealingTest: boolean;
}

export function weaponsOf(fighter: RiftFighterData): RiftWeaponData[] {
  return itemsOf(fighter.parent, RiftWeaponData);
}

/** A blank slot of an ability's pair is a creature's usual one, and a character's to choose. */
function pairOf(fighter: RiftFighterData, { pair: { first, second }, activation }: RiftAbilityData): rift.OpenPair {
  const plain = plainFighter(fighter);
  const attack = plain.kind === "creature" ? rift.unarmedAttack(plain, houseRules()).pair : [rift.FREE, rift.FREE];
  const usual = activation === "reaction" ? rift.dodgePair(plain, houseRules()) : attack;
  return rift.checkOpenPair([first || usual[0], second || usual[1]]);
}

/** What an item does or, with a blank id, a creature's own attack or bare hands. Refuses an item that is gone. */
export function moveOf(fighter: RiftFighterData, itemId = ""): RiftMove {
  if (!itemId) {
    const { pair, damage, range } = rift.unarmedAttack(plainFighter(fighter), houseRules());
    return { item: null, ability: { ...plainAbility("damage", damage), range }, pair, isHealingTest: false };
  }
  const item = fighter.parent.items.get(itemId);
  const system: object | undefined = item?.system;
  if (item && system instanceof RiftWeaponData) {
    return { item, ability: system.ability, pair: system.attributes, isHealingTest: system.kind === "healing" };
  }
  if (item && system instanceof RiftAbilityData) {
    return { item, ability: system.ability, pair: pairOf(fighter, system), isHealingTest: false };
  }
  throw new Refusal("FL.Refusal.itemGone");
}

/** A fighter's weapons, then its abilities. */
export function movesOf(fighter: RiftFighterData): RiftMove[] {
  const items = [...weaponsOf(fighter), ...itemsOf(fighter.parent, RiftAbilityData)];
  return items.map(({ parent }) => moveOf(fighter, parent.id ?? ""));
}

/** R10, R20: one can react with a weapon, a shield or an ability that is a reaction. */
export function canReactWith({ item, ability }: RiftMove): boolean {
  return ability.activation === "reaction" || (item?.type === "riftWeapon" && ability.attack);
}

/** R10: the pair of what one reacts with, or that of Esquivar if there is nothing. */
export function reactionPair(fighter: RiftFighterData, move?: RiftMove): rift.OpenPair {
  return move?.pair ?? rift.dodgePair(plainFighter(fighter), houseRules());
}

/** The healing of an item or an improvised test, with the formula that was typed for it. */
export function withHealing(ability: abilities.Ability, formula: string): abilities.Ability {
  const leading = abilities.leadingEffect(false, ability.effects);
  return {
    ...ability,
    effects: ability.effects.map((effect) => (effect === leading ? { ...effect, formula } : effect)),
  };
}

/** R17: what the Rank gap adds to an attack on one target. One roll serves all targets, so it is added afterwards. */
export function gapBetween(attacker: RiftFighterData, target: RiftFighterData): number {
  const opponent = rift.asOpponent(plainFighter(target));
  return rift.rankBonus(plainFighter(attacker), { opponent, side: "active" }, houseRules());
}
