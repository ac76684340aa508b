/** R15, R20: the rolls of a simulated fight in Dungeon Rift. */
import * as abilities from "../abilities/index.ts";
import { integer } from "../common/check.ts";
import { sum } from "../common/numbers.ts";
import type { AbilityRules, HouseRules } from "../house/types.ts";
import type { Side } from "../lua/damage.ts";
import { damageTotal } from "../rift/damage.ts";
import * as rift from "../rift/index.ts";
import { diceOutcomes } from "../rift/outcomes.ts";
import { multiplierOf, resolveOpposed, succeeds } from "../rift/tests.ts";
import {
  answer,
  type Answer,
  type GameRules,
  type Known,
  type Plan,
  type Profile,
  type Rolls,
  type Test,
} from "./game.ts";
import type { Stats } from "./kit.ts";
import type { Move } from "./moves.ts";
import { type Dice, namedRoll, Roll } from "./dice.ts";
import type { RiftFighter } from "./setup.ts";
import type { Use } from "./use.ts";

/** A score as one number: twice its total, and 1 more for a Trinca. */
const packed = ({ total, triple }: rift.Score): number => 2 * total + Number(triple);

function scoreRoll(edge: rift.Edge, house: HouseRules): Roll {
  const { dice } = house.rift;
  return namedRoll(`${edge} ${JSON.stringify(dice)}`, () => {
    const outcomes = diceOutcomes(edge, dice);
    const chances = new Array<number>(Math.max(...outcomes.map(packed)) + 1).fill(0);
    const all = sum(outcomes.map(({ ways }) => ways));
    for (const outcome of outcomes) chances[packed(outcome)] = outcome.ways / all;
    const sides = new Array<number>(rift.testDiceCount(rift.edgeSources(edge), house)).fill(dice.sides);
    return new Roll(sides, (faces) => packed(rift.scoreFaces(faces, edge, dice)), { min: 0, chances });
  });
}

class RiftTest implements Test {
  readonly #dice: Roll;

  /** With no `difficulty`, it is an opposed test. */
  constructor(
    readonly flat: rift.PreparedRoll,
    readonly house: HouseRules,
    readonly difficulty: number | null = null,
  ) {
    this.#dice = scoreRoll(flat.edge, house);
  }

  roll(use: Use, dice: Dice): boolean {
    const score = dice.roll(this.#dice);
    use.total = (score >> 1) + this.flat.bonus;
    use.triple = (score & 1) === 1;
    use.multiplier = multiplierOf(use, this.house);
    return this.difficulty === null || succeeds(use, this.difficulty);
  }
}

function plainWeapon(pair: rift.OpenPair, formula: string, parries: boolean): Known {
  const fields = { ...abilities.DEFAULT_USAGE, name: formula, to: "targets", hits: 1, drain: 0 } as const;
  const ability = abilities.weaponAbility({ ...fields, kind: formula ? "weapon" : "shield", formula, effects: [] });
  return { ability, pair, parries: parries && ability.attack };
}

function knownBy(fighter: RiftFighter, house: HouseRules): Known[] {
  const unarmed = rift.unarmedAttack(fighter, house);
  return [
    ...(fighter.weapons ?? []).map(({ pair, damage }) => plainWeapon(pair, damage, true)),
    ...(fighter.abilities ?? []).map((known) => ({
      ...known,
      ability: abilities.withUsualDamage(known.ability, unarmed.damage),
    })),
    ...(fighter.consumables ?? []).map((ability) => ({ ability })),
    plainWeapon(unarmed.pair, unarmed.damage, false),
  ];
}

/** The fighter as the rules take them, with the modifiers of their conditions. */
function fighterIn({ kit, modifiers: passing }: Stats<RiftFighter>): RiftFighter {
  const { fighter } = kit.profile;
  const modifiers = [...(fighter.modifiers ?? []), ...passing];
  if (fighter.kind === "creature") return { ...fighter, modifiers };
  const attributes = { ...fighter.attributes };
  for (const id of rift.ATTRIBUTES) attributes[id] = rift.attributeValue(attributes[id], id, passing).total;
  return { ...fighter, attributes, modifiers };
}

export class RiftRules implements GameRules<RiftFighter> {
  readonly abilityRules: AbilityRules;
  readonly ignores = ["skill", "defesaTotal", "maxEnergia"] as const;
  readonly hasEnergia = false;
  readonly hasDeathWindow = false;
  readonly #chances = new Map<string, rift.OpposedChances>();

  constructor(
    readonly house: HouseRules,
    readonly sceneRank = "",
  ) {
    this.abilityRules = house.rift.abilities;
  }

