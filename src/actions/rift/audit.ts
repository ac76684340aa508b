import { riftBeingOf, type RiftBeing } from "../../data/actor/being.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { totalOf, typedModifier } from "../../data/message/addends.ts";
import type { Target } from "../../data/message/exchange.ts";
import type { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { scoreOf, type RiftRoll } from "../../data/message/rift-roll.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { dice, durations, rift } from "../../rules/index.ts";
import { armOf, gapBetween, reactingRank, reactionPair, weaponById } from "./arms.ts";
import { prepareRoll } from "./roll.ts";

/** Whether the dialog could have made this roll: the formula's pair, one Traço and one typed modifier. */
function rollMatches(being: RiftBeing, roll: RiftRoll, formula: rift.OpenPair, opponentRank?: string): boolean {
  const [first, second] = rift.checkOpenPair(roll.pair);
  const fits = [first, second].every((slot, index) => formula[index] === rift.FREE || formula[index] === slot);
  const modifier = typedModifier(roll.addends);
  const traits = being instanceof RiftCharacterData ? being.traits.map(({ parent }) => parent.id ?? "") : [];
  const gives = (traitId: string): boolean => {
    const { addends } = prepareRoll(being, { first, second, traitId, edge: "normal", modifier }, { opponentRank });
    return totalOf(addends) === totalOf(roll.addends);
  };
  return fits && ["", ...traits].some(gives);
}

function multiplierMatches({ roll, multiplier }: RiftAttackCard | RiftHealingCard): boolean {
  return multiplier === rift.multiplierOf(scoreOf(roll), houseRules());
}

export function attackMatches(card: RiftAttackCard, target: Target): boolean {
  const [being, defender] = [card.actor, target].map(({ uuid }) => riftBeingOf(findActor(uuid)));
  if (!being || !defender) return false;
  const weapon = weaponById(being, card.itemId);
  const { pair, formula } = armOf(being, weapon);
  return (
    (weapon?.kind ?? "weapon") === "weapon" &&
    rollMatches(being, card.roll, pair) &&
    multiplierMatches(card) &&
    card.amount.formula === dice.format(formula) &&
    card.damageDealt === durations.modifierTotal(being.modifiers, "damageDealt") &&
    card.loneTripleWins === houseRules().rift.loneTripleWins &&
    card.rank === being.playedRank &&
    card.isCreature !== being instanceof RiftCharacterData &&
    target.gap === gapBetween(being, defender)
  );
}

/** A healing roll's formula and Dificuldade are typed in its dialog, so any will do. */
export function healingMatches(card: RiftHealingCard): boolean {
  const being = riftBeingOf(findActor(card.actor.uuid));
  return being !== null && rollMatches(being, card.roll, [rift.FREE, rift.FREE]) && multiplierMatches(card);
}

export function reactionMatches(card: RiftReactionCard, attack: RiftAttackCard): boolean {
  const being = riftBeingOf(findActor(card.actor.uuid));
  if (!being || card.damageTaken !== durations.modifierTotal(being.modifiers, "damageTaken")) return false;
  const pair = reactionPair(being, weaponById(being, card.itemId));
  return card.passive || rollMatches(being, card.roll, pair, reactingRank(being, attack));
}
