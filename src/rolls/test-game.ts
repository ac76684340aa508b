/**
 * What differs between the two games in a test. Requests, opposed tests, macros and linked clocks use only this
 * interface.
 */
import type { GameId } from "../platform/game-choice.ts";
import type { rift } from "../rules/index.ts";

/** Two attributes, either perhaps *livre*, or one skill. */
export type PairOrSkill = readonly string[];

/** What the roller decides. A skill is the `first`, with a blank `second`. */
export interface Choice {
  first: string;
  second: string;
  traitId: string;
  edge: rift.Edge;
  modifier: number;
}

export type Side = "active" | "reacting";

/** What the roller does not decide. */
export interface Situation extends rift.RollDice {
  helps?: number;
  opposed?: { side: Side; rival: Actor.Implementation | null; rivalFormula: PairOrSkill };
}

export interface Roller {
  actor: Actor.Implementation;
  choice: Choice;
  situation: Situation;
}

/** What sets a Dificuldade. A number overrides the Rank, and a blank Rank is the scene's. */
export interface Challenge {
  rank: string;
  difficulty: number | null;
  /** R19: `specialty`, `weakness` or blank. */
  meets: string;
}

export interface TestGame {
  id: GameId;
  /** The attributes or the skill of a test for which none was named. */
  openFormula: PairOrSkill;
  plays(actor: Actor.Implementation): boolean;
  /** Throws when a formula is not one of this game's. */
  check(formula: PairOrSkill): void;
  defaultChoice(actor: Actor.Implementation, formula: PairOrSkill): Choice;
  difficultyFor(actor: Actor.Implementation, challenge: Challenge): number | null;
  chance(roller: Roller, difficulty: number): number;
  /** The current value of the house rule that settles a close opposed test. */
  tieBreak(): boolean;
  winner(active: rift.Score, reacting: rift.Score, tieBreak: boolean): rift.OpposedOutcome;
  /** Either side may have rolled already. */
  opposedChances(active: Roller | rift.Score, reacting: Roller | rift.Score, tieBreak: boolean): Record<Side, number>;
}

export function formulaOf({ first, second }: Pick<Choice, "first" | "second">): string[] {
  return second ? [first, second] : [first];
}
