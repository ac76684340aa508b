import { whyUnavailable } from "../data/actor/abilities.ts";
import { type RiftFighterData, riftFighterOf } from "../data/actor/fighter.ts";
import { seesNumbersOf } from "../data/actor/secrets.ts";
import type { Target } from "../data/message/action.ts";
import type { RiftAttackCard } from "../data/message/rift-attack.ts";
import { houseRules } from "../platform/house-rules.ts";
import { findActor } from "../platform/lookup.ts";
import { sceneSetup } from "../platform/scene.ts";
import { rift } from "../rules/index.ts";
import { cannotReact } from "./availability.ts";
import { type Circumstances, plainFighter } from "./rift-roll.ts";
import { canReactWith, movesOf, type RiftMove } from "./rift-weapons.ts";

export interface ReactionOption {
  /** What is used. Esquivar has nothing. */
  move?: RiftMove;
  pair: string[];
  roll: rift.FlatRoll;
  /** The exact chance that the attack does not land. */
  chance: number;
}

/** R17: the circumstances of any Reação to this attack. It rolls the attack's dice, even if the rules have changed. */
export function reactingTo({ rank, isCreature, roll }: RiftAttackCard): Circumstances {
  return { opposed: { opponent: { rank, isCreature }, side: "reacting" }, dice: roll.dice };
}

export function chanceToAvoid(attack: RiftAttackCard, target: Target, roll: rift.FlatRoll): number {
  return 1 - rift.opposedChances(attack.scoreAgainst(target), roll, attack.rules).active;
}

/** A weapon only parries, so its own limits do not count. Those of a shield or a reaction do. */
function movesToReactWith(fighter: RiftFighterData): RiftMove[] {
  return movesOf(fighter).filter(
    (move) =>
      canReactWith(move) && (move.ability.attack || !whyUnavailable(fighter, move.item?.id ?? "", move.ability).length),
  );
}

/** R20: Esquivar, then each weapon, shield and reaction. The defeated, and those forbidden to react, have none. */
export function reactionOptions(attack: RiftAttackCard, target: Target, fighter: RiftFighterData): ReactionOption[] {
  if (cannotReact(fighter)) return [];
  return rift
    .reactions(plainFighter(fighter), movesToReactWith(fighter), attack, houseRules())
    .map(({ weapon, roll }) => ({
      move: weapon,
      pair: [...roll.pair],
      roll,
      chance: chanceToAvoid(attack, target, roll),
    }));
}

/**
 * The chance that an attack beats the best Reação of its first target. If that target's numbers are secret, or there
 * is none, it is the chance against an ordinary creature of the scene's Rank, which gives nothing away.
 */
export function oddsToHit(
  attacker: RiftFighterData,
  [target]: readonly Target[],
  roll: rift.FlatRoll,
): { chance: number; caption: string } {
  const house = houseRules();
  const known = target && seesNumbersOf(target) ? riftFighterOf(findActor(target.uuid)) : null;
  if (known && cannotReact(known)) return { chance: 1, caption: "FL.Combat.toHit" };
  const rank = rift.challengeRank({ scene: sceneSetup().rank, roller: attacker.playedRank }, house);
  const ordinary = rift.playableCreature({ rank, role: "standard", specialty: "", weakness: "" }, house);
  const [own, other] = [
    plainFighter(attacker),
    known ? plainFighter(known) : ({ ...ordinary, kind: "creature" } as const),
  ];
  const best = rift.bestReaction(
    rift.reactions(other, known ? movesToReactWith(known) : [], rift.asOpponent(own), house),
  );
  const gap = rift.rankBonus(own, { opponent: rift.asOpponent(other), side: "active" }, house);
  const { active } = rift.opposedChances({ ...roll, bonus: roll.bonus + gap }, best.roll, house);
  return { chance: active, caption: known ? "FL.Combat.toHit" : "FL.Combat.toHitOrdinary" };
}