  profileOf(given: RiftFighter): Profile<RiftFighter> {
    const { house } = this;
    const fighter =
      given.kind === "creature"
        ? rift.playableCreature(given, house)
        : { ...given, rank: rift.rankOrLowest(given.rank, house) };
    const isCreature = fighter.kind === "creature";
    const vida = isCreature ? (fighter.vida ?? rift.creatureStats(fighter, house).vida.total) : fighter.vida;
    const turns = 1 + integer(isCreature ? rift.extraTurnsOf(fighter, house) : 0, `${given.name}: extraTurns`, 0);
    const known = knownBy(fighter, house);
    return {
      fighter,
      vida,
      energia: 0,
      defesaTotal: 0,
      turns,
      regenerates: false,
      diesAtZero: false,
      abilities: known,
      locked: [],
    };
  }

  initiative(stats: Stats<RiftFighter>): Test {
    const { house } = this;
    return stats.once(
      "initiative",
      () => new RiftTest(rift.prepareRoll(fighterIn(stats), { pair: house.rift.initiative }, house), house),
    );
  }

  /** The defence is the best of Esquivar and the target's weapons. */
  plan(user: Stats<RiftFighter>, move: Move, target: Stats<RiftFighter>): Rolls {
    const { ability, isHealingTest } = move.known;
    const test = ability.attack || isHealingTest ? this.#action(user, move) : null;
    if (!test || !move.isDefended) {
      const difficulty = test?.difficulty ?? null;
      const chance =
        test && difficulty !== null ? rift.flatChances({ ...test.flat, difficulty }, this.house).success : 1;
      return { test, gap: 0, defence: answer({ chance }) };
    }
    const [attacker, defender] = [user.kit.profile.fighter, target.kit.profile.fighter];
    const gap = rift.rankBonus(attacker, { opponent: rift.asOpponent(defender), side: "active" }, this.house);
    const weapons = target.kit.profile.abilities.filter(({ parries }) => parries);
    const reaction = this.#reaction(target, weapons, user, "parry");
    return { test, gap, defence: this.#answer(test, gap, move, reaction, null) };
  }

  /** The target's shields, and their abilities that are reactions. */
  answers({ user, move, target, gap }: Plan<RiftFighter>): Answer[] {
    return target.kit.answers.map((reply) => {
      const reaction = this.#reaction(target, [reply.known], user, reply.slot);
      return this.#answer(this.#action(user, move), gap, move, reaction, reply);
    });
  }

  resolve(attack: Use, defence: Use, { gap }: Plan, { test }: Answer): Side | null {
    const score = { total: attack.total + gap, triple: attack.triple };
    if (test && resolveOpposed(score, defence, this.house) !== "active") return null;
    const { dice: rolled, multiplier, damageDealt } = attack;
    attack.damage = damageTotal({ rolled, multiplier, damageDealt, damageTaken: defence.damageTaken });
    return "attacker";
  }

  #action(stats: Stats<RiftFighter>, { slot, known }: Move): RiftTest {
    return stats.once(slot, () => {
      const [{ house }, fighter] = [this, fighterIn(stats)];
      const pair = rift.defaultPair(fighter, known.pair ?? [rift.FREE, rift.FREE], house);
      const trait = { bonus: fighter.kind === "character" && known.ability.attack ? (fighter.trait ?? 0) : 0 };
      const challenge = rift.challengeRank({ scene: this.sceneRank, roller: fighter.rank }, house);
      const difficulty = known.isHealingTest ? rift.difficulty(challenge, fighter.rank, house) : null;
      return new RiftTest(rift.prepareRoll(fighter, { pair, trait }, house), house, difficulty);
    });
  }

  /** The Reação with the ability in a slot, or the best of Esquivar and some weapons. */
  #reaction(
    target: Stats<RiftFighter>,
    items: Known[],
    attacker: Stats<RiftFighter>,
    slot: number | "parry",
  ): RiftTest {
    const opponent = rift.asOpponent(attacker.kit.profile.fighter);
    return target.once(`${slot} ${opponent.rank} ${opponent.isCreature}`, () => {
      const pairs = items.map(({ pair = rift.DODGE }) => ({ pair }));
      const options = rift.reactions(fighterIn(target), pairs, opponent, this.house);
      return new RiftTest(rift.bestReaction(slot === "parry" ? options : options.slice(1)).roll, this.house);
    });
  }

  #answer({ flat }: RiftTest, gap: number, move: Move, test: RiftTest, reply: Move | null): Answer {
    const bonus = flat.bonus + gap - test.flat.bonus;
    const key = `${flat.edge} ${test.flat.edge} ${bonus}`;
    const chances =
      this.#chances.get(key) ?? rift.opposedChances({ ...flat, bonus }, { ...test.flat, bonus: 0 }, this.house);
    this.#chances.set(key, chances);
    const doubled = (chances.activeTriple / (chances.active || 1)) * (this.house.rift.tripleMultiplier - 1);
    const damage = (move.rolls[move.leading]?.roll?.mean ?? 0) * (1 + doubled);
    return answer({ move: reply, test, chance: chances.active, damage });
  }
}
