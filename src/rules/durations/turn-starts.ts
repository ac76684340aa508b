/** Which turn starts are owed, from where a combat stands. It needs no events, so none can be missed or repeated. */

/** A jump longer than this is a correction of the round's number, not rounds that were played. */
export const MOST_ROUNDS_OWED = 10;

export interface TurnMark {
  /** The latest round whose turn has started. */
  started: number;
  /** Rounds up to this one had passed its place before it joined. */
  excused: number;
  /** It has no initiative yet, so its place is still to be settled. */
  unplaced: boolean;
}

export interface Standing {
  round: number;
  /** The index of the current combatant, or null between turns. */
  turn: number | null;
  /** The indices of one actor's combatants. With several, it still starts one turn a round. */
  places: readonly number[];
  unplaced: boolean;
}

function dueRound({ round, turn, places }: Standing): number {
  return Math.max(0, places.some((place) => place <= (turn ?? -1)) ? round : round - 1);
}

/** An actor's mark as the combat now stands. Whoever joins late, or rolls initiative late, owes nothing past. */
export function settleMark(mark: TurnMark | undefined, standing: Standing, { founder = false } = {}): TurnMark {
  const { unplaced } = standing;
  if (!mark) return { started: 0, excused: founder ? 0 : dueRound(standing), unplaced };
  const justPlaced = mark.unplaced && !unplaced;
  return { ...mark, unplaced, excused: justPlaced ? Math.max(mark.excused, dueRound(standing)) : mark.excused };
}

/** R23, L26, L27: the earliest round whose turn has yet to start, or null. */
export function owedRound(mark: TurnMark, standing: Standing): number | null {
  const due = dueRound(standing);
  const next = Math.max(mark.started, mark.excused, due - MOST_ROUNDS_OWED) + 1;
  if (next <= due) return next;
  const isCurrent = standing.places.some((place) => place === standing.turn);
  return isCurrent && standing.round > mark.started ? standing.round : null;
}
