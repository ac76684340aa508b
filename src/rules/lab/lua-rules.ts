/** L21–L28: the rolls of a simulated fight in A Dança da Lua. */
import * as abilities from "../abilities/index.ts";
import { sum } from "../common/numbers.ts";
import type { AbilityRules, HouseRules } from "../house/types.ts";
import { type Blow, blowOf, clashDamage, clashScore, clashWinner, hitDamage, type Side } from "../lua/damage.ts";
import * as lua from "../lua/index.ts";
import { hits, POOL_SIDES, poolTotal } from "../lua/pools.ts";
import { beginTurn } from "../lua/vitals-in-place.ts";
import type { Combatant } from "./combatant.ts";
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
import { type Dice, formulaRoll, namedRoll, Roll } from "./dice.ts";
import type { LuaFighter } from "./setup.ts";
import type { Use } from "./use.ts";

function poolRoll(attribute: number): Roll {
  const pool = { attribute, bonus: 0 };
  const sides = new Array<number>(lua.poolSize(pool)).fill(POOL_SIDES);
  return namedRoll(
    `pool ${attribute}`,
    () => new Roll(sides, (faces) => poolTotal(pool, faces), lua.poolDistribution(pool)),
  );
}

/** Dice and a bonus. A skill's `attribute` tells how many. */
class LuaTest implements Test, lua.Pool {
  constructor(
    readonly dice: Roll,
    readonly bonus = 0,
    readonly attribute = 0,
  ) {}

  roll(use: Use, dice: Dice): boolean {
    use.total = dice.roll(this.dice) + this.bonus;
    return true;
  }
}

/** An attack as someone rolls it, with the means that the tactics go by. */
interface Attack {
  test: LuaTest;
  hit: number;
  clash: { damage: number; score: number; variance: number };
}

function attackOf(test: LuaTest, { rolls, leading, weapon }: Move, strike: lua.Strike, house: HouseRules): Attack {
  const dice = rolls[leading]?.roll;
  const means = { dice: Math.round(dice?.mean ?? 0), weapon: Math.round(weapon?.mean ?? 0) };
  const blow = blowOf(strike, { ...means, attack: Math.round(test.dice.mean) + test.bonus });
  const compared = [dice, !strike.flat && test.dice, !house.lua.clash.weaponAfter && weapon];
  return {
    test,
    hit: hitDamage(blow, { defesaTotal: 0 }),
    clash: {
      damage: clashDamage(blow, { defesaTotal: 0 }, house),
      score: clashScore(blow, house),
      variance: sum(compared.map((roll) => (roll ? roll.variance : 0))),
    },
  };
}

/** The chance that a normal variable is above 0, by the logistic curve, which is within a point of it. */
function chanceAbove(average: number, variance: number): number {
  return 1 / (1 + Math.exp((-1.702 * average) / Math.sqrt(variance + 1e-9)));
}

function knownBy({ techniques, weapons, consumables = [] }: LuaFighter, house: HouseRules): Known[] {
  return [
    ...techniques.map((given): Known => {
      const technique = abilities.fullTechnique(given);
      const ability = abilities.techniqueAbility(technique);
      const strike = ability.attack ? abilities.strikeOfTechnique(technique, weapons, house) : undefined;
      return { id: given.id, ability, strike };
    }),
    ...consumables.map((ability) => ({ ability })),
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
  readonly #vida: Roll;
  readonly #energia: Roll;
  readonly #hitChances = new Map<string, number>();

  constructor(
    readonly house: HouseRules,
    readonly clashes: boolean,
  ) {
    this.abilityRules = house.lua.abilities;
    this.#initiative = new LuaTest(formulaRoll(house.lua.initiative));
    this.#vida = formulaRoll(house.lua.regeneration.vida);
    this.#energia = formulaRoll(house.lua.regeneration.energia);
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
  regenerate({ vitals, kit }: Combatant, dice: Dice): void {
    const { regenerates } = kit.profile;
    const vida = regenerates && vitals.vida > 0 && vitals.vida < vitals.maxVida ? dice.roll(this.#vida) : 0;
    const energia = regenerates && vitals.energia < vitals.maxEnergia ? dice.roll(this.#energia) : 0;
    beginTurn(vitals, Math.max(0, vida), Math.max(0, energia), this.house);
  }

  rescue(rescuer: Stats<LuaFighter>, use: Use, dice: Dice): number {
    this.#skill(rescuer, this.house.lua.rescue.skill).roll(use, dice);
    return lua.rescueHealing(use.total, this.house);
  }

  plan(user: Stats<LuaFighter>, move: Move, target: Stats<LuaFighter>): Rolls {
    const { strike } = move;
    if (!strike) return { test: null, gap: 0, defence: answer({}) };
    const attack = this.#attack(user, move, strike);
    const [best] = lua.rankDefences(strike, (skill) => {
      const test = this.#skill(target, skill, strike.skill);
      return { test, hitChance: this.#hitChance(attack.test, test) };
    });
    const defence = answer({ ...(best && { test: best.test, chance: best.hitChance }), damage: attack.hit });
    return { test: attack.test, gap: 0, defence };
  }

  /** L16, L25: the target's reaction techniques, and the attacks with which they could clash. */
  answers({ user, move, target, defence }: Plan<LuaFighter>): Answer[] {
    const { strike } = move;
    if (!strike) return [];
    const attack = this.#attack(user, move, strike);
    const withReaction = this.house.lua.abilities.reactionAlsoDefends ? defence : { damage: attack.hit };
    return target.kit.answers.flatMap((reply) => {
      if (!reply.strike) return answer({ ...withReaction, move: reply });
      if (!this.clashes || !strike.canClash) return [];
      const { test, clash } = this.#attack(target, reply, reply.strike);
      const [lead, variance] = [clash.score - attack.clash.score, clash.variance + attack.clash.variance];
      const [winChance, chance] = [chanceAbove(lead - 0.5, variance), chanceAbove(-lead - 0.5, variance)];
      return answer({ move: reply, test, chance, damage: attack.clash.damage, winChance, dealt: clash.damage });
    });
  }

  resolve(attack: Use, defence: Use, { move }: Plan, { move: reply, test }: Answer): Side | null {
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

  #skill(stats: Stats<LuaFighter>, skill: string, against = ""): LuaTest {
    return stats.once(against ? `${skill} ${against}` : skill, () => {
      const { attribute, bonus } = this.#pool(stats, skill, against);
      return new LuaTest(poolRoll(attribute), bonus, attribute);
    });
  }

  #attack(stats: Stats<LuaFighter>, move: Move, strike: lua.Strike): Attack {
    return stats.once(move.slot, () => attackOf(this.#skill(stats, strike.skill), move, strike, this.house));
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
