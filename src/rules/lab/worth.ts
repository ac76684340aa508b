/** How much good or harm an effect does, counted in Vida. These are estimates for choosing a move, not rules. */
import { clamp, sum } from "../common/numbers.ts";
import { expectedRolls } from "../durations/counters.ts";
import type { FullVitals } from "../lua/vitals.ts";
import type { Combatant, Side } from "./combatant.ts";
import { type Condition, meanAmount } from "./conditions.ts";
import type { Kit, Stats } from "./kit.ts";
import type { Part } from "./moves.ts";
import type { Plans } from "./plans.ts";

/** What a point of Energia is worth. */
const ENERGIA = 0.3;
/** L27: raising someone who would die comes before anything else. */
const A_LIFE = 1e6;
/** A condition is counted for the rounds that the fight is likely to last, within these. */
const ROUNDS_AHEAD = { least: 1, most: 5 };

interface Guarded {
  defesaTotal: number;
  damageTaken: number;
}

/** The mean damage that gets past a guard. It stays above 0, since a good roll may pass where the mean does not. */
export function damagePast(damage: number, { defesaTotal, damageTaken }: Guarded): number {
  return Math.max(damage - defesaTotal + damageTaken, damage / 100);
}

/** Damage far beyond what is sure to fell someone is wasted. */
export function usefulDamage(damage: number, { vida }: Combatant): number {
  return Math.min(damage, 2 * vida);
}

/** Nobody heals someone who has more than half of their Vida. */
export function isHurt({ vida, maxVida }: FullVitals): boolean {
  return 2 * vida <= maxVida;
}

/** A fighter's numbers as some condition would leave them. */
interface Shape extends Guarded {
  stats: Stats;
  damageDealt: number;
}

function plainShape({ plain: stats, damageDealt, damageTaken, defesaTotal }: Kit): Shape {
  return { stats, damageDealt, damageTaken, defesaTotal };
}

const average = (values: number[]): number => sum(values) / values.length;

export class Worth {
  readonly #plans: Plans;
  readonly #heals: boolean;
  readonly #roundsAhead: number;
  /** What each kit's best attack does on average. */
  readonly #offence = new Map<Kit, number>();

  constructor(party: Side, plans: Plans, heals: boolean) {
    this.#plans = plans;
    this.#heals = heals;
    const rounds = [party, party.enemies].map(({ members, enemies }) => {
      for (const { kit } of members)
        if (!this.#offence.has(kit)) this.#offence.set(kit, this.#dealt(plainShape(kit), enemies));
      const damage = sum(members.map(({ kit }) => kit.profile.turns * (this.#offence.get(kit) ?? 0)));
      return sum(enemies.members.map(({ kit }) => kit.profile.vida)) / damage;
    });
    this.#roundsAhead = clamp(Math.min(...rounds) - 1, ROUNDS_AHEAD.least, ROUNDS_AHEAD.most);
  }

  /** What a part is worth to whoever gets it, without the attack's own damage. It is negative for harm. */
  of(part: Part | null, recipient: Combatant): number {
    return part === null || part.onlyStrikes ? 0 : this.#ofEffects(part, recipient);
  }

  ofCondition(condition: Condition, bearer: Combatant): number {
    return (bearer.kit.worths[condition.id] ??= this.#estimate(condition, bearer));
  }

  #ofEffects(part: Part, recipient: Combatant): number {
    const { damage, healing, energia } = part.means;
    const { vitals } = recipient;
    let worth = healing > 0 && this.#heals ? this.#ofHealing(healing, recipient) : 0;
    if (vitals.vida === 0) return worth;
    if (damage > 0) worth -= usefulDamage(damage, recipient);
    if (energia !== 0) worth += ENERGIA * clamp(energia, -vitals.energia, vitals.maxEnergia - vitals.energia);
    if (!part.changesConditions) return worth;
    for (const condition of part.conditions) worth += this.ofCondition(condition, recipient);
    for (const { condition } of recipient.conditions) {
      if (part.ends(condition)) worth -= this.ofCondition(condition, recipient);
    }
    return worth;
  }

  #ofHealing(healing: number, { vitals, kit }: Combatant): number {
    if (vitals.dead || !isHurt(vitals)) return 0;
    const healed = Math.min(healing, vitals.maxVida - vitals.vida);
    if (vitals.vida > 0) return healed;
    return healed + (this.#plans.game.hasDeathWindow ? A_LIFE : (this.#offence.get(kit) ?? 0));
  }

  /** The mean damage of one fighter's best move on another. */
  #best(user: Shape, target: Shape): number {
    const { plans } = this.#plans.between(user.stats, target.stats);
    const damages = plans.map(({ move, defence }) => {
      const part = move.onEnemy?.hit;
      const struck = part?.strikes ? damagePast(defence.damage + user.damageDealt, target) : 0;
      return defence.chance * (struck + (part?.means.damage ?? 0));
    });
    return Math.max(0, ...damages);
  }

  #dealt(shape: Shape, enemies: Side): number {
    return average(enemies.members.map(({ kit }) => this.#best(shape, plainShape(kit))));
  }

  /** What is dealt less what is taken in a round. Everyone expects at least one attack. */
  #balance(shape: Shape, { members, enemies }: Side, condition?: Condition): number {
    const exposed = condition?.stopsReacting ? { ...shape, stats: shape.stats.kit.helpless } : shape;
    const attacks = Math.max(1, sum(enemies.members.map(({ kit }) => kit.profile.turns)) / members.length);
    const taken = average(enemies.members.map(({ kit }) => this.#best(plainShape(kit), exposed)));
    return (condition?.stopsActing ? 0 : shape.stats.kit.profile.turns * this.#dealt(shape, enemies)) - attacks * taken;
  }

  /** Tries the condition's mean values on its bearer, and counts the difference for as long as it should last. */
  #estimate(condition: Condition, { kit, side }: Combatant): number {
    const { modifiers, perTurn, upkeep, duration, meanOwnRoll } = condition;
    const shape = plainShape(kit);
    let once = 0;
    for (const modifier of modifiers) {
      const [{ target }, value] = [modifier, meanAmount(modifier.amount, meanOwnRoll)];
      if (target === "damageDealt" || target === "damageTaken" || target === "defesaTotal") shape[target] += value;
      else if (target === "maxVida" || target === "maxEnergia")
        once += (value / 2) * (target === "maxVida" ? 1 : ENERGIA);
      else shape.stats = shape.stats.plus(modifier, Math.round(value));
    }
    const changes = [
      ...perTurn.map(({ resource, amount }) => ({ resource, amount: meanAmount(amount, meanOwnRoll) })),
      ...(upkeep ? [{ resource: upkeep.resource, amount: -upkeep.amount }] : []),
    ];
    const eachRound =
      this.#balance(shape, side, condition) -
      this.#balance(plainShape(kit), side) +
      sum(changes.map(({ resource, amount }) => amount * (resource === "vida" ? 1 : ENERGIA)));
    const { type, die, size } = duration.state;
    // It ends as its last turn starts, so that turn does not count.
    const lasts = type === "clock" ? size - 1 : type === "counter" ? expectedRolls(die) - 1 : Infinity;
    return once + eachRound * Math.min(lasts, this.#roundsAhead);
  }
}
