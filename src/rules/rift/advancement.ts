/** R3: what a character gains by rising in Rank. The author wrote no advancement, so all of it is a house rule. */
import { integer } from "../common/check.ts";
import { RuleError } from "../common/errors.ts";
import { scaleDown } from "../common/numbers.ts";
import type { Modifier } from "../durations/modifiers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { RankGains } from "../house/types.ts";
import { type Attribute, ATTRIBUTES, type Attributes, checkPair, type Pair } from "./pairs.ts";
import { parseRank, rankGap } from "./ranks.ts";

/** All that a character's first `rankUps` Rank-ups give. A rate of 0.5 gives 1 at every second one. */
export function totalGains(rankUps: number, house = DEFAULT_HOUSE_RULES): RankGains {
  const { vida, damage, attributePoints, traitPoints, newTraits } = house.rift.rankUp;
  const total = (rate: number): number => scaleDown(integer(rankUps, "rankUps", 0), rate);
  return {
    vida: total(vida),
    damage: total(damage),
    attributePoints: total(attributePoints),
    traitPoints: total(traitPoints),
    newTraits: total(newTraits),
  };
}

/** What the next `count` Rank-ups give to a character who has already taken some. */
export function nextGains(taken: number, count = 1, house = DEFAULT_HOUSE_RULES): RankGains {
  const [before, after] = [totalGains(taken, house), totalGains(taken + integer(count, "count", 0), house)];
  return {
    vida: after.vida - before.vida,
    damage: after.damage - before.damage,
    attributePoints: after.attributePoints - before.attributePoints,
    traitPoints: after.traitPoints - before.traitPoints,
    newTraits: after.newTraits - before.newTraits,
  };
}

/** The id of the Rank one letter higher, or undefined at the top of the ladder. */
export function nextRank(rank: string, house = DEFAULT_HOUSE_RULES): string | undefined {
  return house.rift.ranks[parseRank(rank, house).index + 1]?.id;
}

/** Vida and damage, which need no choice, as the modifiers that the rules already know. */
export function gainModifiers({ vida, damage }: Pick<RankGains, "vida" | "damage">, source = ""): Modifier[] {
  const modifiers: Modifier[] = [
    { target: "maxVida", key: "", value: vida, source },
    { target: "damageDealt", key: "", value: damage, source },
  ];
  return modifiers.filter(({ value }) => value !== 0);
}

/**
 * Our suggestion for some attribute points: each goes to the lower attribute of the first weapon's pair or, without a
 * weapon, of the two best attributes. Returns the raised attributes.
 */
export function suggestAttributes(
  { attributes, weapons = [] }: Pick<Advancing, "attributes" | "weapons">,
  points: number,
): Attributes {
  const raised = { ...attributes };
  const best = [...ATTRIBUTES].sort((a, b) => attributes[b] - attributes[a]);
  const [first, second] = checkPair(weapons[0]?.pair ?? best.slice(0, 2));
  for (let left = integer(points, "points", 0); left > 0; left--) {
    const lower: Attribute = raised[second] < raised[first] ? second : first;
    raised[lower] += 1;
  }
  return raised;
}

/** As much of a character as rising in Rank reads or changes. */
export interface Advancing {
  rank: string;
  attributes: Attributes;
  /** Maximum Vida. */
  vida: number;
  /** The bonus of the best Traço, which is where we suggest that Traço points go. */
  trait?: number;
  weapons?: readonly { pair: Pair }[];
  modifiers?: readonly Modifier[];
}

/**
 * A copy of a character at a higher Rank, with the suggested choices. It counts the Ranks that the character already
 * stands above the starting one as Rank-ups taken. The damage gained is a `damageDealt` modifier.
 */
export function advanceTo<Character extends Advancing>(
  character: Character,
  rank: string,
  house = DEFAULT_HOUSE_RULES,
): Character {
  const count = rankGap(rank, character.rank, house);
  if (count < 0) throw new RuleError("lowerRank", { value: rank, rank: character.rank });
  const taken = Math.max(0, rankGap(character.rank, house.rift.creation.rank, house));
  const gains = nextGains(taken, count, house);
  const { vida, trait, modifiers = [] } = character;
  return {
    ...character,
    rank,
    vida: vida + gains.vida,
    attributes: suggestAttributes(character, gains.attributePoints),
    ...(trait !== undefined && { trait: trait + gains.traitPoints }),
    modifiers: [...modifiers, ...gainModifiers({ ...gains, vida: 0 })],
  };
}
