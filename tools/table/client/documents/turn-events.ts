export interface Position {
  round: number;
  turn: number | null;
}

export type TurnEvent =
  | { name: "_onEndTurn" | "_onStartTurn"; context: { round: number; turn: number; skipped: boolean } }
  | { name: "_onEndRound" | "_onStartRound"; context: { round: number; skipped: boolean } };

/** The events of a move between two positions, jumped-over turns included. Moving back has none. */
export function turnEvents(from: Position, to: Position, turnCount: number): TurnEvent[] {
  const events: TurnEvent[] = [];
  const [left, reached] = [from.turn ?? -1, to.turn ?? -1];
  if (to.round < Math.max(from.round, 1) || (to.round === from.round && reached <= left)) return events;
  if (from.round > 0 && left >= 0) {
    events.push({ name: "_onEndTurn", context: { round: from.round, turn: left, skipped: false } });
  }
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    const [isFirst, isLast] = [round === from.round, round === to.round];
    if (!isFirst) events.push({ name: "_onStartRound", context: { round, skipped: !isLast } });
    for (let turn = isFirst ? left + 1 : 0; turn <= (isLast ? reached : turnCount - 1); turn++) {
      const skipped = !isLast || turn !== reached;
      events.push({ name: "_onStartTurn", context: { round, turn, skipped } });
      if (skipped) events.push({ name: "_onEndTurn", context: { round, turn, skipped } });
    }
    if (!isLast) events.push({ name: "_onEndRound", context: { round, skipped: !isFirst } });
  }
  return events;
}
