/** All that differs between the two games in a test. Requests, opposed tests, macros and tied clocks know only this. */
import type { Option } from "../../apps/choices.ts";
import type { PostOptions } from "../../chat/post.ts";
import type { TestCard } from "../../data/message/call.ts";
import type { Facts } from "../../data/message/card.ts";
import type { RiftTestCard } from "../../data/message/rift-test.ts";
import type { GameId } from "../../platform/game-choice.ts";
import type { rift } from "../../rules/index.ts";

/** Two attributes, either perhaps *livre*, or one skill. */
export type Formula = readonly string[];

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
export interface Situation extends rift.EdgeSources {
  helps?: number;
  opposed?: { side: Side; rival: Actor.Implementation | null; rivalFormula: Formula };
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

export type TestFacts = Omit<Facts<RiftTestCard>, "roll">;

export interface TestGame {
  id: GameId;
  /** The formula that fixes least. */
  openFormula: Formula;
  plays(actor: Actor.Implementation): boolean;
  /** What each place of a formula may hold. */
  slots(): { caption: string; options: Option[] }[];
  /** Throws when a formula is not one of this game's. */
  check(formula: Formula): void;
  defaultChoice(actor: Actor.Implementation, formula: Formula): Choice;
  difficultyFor(actor: Actor.Implementation, challenge: Challenge): number | null;
  chance(roller: Roller, difficulty: number): number;
  /** The house rule that settles a close opposed test, as it stands. */
  tieBreak(): boolean;
  winner(active: rift.Score, reacting: rift.Score, tieBreak: boolean): rift.OpposedOutcome;
  /** Either side may have rolled already. */
  opposedChances(active: Roller | rift.Score, reacting: Roller | rift.Score, tieBreak: boolean): Record<Side, number>;
  /** What a dialog shows of the roller's choices and of the dice that they come to. */
  choicesView(roller: Roller, formula: Formula): object;
  roll(roller: Roller, facts: TestFacts, options: PostOptions): Promise<TestCard | null>;
}

export function formulaOf({ first, second }: Pick<Choice, "first" | "second">): string[] {
  return second ? [first, second] : [first];
}
