/** How a character or a creature rolls, attacks and reacts. Sheets, cards and the lab all use these functions. */
import { type Addend, sumOf } from "../common/numbers.ts";
import { type Modifier, modifierAddends } from "../durations/modifiers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Creature, creatureStats, creatureSum, opposingRank, rankGapBonus } from "./creatures.ts";
import { type Attributes, checkPair, DODGE, type OpenPair, pairOptions } from "./pairs.ts";
import { rankOrLowest } from "./ranks.ts";
import { type Edge, edgeOf, type EdgeSources, edgeSources, type FlatRoll } from "./roll.ts";
import { situationAddends, testBonus, testModifiers } from "./tests.ts";

export interface CharacterFighter {
  kind: "character";
  rank: string;
  /** The current values, with modifiers already added. */
  attributes: Attributes;
  modifiers?: readonly Modifier[];
}

export interface CreatureFighter extends Creature {
  kind: "creature";
  /** The GM's own formula, which replaces the damage that its Rank and Papel give. */
  damage?: string;
}

export type Fighter = CharacterFighter | CreatureFighter;

/** All that the Rank gap needs to know about the other side of an opposed test. */
export interface Opponent {
  rank: string;
  isCreature: boolean;
}

/** An opposed test, as one of its sides sees it. `side` is that side's own part. */
export interface Opposition {
  opponent: Opponent;
  side: "active" | "reacting";
}

export interface RollSetup extends EdgeSources {
  pair: OpenPair;
  /** The Traço that a character uses. A creature has none. */
  trait?: { name?: string; bonus: number };
  helps?: number;
  modifier?: number;
  opposed?: Opposition;
}

/** A roll with everything known but its faces. */
export interface PreparedRoll extends FlatRoll {
  pair: OpenPair;
  addends: Addend[];
  edge: Edge;
}

export function asOpponent({ rank, kind }: Fighter): Opponent {
  return { rank, isCreature: kind === "creature" };
}

/** R17: what the Rank gap adds to a fighter's opposed roll. It adds nothing to a character's. */
export function rankBonus(fighter: Fighter, { opponent, side }: Opposition, house = DEFAULT_HOUSE_RULES): number {
  if (fighter.kind === "character") return 0;
  // A card remembers its attacker's Rank, which the GM may have removed from the house rules since.
  const listed = { ...opponent, rank: rankOrLowest(opponent.rank, house) };
  return rankGapBonus(fighter.rank, opposingRank(fighter, listed, side), house);
}

/** R10, R18: the pair that a fighter uses unless told otherwise. A creature's livre stays neutral. */
export function defaultPair(fighter: Fighter, pair: OpenPair, house = DEFAULT_HOUSE_RULES): OpenPair {
  return (fighter.kind === "character" && pairOptions(fighter.attributes, pair, house)[0]) || pair;
}

function ownAddends(fighter: Fighter, { pair, trait }: RollSetup, house = DEFAULT_HOUSE_RULES): Addend[] {
  if (fighter.kind === "creature") return creatureSum(fighter, pair, fighter.rank, house).addends;
  const { attributes, modifiers = [] } = fighter;
  const test = { attributes, pair: checkPair(pair), trait: trait?.bonus, traitName: trait?.name };
  return [...testBonus(test, house).addends, ...modifierAddends(modifiers, "allTests")];
}

/** R4, R7, R12, R17: the bonus and the dice of any roll, be it a test, an attack, a Reação or initiative. */
export function prepareRoll(fighter: Fighter, setup: RollSetup, house = DEFAULT_HOUSE_RULES): PreparedRoll {
  const { pair, opposed, advantages = 0, disadvantages = 0 } = setup;
  const { total: bonus, addends } = sumOf(ownAddends(fighter, setup, house), [
    { key: "rankGap", value: opposed ? rankBonus(fighter, opposed, house) : 0 },
    ...situationAddends(setup, house),
  ]);
  const own = testModifiers(fighter.modifiers ?? []);
  const edge = edgeOf({ advantages: advantages + own.advantages, disadvantages: disadvantages + own.disadvantages });
  return { pair, addends, bonus, edge, ...edgeSources(edge) };
}

export interface AttackProfile {
  pair: OpenPair;
  damage: string;
  /** The id of a range in the house rules. */
  range: string;
}

/** R18, R20: how a fighter attacks without a weapon. */
export function unarmedAttack(fighter: Fighter, house = DEFAULT_HOUSE_RULES): AttackProfile {
  if (fighter.kind === "character") return { ...house.rift.unarmed, range: house.rift.ranges[0]?.id ?? "" };
  const { attack, damage, range } = creatureStats(fighter, house);
  return { pair: attack, damage: fighter.damage || damage, range };
}

/** R10, R18: the pair of Esquivar, which for a creature comes from the house rules. */
export function dodgePair(fighter: Fighter, house = DEFAULT_HOUSE_RULES): OpenPair {
  return fighter.kind === "creature" ? creatureStats(fighter, house).reaction : DODGE;
}

export interface Reaction<Weapon> {
  /** The weapon or shield that is used. Esquivar has none. */
  weapon?: Weapon;
  roll: PreparedRoll;
}

/** R20: every Reação open to a fighter: Esquivar first, then each of these weapons and shields. */
export function reactions<Weapon extends { pair: OpenPair }>(
  fighter: Fighter,
  weapons: readonly Weapon[],
  attacker: Opponent,
  house = DEFAULT_HOUSE_RULES,
): Reaction<Weapon>[] {
  return [undefined, ...weapons].map((weapon) => {
    const pair = defaultPair(fighter, weapon?.pair ?? dodgePair(fighter, house), house);
    return { weapon, roll: prepareRoll(fighter, { pair, opposed: { opponent: attacker, side: "reacting" } }, house) };
  });
}

/** The Reação most likely to stop an attack. They all roll the same dice, so it is the first with the highest bonus. */
export function bestReaction<Option extends { roll: FlatRoll }>(options: readonly Option[]): Option {
  return options.reduce((best, other) => (other.roll.bonus > best.roll.bonus ? other : best));
}
