import type { RiftFighterData } from "../data/actor/fighter.ts";
import type { RiftWeaponData } from "../data/item/rift-weapon.ts";
import type { Target } from "../data/message/action.ts";
import type { RiftAttackCard } from "../data/message/rift-attack.ts";
import { flatRollOf } from "../data/message/rift-roll.ts";
import { rift } from "../rules/index.ts";
import { defaultChoice, prepareRoll } from "./rift-roll.ts";
import { reactingRank, reactionPair, weaponsOf } from "./rift-weapons.ts";

export interface ReactionOption {
  weapon?: RiftWeaponData;
  pair: string[];
  /** The exact chance that the attack does not land. */
  chance: number;
}

export function chanceToAvoid(attack: RiftAttackCard, target: Target, roll: rift.FlatRoll): number {
  return 1 - rift.opposedChances(attack.scoreAgainst(target), roll, attack.rules).active;
}

/** R20: Esquivar, then each weapon and shield. */
export function reactionOptions(attack: RiftAttackCard, target: Target, fighter: RiftFighterData): ReactionOption[] {
  return [undefined, ...weaponsOf(fighter).filter(({ kind }) => kind !== "healing")].map((weapon) => {
    const choice = defaultChoice(fighter, reactionPair(fighter, weapon));
    const roll = prepareRoll(fighter, choice, { opponentRank: reactingRank(fighter, attack) });
    const chance = chanceToAvoid(attack, target, flatRollOf(roll));
    return { weapon, pair: roll.pair, chance };
  });
}
