/** Runs any stretch of a setup's fights. A simulation does so on its own thread, and the game's workers on theirs. */
import { type ErrorCode, type ErrorData, RuleError } from "../common/errors.ts";
import type { HouseRules } from "../house/types.ts";
import type { Side } from "./combatant.ts";
import { loggedDice, SeededDice } from "./dice.ts";
import { Fight } from "./fight.ts";
import { type Run, runOf } from "./run.ts";
import type { Setup, Unused } from "./setup.ts";
import { count, emptyTally, type Tally, type TeamTally } from "./tally.ts";

function record(tally: TeamTally, { members }: Side): void {
  let falls = 0;
  let deaths = 0;
  let place = 0;
  for (const member of members) {
    falls += member.falls;
    if (member.falls > 0) count(tally.fell, place);
    if (member.vitals.dead) {
      count(tally.died, place);
      deaths++;
    }
    place++;
  }
  count(tally.falls, falls);
  count(tally.deaths, deaths);
}

export class Batches {
  readonly run: Run;
  readonly fight: Fight;
  readonly #dice: SeededDice;

  /** `diceLog`, if given, receives the sides of every die rolled. */
  constructor(setup: Setup, house: HouseRules, diceLog?: number[]) {
    this.run = runOf(setup);
    this.#dice = new SeededDice(this.run.seed);
    this.fight = new Fight(setup, this.run.tactics, diceLog ? loggedDice(this.#dice, diceLog) : this.#dice, house);
  }

  /** Runs fights from number `first` to the end of its batch, or `most` of them. A batch is resumed where it stopped. */
  play(tally: Tally, first: number, most = Infinity): void {
    const { fight, run } = this;
    const batch = Math.floor(first / run.batchSize);
    if (first % run.batchSize === 0) this.#dice.startStream(batch);
    const end = Math.min(run.fights, (batch + 1) * run.batchSize, first + most);
    for (let number = first; number < end; number++) {
      const { winner, rounds } = fight.run(run.maxRounds);
      tally.fights++;
      count(tally.rounds, rounds);
      if (winner) tally[winner].wins++;
      record(tally.party, fight.party);
      record(tally.foes, fight.foes);
    }
  }
}

/** What a worker is asked. `task` is the JSON of `{ setup, house }`, which is quick to send and to recognise. */
export interface BatchRequest {
  task: string;
  batch: number;
}

export type BatchReply = { tally: Tally; unused: Unused[] } | { refusal: { code: ErrorCode; data: ErrorData } };

const MOST_TASKS_KEPT = 32;
const prepared = new Map<string, Batches>();

function batchesFor(task: string): Batches {
  let batches = prepared.get(task);
  if (batches) return batches;
  const { setup, house }: { setup: Setup; house: HouseRules } = JSON.parse(task);
  if (prepared.size >= MOST_TASKS_KEPT) prepared.clear();
  prepared.set(task, (batches = new Batches(setup, house)));
  return batches;
}

/** All that a worker does. */
export function answerBatch({ task, batch }: BatchRequest): BatchReply {
  try {
    const [batches, tally] = [batchesFor(task), emptyTally()];
    batches.play(tally, batch * batches.run.batchSize);
    return { tally, unused: batches.fight.unused };
  } catch (error) {
    if (error instanceof RuleError) return { refusal: { code: error.code, data: error.data } };
    throw error;
  }
}
