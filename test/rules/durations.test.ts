import fc from "fast-check";
import { expect, test } from "vitest";
import { durations } from "../../src/rules/index.ts";
import { expectRefusal } from "./support.ts";

test("R21: Rl6 is a clock of six, and sizes run from 2 to 60", () => {
  expect(["Rl6", " rl 60 ", "2"].map(durations.parseClock)).toEqual([6, 60, 2]);
  for (const text of ["Rl1", "Rl61"]) expectRefusal(() => durations.parseClock(text), "clockSize", text.slice(2));
  expectRefusal(() => durations.parseClock("Rl6.5"), "badClock", "Rl6.5");
});

test("R21: only the change that completes a clock triggers it", () => {
  expect(durations.fillClock({ size: 6, filled: 5 }, 2)).toEqual({ size: 6, filled: 6, triggered: true, change: 1 });
  expect(durations.fillClock({ size: 6, filled: 6 }, 1)).toEqual({ size: 6, filled: 6, triggered: false, change: 0 });
  expectRefusal(() => durations.fillClock({ size: 6, filled: 7 }, 1), "outOfRange", "7");
});

test("R21: a clock stays in bounds, and taking a change back restores it", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 60 }),
      fc.nat(),
      fc.integer({ min: -70, max: 70 }),
      (size, some, segments) => {
        const filled = some % (size + 1);
        const next = durations.fillClock({ size, filled }, segments);
        expect(next.filled >= 0 && next.filled <= size).toBe(true);
        expect(durations.fillClock(next, -next.change).filled).toBe(filled);
      },
    ),
  );
});

test("R22: success fills Progresso, twice on a Trinca, and failure fills Ameaça", () => {
  expect(durations.tiedSegments({ success: true })).toEqual({ progress: 1, threat: 0 });
  expect(durations.tiedSegments({ success: true, triple: true })).toEqual({ progress: 2, threat: 0 });
  expect(durations.tiedSegments({ success: false })).toEqual({ progress: 0, threat: 1 });
});

test("R22: Tempo keeps the remainder, and skips paused time", () => {
  const pacing = durations.advanceTempo({ mark: 0, remainder: 0 }, 9000, 3600);
  expect(pacing).toEqual({ mark: 9000, remainder: 1800, segments: 2 });
  expect(durations.advanceTempo(pacing, 90_000, 3600, true)).toEqual({ mark: 90_000, remainder: 1800, segments: 0 });
});

test("R22: however time jumps and rewinds, Tempo ticks once for each period reached", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -50_000, max: 50_000 })), (times) => {
      let [pacing, ticks] = [{ mark: 0, remainder: 0 }, 0];
      for (const now of times) ticks += (pacing = durations.advanceTempo(pacing, now, 3600)).segments;
      expect(ticks).toBe(Math.floor(Math.max(0, ...times) / 3600));
    }),
  );
});

test("R23: a counter shrinks on a 1, and ends on a Ct4's", () => {
  expect(durations.COUNTER_DICE.map((die) => durations.stepCounter(die, 1))).toEqual([null, 4, 6, 8, 10]);
  expect(durations.COUNTER_DICE.map((die) => durations.stepCounter(die, 2))).toEqual([4, 6, 8, 10, 12]);
  expect(durations.COUNTER_DICE.map(durations.expectedRolls)).toEqual([4, 10, 18, 28, 40]);
  expect(durations.parseCounter(" ct 8")).toBe(8);
  expectRefusal(() => durations.parseCounter("Ct7"), "badCounter", "Ct7");
  expectRefusal(() => durations.stepCounter(4, 5), "badFace", "5");
});

test("R23, R24: a turn start moves a counter or a clock, and leaves an active condition to its payer", () => {
  const running = { die: 4, size: 2, filled: 1 };
  expect(durations.tickDuration({ ...running, type: "counter" }, 1).ended).toBe(true);
  expect(durations.tickDuration({ ...running, type: "counter" }, 3).ended).toBe(false);
  expect(durations.tickDuration({ ...running, type: "clock" })).toMatchObject({ filled: 2, ended: true });
  expect(durations.tickDuration({ ...running, type: "active" })).toMatchObject({ filled: 1, ended: false });
  const lasts = (paying, defeated) => durations.activeConditionLasts({ paying, defeated });
  expect([lasts(true, false), lasts(false, false), lasts(true, true)]).toEqual([true, false, false]);
});

test("L17: a condition's modifier counts only for its own target", () => {
  const modifiers = [
    { target: "skill", key: "luta", value: -3 },
    { target: "skill", key: "magia", value: 5 },
    { target: "advantage", key: "", value: 0 },
  ];
  expect(durations.modifierTotal(modifiers, "skill", "luta")).toBe(-3);
  expect(durations.modifierTotal(modifiers, "advantage")).toBe(1);
  const drained = [{ target: "maxVida", key: "", value: -30 }];
  expect(durations.modifiedMaximum([{ key: "base", value: 20 }], drained, "maxVida").total).toBe(0);
});
