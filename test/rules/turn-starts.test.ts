import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { durations } from "../../src/rules/index.ts";

const { owedRound, settleMark, MOST_ROUNDS_OWED } = durations;
const at = (round, turn, places, unplaced = false) => ({ round, turn, places, unplaced });

/** The rounds whose turns start as a combat passes through these standings. */
function play(standings, { founder = true } = {}) {
  const started = [];
  let mark;
  for (const standing of standings) {
    mark = settleMark(mark, standing, { founder });
    for (let round; (round = owedRound(mark, standing)) !== null; mark.started = round) started.push(round);
  }
  return started;
}

describe("turn starts [repeated or missed turn]", () => {
  it("starts each round reached once and in order, however the combat is moved", () => {
    const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.nat(4)), { minLength: 1, maxLength: 40 });
    fc.assert(
      fc.property(moves, fc.uniqueArray(fc.nat(4), { minLength: 1 }), (positions, places) => {
        const first = Math.min(...places);
        const reached = Math.max(...positions.map(([round, turn]) => (turn >= first ? round : round - 1)));
        const started = play(positions.map(([round, turn]) => at(round, turn, places)));
        expect(started).toEqual(Array.from({ length: reached }, (_, index) => index + 1));
      }),
    );
  });

  it("owes a late joiner nothing for the rounds before", () => {
    expect(play([at(5, 2, [0]), at(6, 0, [0])], { founder: false })).toEqual([6]);
    expect(play([at(5, 2, [3]), at(5, 3, [3])], { founder: false })).toEqual([5]);
    expect(play([at(5, 2, [2])], { founder: false })).toEqual([5]);
  });

  it("starts no turn for a late initiative above the current one, unless the GM goes back to it", () => {
    const rolledLate = [at(1, 0, [3], true), at(1, 1, [0])];
    expect(play(rolledLate)).toEqual([]);
    expect(play([...rolledLate, at(1, 0, [0]), at(1, 1, [0]), at(2, 0, [0])])).toEqual([1, 2]);
  });

  it("takes a huge jump for a correction", () => {
    expect(play([at(1, 0, [0]), at(5000, 0, [0])])).toHaveLength(1 + MOST_ROUNDS_OWED);
  });
});
