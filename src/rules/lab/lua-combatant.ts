import { integer } from "../common/check.ts";
import { type Formula, mean, parse } from "../dice/formula.ts";
import { modifierTotal } from "../durations/modifiers.ts";
import type { HouseRules } from "../house/types.ts";
import * as lua from "../lua/index.ts";
import { canPay } from "../lua/techniques.ts";
import { addEnergia, addVida, skipDeathWindow } from "../lua/vitals-in-place.ts";
import type { Combatant, Team } from "./fight.ts";
import type { LuaFighter } from "./setup.ts";

/** A pool with an array that every roll fills again, so that rolling allocates nothing. */
export interface ReusablePool extends lua.Pool {
  faces: number[];
}

export interface ParsedAttack extends lua.Attack {
  pool: ReusablePool;
  damageDealt: number;
  dice: Formula;
  weaponDice: Formula;
}

/** One attack on one target, with the target's best skill against it. */
export interface AttackPlan {
  attack: ParsedAttack;
  /** Null is passive defence. */
  defence: ReusablePool | null;
  expectedDamage: number;
  /** The target's attacks that are a better answer than that skill, best first. It is null until first needed. */
  clashes: ParsedAttack[] | null;
}

function reusable({ attribute, bonus }: lua.Pool): ReusablePool {
  return { attribute, bonus, faces: new Array<number>(lua.poolSize({ attribute })).fill(1) };
}

/** A fighter's state in a fight, and the choices that they have worked out beforehand from the exact odds. */
export class LuaCombatant implements Combatant {
  readonly name: string;
  readonly team: Team;
  readonly guard: lua.Guard;
  readonly regenerates: boolean;
  readonly rescuePool: ReusablePool;
  /** Strongest first. */
  readonly heals: { cost: number; dice: Formula }[];
  readonly vitals: lua.FullVitals;
  falls = 0;
  readonly #attacks: ParsedAttack[];
  readonly #plans = new Map<LuaCombatant, AttackPlan[]>();
  readonly #fighter: LuaFighter;
  readonly #house: HouseRules;

  constructor(fighter: LuaFighter, team: Team, house: HouseRules) {
    const { name, techniques, weapons, modifiers = [] } = fighter;
    const vida = integer(fighter.vida, `${name}: Vida`, 1);
    const energia = integer(fighter.energia, `${name}: Energia`, 0);
    this.#fighter = { ...fighter, buffed: fighter.buffed ?? lua.buffedSkills(weapons) };
    this.#house = house;
    this.name = name;
    this.team = team;
    this.guard = { defesaTotal: fighter.defesaTotal, damageTaken: modifierTotal(modifiers, "damageTaken") };
    this.regenerates = fighter.regenerates ?? true;
    this.rescuePool = reusable(lua.skillPool(this.#fighter, house.lua.rescue.skill, house));
    this.vitals = { vida, maxVida: vida, energia, maxEnergia: energia, dyingTurns: 0, dead: false };
    this.heals = techniques
      .flatMap(({ kind, cost, dice }) => (kind === "heal" && dice ? [{ cost, dice: parse(dice) }] : []))
      .sort((a, b) => mean(b.dice) - mean(a.dice));
    this.#attacks = [
      ...techniques.filter(({ kind }) => kind === "attack").map((used) => lua.techniqueStrike(used, weapons, house)),
      ...weapons.filter(lua.hasOwnDamage).map(lua.weaponStrike),
    ].map((strike) => ({
      strike,
      pool: reusable(lua.skillPool(this.#fighter, strike.skill, house)),
      damageDealt: modifierTotal(modifiers, "damageDealt"),
      dice: parse(strike.dice),
      weaponDice: parse(strike.weaponDice),
    }));
  }

  get vida(): number {
    return this.vitals.vida;
  }

  get dead(): boolean {
    return this.vitals.dead;
  }

  rest(): void {
    this.vitals.dead = false;
    addVida(this.vitals, this.vitals.maxVida);
    addEnergia(this.vitals, this.vitals.maxEnergia);
    this.falls = 0;
  }

  pay(cost: number): void {
    if (cost > 0) addEnergia(this.vitals, -cost);
  }

  /** Nobody attacks the fallen in a simulation, so reaching 0 here is always a new fall. */
  hurt(damage: number): void {
    if (damage > 0) addVida(this.vitals, -damage);
    if (this.vida > 0) return;
    this.falls++;
    skipDeathWindow(this.vitals, this.#fighter);
  }

  /** The affordable attack with the highest expected damage. */
  bestAttack(target: LuaCombatant): AttackPlan | undefined {
    let plans = this.#plans.get(target);
    if (!plans) {
      plans = this.#attacks.map((attack) => target.#defend(attack)).sort((a, b) => b.expectedDamage - a.expectedDamage);
      this.#plans.set(target, plans);
    }
    for (const plan of plans) if (canPay(plan.attack.strike, this.vitals)) return plan;
  }

  /** The affordable clash that does most for expected damage dealt less damage taken, if any beats defending. */
  bestClash(plan: AttackPlan, attacker: LuaCombatant): ParsedAttack | undefined {
    plan.clashes ??= this.#attacks
      .filter(({ strike }) => strike.canClash && plan.attack.strike.canClash)
      .map((answer) => {
        const odds = lua.clashOdds({ ...plan.attack, ...attacker.guard }, { ...answer, ...this.guard }, this.#house);
        return { answer, gain: odds.expectedDealt - odds.expectedDamage + plan.expectedDamage };
      })
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .map(({ answer }) => answer);
    return plan.clashes.find(({ strike }) => canPay(strike, this.vitals));
  }

  #defend(attack: ParsedAttack): AttackPlan {
    const [best] = lua.defenceChoices(attack, { stats: this.#fighter, guard: this.guard }, this.#house);
    const pool = best?.pool ?? null;
    // The lab runs off the page's thread, so it can afford the odds that are too large for a card.
    const { expectedDamage } = lua.defenceOdds(attack, pool, this.guard, this.#house);
    return { attack, defence: pool && reusable(pool), expectedDamage, clashes: null };
  }
}
