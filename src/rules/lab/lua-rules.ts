/** L21–L28: the rolls of a simulated fight in A Dança da Lua. */
import * as abilities from "../abilities/index.ts";
import { sum } from "../common/numbers.ts";
import { expectation } from "../dice/distribution.ts";
import { roll } from "../dice/faces.ts";
import { type Formula, mean, parse } from "../dice/formula.ts";
import type { AbilityRules, HouseRules } from "../house/types.ts";
import { type Blow, blowOf, clashDamage, clashScore, clashWinner, hitDamage, type Side } from "../lua/damage.ts";
import * as lua from "../lua/index.ts";
import { hits, POOL_SIDES, poolTotal } from "../lua/pools.ts";
import { beginTurn } from "../lua/vitals-in-place.ts";
import type { Combatant } from "./combatant.ts";
import { answer, type Answer, type GameRules, type Known, type Plan, type Profile, type Test } from "./game.ts";
import type { Stats } from "./kit.ts";
import type { Move } from "./moves.ts";
import { type Die, reroll } from "./random.ts";
import type { LuaFighter } from "./setup.ts";
import type { Use } from "./use.ts";

class SkillTest implements Test, lua.Pool {
  readonly attribute: number;
  readonly bonus: number;
  readonly mean: number;
  readonly variance: number;
  readonly #faces: number[];

  constructor(pool: lua.Pool) {
    const totals = lua.poolDistribution(pool);
    this.attribute = pool.attribute;
    this.bonus = pool.bonus;
    this.mean = expectation(totals);
    this.variance = expectation(totals, (total) => (total - this.mean) ** 2);
    this.#faces = Array.from({ length: lua.poolSize(pool) }, () => 1);
  }

