import { finite, integer, oneOf } from "../common/check.ts";
import { RuleError } from "../common/errors.ts";
import { clamp } from "../common/numbers.ts";
import { DEFAULT_TACTICS, GAMES, LAB_LIMITS, type RunOptions, type Setup, type Tactics, TARGETING } from "./setup.ts";

export const DEFAULT_RUN = { fights: 10_000, seed: 1, maxRounds: 50 } as const;

/** A setup's options, checked and complete. A margin of 0 is never reached. */
export interface Run extends Required<RunOptions> {
  tactics: Tactics;
  /**
   * Fights are run in batches of this many. Each batch has dice of its own, and the margin is checked between batches,
   * so the result is the same however they are shared among workers.
   */
  batchSize: number;
}

/** The most turns that a batch should take, which keeps even the longest one to a few hundredths of a second. */
const TURNS_IN_A_BATCH = 50_000;

export function runOf(setup: Setup): Run {
  oneOf(GAMES, setup.game, "game");
  const tactics = { ...DEFAULT_TACTICS, ...setup.tactics };
  oneOf(TARGETING, tactics.target, "target");
  for (const team of ["party", "foes"] as const) {
    if (setup[team].length === 0) throw new RuleError("emptySide");
    integer(setup[team].length, team, 1, LAB_LIMITS.side);
  }
  const maxRounds = integer(setup.maxRounds ?? DEFAULT_RUN.maxRounds, "maxRounds", 1, LAB_LIMITS.rounds);
  const mostTurns = maxRounds * (setup.party.length + setup.foes.length);
  return {
    fights: integer(setup.fights ?? DEFAULT_RUN.fights, "fights", 1, LAB_LIMITS.fights),
    margin: finite(setup.margin ?? 0, "margin", 0, 1),
    seed: integer(setup.seed ?? DEFAULT_RUN.seed, "seed", 0, LAB_LIMITS.seed),
    maxRounds,
    tactics,
    batchSize: clamp(Math.floor(TURNS_IN_A_BATCH / mostTurns), 1, 500),
  };
}
