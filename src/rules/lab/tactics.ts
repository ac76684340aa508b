/** What simulated fighters choose: whom to attack, which move to use, and how to answer an attack. */
import type { Combatant, Side } from "./combatant.ts";
import type { Answer, Plan } from "./game.ts";
import type { Move, Part, Relief, Share } from "./moves.ts";
import type { Matchup, Plans } from "./plans.ts";
import type { Dice } from "./dice.ts";
import type { Tactics } from "./setup.ts";
import { damagePast, isHurt, usefulDamage, Worth } from "./worth.ts";

/** A turn's choice. */
export interface Choice {
  plan: Plan | null;
  /** The enemy that it is aimed at and the ally. An area also catches others. */
  enemy: Combatant | null;
  ally: Combatant | null;
}

/** Whether anyone on a side has lost half of the Vida or Energia that it gives, or has a condition that it may remove. */
function isNeeded({ heals, restores, removes }: Relief, { members }: Side): boolean {
  for (const { vitals, conditions } of members) {
    if (vitals.dead) continue;
    if ((heals && isHurt(vitals)) || (removes && conditions.length > 0)) return true;
    if (restores && 2 * vitals.energia <= vitals.maxEnergia) return true;
  }
  return false;
}

export class Tactician {
  readonly #choice: Choice = { plan: null, enemy: null, ally: null };
  readonly #plans: Plans;
  readonly #worth: Worth;
  readonly #atRandom: boolean;
  readonly #dice: Dice;
  #neediest: Combatant | null = null;

