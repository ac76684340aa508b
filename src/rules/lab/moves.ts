/**
 * An ability as the lab plays it. The functions that decide who gets which effect at the table are asked once, before
 * the first fight, and their answers are kept here.
 */
import * as abilities from "../abilities/index.ts";
import { sum, type Sum } from "../common/numbers.ts";
import { mean } from "../dice/formula.ts";
import type { Strike } from "../lua/weapons.ts";
import type { Condition, ReadCondition } from "./conditions.ts";
import { formulaRoll, type Roll } from "./dice.ts";
import type { GameRules, Known } from "./game.ts";

/** Whom a move is aimed at. An answer is a reaction or a clash, and is aimed at the attacker. */
export type Aim = "enemy" | "ally" | "self" | "answer";

/** An effect's dice. `grows` says whether a Trinca multiplies them. */
interface EffectDice {
  roll: Roll | null;
  canBeNegative: boolean;
  grows: boolean;
}

/** All that a move does to one recipient. Lists of numbers hold the places of effects in the ability. */
export class Part {
  /** Whether it has the attack's own damage. */
  readonly strikes: boolean;
  readonly damages: { effect: abilities.Effect; place: number; strikes: boolean }[];
  readonly healing: number[];
  readonly energia: number[];
  readonly conditions: Condition[];
  readonly drain: number;
  readonly removes: boolean;
  readonly changesConditions: boolean;
  /** Whether it is the attack's own damage and nothing else, as most parts are. */
  readonly onlyStrikes: boolean;
  /** The attack's own damage is left out of these. */
  readonly means: { damage: number; healing: number; energia: number };
  readonly #outcome: abilities.Outcome;
  readonly #ends: boolean[] = [];

