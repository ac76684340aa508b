/** What never changes about a fighter. Copies of one creature share a kit, and so all that is worked out for it. */
import { type Ability, passiveConditions, passiveModifiers } from "../abilities/index.ts";
import { integer, whole } from "../common/check.ts";
import { DEFAULT_DURATION } from "../durations/conditions.ts";
import { type Modifier, modifierTotal } from "../durations/modifiers.ts";
import type { Condition, ConditionModifier, ReadCondition } from "./conditions.ts";
import type { GameRules, Profile } from "./game.ts";
import { NO_VIDA } from "./limits.ts";
import { type Move, movesOf } from "./moves.ts";
import type { Matchup } from "./plans.ts";
import type { Fighter } from "./setup.ts";

/**
 * A kit under one set of modifiers to tests. There is one object for each set, which leads to the others as conditions
 * come and go, so the rules work out each roll only the first time that it comes up.
 */
export class Stats<F extends Fighter = Fighter> {
  /** By the number of the target's stats. Stats get a number, from 1, when they are first a target. */
  readonly matchups: Matchup[] = [];
  number = 0;
  readonly #made = new Map<string | number, unknown>();
  /** Where each modifier last led, by its id. A value that is not rolled always leads to the same stats. */
  readonly #steps: { value: number; to: Stats<F> }[] = [];

  constructor(
    readonly kit: Kit<F>,
    /** Those of conditions and passives, with one entry for each target and key. */
    readonly modifiers: readonly Modifier[],
    /** Whether they stand for a target who cannot react, whose modifiers then do not matter. */
    readonly isHelpless = false,
  ) {}

  plus(modifier: ConditionModifier, value: number): Stats<F> {
    const place = 2 * modifier.id + (value < 0 ? 1 : 0);
    const step = this.#steps[place];
    return step?.value === value ? step.to : (this.#steps[place] = { value, to: this.#adding(modifier, value) }).to;
  }

  /** What `make` gives, made only the first time that it is asked for. A key must always stand for the same type. */
  once<Value>(key: string | number, make: () => Value): Value {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as Value;
  }

  #adding({ target, key }: ConditionModifier, value: number): Stats<F> {
    return this.once(`${target} ${key} ${value}`, () => {
      const same = this.modifiers.find((one) => one.target === target && one.key === key);
      const others = this.modifiers.filter((one) => one !== same);
      const total = (same?.value ?? 0) + value;
      return this.kit.statsWith(total === 0 ? others : [...others, { target, key, value: total }]);
    });
  }
}

function passivesOf(ability: Ability, read: ReadCondition): Kit["passives"] {
  const modifiers = passiveModifiers(ability, NO_VIDA).map(({ target, key, value }) => ({
    target,
    key,
    formula: String(value),
  }));
  return passiveConditions(ability, NO_VIDA).map((spec, place) => ({
    ability,
    condition: read({ ...spec, duration: DEFAULT_DURATION, modifiers: place === 0 ? modifiers : [] }),
  }));
}

export class Kit<F extends Fighter = Fighter> {
  readonly profile: Profile<F>;
  readonly damageDealt: number;
  readonly damageTaken: number;
  readonly defesaTotal: number;
  /** The cheapest come first. The tactics drop those that can never do any good. */
  actions: Move[];
  readonly answers: Move[];
  readonly passives: { ability: Ability; condition: Condition }[];
  /** The slots of the abilities that have a cooldown or a recharge. */
  readonly waiting: number[];
  /** What each condition is worth to this fighter, by its id. The tactics fill it in. */
  readonly worths: number[] = [];
  plain: Stats<F>;
  helpless: Stats<F> = new Stats(this, [], true);
  readonly #stats = new Map<string, Stats<F>>();

  constructor(fighter: F, game: GameRules<F>, readCondition: ReadCondition) {
    const { name, modifiers = [] } = fighter;
    const { vida, energia, defesaTotal, abilities } = (this.profile = game.profileOf(fighter));
    integer(vida, `${name}: Vida`, 1);
    integer(energia, `${name}: Energia`, 0);
    for (const { ability } of abilities) integer(ability.cost, `${ability.name}: cost`, 0);
    this.defesaTotal = whole(defesaTotal, `${name}: defesaTotal`);
    this.damageDealt = modifierTotal(modifiers, "damageDealt");
    this.damageTaken = modifierTotal(modifiers, "damageTaken");
    const moves = abilities
      .flatMap((known, slot) => movesOf(known, slot, game, readCondition))
      .sort((a, b) => Number(a.isLimited) - Number(b.isLimited) || a.cost - b.cost);
    this.actions = moves.filter(({ aim }) => aim !== "answer");
    this.answers = moves.filter(({ aim }) => aim === "answer");
    this.passives = abilities.flatMap(({ ability }) => passivesOf(ability, readCondition));
    this.waiting = abilities.flatMap(({ ability }, slot) => (ability.cooldown + ability.recharge > 0 ? slot : []));
    this.plain = this.statsWith([]);
  }

  statsWith(modifiers: readonly Modifier[]): Stats<F> {
    const key = modifiers
      .map((one) => `${one.target} ${one.key} ${one.value}`)
      .sort()
      .join();
    let stats = this.#stats.get(key);
    if (!stats) this.#stats.set(key, (stats = new Stats(this, modifiers)));
    return stats;
  }

  /** Drops every roll and plan that has been worked out. */
  forget(): void {
    this.#stats.clear();
    this.helpless = new Stats(this, [], true);
    this.plain = this.statsWith([]);
  }
}
