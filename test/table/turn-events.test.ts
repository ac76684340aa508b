import { expect, test } from "vitest";
import { turnEvents } from "../../tools/table/client/documents/turn-events.ts";

const describe = ({ name, context: { round, turn, skipped } }) =>
  `${name.slice(3)} ${[round, turn ?? []].flat().join(".")}${skipped ? "*" : ""}`;

test.each([
  [[0, null], [1, 0], "StartRound 1, StartTurn 1.0"],
  [[1, 0], [1, 1], "EndTurn 1.0, StartTurn 1.1"],
  [[1, 1], [2, 0], "EndTurn 1.1, EndRound 1, StartRound 2, StartTurn 2.0"],
  [[1, 0], [2, 0], "EndTurn 1.0, StartTurn 1.1*, EndTurn 1.1*, EndRound 1, StartRound 2, StartTurn 2.0"],
  [[1, 1], [1, 0], ""],
  [[2, 0], [1, 1], ""],
])("two combatants, from %j to %j", (from, to, expected) => {
  const position = ([round, turn]) => ({ round, turn });
  expect(turnEvents(position(from), position(to), 2).map(describe).join(", ")).toBe(expected);
});
