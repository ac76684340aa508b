import type { RiftFighterData } from "../data/actor/fighter.ts";
import type { RiftWeaponData } from "../data/item/rift-weapon.ts";
import type { Target } from "../data/message/action.ts";
import type { RiftAttackCard } from "../data/message/rift-attack.ts";
import { houseRules } from "../platform/house-rules.ts";
import { rift } from "../rules/index.ts";
import { type Circumstances, plainFighter } from "./rift-roll.ts";
import { weaponsOf } from "./rift-weapons.ts";

export interface ReactionOption {
  weapon?: RiftWeaponData;
  pair: string[];
  roll: rift.FlatRoll;
  /** The exact chance that the attack does not land. */
  chance: number;
}

/** R17: the circumstances of any Reação to this attack. */
export function reactingTo({ rank, isCreature }: RiftAttackCard): Circumstances {
  return { opposed: { opponent: { rank, isCreature }, side: "reacting" } };
}

export function chanceToAvoid(attack: RiftAttackCard, target: Target, roll: rift.FlatRoll): number {
  return 1 - rift.opposedChances(attack.scoreAgainst(target), roll, attack.rules).active;
}

/** R20: Esquivar, then each weapon and shield. */
export function reactionOptions(attack: RiftAttackCard, target: Target, fighter: RiftFighterData): ReactionOption[] {
  const weapons = weaponsOf(fighter).flatMap((item) =>
    item.kind === "healing" ? [] : { item, pair: item.attributes },
  );
  return rift.reactions(plainFighter(fighter), weapons, attack, houseRules()).map(({ weapon, roll }) => ({
    weapon: weapon?.item,
    pair: [...roll.pair],
    roll,
    chance: chanceToAvoid(attack, target, roll),
  }));
}
