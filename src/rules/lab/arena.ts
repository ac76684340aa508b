import type { Die } from "./random.ts";
import type { Tactics } from "./setup.ts";

export type Team = "party" | "foes";

/** What both games' fights know about someone in them. */
export interface Combatant {
  readonly name: string;
  readonly team: Team;
  readonly vida: number;
  readonly dead: boolean;
  /** How often they have fallen in this fight. */
  readonly falls: number;
}

export interface FightResult {
  winner: Team | null;
  rounds: number;
}

/** The course of a fight, which is the same in both games. Its combatants are reused from one fight to the next. */
export abstract class Arena<C extends Combatant> {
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

  /** Rests a combatant and rolls their initiative. */
  protected abstract enter(combatant: C): number;
  protected abstract takeTurn(combatant: C): void;
  /** Settles what is left when the fight stops with the turn of `order[last]`. */
  protected aftermath?(last: number): void;

  fight(maxRounds: number): FightResult {
    this.#rollOrder();
    const { order } = this;
    const { party, foes } = this.teams;
    for (let rounds = 1; rounds <= maxRounds; rounds++) {
      for (let place = 0; place < order.length; place++) {
        const combatant = order[place];
        if (combatant) this.takeTurn(combatant);
        const winner = !anyStanding(foes) ? "party" : !anyStanding(party) ? "foes" : null;
        if (!winner) continue;
        this.aftermath?.(place);
        return { winner, rounds };
      }
    }
    return { winner: null, rounds: maxRounds };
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

  /** Highest first. The rules do not break ties, so a fine die does, to favour neither side. */
  #rollOrder(): void {
    const [order, initiatives] = [this.order, this.#initiatives];
    let count = 0;
    for (const combatant of this.combatants) {
      const initiative = this.enter(combatant) * TIE_BREAK + this.die(TIE_BREAK);
      let place = count++;
      for (; place > 0 && (initiatives[place - 1] ?? 0) < initiative; place--) {
        order[place] = order[place - 1] ?? combatant;
        initiatives[place] = initiatives[place - 1] ?? 0;
      }
      order[place] = combatant;
      initiatives[place] = initiative;
    }
  }
}

const TIE_BREAK = 2 ** 16;

function anyStanding(team: readonly Combatant[]): boolean {
  for (const { vida } of team) if (vida > 0) return true;
  return false;
}
