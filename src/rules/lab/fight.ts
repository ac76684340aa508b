import type { Die } from "./random.ts";
import type { Tactics } from "./setup.ts";

export type Team = "party" | "foes";

/** What a fight in either game knows about someone in it. */
export interface Combatant {
  readonly name: string;
  readonly team: Team;
  readonly vida: number;
  readonly dead: boolean;
  /** How many times they have fallen in this fight. */
  readonly falls: number;
}

export interface FightResult {
  winner: Team | null;
  rounds: number;
}

/** The sides of the die that breaks ties of initiative. It has so many that a second tie is very rare. */
const TIE_BREAK = 2 ** 16;

function anyStanding(team: readonly Combatant[]): boolean {
  for (const { vida } of team) if (vida > 0) return true;
  return false;
}

/**
 * The rounds and turns of a simulated fight, which are the same in both games. One object runs the same fight many
 * times and reuses its combatants, so that a long simulation allocates almost nothing.
 */
export abstract class Fight<C extends Combatant> {
  readonly combatants: readonly C[];
  protected readonly teams: Record<Team, C[]>;
  protected readonly tactics: Tactics;
  protected readonly die: Die;
  protected readonly order: C[] = [];
  readonly #initiatives: number[] = [];

  constructor(combatants: readonly C[], tactics: Tactics, die: Die) {
    const team = (name: Team): C[] => combatants.filter((combatant) => combatant.team === name);
    this.combatants = combatants;
    this.teams = { party: team("party"), foes: team("foes") };
    this.tactics = tactics;
    this.die = die;
  }

  /** Makes a combatant fully rested, as they are at the start of every fight. */
  protected abstract reset(combatant: C): void;
  protected abstract rollInitiative(combatant: C): number;
  /** Plays one turn, and returns whom it attacked, if anyone. */
  abstract takeTurn(combatant: C): C | undefined;
  /** Finishes whatever is still under way when one side has won on the turn of `order[last]`. */
  protected finish?(last: number): void;

  run(maxRounds: number): FightResult {
    const order = this.start();
    const { party, foes } = this.teams;
    for (let rounds = 1; rounds <= maxRounds; rounds++) {
      for (let place = 0; place < order.length; place++) {
        const combatant = order[place];
        if (combatant) this.takeTurn(combatant);
        const winner = !anyStanding(foes) ? "party" : !anyStanding(party) ? "foes" : null;
        if (!winner) continue;
        this.finish?.(place);
        return { winner, rounds };
      }
    }
    return { winner: null, rounds: maxRounds };
  }

  /** Rests everyone and returns the turn order. The rules do not break ties, so a die does, to favour neither side. */
  start(): readonly C[] {
    const [order, initiatives] = [this.order, this.#initiatives];
    let count = 0;
    for (const combatant of this.combatants) {
      this.reset(combatant);
      const initiative = this.rollInitiative(combatant) * TIE_BREAK + this.die(TIE_BREAK);
      let place = count++;
      for (; place > 0 && (initiatives[place - 1] ?? 0) < initiative; place--) {
        order[place] = order[place - 1] ?? combatant;
        initiatives[place] = initiatives[place - 1] ?? 0;
      }
      order[place] = combatant;
      initiatives[place] = initiative;
    }
    return order;
  }

  protected alliesOf({ team }: C): C[] {
    return team === "party" ? this.teams.party : this.teams.foes;
  }

  protected pickTarget({ team }: C): C | undefined {
    const enemies = team === "party" ? this.teams.foes : this.teams.party;
    const atRandom = this.tactics.target === "random";
    let target: C | undefined;
    let standing = 0;
    for (const enemy of enemies) {
      if (enemy.vida === 0) continue;
      standing++;
      if (!target || (atRandom ? this.die(standing) === 1 : enemy.vida < target.vida)) target = enemy;
    }
    return target;
  }
}
