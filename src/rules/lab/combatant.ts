import { isInPlay, NOTHING_SPENT } from "../abilities/availability.ts";
import type { Usage } from "../abilities/ability.ts";
import { integer } from "../common/check.ts";
import { canPay } from "../lua/techniques.ts";
import { addEnergia, skipDeathWindow } from "../lua/vitals-in-place.ts";
import type { FullVitals } from "../lua/vitals.ts";
import { type Condition, type ConditionModifier, type Held, rollAmount } from "./conditions.ts";
import type { Kit, Stats } from "./kit.ts";
import { type Limit, limitOf, USED } from "./limits.ts";
import type { Move } from "./moves.ts";
import type { Dice } from "./dice.ts";
import type { Fighter, StartingState } from "./setup.ts";
import { Use } from "./use.ts";

export class Side {
  readonly members: Combatant[] = [];
  standing = 0;
  enemies: Side = this;
}

function takeOut(list: Held[], held: Held): boolean {
  const place = list.indexOf(held);
  if (place < 0) return false;
  for (let next = place + 1; next < list.length; next++) list[next - 1] = list[next] ?? held;
  list.pop();
  return true;
}

/** A fighter's state in a fight. After any change to their Vida or conditions, call `settle`. */
export class Combatant {
  readonly name: string;
  readonly id: string | undefined;
  readonly use = new Use(this);
  /** The targets of a move that reaches only them. */
  readonly alone: readonly Combatant[] = [this];
  readonly vitals: FullVitals = { vida: 0, maxVida: 0, energia: 0, maxEnergia: 0, dyingTurns: 0, dead: false };
  stats: Stats;
  damageDealt = 0;
  damageTaken = 0;
  defesaTotal = 0;
  /** How many conditions forbid each. */
  cannotAct = 0;
  cannotReact = 0;
  readonly conditions: Held[] = [];
  /** The conditions of the passives that are in play. */
  readonly passives: Held[] = [];
  /** The Condições Ativas that they pay for, on anyone. */
  readonly paying: Held[] = [];
  /** By the ability's slot. */
  readonly limits: Limit[];
  falls = 0;
  /** The round in which their turn last started. */
  round = 0;
  /** The same fighter, who always stays rested. */
  twin: Combatant = this;
  readonly #start: StartingState;
  readonly #startingLimits: Limit[];
  readonly #hasThresholds: boolean;
  readonly #dice: Dice;
  #stands = false;
  /** The maximums, before they stop at 0. */
  #vida = 0;
  #energia = 0;

  constructor(
    { name, id, now = {} }: Fighter,
    readonly kit: Kit,
    readonly side: Side,
    dice: Dice,
  ) {
    for (const field of ["vida", "energia", "dyingTurns"] as const) integer(now[field] ?? 0, `${name}: ${field}`, 0);
    this.name = name;
    this.id = id;
    this.stats = kit.plain;
    const spent = new Map(Object.entries(now.spent ?? {}));
    this.#startingLimits = kit.profile.abilities.map(({ id: key, ability }) =>
      limitOf(ability, spent.get(key ?? ability.name) ?? NOTHING_SPENT),
    );
    this.limits = [...this.#startingLimits];
    this.#start = now;
    this.#hasThresholds = kit.passives.some(({ ability }) => ability.threshold > 0);
    this.#dice = dice;
    side.standing = side.members.push(this);
    this.rest();
  }

  get vida(): number {
    return this.vitals.vida;
  }

  /** What an enemy's move meets. */
  get exposed(): Stats {
    return this.cannotReact > 0 ? this.kit.helpless : this.stats;
  }

  /** Makes them whole, with no conditions. */
  rest(): void {
    const { kit, vitals } = this;
    vitals.vida = vitals.maxVida = this.#vida = kit.profile.vida;
    vitals.energia = vitals.maxEnergia = this.#energia = kit.profile.energia;
    vitals.dead = false;
    this.stats = kit.plain;
    this.damageDealt = kit.damageDealt;
    this.damageTaken = kit.damageTaken;
    this.defesaTotal = kit.defesaTotal;
    this.cannotAct = this.cannotReact = this.falls = this.round = 0;
    while (this.conditions.pop() ?? this.passives.pop() ?? this.paying.pop());
    this.#stands = true;
    this.#followPassives();
  }

