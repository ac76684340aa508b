/** What simulated fighters choose: whom to attack, which move to use, and how to answer an attack. */
import type { Combatant, Side } from "./combatant.ts";
import { answer, type Answer, type Plan } from "./game.ts";
import type { Move, Part, Share } from "./moves.ts";
import type { Plans } from "./plans.ts";
import type { Die } from "./random.ts";
import type { Tactics } from "./setup.ts";
import { damagePast, usefulDamage, Worth } from "./worth.ts";

const TAKING_THE_BLOW = answer({});

/** A turn's choice. `place` is the move's among its user's actions. */
export interface Choice {
  move: Move | null;
  place: number;
  /** The enemy that it is aimed at and the ally, who may be the user. An area also catches others. */
  enemy: Combatant | null;
  ally: Combatant | null;
}

export class Tactician {
  readonly #choice: Choice = { move: null, place: 0, enemy: null, ally: null };
  readonly #plans: Plans;
  readonly #worth: Worth;
  readonly #atRandom: boolean;
  readonly #die: Die;
  #neediest: Combatant | null = null;

  constructor(party: Side, plans: Plans, { target, rescue }: Tactics, die: Die) {
    this.#plans = plans;
    this.#worth = new Worth(party, plans, rescue || !plans.game.hasDeathWindow);
    this.#atRandom = target === "random";
    this.#die = die;
    const everyone = [...party.members, ...party.enemies.members];
    const useful = new Map(everyone.map((one) => [one.kit, one.kit.actions.filter((move) => this.#serves(move, one))]));
    for (const [kit, actions] of useful) kit.actions = actions;
    plans.forget();
  }

  /** The move that is worth most now, if any is worth anything. The same object is returned each time. */
  choose(user: Combatant): Choice {
    const choice = this.#choice;
    const enemy = (choice.enemy = this.#pickEnemy(user.side.enemies));
    const plans = this.#plans.between(user.stats, (enemy ?? user).stats);
    const { actions } = user.kit;
    let most = 0;
    choice.move = choice.ally = null;
    for (let place = 0; place < actions.length; place++) {
      const move = actions[place];
      const plan = plans[place];
      if (!move || !plan || !user.canUse(move)) continue;
      const worth = this.#worthOf(move, plan.defence, user, enemy);
      if (worth <= most) continue;
      most = worth;
      choice.move = move;
      choice.place = place;
      choice.ally = move.onAlly && this.#neediest;
    }
    return choice;
  }

  /** The answer with the least expected loss. It is chosen without seeing the attack's dice. */
  answer(attacker: Combatant, move: Move, plan: Plan, answers: readonly Answer[], target: Combatant): Answer {
    if (target.vida === 0 || target.cannotReact > 0) return TAKING_THE_BLOW;
    let best = plan.defence;
    if (answers.length === 0) return best;
    const part = move.onEnemy?.hit ?? null;
    const strikes = part?.strikes ?? false;
    const harm = -this.#worth.of(part, target);
    const { damageDealt } = attacker.use;
    let least = best.chance * (harm + (strikes ? damagePast(best.damage + damageDealt, target) : 0));
    for (const option of answers) {
      const own = option.move;
      if (!own || !target.canUse(own)) continue;
      const struck = strikes ? Math.max(0, damagePast(option.damage + damageDealt, target) - own.meanReduction) : 0;
      const loss = option.chance * (harm + struck) - this.#gainOf(own, option, target, attacker);
      if (loss >= least) continue;
      least = loss;
      best = option;
    }
    return best;
  }

  #pickEnemy({ members }: Side): Combatant | null {
    let target: Combatant | null = null;
    let standing = 0;
    for (const enemy of members) {
      if (enemy.vida === 0) continue;
      standing++;
      if (!target || (this.#atRandom ? this.#die(standing) === 1 : enemy.vida < target.vida)) target = enemy;
    }
    return target;
  }

  /** What an answer does for its user and to the attacker. */
  #gainOf(move: Move, { winChance, dealt }: Answer, user: Combatant, attacker: Combatant): number {
    const chance = move.strike ? winChance : 1;
    const own = move.own || move.ownOnHit ? this.#ownWorth(move, chance, user) : 0;
    return move.onEnemy ? own + this.#harmOf(move.onEnemy, chance, dealt, user, attacker) : own;
  }

  #worthOf(move: Move, { chance, damage }: Answer, user: Combatant, enemy: Combatant | null): number {
    const { onEnemy } = move;
    const odds = move.isDefended && enemy && enemy.cannotReact > 0 ? 1 : chance;
    let worth = 0;
    if (onEnemy) {
      if (!enemy) return 0;
      worth = this.#harmOf(onEnemy, odds, damage, user, enemy) * Math.min(move.catches, enemy.side.standing);
    }
    if (move.onAlly) worth += this.#helpOf(move, move.onAlly, odds, user);
    if (move.onUser) worth += this.#shareWorth(move.onUser, move, odds, user);
    if (move.own || move.ownOnHit) worth += this.#ownWorth(move, odds, user);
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