  roll(use: Use, die: Die): boolean {
    use.total = poolTotal(this, reroll(this.#faces, POOL_SIDES, die));
    return true;
  }
}

/** An attack as someone rolls it, with the means that the tactics go by. */
class AttackTest extends SkillTest {
  readonly hit: number;
  readonly clash: { damage: number; score: number; variance: number };

  constructor(pool: lua.Pool, strike: lua.Strike, house: HouseRules) {
    super(pool);
    const [dice, weapon] = [parse(strike.dice), parse(strike.weaponDice)];
    const means = { dice: Math.round(mean(dice)), attack: Math.round(this.mean), weapon: Math.round(mean(weapon)) };
    const blow = blowOf(strike, means);
    const compared = [...dice.dice, ...(house.lua.clash.weaponAfter ? [] : weapon.dice)];
    this.hit = hitDamage(blow, { defesaTotal: 0 });
    this.clash = {
      damage: clashDamage(blow, { defesaTotal: 0 }, house),
      score: clashScore(blow, house),
      variance:
        sum(compared.map(({ count, sides }) => (count * (sides ** 2 - 1)) / 12)) + (strike.flat ? 0 : this.variance),
    };
  }
}

/** The chance that a normal variable is above 0, by the logistic curve, which is within a point of it. */
function chanceAbove(average: number, variance: number): number {
  return 1 / (1 + Math.exp((-1.702 * average) / Math.sqrt(variance + 1e-9)));
}

function knownBy({ techniques, weapons }: LuaFighter, house: HouseRules): Known[] {
  return [
    ...techniques.map((given): Known => {
      const technique = abilities.fullTechnique(given);
      const ability = abilities.techniqueAbility(technique);
      const strike = ability.attack ? abilities.strikeOfTechnique(technique, weapons, house) : undefined;
      return { id: given.id, ability, strike };
    }),
    ...weapons.filter(lua.hasOwnDamage).map((weapon): Known => {
      const strike = lua.weaponStrike(weapon);
      const technique = abilities.fullTechnique({ name: weapon.name, kind: "attack", dice: strike.dice });
      return { ability: abilities.techniqueAbility(technique), strike };
    }),
  ];
}

function blowIn(use: Use, strike: lua.Strike): Blow {
  return blowOf(strike, { dice: use.dice, attack: use.total, weapon: use.weapon, damageDealt: use.damageDealt });
}

export class LuaRules implements GameRules<LuaFighter> {
  readonly abilityRules: AbilityRules;
  readonly ignores = ["advantage", "disadvantage"] as const;
  readonly hasEnergia = true;
  readonly hasDeathWindow = true;
  readonly #initiative: Test;
  readonly #vida: Formula;
  readonly #energia: Formula;
  readonly #hitChances = new Map<string, number>();

  constructor(
    readonly house: HouseRules,
    readonly clashes: boolean,
  ) {
    const initiative = parse(house.lua.initiative);
    this.abilityRules = house.lua.abilities;
    this.#vida = parse(house.lua.regeneration.vida);
    this.#energia = parse(house.lua.regeneration.energia);
    this.#initiative = {
      roll(use, die) {
        use.total = roll(initiative, die);
        return true;
      },
    };
  }

  profileOf(given: LuaFighter): Profile<LuaFighter> {
    const { vida, energia, defesaTotal, regenerates = true, diesAtZero = false, locked = [] } = given;
    const fighter = { ...given, buffed: given.buffed ?? lua.buffedSkills(given.weapons) };
    const known = knownBy(given, this.house);
    return { fighter, vida, energia, defesaTotal, turns: 1, regenerates, diesAtZero, abilities: known, locked };
  }

  initiative(): Test {
    return this.#initiative;
  }

  /** L26, L27: a full resource rolls nothing, and neither does the Vida of someone dying. */
  regenerate({ vitals, kit }: Combatant, die: Die): void {
    const { regenerates } = kit.profile;
    const vida = regenerates && vitals.vida > 0 && vitals.vida < vitals.maxVida ? roll(this.#vida, die) : 0;
    const energia = regenerates && vitals.energia < vitals.maxEnergia ? roll(this.#energia, die) : 0;
    beginTurn(vitals, Math.max(0, vida), Math.max(0, energia), this.house);
  }

  rescue(rescuer: Stats<LuaFighter>, use: Use, die: Die): number {
    this.#skill(rescuer, this.house.lua.rescue.skill).roll(use, die);
    return lua.rescueHealing(use.total, this.house);
  }

  /** L22: the defence is the skill least likely to be hit. */
  plan(user: Stats<LuaFighter>, move: Move, target: Stats<LuaFighter>): Plan {
    const { strike } = move;
    if (!strike) return { test: null, gap: 0, defence: answer({}), answers: null };
    const attack = this.#attack(user, move, strike);
    const defence = lua
      .defenceSkills(strike)
      .map((skill) => this.#skill(target, skill, strike.skill))
      .map((test) => answer({ test, chance: this.#hitChance(attack, test), damage: attack.hit }))
      .reduce((best, other) => (other.chance < best.chance ? other : best));
    return { test: attack, gap: 0, defence, answers: null };
  }

  /** L16, L25: the target's reaction techniques, and the attacks with which they could clash. */
  answers(user: Stats<LuaFighter>, move: Move, target: Stats<LuaFighter>, { defence }: Plan): Answer[] {
    const { strike } = move;
    if (!strike) return [];
    const attack = this.#attack(user, move, strike);
    const withReaction = this.house.lua.abilities.reactionAlsoDefends ? defence : { damage: attack.hit };
    return target.kit.answers.flatMap((reply) => {
      if (!reply.strike) return answer({ ...withReaction, move: reply });
      if (!this.clashes || !strike.canClash) return [];
      const test = this.#attack(target, reply, reply.strike);
      const [lead, variance] = [test.clash.score - attack.clash.score, test.clash.variance + attack.clash.variance];
      const [winChance, chance] = [chanceAbove(lead - 0.5, variance), chanceAbove(-lead - 0.5, variance)];
      return answer({ move: reply, test, chance, damage: attack.clash.damage, winChance, dealt: test.clash.damage });
    });
  }

  resolve(attack: Use, defence: Use, move: Move, _plan: Plan, { move: reply, test }: Answer): Side | null {
    const { house } = this;
    if (!move.strike) return null;
    if (reply?.strike) return this.#clash(attack, defence, move, move.strike, reply, reply.strike);
    if (test && !hits(attack.total, defence.total, house)) return null;
    attack.damage = hitDamage(blowIn(attack, move.strike), abilities.guardAgainstHits(defence, move.hits, house));
    return "attacker";
  }

  #clash(attack: Use, defence: Use, move: Move, strike: lua.Strike, reply: Move, answering: lua.Strike): Side | null {
    const { house } = this;
    const ours = blowIn(attack, strike);
    const theirs = blowIn(defence, answering);
    const winner = clashWinner(clashScore(ours, house), clashScore(theirs, house));
    if (winner === "attacker")
      attack.damage = clashDamage(ours, abilities.guardAgainstHits(defence, move.hits, house), house);
    if (winner === "defender")
      defence.damage = clashDamage(theirs, abilities.guardAgainstHits(attack, reply.hits, house), house);
    return winner;
  }

  #pool({ kit, modifiers }: Stats<LuaFighter>, skill: string, against: string): lua.Pool {
    const { fighter } = kit.profile;
    const attributes = lua.byAttribute(
      (id) => lua.attributeValue({ base: fighter.attributes[id] }, id, modifiers).total,
    );
    const who = { ...fighter, attributes, modifiers: [...(fighter.modifiers ?? []), ...modifiers] };
    return lua.resistPool(who, skill, against, this.house);
  }

  #skill(stats: Stats<LuaFighter>, skill: string, against = ""): SkillTest {
    return stats.test(against ? `${skill} ${against}` : skill, () => new SkillTest(this.#pool(stats, skill, against)));
  }

  #attack(stats: Stats<LuaFighter>, { slot }: Move, strike: lua.Strike): AttackTest {
    return stats.test(`#${slot}`, () => new AttackTest(this.#skill(stats, strike.skill), strike, this.house));
  }

  #hitChance(attack: lua.Pool, defence: lua.Pool): number {
    const key = `${attack.attribute} ${defence.attribute} ${attack.bonus - defence.bonus}`;
    let chance = this.#hitChances.get(key);
    if (chance === undefined) {
      const ahead = { attribute: attack.attribute, bonus: attack.bonus - defence.bonus };
      this.#hitChances.set(
        key,
        (chance = lua.hitChance(ahead, { attribute: defence.attribute, bonus: 0 }, this.house)),
      );
    }
    return chance;
  }
}
