import { integer, oneOf } from "../common/check.ts";
import { RuleError } from "../common/errors.ts";
import { completeRules } from "../house/partial.ts";
import type { HouseOverrides } from "../house/types.ts";
import type { Combatant, Team } from "./fight.ts";
import { LuaFight } from "./lua-fight.ts";
import { seededDie } from "./random.ts";
import { RiftFight } from "./rift-fight.ts";
import { assumptions, DEFAULT_TACTICS, type Game, GAMES, LAB_LIMITS, type Setup, TARGETING } from "./setup.ts";
import { type Estimate, rate, RunningMean } from "./statistics.ts";

export const DEFAULT_RUN = { fights: 10_000, seed: 1, maxRounds: 50 } as const;

export interface FightReport {
  game: Game;
  seed: number;
  maxRounds: number;
  /** How many fights have been run so far, and how many rounds they took in all. */
  fights: number;
  totalRounds: number;
  /** Wins and losses are the party's. */
  wins: Estimate;
  losses: Estimate;
  draws: Estimate;
  rounds: Estimate;
  /** The share of fights that took 1, 2, 3… rounds. */
  roundShares: number[];
  /** Means for one fight. Someone who is rescued can fall again. */
  falls: Record<Team, Estimate>;
  deaths: Record<Team, Estimate>;
  /** The chance that each fighter falls at least once, and that they die. */
  fighters: { name: string; team: Team; fell: Estimate; died: Estimate }[];
  assumptions: string[];
}

class TeamTally {
  readonly falls = new RunningMean();
  readonly deaths = new RunningMean();
  readonly members: { combatant: Combatant; fell: number; died: number }[];
  wins = 0;

  constructor(combatants: readonly Combatant[], team: Team) {
    this.members = combatants.filter((one) => one.team === team).map((combatant) => ({ combatant, fell: 0, died: 0 }));
  }

  record(won: boolean): void {
    let falls = 0;
    let deaths = 0;
    for (const member of this.members) {
      const { combatant } = member;
      falls += combatant.falls;
      if (combatant.falls > 0) member.fell++;
      if (!combatant.dead) continue;
      deaths++;
      member.died++;
    }
    this.falls.add(falls);
    this.deaths.add(deaths);
    if (won) this.wins++;
  }
}

/**
 * Fights run in batches, so that a worker can report progress between them, and cancel by not calling again.
 * The result depends on the seed alone, not on the batches. Memory does not grow with the fights.
 */
export class Simulation {
  readonly total: number;
  #done = 0;
  #totalRounds = 0;
  readonly #about: Pick<FightReport, "game" | "seed" | "maxRounds" | "assumptions">;
  readonly #fight: LuaFight | RiftFight;
  readonly #party: TeamTally;
  readonly #foes: TeamTally;
  readonly #rounds = new RunningMean();
  readonly #lengths: number[];

  /** `diceLog`, if given, receives the sides of every die rolled, so that a benchmark can roll the same dice. */
  constructor(setup: Setup, changes: HouseOverrides = {}, diceLog?: number[]) {
    const house = completeRules(changes);
    const game = oneOf(GAMES, setup.game, "game");
    const seed = integer(setup.seed ?? DEFAULT_RUN.seed, "seed", 0, LAB_LIMITS.seed);
    const maxRounds = integer(setup.maxRounds ?? DEFAULT_RUN.maxRounds, "maxRounds", 1, LAB_LIMITS.rounds);
    const tactics = { ...DEFAULT_TACTICS, ...setup.tactics };
    oneOf(TARGETING, tactics.target, "target");
    for (const team of ["party", "foes"] as const) {
      if (setup[team].length === 0) throw new RuleError("emptySide");
      integer(setup[team].length, team, 1, LAB_LIMITS.side);
    }
    const dice = seededDie(seed, diceLog);
    this.total = integer(setup.fights ?? DEFAULT_RUN.fights, "fights", 1, LAB_LIMITS.fights);
    this.#about = { game, seed, maxRounds, assumptions: assumptions(game, tactics) };
    this.#fight =
      setup.game === "lua" ? new LuaFight(setup, tactics, dice, house) : new RiftFight(setup, tactics, dice, house);
    this.#party = new TeamTally(this.#fight.combatants, "party");
    this.#foes = new TeamTally(this.#fight.combatants, "foes");
    this.#lengths = new Array<number>(maxRounds).fill(0);
  }

  get done(): number {
    return this.#done;
  }

  /** Runs up to `batch` more fights, and returns whether all have been run. */
  step(batch: number): boolean {
    const until = Math.min(this.total, this.#done + integer(batch, "batch", 1));
    for (; this.#done < until; this.#done++) {
      const { winner, rounds } = this.#fight.run(this.#about.maxRounds);
      this.#party.record(winner === "party");
      this.#foes.record(winner === "foes");
      this.#rounds.add(rounds);
      this.#totalRounds += rounds;
      this.#lengths[rounds - 1] = (this.#lengths[rounds - 1] ?? 0) + 1;
    }
    return this.#done === this.total;
  }

  /** The figures so far; it may be asked for at any time. */
  report(): FightReport {
    const [fights, party, foes] = [this.#done, this.#party, this.#foes];
    const lengths = this.#lengths.slice(0, this.#lengths.findLastIndex(Boolean) + 1);
    return {
      ...this.#about,
      fights,
      totalRounds: this.#totalRounds,
      wins: rate(party.wins, fights),
      losses: rate(foes.wins, fights),
      draws: rate(fights - party.wins - foes.wins, fights),
      rounds: this.#rounds.estimate(),
      roundShares: lengths.map((count) => count / fights),
      falls: { party: party.falls.estimate(), foes: foes.falls.estimate() },
      deaths: { party: party.deaths.estimate(), foes: foes.deaths.estimate() },
      fighters: [...party.members, ...foes.members].map(({ combatant: { name, team }, fell, died }) => ({
        name,
        team,
        fell: rate(fell, fights),
        died: rate(died, fights),
      })),
    };
  }
}

export function simulate(setup: Setup, house: HouseOverrides = {}): FightReport {
  const simulation = new Simulation(setup, house);
  simulation.step(simulation.total);
  return simulation.report();
}
