import type { HouseRules } from "../house/types.ts";
import { addVida, beginTurn } from "../lua/vitals-in-place.ts";
import { lifeState } from "../lua/vitals.ts";
import { Combatant, Side } from "./combatant.ts";
import { type Condition, conditionReader } from "./conditions.ts";
import { apply } from "./effects.ts";
import type { GameRules, Plan } from "./game.ts";
import { Kit } from "./kit.ts";
import { LuaRules } from "./lua-rules.ts";
import { partOf } from "./moves.ts";
import { Plans } from "./plans.ts";
import type { Dice } from "./dice.ts";
import { RiftRules } from "./rift-rules.ts";
import type { Encounter, Fighter, Tactics, Team, Unused } from "./setup.ts";
import { type Choice, Tactician } from "./tactics.ts";
import { startTurn } from "./turn-start.ts";
import { unusedBy } from "./unused.ts";

export interface FightResult {
  winner: Team | null;
  rounds: number;
}

/** The sides of the die that breaks ties of initiative. It has so many that a second tie is very rare. */
const TIE_BREAK = 2 ** 16;
/** A lasting poison could fell the rescued again and again, so the turns after a fight stop after this many rounds. */
const MOST_ROUNDS_AFTER = 100;

function isDying({ vitals }: Combatant): boolean {
  return lifeState(vitals) === "dying";
}

/**
 * The rounds and turns of a simulated fight, in either game. One object runs the same fight many times and reuses its
 * combatants, so that a long simulation allocates little.
 */
export class Fight {
  readonly party = new Side();
  readonly foes = new Side();
  readonly unused: Unused[];
  readonly #combatants: Combatant[];
  readonly #startingConditions: { bearer: Combatant; condition: Condition; payer: Combatant | null }[];
  readonly #game: GameRules;
  readonly #plans: Plans;
  readonly #tactician: Tactician;
  readonly #rescues: boolean;
  readonly #dice: Dice;
  readonly #order: Combatant[] = [];
  readonly #initiatives: number[] = [];

