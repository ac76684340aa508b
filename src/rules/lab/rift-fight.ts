import { integer } from "../common/check.ts";
import { expectation } from "../dice/distribution.ts";
import { roll } from "../dice/faces.ts";
import { type Formula, parse } from "../dice/formula.ts";
import { modifierTotal } from "../durations/modifiers.ts";
import type { HouseRules } from "../house/types.ts";
import * as rift from "../rift/index.ts";
import { type Combatant, Fight, type Team } from "./fight.ts";
import { type Die, reroll } from "./random.ts";
import { riftDamageDistribution } from "./rift-tables.ts";
import type { RiftFighter, Sides, Tactics } from "./setup.ts";

/** What one fighter's attack on another rolls. It never changes during a simulation, so it is worked out once. */
interface AttackPlan {
  attack: rift.FlatRoll;
  reaction: rift.FlatRoll;
  damage: Formula;
  damageDealt: number;
  damageTaken: number;
}

interface RiftCombatant extends Combatant {
  fighter: RiftFighter;
  maxVida: number;
  initiative: rift.FlatRoll;
  plans: Map<RiftCombatant, AttackPlan>;
  vida: number;
  falls: number;
}

/** The target takes their best Reação, and the attacker picks the attack that hurts most against it. */
function planAttack(attacker: RiftFighter, target: RiftFighter, house: HouseRules): AttackPlan {
  const reactions = rift.reactions(target, target.weapons ?? [], rift.asOpponent(attacker), house);
  const reaction = rift.bestReaction(reactions).roll;
  const damageDealt = modifierTotal(attacker.modifiers ?? [], "damageDealt");
  const damageTaken = modifierTotal(target.modifiers ?? [], "damageTaken");
  const trait = { bonus: attacker.kind === "character" ? (attacker.trait ?? 0) : 0 };
  const opposed = { opponent: rift.asOpponent(target), side: "active" } as const;
  return [...(attacker.weapons ?? []).filter(({ damage }) => damage), rift.unarmedAttack(attacker, house)]
    .map(({ pair, damage }) => {
      const setup = { pair: rift.defaultPair(attacker, pair, house), trait, opposed };
      const attack = rift.prepareRoll(attacker, setup, house);
      const expected = expectation(
        riftDamageDistribution({ roll: attack, damage, damageDealt }, { roll: reaction, damageTaken }, house),
      );
      return { attack, reaction, damage: parse(damage), damageDealt, damageTaken, expected };
    })
    .reduce((best, other) => (other.expected > best.expected ? other : best));
}

function createCombatant(given: RiftFighter, team: Team, house: HouseRules): RiftCombatant {
  const fighter =
    given.kind === "creature"
      ? rift.playableCreature(given, house)
      : { ...given, rank: rift.rankOrLowest(given.rank, house) };
  const vida =
    fighter.kind === "creature" ? (fighter.vida ?? rift.creatureStats(fighter, house).vida.total) : fighter.vida;
  const initiative = rift.prepareRoll(fighter, { pair: house.rift.initiative }, house);
  const maxVida = integer(vida, `${fighter.name}: Vida`, 1);
  return { name: fighter.name, team, fighter, maxVida, initiative, plans: new Map(), vida, dead: false, falls: 0 };
}

/** R20: a fight in Dungeon Rift, where each turn is one attack against one Reação. */
export class RiftFight extends Fight<RiftCombatant> {
  readonly #house: HouseRules;

  constructor({ party, foes }: Sides<RiftFighter>, tactics: Tactics, die: Die, house: HouseRules) {
    const combatants = [
      ...party.map((fighter) => createCombatant(fighter, "party", house)),
      ...foes.map((fighter) => createCombatant(fighter, "foes", house)),
    ];
    super(combatants, tactics, die);
    this.#house = house;
  }

  protected reset(combatant: RiftCombatant): void {
    combatant.vida = combatant.maxVida;
    combatant.falls = 0;
  }

  protected rollInitiative({ initiative }: RiftCombatant): number {
    return this.#roll(initiative).total;
  }

  takeTurn(attacker: RiftCombatant): RiftCombatant | undefined {
    const target = rift.isDefeated(attacker.vida) ? undefined : this.pickTarget(attacker);
    if (target) this.#attack(attacker, target);
    return target;
  }

  #attack({ fighter, plans }: RiftCombatant, target: RiftCombatant): void {
    let plan = plans.get(target);
    if (!plan) plans.set(target, (plan = planAttack(fighter, target.fighter, this.#house)));
    const { attack, reaction, damage, damageDealt, damageTaken } = plan;
    const multiplier = rift.opposedMultiplier(this.#roll(attack), this.#roll(reaction), this.#house);
    if (multiplier === 0) return;
    const { total } = rift.resolveDamage({ rolled: roll(damage, this.die), multiplier, damageDealt, damageTaken });
    target.vida += rift.realChange(target.vida, target.maxVida, -total);
    if (rift.isDefeated(target.vida)) target.falls++;
  }

  #roll(test: rift.FlatRoll): rift.Score {
    return rift.resolveRoll(test, reroll(new Array<number>(rift.testDiceCount(test)), 6, this.die));
  }
}
