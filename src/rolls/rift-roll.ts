/** How a character or a creature rolls 3d6, for a test, an attack or a reaction. */
import type { RiftFighterData } from "../data/actor/fighter.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import { storedAddends } from "../data/message/addends.ts";
import { flatRollOf, type RiftRoll } from "../data/message/rift-roll.ts";
import { rollDice, withBonus } from "../platform/dice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { type Addend, durations, rift } from "../rules/index.ts";

/** What the roller decides. */
export interface RollChoice {
  first: rift.Slot;
  second: rift.Slot;
  traitId: string;
  edge: rift.Edge;
  modifier: number;
}

/** What the situation imposes. */
export interface Circumstances extends rift.EdgeSources {
  helps?: number;
  /** R17: the Rank that a creature measures itself against, in an opposed test. */
  opponentRank?: string;
}

export type PreparedRoll = Omit<RiftRoll, "faces">;

/** R10: the choice that a formula starts from. A character takes their best *livre*; a creature's stays neutral. */
export function defaultChoice(roller: RiftFighterData, formula: rift.OpenPair): RollChoice {
  const best =
    roller instanceof RiftCreatureData ? [] : rift.pairOptions(roller.currentAttributes, formula, houseRules());
  const [first, second] = best[0] ?? formula;
  return { first, second, traitId: "", edge: "normal", modifier: 0 };
}

function ownAddends(roller: RiftFighterData, pair: rift.OpenPair, traitId: string, opponentRank?: string): Addend[] {
  if (roller instanceof RiftCreatureData) {
    return rift.creatureSum(roller.creature, pair, opponentRank ?? roller.playedRank, houseRules()).addends;
  }
  const trait = roller.traits.find(({ parent }) => parent.id === traitId);
  return [
    ...rift.pairBonus(roller.currentAttributes, rift.checkPair(pair), houseRules()).addends,
    ...(trait ? [{ key: "trait", name: trait.parent.name, value: trait.bonus }] : []),
    ...durations.modifierAddends(roller.modifiers, "allTests"),
  ];
}

/** Prepares a roll without rolling it. A dialog's odds and the roll itself both come from this. */
export function prepareRoll(
  roller: RiftFighterData,
  choice: RollChoice,
  circumstances: Circumstances = {},
): PreparedRoll {
  const pair = [choice.first, choice.second] as const;
  const extras = [
    { key: "help", value: rift.helpBonus(circumstances.helps ?? 0, houseRules()) },
    { key: "modifier", value: choice.modifier },
  ].filter(({ value }) => value !== 0);
  const sources: rift.EdgeSources[] = [
    rift.edgeSources(choice.edge),
    rift.testModifiers(roller.modifiers),
    circumstances,
  ];
  const edge = rift.edgeOf({
    advantages: sources.filter(({ advantages }) => advantages).length,
    disadvantages: sources.filter(({ disadvantages }) => disadvantages).length,
  });
  const addends = storedAddends([...ownAddends(roller, pair, choice.traitId, circumstances.opponentRank), ...extras]);
  return { pair: [...pair], addends, edge };
}

export async function rollPrepared(prepared: PreparedRoll): Promise<{ facts: RiftRoll; roll: Roll }> {
  const flat = flatRollOf(prepared);
  const { roll, faces } = await rollDice(withBonus(rift.testFormula(flat), flat.bonus));
  return { facts: { ...prepared, faces }, roll };
}