  /** Each effect's `amount` is its place. */
  constructor(effects: abilities.PlayedEffect[], { rolls, conditions }: ReadAbility, endsStance: boolean) {
    const placesOf = (type: abilities.EffectType): number[] =>
      effects.flatMap((effect) => (effect.type === type && !effect.sum ? effect.amount : []));
    const meanOf = (places: number[]): number => sum(places.map((place) => rolls[place]?.roll?.mean ?? 0));
    this.damages = effects
      .filter(({ type }) => type === "damage")
      .map((effect) => ({ effect, place: effect.amount, strikes: effect.sum !== undefined }));
    this.strikes = this.damages.some(({ strikes }) => strikes);
    this.healing = placesOf("healing");
    this.energia = placesOf("energia");
    this.conditions = placesOf("condition").flatMap((place) => conditions[place] ?? []);
    this.#outcome = {
      ...abilities.outcomeOf(effects),
      conditions: this.conditions.map(({ spec }) => spec),
      endsStance,
    };
    this.drain = this.#outcome.drain;
    this.removes = this.#outcome.removals.length > 0;
    this.changesConditions = this.conditions.length > 0 || this.removes || endsStance;
    this.onlyStrikes = this.strikes && effects.length === 1 && this.drain === 0;
    this.means = { damage: meanOf(placesOf("damage")), healing: meanOf(this.healing), energia: meanOf(this.energia) };
  }

  get doesAnything(): boolean {
    return abilities.changesAnything(this.#outcome);
  }

  /** Whether it removes or replaces a condition that its recipient has. */
  ends({ id, spec }: Condition): boolean {
    return (this.#ends[id] ??= abilities.conditionsEnded([spec], this.#outcome).length > 0);
  }
}

/** What one recipient gets if the attack hits, and otherwise. A move that is no attack always hits. */
export interface Share {
  hit: Part | null;
  miss: Part | null;
}

export function partOf(share: Share | null, hit: boolean): Part | null {
  return share && (hit ? share.hit : share.miss);
}

/** What all the moves of one ability have in common. */
interface ReadAbility {
  known: Known;
  /** Its place among its fighter's abilities. */
  slot: number;
  rolls: EffectDice[];
  conditions: (Condition | undefined)[];
}

export type Relief = Record<"heals" | "restores" | "removes", boolean>;

export interface Move extends ReadAbility {
  aim: Aim;
  /** Its ability's, copied so that every move has one shape. */
  cost: number;
  threshold: number;
  strike: Strike | null;
  hits: number;
  weapon: Roll | null;
  /** Whether it has uses, a cooldown or a recharge. */
  isLimited: boolean;
  /** The places of the effect that an attack decides and of the ability's own roll, or -1. */
  leading: number;
  ownRoll: number;
  reductions: number[];
  meanReduction: number;
  /** How many of one side it reaches at most. */
  catches: number;
  /** Whether an enemy gets to answer it. */
  isDefended: boolean;
  /** What it gives that is worth nothing until someone needs it. Null if there is no such thing. */
  relief: Relief | null;
  onEnemy: Share | null;
  onAlly: Share | null;
  /** What the user gets as one of its recipients, and what they get whoever is chosen. */
  onUser: Share | null;
  own: Part | null;
  ownOnHit: Part | null;
}

/** It stands for the damage that the game's rule will give an attack. */
const STRIKE: Sum = { total: 0, addends: [] };

function readAbility(known: Known, slot: number, readCondition: ReadCondition): ReadAbility {
  const { ability } = known;
  const ones = ability.effects.map((effect) => ({ ...effect, amount: 1 }));
  const own = abilities.ownRollEffect(ability.effects);
  const meanOwnRoll = own ? mean(abilities.formulaOf(own)) : 0;
  return {
    known,
    slot,
    rolls: abilities.multiplied(ability, ones, 2).map((effect) => ({
      roll: "formula" in effect ? formulaRoll(abilities.formulaOf(effect)) : null,
      canBeNegative: abilities.canBeNegative(effect),
      grows: (effect.sum?.total ?? effect.amount) > 1,
    })),
    conditions: ability.effects.map((effect) =>
      effect.type === "condition" ? readCondition(abilities.conditionGiven(ability, effect), meanOwnRoll) : undefined,
    ),
  };
}

/** An area is placed to catch those it is meant for, and catches both sides only if each effect names its side. */
function chosenBy({ area, effects }: abilities.Ability, aim: Aim): string[] {
  if (aim === "self") return ["user"];
  if (aim === "ally") return area ? ["ally", "user"] : ["ally"];
  const namesSides = effects.every((effect) => effect.to !== "targets" || !abilities.hasRecipients(effect));
  return aim === "enemy" && area && namesSides ? ["enemy", "ally", "user"] : ["enemy"];
}

function moveOf(read: ReadAbility, aim: Aim, { abilityRules: rules, house }: GameRules): Move {
  const { known, slot, rolls, conditions } = read;
  const { ability, strike = null } = known;
  const effects = ability.effects.map((effect, place) => ({ ...effect, amount: place }));
  const partOf = (some: abilities.PlayedEffect[], endsStance = false): Part | null => {
    const part = new Part(some, read, endsStance);
    return part.doesAnything ? part : null;
  };
  const aimed = { user: "user", chosen: chosenBy(ability, aim), isAlly: (who: string) => who === "ally" };
  const shares = abilities.shareOut(ability, effects, aimed, rules);
  const shareOf = (who: string): Share | null => {
    const theirs = shares.effects.get(who) ?? [];
    const damage = shares.defenders.has(who) ? STRIKE : undefined;
    const hit = partOf(abilities.effectsAfter(ability, theirs, { hit: true, damage }));
    return hit && { hit, miss: partOf(abilities.effectsAfter(ability, theirs, { hit: false })) };
  };
  const own = effects.filter((effect) => abilities.isUsersOwn(ability, effect, rules, aim === "answer"));
  const ownPart = (needsHit: boolean): Part | null =>
    partOf(
      own.filter((effect) => abilities.needsHit(ability, effect) === needsHit),
      !needsHit && ability.activation === "stance",
    );
  const has = (type: abilities.EffectType): boolean => effects.some((effect) => effect.type === type);
  const relief = { heals: has("healing"), restores: has("energia"), removes: has("remove") };
  const radius = aim === "answer" ? null : abilities.squaresOf(ability.area, house);
  return {
    known,
    slot,
    rolls,
    conditions,
    aim,
    cost: ability.cost,
    threshold: ability.threshold,
    strike,
    hits: abilities.attackDamage(ability)?.hits ?? 1,
    weapon: strike && strike.weaponDice !== "0" ? formulaRoll(strike.weaponDice) : null,
    isLimited: ability.uses + ability.cooldown + ability.recharge > 0,
    leading: abilities.leadingEffect(ability.attack, effects)?.amount ?? -1,
    ownRoll: abilities.ownRollEffect(effects)?.amount ?? -1,
    reductions: effects.flatMap(({ type, amount }) => (type === "reduction" ? amount : [])),
    meanReduction: mean(abilities.reductionOf(ability)),
    catches: 1 + (radius ?? 0),
    isDefended: shares.defenders.has("enemy"),
    relief: relief.heals || relief.restores || relief.removes ? relief : null,
    onEnemy: shareOf("enemy"),
    onAlly: shareOf("ally"),
    onUser: aim === "answer" ? null : shareOf("user"),
    own: ownPart(false),
    ownOnHit: ownPart(true),
  };
}

function aimsOf({ ability, strike }: Known): Aim[] {
  if (ability.activation === "passive") return [];
  if (ability.activation === "reaction") return ["answer"];
  if (ability.attack) return strike?.canClash ? ["enemy", "answer"] : ["enemy"];
  if (!abilities.reachesOthers(ability)) return ["self"];
  return ability.area ? ["ally", "enemy"] : ["self", "ally", "enemy"];
}

/** One move for each way in which an ability can be aimed. */
export function movesOf(known: Known, slot: number, game: GameRules, readCondition: ReadCondition): Move[] {
  const aims = aimsOf(known);
  if (aims.length === 0) return [];
  const read = readAbility(known, slot, readCondition);
  return aims.map((aim) => moveOf(read, aim, game));
}
