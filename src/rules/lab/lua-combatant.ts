import { integer } from "../common/check.ts";
import { type Formula, mean, parse } from "../dice/formula.ts";
import { modifierTotal } from "../durations/modifiers.ts";
import type { HouseRules } from "../house/types.ts";
import * as lua from "../lua/index.ts";
import { canPay } from "../lua/techniques.ts";
import { addEnergia, addVida } from "../lua/vitals-in-place.ts";
import type { Combatant, Team } from "./arena.ts";
import type { LuaFighter } from "./setup.ts";

/** A pool with room for its faces. */
export interface ReadyPool extends lua.Pool {
  faces: number[];
}

export interface ReadyAttack extends lua.Attack {
  pool: ReadyPool;
  damageDealt: number;
  dice: Formula;
  weaponDice: Formula;
}

/** One attack on one target, with the target's best skill against it. */
export interface Play {
  attack: ReadyAttack;
  defence: ReadyPool;
  expectedDamage: number;
  /** The target's attacks that answer it better than the skill does, best first. Worked out when first needed. */
  clashes: ReadyAttack[] | null;
}

function ready({ attribute, bonus }: lua.Pool): ReadyPool {
  return { attribute, bonus, faces: new Array<number>(lua.poolSize({ attribute })).fill(1) };
}

/** A fighter's state in a fight, and the choices that they have worked out beforehand from the exact odds. */
export class LuaCombatant implements Combatant {
  readonly name: string;
  readonly team: Team;
  readonly guard: lua.Guard;
  readonly regenerates: boolean;
  readonly rescuePool: ReadyPool;
  /** Strongest first. */
  readonly heals: { cost: number; dice: Formula }[];
  readonly vitals: lua.FullVitals;
  falls = 0;
  readonly #attacks: ReadyAttack[];
  readonly #plays = new Map<LuaCombatant, Play[]>();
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
    this.rescuePool = ready(lua.skillPool(this.#fighter, house.lua.rescue.skill, house));
    this.vitals = { vida, maxVida: vida, energia, maxEnergia: energia, dyingTurns: 0, dead: false };
    this.heals = techniques
      .flatMap(({ kind, cost, dice }) => (kind === "heal" && dice ? [{ cost, dice: parse(dice) }] : []))
      .sort((a, b) => mean(b.dice) - mean(a.dice));
    this.#attacks = [
      ...techniques.filter(({ kind }) => kind === "attack").map((used) => lua.techniqueStrike(used, weapons, house)),
      ...weapons.filter(lua.hasOwnDamage).map(lua.weaponStrike),
    ].map((strike) => ({
      strike,
      pool: ready(lua.skillPool(this.#fighter, strike.skill, house)),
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

  /** Only someone standing is ever hurt. */
  hurt(damage: number): void {
    if (damage > 0) addVida(this.vitals, -damage);
    if (this.vida > 0) return;
    this.falls++;
    if (this.#fighter.diesAtZero) this.vitals.dead = true;
  }

  /** The affordable attack with the highest expected damage. */
  bestPlay(target: LuaCombatant): Play | undefined {
    let plays = this.#plays.get(target);
    if (!plays) {
      plays = this.#attacks.map((attack) => target.#defend(attack)).sort((a, b) => b.expectedDamage - a.expectedDamage);
      this.#plays.set(target, plays);
    }
    for (const play of plays) if (canPay(play.attack.strike, this.vitals)) return play;
  }

  /** The affordable clash that does most for expected damage dealt less damage taken, if any beats defending. */
  bestClash(play: Play, attacker: LuaCombatant): ReadyAttack | undefined {
    play.clashes ??= this.#attacks
      .filter(({ strike }) => strike.canClash && play.attack.strike.canClash)
      .map((answer) => {
        const odds = lua.clashOdds({ ...play.attack, ...attacker.guard }, { ...answer, ...this.guard }, this.#house);
        return { answer, gain: odds.expectedDealt - odds.expectedDamage + play.expectedDamage };
      })
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .map(({ answer }) => answer);
    return play.clashes.find(({ strike }) => canPay(strike, this.vitals));
  }

  #defend(attack: ReadyAttack): Play {
    return lua
      .defenceSkills(attack.strike)
      .map((skill): Play => {
        const defence = ready(lua.resistPool(this.#fighter, skill, attack.strike.skill, this.#house));
        const { expectedDamage } = lua.defenceOdds(attack, defence, this.guard, this.#house);
        return { attack, defence, expectedDamage, clashes: null };
      })
      .reduce((best, other) => (other.expectedDamage < best.expectedDamage ? other : best));
  }
}
