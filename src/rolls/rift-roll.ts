/** How a character or a creature rolls the dice of a test, an attack or a reaction. */
import { type RiftFighterData, riftFighterOf } from "../data/actor/fighter.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import { storedAddends } from "../data/message/addends.ts";
import { flatRollOf, type RiftRoll } from "../data/message/rift-roll.ts";
import { rollDice, type RollOptions, withBonus } from "../platform/dice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { rift } from "../rules/index.ts";

/** What the roller decides. */
export interface RollChoice {
  first: rift.Slot;
  second: rift.Slot;
  traitId: string;
  edge: rift.Edge;
  modifier: number;
}

/** What the situation adds to a roll, whatever the roller decides. */
export type Circumstances = Pick<rift.RollSetup, "helps" | "opposed"> & rift.RollDice;

export type PreparedRoll = Omit<RiftRoll, "faces">;

/** An actor as the plain data that the rules take. */
export function plainFighter(data: RiftFighterData): rift.Fighter {
  if (data instanceof RiftCreatureData) return { kind: "creature", ...data.creature, damage: data.damage };
  return { kind: "character", rank: data.playedRank, attributes: data.currentAttributes, modifiers: data.modifiers };
}

/** Foundry replaces an actor's `system` at each update, so one that was kept while a dialog was open may be old. */
export function asItIsNow(roller: RiftFighterData): RiftFighterData {
  return riftFighterOf(roller.parent) ?? roller;
}

/** R10: the choice that a roll starts from, given the pair that its rule fixes. */
export function defaultChoice(roller: RiftFighterData, pair: rift.OpenPair): RollChoice {
  const [first, second] = rift.defaultPair(plainFighter(roller), pair, houseRules());
  return { first, second, traitId: "", edge: "normal", modifier: 0 };
}

/** All of a roll but its dice. The odds that a dialog shows and the roll that follows both come from here. */
export function prepareRoll(
  fighter: RiftFighterData,
  { first, second, traitId, edge, modifier }: RollChoice,
  circumstances: Circumstances = {},
): PreparedRoll {
  const roller = asItIsNow(fighter);
  const traits = roller instanceof RiftCreatureData ? [] : roller.traits;
  const trait = traits.find(({ parent }) => parent.id === traitId);
  const chosen = rift.edgeSources(edge);
  const setup: rift.RollSetup = {
    ...circumstances,
    pair: [first, second],
    trait: trait && { name: trait.parent.name, bonus: trait.bonus },
    modifier,
    advantages: chosen.advantages + (circumstances.advantages ?? 0),
    disadvantages: chosen.disadvantages + (circumstances.disadvantages ?? 0),
  };
  const roll = rift.prepareRoll(plainFighter(roller), setup, houseRules());
  const dice = { ...rift.diceOf(circumstances, houseRules()) };
  return { pair: [first, second], addends: storedAddends(roll.addends), edge: roll.edge, dice };
}

export async function rollPrepared(
  prepared: PreparedRoll,
  options?: RollOptions,
): Promise<{ facts: RiftRoll; roll: Roll }> {
  const flat = flatRollOf(prepared);
  const { roll, faces } = await rollDice(withBonus(rift.testFormula(flat), flat.bonus), options);
  return { facts: { ...prepared, faces }, roll };
}
