import { mean, plus } from "../dice/formula.ts";
import { type Modifier, modifierAddends } from "../durations/modifiers.ts";
import { RuleError } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { findEntry, requireEntry } from "../house/entries.ts";
import type { RoleEntry } from "../house/types.ts";
import { type Addend, scaleDown, type Sum, sumOf } from "../common/numbers.ts";
import { checkAttribute, checkOpenPair, FREE, isAttribute, type OpenPair } from "./pairs.ts";
import { parseRank, rankGap, rankOrLowest } from "./ranks.ts";

/** R16: a creature has no attributes. An Especialidade or Fraqueza that has not been chosen is "". */
export interface Creature {
  rank: string;
  role: string;
  specialty: string;
  weakness: string;
  modifiers?: readonly Modifier[];
}

export type CreatureAddend = "base" | "role" | "specialty" | "weakness" | "rankGap" | "modifier";

export function findRole(id: string, house = DEFAULT_HOUSE_RULES): RoleEntry | undefined {
  return findEntry(house.rift.roles, id);
}

/** A copy of a creature in which a Rank or Papel that the GM has removed is replaced by the first one listed. */
export function playableCreature<T extends Creature>(creature: T, house = DEFAULT_HOUSE_RULES): T {
  const role = findRole(creature.role, house) ?? house.rift.roles[0];
  // An update refuses one attribute as both, but two updates that cross, or an imported file, can still store it.
  const weakness = creature.weakness === creature.specialty ? "" : creature.weakness;
  return { ...creature, weakness, rank: rankOrLowest(creature.rank, house), role: role?.id ?? creature.role };
}

export function checkCreatureAttributes({ specialty, weakness }: Pick<Creature, "specialty" | "weakness">): void {
  for (const attribute of [specialty, weakness]) if (attribute !== "") checkAttribute(attribute);
  if (specialty && specialty === weakness) throw new RuleError("specialtyIsWeakness", { value: specialty });
}

/** R17: what a creature of this Rank adds against an opponent of another. It is negative for a lower creature. */
export function rankGapBonus(rank: string, opponentRank: string, house = DEFAULT_HOUSE_RULES): number {
  // Adding 0 turns the -0 of a lower creature, under rules that give nothing for a letter, into a plain 0.
  return house.rift.creature.perRank * rankGap(rank, opponentRank, house) + 0;
}

/**
 * R17: all that a creature adds to the dice. Pass its own Rank where the gap does not count.
 * A modifier to an attribute counts once when the pair holds that attribute.
 */
export function creatureSum(
  creature: Creature,
  pair: OpenPair,
  opponentRank: string,
  house = DEFAULT_HOUSE_RULES,
): Sum<CreatureAddend> {
  checkCreatureAttributes(creature);
  const { base, specialty, weakness } = house.rift.creature;
  const role = requireEntry(house.rift.roles, creature.role, "unknownRole");
  const held = new Set<string>(checkOpenPair(pair));
  const modifiers = creature.modifiers ?? [];
  return sumOf<CreatureAddend>(
    [{ key: "base", value: base }],
    [
      { key: "role", name: role.id, value: role.roll },
      { key: "specialty", name: creature.specialty, value: held.has(creature.specialty) ? specialty : 0 },
      { key: "weakness", name: creature.weakness, value: held.has(creature.weakness) ? -weakness : 0 },
      { key: "rankGap", value: rankGapBonus(creature.rank, opponentRank, house) },
      ...[...held].flatMap((attribute) => modifierAddends(modifiers, "attribute", attribute)),
      ...modifierAddends(modifiers, "allTests"),
    ],
  );
}

export function creatureBonus(
  creature: Creature,
  pair: OpenPair,
  opponentRank: string,
  house = DEFAULT_HOUSE_RULES,
): number {
  return creatureSum(creature, pair, opponentRank, house).total;
}

/** R17: the Rank to measure a creature against in an opposed test. Between two creatures only the active one counts it. */
export function opposingRank(
  creature: { rank: string },
  opponent: { rank: string; isCreature: boolean },
  side: "active" | "reacting",
): string {
  return opponent.isCreature && side === "reacting" ? creature.rank : opponent.rank;
}

export interface CreatureStats {
  vida: Sum<"role" | "rank">;
  damage: string;
  range: string;
  attack: OpenPair;
  reaction: OpenPair;
  /** Its bonus with a neutral pair, with its Especialidade and with its Fraqueza, before any Rank gap. */
  bonuses: { normal: number; strong: number; weak: number };
}

/** R18: a creature's Vida, damage and rolls, which all follow from its Rank and Papel. */
export function creatureStats(creature: Creature, house = DEFAULT_HOUSE_RULES): CreatureStats {
  const rules = house.rift.creature;
  const role = requireEntry(house.rift.roles, creature.role, "unknownRole");
  const { index } = parseRank(creature.rank, house);
  const using = (attribute: string): OpenPair => [isAttribute(attribute) ? attribute : FREE, FREE];
  const bonus = (attribute: string): number => creatureBonus(creature, using(attribute), creature.rank, house);
  return {
    vida: sumOf(
      [{ key: "role", name: role.id, value: role.vida }],
      [{ key: "rank", value: scaleDown(role.vida, (index * rules.vidaPercentPerRank) / 100) }],
    ),
    damage: plus(
      role.damage,
      index * rules.damagePerRank + scaleDown(mean(role.damage), (index * rules.damagePercentPerRank) / 100),
    ),
    range: rules.range,
    attack: using(creature.specialty),
    reaction: using(rules.reaction),
    bonuses: { normal: bonus(FREE), strong: bonus(creature.specialty), weak: bonus(creature.weakness) },
  };
}

export const MAX_EXTRA_TURNS = 4;

/** R18: how many more turns a creature takes in each round: its own, and those that the house rules give a Boss. */
export function extraTurnsOf(
  { role, extraTurns = 0 }: { role: string; extraTurns?: number },
  house = DEFAULT_HOUSE_RULES,
): number {
  return Math.min(MAX_EXTRA_TURNS, extraTurns + (role === "boss" ? house.rift.creature.bossTurns : 0));
}

/** R19: the Dificuldade of a Teste Simples against a creature, given what the GM says that the test meets. */
export function difficultyAgainst(
  base: number,
  meets: "specialty" | "weakness" | null,
  house = DEFAULT_HOUSE_RULES,
): Sum<"base" | "specialty" | "weakness"> {
  const { specialtyDifficulty, weaknessDifficulty } = house.rift.creature;
  const shifts: Addend<"specialty" | "weakness">[] = [
    { key: "specialty", value: specialtyDifficulty },
    { key: "weakness", value: -weaknessDifficulty },
  ];
  return sumOf<"base" | "specialty" | "weakness">(
    [{ key: "base", value: base }],
    shifts.filter(({ key }) => key === meets),
  );
}
