import { integer } from "../common/check.ts";
import { expectation } from "../dice/distribution.ts";
import { roll } from "../dice/faces.ts";
import { type Formula, parse } from "../dice/formula.ts";
import { modifierTotal } from "../durations/modifiers.ts";
import type { HouseRules } from "../house/types.ts";
import * as rift from "../rift/index.ts";
import { Arena, type Team } from "./arena.ts";
import { type Die, reroll } from "./random.ts";
import { riftDamageDistribution } from "./rift-tables.ts";
import type { RiftFighter, Sides, Tactics } from "./setup.ts";

interface Exchange {
  attack: rift.FlatRoll;
  reaction: rift.FlatRoll;
  damage: Formula;
  damageDealt: number;
  damageTaken: number;
}

interface RiftCombatant {
  name: string;
  team: Team;
  fighter: RiftFighter;
  maxVida: number;
  initiative: rift.FlatRoll;
  exchanges: Map<RiftCombatant, Exchange>;
  vida: number;
  dead: false;
  falls: number;
}

/** A fighter's roll with the best pair that a formula allows. */
function rollOf(fighter: RiftFighter, formula: rift.OpenPair, opponentRank: string, house: HouseRules): rift.FlatRoll {
  const { modifier, ...edge } = rift.testModifiers(fighter.modifiers ?? []);
  if (fighter.kind === "creature") return { ...edge, bonus: rift.creatureBonus(fighter, formula, opponentRank, house) };
  const { attributes } = fighter;
  const bonus = (pair: rift.Pair): number => rift.testBonus({ attributes, pair, modifier }, house).total;
  return { ...edge, bonus: Math.max(...rift.pairOptions(attributes, formula, house).map(bonus)) };
}

function optionsOf(
  fighter: RiftFighter,
  house: HouseRules,
): { attacks: { pair: rift.OpenPair; damage: string }[]; reactions: rift.OpenPair[] } {
  if (fighter.kind === "character") {
    const attacks = [...fighter.weapons.filter(({ damage }) => damage), house.rift.unarmed];
    return { attacks, reactions: [rift.DODGE, ...fighter.weapons.map(({ pair }) => pair)] };
  }
  const { attack, reaction, damage } = rift.creatureStats(fighter, house);
  return { attacks: [{ pair: attack, damage: fighter.damage || damage }], reactions: [reaction] };
}

/** The target's best Reação, and the attack that hurts most against it. */
function planExchange(attacker: RiftFighter, target: RiftFighter, house: HouseRules): Exchange {
  const against = rift.opposingRank(
    target,
    { rank: attacker.rank, isCreature: attacker.kind === "creature" },
    "reacting",
  );
  const reaction = optionsOf(target, house)
    .reactions.map((pair) => rollOf(target, pair, against, house))
    .reduce((best, other) => (other.bonus > best.bonus ? other : best));
  const damageDealt = modifierTotal(attacker.modifiers ?? [], "damageDealt");
  const damageTaken = modifierTotal(target.modifiers ?? [], "damageTaken");
  const trait = attacker.kind === "character" ? (attacker.trait ?? 0) : 0;
  return optionsOf(attacker, house)
    .attacks.map(({ pair, damage }) => {
      const plain = rollOf(attacker, pair, target.rank, house);
      const attack = { ...plain, bonus: plain.bonus + trait };
      const spread = riftDamageDistribution(
        { roll: attack, damage, damageDealt },
        { roll: reaction, damageTaken },
        house,
      );
      return { attack, reaction, damage: parse(damage), damageDealt, damageTaken, worth: expectation(spread) };
    })
    .reduce((best, other) => (other.worth > best.worth ? other : best));
}

function enlist(given: RiftFighter, team: Team, house: HouseRules): RiftCombatant {
  const fighter =
    given.kind === "creature"
      ? rift.playableCreature(given, house)
      : { ...given, rank: rift.rankOrLowest(given.rank, house) };
  const vida =
    fighter.kind === "creature" ? (fighter.vida ?? rift.creatureStats(fighter, house).vida.total) : fighter.vida;
  const initiative = rollOf(fighter, house.rift.initiative, fighter.rank, house);
  const maxVida = integer(vida, `${fighter.name}: Vida`, 1);
  return { name: fighter.name, team, fighter, maxVida, initiative, exchanges: new Map(), vida, dead: false, falls: 0 };
}

/** R20: on each turn, one attack against one Reação. */
export class RiftArena extends Arena<RiftCombatant> {
  readonly #house: HouseRules;

  constructor({ party, foes }: Sides<RiftFighter>, tactics: Tactics, die: Die, house: HouseRules) {
    super(
      [...party.map((one) => enlist(one, "party", house)), ...foes.map((one) => enlist(one, "foes", house))],
      tactics,
      die,
    );
    this.#house = house;
  }

  protected enter(combatant: RiftCombatant): number {
    combatant.vida = combatant.maxVida;
    combatant.falls = 0;
    return this.#roll(combatant.initiative).total;
  }

  protected takeTurn(attacker: RiftCombatant): void {
    const target = rift.isDefeated(attacker.vida) ? undefined : this.pickTarget(attacker);
    if (!target) return;
    let exchange = attacker.exchanges.get(target);
    if (!exchange)
      attacker.exchanges.set(target, (exchange = planExchange(attacker.fighter, target.fighter, this.#house)));
    const multiplier = rift.opposedMultiplier(this.#roll(exchange.attack), this.#roll(exchange.reaction), this.#house);
    if (multiplier === 0) return;
    const { damageDealt, damageTaken } = exchange;
    const { total } = rift.resolveDamage({
      rolled: roll(exchange.damage, this.die),
      multiplier,
      damageDealt,
      damageTaken,
    });
    target.vida += rift.realChange(target.vida, target.maxVida, -total);
    if (rift.isDefeated(target.vida)) target.falls++;
  }

  #roll(test: rift.FlatRoll): rift.Score {
    return rift.resolveRoll(test, reroll(new Array<number>(rift.testDiceCount(test)), 6, this.die));
  }
}
