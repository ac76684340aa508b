import { type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import type { Target } from "../../data/message/action.ts";
import { totalOf, typedModifier } from "../../data/message/addends.ts";
import type { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { type RiftRoll, scoreOf } from "../../data/message/rift-roll.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { reactingTo } from "../../rolls/rift-reactions.ts";
import { type Circumstances, prepareRoll } from "../../rolls/rift-roll.ts";
import { gapBetween, reactionPair, weaponById, weaponStats } from "../../rolls/rift-weapons.ts";
import { dice, durations, rift } from "../../rules/index.ts";

/** Whether the dialog could have made this roll: the formula's pair, one Traço and one typed modifier. */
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
    const { addends } = prepareRoll(fighter, { first, second, traitId, edge: "normal", modifier }, circumstances);
    return totalOf(addends) === totalOf(roll.addends);
  };
  return fits && ["", ...traits].some(gives);
}

function multiplierMatches({ roll, multiplier }: RiftAttackCard | RiftHealingCard): boolean {
  return multiplier === rift.multiplierOf(scoreOf(roll), houseRules());
}

export function attackMatches(card: RiftAttackCard, target: Target): boolean {
  const [fighter, defender] = [card.actor, target].map(({ uuid }) => riftFighterOf(findActor(uuid)));
  if (!fighter || !defender) return false;
  const weapon = weaponById(fighter, card.itemId);
  const { pair, formula } = weaponStats(fighter, weapon);
  return (
    (weapon?.kind ?? "weapon") === "weapon" &&
    rollMatches(fighter, card.roll, pair) &&
    multiplierMatches(card) &&
    card.amount.formula === dice.format(formula) &&
    card.damageDealt === durations.modifierTotal(fighter.modifiers, "damageDealt") &&
    card.loneTripleWins === houseRules().rift.loneTripleWins &&
    card.rank === fighter.playedRank &&
    card.isCreature !== fighter instanceof RiftCharacterData &&
    target.gap === gapBetween(fighter, defender)
  );
}

/** A healing roll's formula and Dificuldade are typed in its dialog, so any will do. */
export function healingMatches(card: RiftHealingCard): boolean {
  const fighter = riftFighterOf(findActor(card.actor.uuid));
  return fighter !== null && rollMatches(fighter, card.roll, [rift.FREE, rift.FREE]) && multiplierMatches(card);
}

export function reactionMatches(card: RiftReactionCard, attack: RiftAttackCard): boolean {
  const fighter = riftFighterOf(findActor(card.actor.uuid));
  if (!fighter || card.damageTaken !== durations.modifierTotal(fighter.modifiers, "damageTaken")) return false;
  const pair = reactionPair(fighter, weaponById(fighter, card.itemId));
  return card.passive || rollMatches(fighter, card.roll, pair, reactingTo(attack));
}
