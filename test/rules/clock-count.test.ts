import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterMove,
  afterRestart,
  afterTakingBack,
  completesClock,
  MOST_LAPS,
  standingCompletions,
} from "../../src/rules/durations/clock-count.ts";

const EMPTY = { filled: 0, carried: 0, completions: 0, fired: 0, takenBack: 0 };
const fire = (count, shape) => afterRestart({ ...count, fired: count.completions }, shape);

test("R21: moves, laps and undoing conserve the segments of a clock that restarts", () => {
  const event = fc.oneof(
    fc.record({ kind: fc.constant("move"), segments: fc.integer({ min: 1, max: 20 }) }),
    fc.record({ kind: fc.constant("undo"), pick: fc.nat() }),
    fc.record({ kind: fc.constant("fire") }),
  );
  const play = (size, events) => {
    const shape = { size, restarts: true };
    const standing = [];
    let count = EMPTY;
    for (const { kind, segments, pick } of events) {
      if (kind === "fire") count = fire(count, shape);
      if (kind === "move") {
        const moved = afterMove(count, shape, segments);
        standing.push(moved.change);
        count = moved.count;
      }
      if (kind === "undo" && standing.length) {
        const [undone] = standing.splice(pick % standing.length, 1);
        const back = afterTakingBack(count, shape, undone);
        expect(back.change + undone).toBe(0);
        count = back.count;
      }
    }
    while (count.filled === size) count = fire(count, shape);
    const total = standing.reduce((sum, segments) => sum + segments, 0);
    expect([standingCompletions(count), count.filled, count.carried]).toEqual([
      Math.floor(total / size),
      total % size,
      0,
    ]);
  };
  fc.assert(fc.property(fc.integer({ min: 2, max: 8 }), fc.array(event, { maxLength: 40, size: "max" }), play));
});

test("R21: a clock that does not restart stops at both ends, and one that does stops at the limit on laps", () => {
  const plain = { size: 4, restarts: false };
  expect(afterMove({ ...EMPTY, filled: 3 }, plain, 3)).toMatchObject({ change: 1, count: { filled: 4, carried: 0 } });
  expect(afterMove({ ...EMPTY, filled: 3 }, plain, -9)).toMatchObject({ change: -3, count: { filled: 0 } });
  expect(afterTakingBack({ ...EMPTY, filled: 1, completions: 1 }, plain, 3)).toMatchObject({ change: -1 });
  expect(afterMove(EMPTY, { size: 4, restarts: true }, 9999).change).toBe(4 * MOST_LAPS + 3);
});

test("R21: a move completes a clock only if it adds a lap", () => {
  const waiting = { ...EMPTY, filled: 4, carried: 2, completions: 1 };
  expect([1, 2].map((by) => completesClock(waiting, { size: 4, restarts: true }, by))).toEqual([false, true]);
  expect(completesClock(waiting, { size: 4, restarts: false }, 9)).toBe(false);
});
