import { type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import type { AbilityUse } from "../../data/message/ability-use.ts";
import type { Target } from "../../data/message/action.ts";
import { totalOf, typedModifier } from "../../data/message/addends.ts";
import type {
  RiftAbilityCard,
  RiftAttackCard,
  RiftHealingCard,
  RiftReactionCard,
} from "../../data/message/rift-attack.ts";
import { type RiftRoll, scoreOf } from "../../data/message/rift-roll.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { unrolledAbility } from "../../rolls/amounts.ts";
import { cannotReact } from "../../rolls/availability.ts";
import { reactingTo } from "../../rolls/rift-reactions.ts";
import { type Circumstances, prepareRoll } from "../../rolls/rift-roll.ts";
import { canReactWith, gapBetween, moveOf, reactionPair, withHealing } from "../../rolls/rift-weapons.ts";
import { same } from "../../rules/house/overrides.ts";
import { durations, rift } from "../../rules/index.ts";
import { holdsUse } from "./holds.ts";

/** Whether the dialog could have made this roll: the dice in play, the formula's pair, one Traço and one typed modifier. */
function rollMatches(
  fighter: RiftFighterData,
  roll: RiftRoll,
  formula: rift.OpenPair,
  circumstances?: Circumstances,
): boolean {
  const [first, second] = rift.checkOpenPair(roll.pair);
  const fits = [first, second].every((slot, index) => formula[index] === rift.FREE || formula[index] === slot);
  const modifier = typedModifier(roll.addends);
  const traits = fighter instanceof RiftCharacterData ? fighter.traits.map(({ parent }) => parent.id ?? "") : [];
  const gives = (traitId: string): boolean => {
    const { addends, dice } = prepareRoll(fighter, { first, second, traitId, edge: "normal", modifier }, circumstances);
    return totalOf(addends) === totalOf(roll.addends) && same(dice, roll.dice);
  };
  return fits && ["", ...traits].some(gives);
}

function multiplierMatches({ roll, multiplier }: RiftAttackCard | RiftHealingCard): boolean {
  return multiplier === rift.multiplierOf(scoreOf(roll), houseRules());
}

export function attackMatches(card: RiftAttackCard, target: Target, fighter: RiftFighterData): boolean {
  const defender = riftFighterOf(findActor(target.uuid));
  const { ability, pair } = moveOf(fighter, card.itemId);
  return (
    ability.attack &&
    holdsUse(card, unrolledAbility(ability)) &&
    rollMatches(fighter, card.roll, pair) &&
    multiplierMatches(card) &&
    card.damageDealt === durations.modifierTotal(fighter.modifiers, "damageDealt") &&
    card.loneTripleWins === houseRules().rift.loneTripleWins &&
    card.rank === fighter.playedRank &&
    card.isCreature !== fighter instanceof RiftCharacterData &&
    (!defender || target.gap === gapBetween(fighter, defender))
  );
}

/** A healing roll's formula and Dificuldade are typed in its dialog, so any will do. Other effects need the item. */
export function healingMatches(card: RiftHealingCard, fighter: RiftFighterData): boolean {
  const [first, ...others] = card.ability.effects;
  const onlyHeals = !card.ability.name || (first?.type === "healing" && others.length === 0);
  const expected = (): AbilityUse =>
    unrolledAbility(withHealing(moveOf(fighter, card.itemId).ability, card.amount.formula));
  return (
    (onlyHeals || holdsUse(card, expected())) &&
    rollMatches(fighter, card.roll, [rift.FREE, rift.FREE]) &&
    multiplierMatches(card)
  );
}

export function abilityMatches(card: RiftAbilityCard, fighter: RiftFighterData): boolean {
  const { item, ability } = moveOf(fighter, card.itemId);
  const isUntested = item?.type === "riftAbility" && !ability.attack;
  return isUntested && card.ability.name !== "" && holdsUse(card, unrolledAbility(ability));
}

export function reactionMatches(card: RiftReactionCard, attack: RiftAttackCard, fighter: RiftFighterData): boolean {
  if (card.damageTaken !== durations.modifierTotal(fighter.modifiers, "damageTaken")) return false;
  const move = card.itemId ? moveOf(fighter, card.itemId) : undefined;
  const hasEffects = move?.ability.activation === "reaction" && !card.passive;
  if (card.ability.name && !(hasEffects && holdsUse(card, unrolledAbility(move.ability)))) return false;
  if (card.passive) return true;
  const isLegal = !cannotReact(fighter) && (!move || canReactWith(move));
  return isLegal && rollMatches(fighter, card.roll, reactionPair(fighter, move), reactingTo(attack));
}