  constructor(party: Side, plans: Plans, { target, rescue }: Tactics, dice: Dice) {
    this.#plans = plans;
    this.#worth = new Worth(party, plans, rescue || !plans.game.hasDeathWindow);
    this.#atRandom = target === "random";
    this.#dice = dice;
    const everyone = [...party.members, ...party.enemies.members];
    const useful = new Map(everyone.map((one) => [one.kit, one.kit.actions.filter((move) => this.#serves(move, one))]));
    for (const [kit, actions] of useful) kit.actions = actions;
    plans.forget();
  }

  /**
   * The move that is worth most now, if any is worth anything. Moves are weighed from the usually best down, until the
   * rest are usually worth less than one that was found. The same object is returned each time.
   */
  choose(user: Combatant): Choice {
    const choice = this.#choice;
    const enemy = (choice.enemy = this.#pickEnemy(user.side.enemies));
    const target = enemy ?? user;
    const matchup = this.#plans.between(user.stats, target.exposed);
    let most = 0;
    choice.plan = choice.ally = null;
    for (const plan of matchup.ranked ?? this.#rank(matchup, user, target)) {
      const { move } = plan;
      if (plan.worth <= most) {
        if (!move.relief) break;
        if (!move.onEnemy && !isNeeded(move.relief, user.side)) continue;
      }
      if (!user.canUse(move)) continue;
      const worth = this.#worthOf(plan, user, enemy);
      // Of two that are sure to fell the enemy, the weaker is enough.
      if (worth < most || worth <= 0) continue;
      most = worth;
      choice.plan = plan;
      choice.ally = move.onAlly && this.#neediest;
    }
    return choice;
  }

  /** There is no map, so an area catches whom it is aimed at and the next of that side: standing enemies, or live allies. */
  caught(user: Combatant, { catches }: Move, first: Combatant): readonly Combatant[] {
    if (catches === 1) return first.alone;
    const caught = [first];
    for (const other of first.side.members) {
      const isOut = other.side === user.side ? other === user || other.vitals.dead : other.vida === 0;
      if (caught.length < catches && other !== first && !isOut) caught.push(other);
    }
    return caught;
  }

  /** The best answer that the target can use. It is chosen without seeing the attack's dice. */
  answer(plan: Plan, attacker: Combatant, target: Combatant): Answer {
    for (const option of plan.answers ?? this.#rankAnswers(plan, attacker.twin, target.twin)) {
      if (option.move && target.canUse(option.move)) return option;
    }
    return plan.defence;
  }

  /** Moves that bring relief come first, since their worth to the rested says nothing of them. */
  #rank(matchup: Matchup, user: Combatant, target: Combatant): Plan[] {
    for (const plan of matchup.plans) plan.worth = this.#worthOf(plan, user.twin, target === user ? null : target.twin);
    const isFirst = ({ move }: Plan): number => Number(move.relief !== null);
    return (matchup.ranked = matchup.plans.toReversed().sort((a, b) => isFirst(b) - isFirst(a) || b.worth - a.worth));
  }

  /** By the expected loss: what the attack does, less what the answer gains. */
  #rankAnswers(plan: Plan, attacker: Combatant, target: Combatant): Answer[] {
    const part = plan.move.onEnemy?.hit ?? null;
    const lossOf = (option: Answer): number => {
      const { move, chance, damage } = option;
      const struck = part?.strikes ? damagePast(damage + attacker.damageDealt, target) - (move?.meanReduction ?? 0) : 0;
      const gain = move ? this.#gainOf(move, option, target, attacker) : 0;
      return chance * (Math.max(0, struck) - this.#worth.of(part, target)) - gain;
    };
    const defending = lossOf(plan.defence);
    return (plan.answers = (plan.target.isHelpless ? [] : this.#plans.game.answers(plan))
      .map((option) => ({ option, loss: lossOf(option) }))
      .filter(({ loss }) => loss < defending)
      .sort((a, b) => a.loss - b.loss)
      .map(({ option }) => option));
  }

  #pickEnemy({ members }: Side): Combatant | null {
    let target: Combatant | null = null;
    let standing = 0;
    let least = 0;
    for (const enemy of members) {
      const { vida } = enemy.vitals;
      if (vida === 0) continue;
      if (++standing > 1 && (this.#atRandom ? this.#dice.die(standing) > 1 : vida >= least)) continue;
      target = enemy;
      least = vida;
    }
    return target;
  }

  /** What an answer does for its user and to the attacker. */
  #gainOf(move: Move, { winChance, dealt }: Answer, user: Combatant, attacker: Combatant): number {
    const chance = move.strike ? winChance : 1;
    const own = move.own || move.ownOnHit ? this.#ownWorth(move, chance, user) : 0;
    return move.onEnemy ? own + this.#harmOf(move.onEnemy, chance, dealt, user, attacker) : own;
  }

  #worthOf({ move, defence }: Plan, user: Combatant, enemy: Combatant | null): number {
    const { onEnemy } = move;
    const { chance, damage } = defence;
    let worth = 0;
    if (onEnemy) {
      if (!enemy) return 0;
      worth = this.#harmOf(onEnemy, chance, damage, user, enemy) * Math.min(move.catches, enemy.side.standing);
    }
    if (move.onAlly) worth += this.#helpOf(move, move.onAlly, chance, user);
    if (move.onUser) worth += this.#shareWorth(move.onUser, move, chance, user);
    if (move.own || move.ownOnHit) worth += this.#ownWorth(move, chance, user);
    // Once the fight is over, only the fallen are worth a turn.
    return enemy || (move.onAlly && this.#neediest?.vida === 0) ? worth : 0;
  }

  #harmOf({ hit, miss }: Share, chance: number, damage: number, user: Combatant, enemy: Combatant): number {
    let harm = hit?.strikes ? usefulDamage(damagePast(damage + user.damageDealt, enemy), enemy) : 0;
    if (!hit || hit.onlyStrikes) return chance * harm;
    if (hit.drain > 0) harm += Math.min((harm * hit.drain) / 100, user.vitals.maxVida - user.vida);
    return chance * (harm - this.#worth.of(hit, enemy)) - (1 - chance) * this.#worth.of(miss, enemy);
  }

  /** A Teste Simples that fails does nothing, while an attack that misses may still do something. */
  #shareWorth({ hit, miss }: Share, { isDefended }: Move, chance: number, recipient: Combatant): number {
    const otherwise = isDefended ? (1 - chance) * this.#worth.of(miss, recipient) : 0;
    return chance * this.#worth.of(hit, recipient) + otherwise;
  }

  /** What the ally who gains most would gain, and the others in an area. That ally is left in `#neediest`. */
  #helpOf(move: Move, share: Share, chance: number, user: Combatant): number {
    const { members } = user.side;
    let most = -Infinity;
    let all = 0;
    this.#neediest = null;
    for (const ally of members) {
      if (ally === user || ally.vitals.dead) continue;
      const worth = this.#shareWorth(share, move, chance, ally);
      all += worth;
      if (worth <= most) continue;
      most = worth;
      this.#neediest = ally;
    }
    if (!this.#neediest) return move.catches > 1 ? 0 : -Infinity;
    return most + (all - most) * Math.min(1, (move.catches - 1) / Math.max(1, members.length - 2));
  }

  /** Nobody uses a move that is likely to fell them. */
  #ownWorth({ own, ownOnHit }: Move, chance: number, user: Combatant): number {
    if ((own?.means.damage ?? 0) + (ownOnHit?.means.damage ?? 0) >= user.vida) return -Infinity;
    return this.#worth.of(own, user) + chance * this.#worth.of(ownOnHit, user);
  }

  /** Whether a move could ever do its user's side any good, aimed as it is. */
  #serves(move: Move, user: Combatant): boolean {
    const does = (part: Part | null | undefined, sign: 1 | -1, recipients: readonly Combatant[]): boolean => {
      if (!part) return false;
      const { damage, healing, energia } = part.means;
      const changes = sign > 0 ? healing > 0 || part.removes : part.strikes || damage > 0 || (part.removes && !healing);
      const counts = (one: Combatant): boolean =>
        part.conditions.some((condition) => sign * this.#worth.ofCondition(condition, one) > 0);
      return changes || (this.#plans.game.hasEnergia && sign * energia > 0) || recipients.some(counts);
    };
    const { members, enemies } = user.side;
    if (move.aim === "enemy" && does(move.onEnemy?.hit, -1, enemies.members)) return true;
    if (move.aim === "enemy" && !move.isDefended) return false;
    if (move.aim === "ally" && !move.onAlly) return false;
    return (
      does(move.onAlly?.hit, 1, members) ||
      [move.onUser?.hit, move.own, move.ownOnHit].some((part) => does(part, 1, [user]))
    );
  }
}