  constructor(encounter: Encounter, tactics: Tactics, dice: Dice, house: HouseRules) {
    const game: GameRules =
      encounter.game === "lua" ? new LuaRules(house, tactics.clash) : new RiftRules(house, encounter.sceneRank);
    const readCondition = conditionReader(game);
    const kits = new Map<string, Kit>();
    const [party, foes] = [new Side(), new Side()];
    const twins = { party, foes };
    const join = (fighter: Fighter, team: Team): { fighter: Fighter; combatant: Combatant } => {
      const key = JSON.stringify({ ...fighter, name: team, id: "", now: null });
      const kit = kits.get(key) ?? new Kit(fighter, game, readCondition);
      const combatant = new Combatant(fighter, kit, this[team], dice);
      combatant.twin = new Combatant(fighter, kit, twins[team], dice);
      kits.set(key, kit);
      return { fighter, combatant };
    };
    const joined = (["party", "foes"] as const).flatMap((team) => encounter[team].map((one) => join(one, team)));
    [this.party.enemies, this.foes.enemies, party.enemies, foes.enemies] = [this.foes, this.party, foes, party];
    this.#combatants = joined.map(({ combatant }) => combatant);
    this.#startingConditions = joined.flatMap(({ fighter, combatant: bearer }) =>
      (fighter.now?.conditions ?? []).map((spec) => {
        const payer = spec.payer ? [bearer, ...this.#combatants].find(({ id }) => id === spec.payer) : bearer;
        return { bearer, condition: readCondition(spec), payer: payer ?? null };
      }),
    );
    this.#game = game;
    this.#dice = dice;
    this.#rescues = tactics.rescue && game.hasDeathWindow;
    this.#plans = new Plans(game, [...kits.values()]);
    this.#tactician = new Tactician(this.party, this.#plans, tactics, dice);
    this.unused = unusedBy(this.#combatants);
  }

  /** If both sides fall together, the party has lost. */
  run(maxRounds: number): FightResult {
    const order = this.start();
    const { party, foes } = this;
    for (let rounds = 1; rounds <= maxRounds; rounds++) {
      let place = 0;
      for (const combatant of order) {
        if (party.standing > 0 && foes.standing > 0) this.takeTurn(combatant, rounds);
        place++;
        if (party.standing > 0 && foes.standing > 0) continue;
        const winner = party.standing > 0 ? "party" : "foes";
        if (this.#game.hasDeathWindow) this.#finish(this[winner], place, rounds);
        return { winner, rounds };
      }
    }
    return { winner: null, rounds: maxRounds };
  }

  /** Puts everyone as they start, and returns the turn order. A creature with extra turns is in it more than once. */
  start(): readonly Combatant[] {
    this.#plans.forgetIfFull();
    this.party.standing = this.party.members.length;
    this.foes.standing = this.foes.members.length;
    for (const combatant of this.#combatants) combatant.rest();
    for (const { bearer, condition, payer } of this.#startingConditions) bearer.gain(condition, 0, payer);
    for (const combatant of this.#combatants) combatant.takeStartingLosses();
    let count = 0;
    for (const combatant of this.#combatants) {
      for (let turn = 0; turn < combatant.kit.profile.turns; turn++) this.#rollInitiative(combatant, count++);
    }
    return this.#order;
  }

  /** Durations and recharges move once a round, however many turns someone has in it. */
  takeTurn(user: Combatant, round: number): void {
    if (user.vitals.dead) return;
    if (user.round !== round) startTurn(user, this.#game, this.#dice);
    user.round = round;
    if (user.vida === 0 || user.cannotAct > 0) return;
    const choice = this.#tactician.choose(user);
    if (this.#rescues && user.side.standing < user.side.members.length && choice.ally?.vida !== 0) this.#rescue(user);
    if (choice.plan) this.#use(user, choice.plan, choice);
  }

  /** The rules do not break ties, so a die does, to favour neither side. */
  #rollInitiative(combatant: Combatant, count: number): void {
    const order = this.#order;
    const initiatives = this.#initiatives;
    this.#game.initiative(combatant.stats).roll(combatant.use, this.#dice);
    const initiative = combatant.use.total * TIE_BREAK + this.#dice.die(TIE_BREAK);
    let place = count;
    for (; place > 0 && (initiatives[place - 1] ?? 0) < initiative; place--) {
      order[place] = order[place - 1] ?? combatant;
      initiatives[place] = initiatives[place - 1] ?? 0;
    }
    order[place] = combatant;
    initiatives[place] = initiative;
  }

  /** L27: nobody is left to rescue the losers. The winners' turns go on until each of theirs is rescued or dead. */
  #finish(winners: Side, next: number, round: number): void {
    const order = this.#order;
    for (const loser of winners.enemies.members) while (isDying(loser)) beginTurn(loser.vitals, 0, 0, this.#game.house);
    for (let place = next; place < MOST_ROUNDS_AFTER * order.length && winners.members.some(isDying); place++) {
      const combatant = order[place % order.length];
      if (combatant?.side === winners) this.takeTurn(combatant, round + Math.floor(place / order.length));
    }
  }

  /** L28: a rescue test takes no turn. Each tries one in a round. */
  #rescue(rescuer: Combatant): void {
    const fallen = rescuer.side.members.find(isDying);
    if (!fallen) return;
    addVida(fallen.vitals, this.#game.rescue?.(rescuer.stats, rescuer.use, this.#dice) ?? 0);
    fallen.settle();
  }

  /** A move's one test and one roll of each effect serve all of its recipients. */
  #use(user: Combatant, plan: Plan, { enemy, ally }: Choice): void {
    const game = this.#game;
    const { use } = user;
    const { move } = plan;
    use.begin();
    const works = plan.test?.roll(use, this.#dice) ?? true;
    use.rollEffects(move, this.#dice);
    user.pay(move);
    if (!works) return;
    if (move.own) apply(move.own, use, null, game);
    let hit = !move.known.ability.attack;
    if (enemy && (move.onEnemy || move.isDefended)) {
      for (const target of this.#tactician.caught(user, move, enemy)) {
        const against = target === enemy ? plan : this.#plans.between(plan.user, target.exposed).plans[plan.place];
        if (!move.isDefended) apply(partOf(move.onEnemy, hit), use, target, game);
        else if (against && this.#exchange(against, user, target)) hit = true;
      }
    }
    if (ally)
      for (const one of this.#tactician.caught(user, move, ally)) apply(partOf(move.onAlly, hit), use, one, game);
    if (move.onUser) apply(partOf(move.onUser, hit), use, user, game);
    if (hit && move.ownOnHit) apply(move.ownOnHit, use, null, game);
  }

  /** One target's answer to an attack, and what comes of both. It returns whether the attack landed. */
  #exchange(plan: Plan, attacker: Combatant, target: Combatant): boolean {
    const game = this.#game;
    const { move } = plan;
    const attack = attacker.use;
    const defence = target.use;
    const answer = this.#tactician.answer(plan, attacker, target);
    const reply = answer.move;
    defence.begin();
    answer.test?.roll(defence, this.#dice);
    if (!reply) {
      const hit = game.resolve(attack, defence, plan, answer) === "attacker";
      apply(partOf(move.onEnemy, hit), attack, target, game);
      return hit;
    }
    // R15: a Trinca on a Reação yields nothing more.
    defence.multiplier = 1;
    defence.rollEffects(reply, this.#dice);
    target.pay(reply);
    const lands = game.resolve(attack, defence, plan, answer);
    if (reply.own) apply(reply.own, defence, null, game);
    if (lands === "defender" && reply.onEnemy) apply(reply.onEnemy.hit, defence, attacker, game);
    apply(partOf(move.onEnemy, lands === "attacker"), attack, target, game, defence.totalOf(reply.reductions));
    if (lands === "defender") apply(reply.ownOnHit, defence, null, game);
    else if (reply.onEnemy) apply(reply.onEnemy.miss, defence, attacker, game);
    return lands === "attacker";
  }
}