  /** Takes away what they have lost and spent when the fight starts. Their conditions must be on them already. */
  takeStartingLosses(): void {
    const { vitals } = this;
    const { vida = vitals.vida, energia = vitals.energia, dyingTurns = 0, dead = false } = this.#start;
    vitals.vida = dead ? 0 : Math.min(vida, vitals.maxVida);
    vitals.energia = Math.min(energia, vitals.maxEnergia);
    vitals.dyingTurns = dyingTurns;
    vitals.dead = dead;
    let slot = 0;
    for (const limit of this.#startingLimits) this.limits[slot++] = limit;
    this.settle();
  }

  canUse(move: Move): boolean {
    if (!canPay(move, this.vitals) || (move.isLimited && !this.limits[move.slot]?.state.isReady)) return false;
    return move.threshold === 0 || this.#isInPlay(move);
  }

  pay(move: Move): void {
    if (move.cost > 0) addEnergia(this.vitals, -move.cost);
    const limit = move.isLimited && this.limits[move.slot];
    if (limit) this.limits[move.slot] = limit.after(USED);
  }

  /** R24: a Condição Ativa whose payer is down ends at once, so it is never put on. */
  gain(condition: Condition, ownRoll: number, giver: Combatant | null): void {
    const payer = condition.upkeep && giver;
    const held = this.#hold(condition, ownRoll, payer);
    if (payer?.vida === 0) return;
    this.conditions.push(held);
    payer?.paying.push(held);
    this.#apply(held, 1);
  }

  lose(held: Held): void {
    if (!takeOut(this.conditions, held)) return;
    if (held.payer) takeOut(held.payer.paying, held);
    this.#apply(held, -1);
  }

  /** Follows a change of Vida: passives that wait for a threshold, a fall, or a rise from one. */
  settle(): void {
    if (this.#hasThresholds) this.#followPassives();
    if (this.vida > 0 !== this.#stands) this.#fallOrRise();
  }

  #fallOrRise(): void {
    this.#stands = !this.#stands;
    this.side.standing += this.#stands ? 1 : -1;
    if (this.#stands) return;
    this.falls++;
    skipDeathWindow(this.vitals, this.kit.profile);
    for (let held; (held = this.paying.pop());) {
      held.bearer.lose(held);
      held.bearer.settle();
    }
  }

  #isInPlay(usage: Pick<Usage, "threshold">): boolean {
    return isInPlay(usage, { value: this.vitals.vida, max: this.vitals.maxVida });
  }

  #followPassives(): void {
    for (const { ability, condition } of this.kit.passives) {
      const held = this.passives.find((one) => one.condition === condition);
      if (this.#isInPlay(ability) === (held !== undefined)) continue;
      const changed = held ?? this.#hold(condition, 0, null);
      if (!takeOut(this.passives, changed)) this.passives.push(changed);
      this.#apply(changed, held ? -1 : 1);
    }
  }

  #hold(condition: Condition, ownRoll: number, payer: Combatant | null): Held {
    const values = condition.fixedValues ?? this.#rollValues(condition, ownRoll);
    return { condition, bearer: this, payer, values, ownRoll, duration: condition.duration };
  }

  #rollValues({ modifiers }: Condition, ownRoll: number): number[] {
    return modifiers.map(({ amount }) => rollAmount(amount, ownRoll, this.#dice));
  }

  #apply({ condition, values }: Held, sign: 1 | -1): void {
    let place = 0;
    for (const modifier of condition.modifiers) this.#modify(modifier, (sign * (values[place++] ?? 0)) | 0);
    if (condition.stopsActing) this.cannotAct += sign;
    if (condition.stopsReacting) this.cannotReact += sign;
  }

  /** A resource that is full stays full when its maximum changes. */
  #modify(modifier: ConditionModifier, value: number): void {
    const { vitals } = this;
    const { target } = modifier;
    if (target === "damageDealt") this.damageDealt += value;
    else if (target === "damageTaken") this.damageTaken += value;
    else if (target === "defesaTotal") this.defesaTotal += value;
    else if (target === "maxVida") {
      const max = Math.max(0, (this.#vida += value));
      vitals.vida = vitals.vida === vitals.maxVida && !vitals.dead ? max : Math.min(vitals.vida, max);
      vitals.maxVida = max;
    } else if (target === "maxEnergia") {
      const max = Math.max(0, (this.#energia += value));
      vitals.energia = vitals.energia === vitals.maxEnergia ? max : Math.min(vitals.energia, max);
      vitals.maxEnergia = max;
    } else this.stats = this.stats.plus(modifier, value);
  }
}
