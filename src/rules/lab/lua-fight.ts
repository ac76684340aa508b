import { roll } from "../dice/faces.ts";
import { type Formula, parse } from "../dice/formula.ts";
import type { HouseRules } from "../house/types.ts";
import { type Blow, blowOf, hitDamage, resolveClash } from "../lua/damage.ts";
import { hits, POOL_SIDES, poolTotal } from "../lua/pools.ts";
import { canPay } from "../lua/techniques.ts";
import { addVida, beginTurn } from "../lua/vitals-in-place.ts";
import { lifeState, rescueHealing } from "../lua/vitals.ts";
import { Fight } from "./fight.ts";
import { LuaCombatant, type AttackPlan, type ParsedAttack, type ReusablePool } from "./lua-combatant.ts";
import { type Die, reroll } from "./random.ts";
import type { LuaFighter, Sides, Tactics } from "./setup.ts";

function isDying({ vitals }: LuaCombatant): boolean {
  return lifeState(vitals) === "dying";
}

/** L21–L28: a fight in A Dança da Lua, where each turn is regeneration and then one attack or heal. */
export class LuaFight extends Fight<LuaCombatant> {
  readonly #house: HouseRules;
  readonly #initiative: Formula;
  readonly #vida: Formula;
  readonly #energia: Formula;

  constructor({ party, foes }: Sides<LuaFighter>, tactics: Tactics, die: Die, house: HouseRules) {
    const combatants = [
      ...party.map((fighter) => new LuaCombatant(fighter, "party", house)),
      ...foes.map((fighter) => new LuaCombatant(fighter, "foes", house)),
    ];
    super(combatants, tactics, die);
    this.#house = house;
    this.#initiative = parse(house.lua.initiative);
    this.#vida = parse(house.lua.regeneration.vida);
    this.#energia = parse(house.lua.regeneration.energia);
  }

  protected reset(combatant: LuaCombatant): void {
    combatant.rest();
  }

  protected rollInitiative(): number {
    return roll(this.#initiative, this.die);
  }

  takeTurn(actor: LuaCombatant): LuaCombatant | undefined {
    if (!this.#startTurn(actor) || this.#helpFallen(actor)) return undefined;
    const target = this.pickTarget(actor);
    const plan = target && actor.bestAttack(target);
    if (!plan) return undefined;
    this.#attack(actor, target, plan);
    return target;
  }

  /** Turns go on, with no more attacks, until each of the fallen is rescued or dead. */
  protected override finish(last: number): void {
    const { order } = this;
    for (let place = last + 1; order.some(isDying); place++) {
      const actor = order[place % order.length];
      if (actor && this.#startTurn(actor)) this.#helpFallen(actor);
    }
  }

  /** Regenerates or moves the death window on, and returns whether the combatant can act. */
  #startTurn(actor: LuaCombatant): boolean {
    if (actor.dead) return false;
    const vida = actor.regenerates ? roll(this.#vida, this.die) : 0;
    const energia = actor.regenerates ? roll(this.#energia, this.die) : 0;
    beginTurn(actor.vitals, vida, energia, this.#house);
    return actor.vida > 0;
  }

  /** Returns whether helping took the turn: a heal does, and a rescue test does not. */
  #helpFallen(helper: LuaCombatant): boolean {
    if (!this.tactics.rescue) return false;
    for (const ally of this.alliesOf(helper)) if (isDying(ally)) return this.#help(helper, ally);
    return false;
  }

  #help(helper: LuaCombatant, fallen: LuaCombatant): boolean {
    const heal = helper.heals.find((option) => canPay(option, helper.vitals));
    helper.pay(heal?.cost ?? 0);
    addVida(
      fallen.vitals,
      heal ? Math.max(0, roll(heal.dice, this.die)) : rescueHealing(this.#test(helper.rescuePool), this.#house),
    );
    return heal !== undefined;
  }

  #attack(attacker: LuaCombatant, target: LuaCombatant, plan: AttackPlan): void {
    const { attack } = plan;
    attacker.pay(attack.strike.cost);
    const total = this.#test(attack.pool);
    const answer = this.tactics.clash ? target.bestClash(plan, attacker) : undefined;
    if (answer) {
      target.pay(answer.strike.cost);
      const ours = { ...this.#blow(attack, total), ...attacker.guard };
      const theirs = { ...this.#blow(answer, this.#test(answer.pool)), ...target.guard };
      const { winner, damage } = resolveClash(ours, theirs, this.#house);
      (winner === "defender" ? attacker : target).hurt(damage);
    } else if (!plan.defence || hits(total, this.#test(plan.defence), this.#house)) {
      target.hurt(hitDamage(this.#blow(attack, total), target.guard));
    }
  }

  #test(pool: ReusablePool): number {
    return poolTotal(pool, reroll(pool.faces, POOL_SIDES, this.die));
  }

  #blow({ strike, dice, weaponDice, damageDealt }: ParsedAttack, attack: number): Blow {
    return blowOf(strike, { dice: roll(dice, this.die), attack, weapon: roll(weaponDice, this.die), damageDealt });
  }
}
