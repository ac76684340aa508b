/** What never changes about a fighter. Copies of one creature share a kit, and so all that is worked out for it. */
import { type Ability, passiveConditions, passiveModifiers } from "../abilities/index.ts";
import { integer, whole } from "../common/check.ts";
import { DEFAULT_DURATION } from "../durations/conditions.ts";
import { type Modifier, modifierTotal } from "../durations/modifiers.ts";
import type { Condition, ConditionModifier, ReadCondition } from "./conditions.ts";
import type { GameRules, Plan, Profile, Test } from "./game.ts";
import { type Move, movesOf } from "./moves.ts";
import type { Fighter } from "./setup.ts";

/** The Vida at which every threshold is met. */
export const NO_VIDA = { value: 0, max: 1 } as const;

/**
 * A kit under one set of modifiers to tests. There is one object for each set, which leads to the others as conditions
 * come and go, so the rules work out each roll only the first time that it comes up.
 */
export class Stats<F extends Fighter = Fighter> {
  /** The plan for each of the kit's actions, by the target's stats. */
  readonly plans = new Map<Stats, Plan[]>();
  readonly #tests = new Map<string, Test>();
  readonly #next = new Map<ConditionModifier, Map<number, Stats<F>>>();

  constructor(
    readonly kit: Kit<F>,
    /** Those of conditions and passives, with one entry for each target and key. */
    readonly modifiers: readonly Modifier[],
  ) {}

  plus(modifier: ConditionModifier, value: number): Stats<F> {
    let byValue = this.#next.get(modifier);
    if (!byValue) this.#next.set(modifier, (byValue = new Map()));
    let next = byValue.get(value);
    if (!next) byValue.set(value, (next = this.#adding(modifier, value)));
    return next;
  }

  /** The test of this name, which is prepared only once. A name must always be given the same kind of test. */
  test<Kind extends Test>(name: string, prepare: () => Kind): Kind {
    if (!this.#tests.has(name)) this.#tests.set(name, prepare());
    return this.#tests.get(name) as Kind;
  }

  #adding({ target, key }: ConditionModifier, value: number): Stats<F> {
    const same = this.modifiers.find((one) => one.target === target && one.key === key);
    const others = this.modifiers.filter((one) => one !== same);
    const total = (same?.value ?? 0) + value;
    return this.kit.statsWith(total === 0 ? others : [...others, { target, key, value: total }]);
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
  /** What each condition is worth to this fighter, by its id. The tactics fill it in. */
  readonly worths: number[] = [];
  plain: Stats<F>;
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
    this.plain = this.statsWith([]);
  }
}
