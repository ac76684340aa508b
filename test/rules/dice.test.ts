import fc from "fast-check";
import { expect, test } from "vitest";
import { dice } from "../../src/rules/index.ts";
import { everyRoll, expectRefusal, meanOf } from "./support.ts";

const formulas = fc.record({
  dice: fc.array(
    fc.record({
      count: fc.integer({ min: 1, max: 2 }),
      sides: fc.integer({ min: 2, max: 6 }),
      sign: fc.constantFrom(1, -1),
    }),
    { maxLength: 2 },
  ),
  constant: fc.integer({ min: -9, max: 9 }),
});

test.each([
  [" 5D4+2 ", "5d4 + 2"],
  ["d6", "1d6"],
  ["2 d 6 \u2212 1", "2d6 - 1"],
  ["3 + 1d8 + 2", "1d8 + 5"],
  ["+2", "2"],
  ["-1d4", "-1d4"],
  ["0d20", "0"],
  ["0d20 + 3", "3"],
])("%j reads as %j", (typed, canonical) => {
  expect(dice.format(typed)).toBe(canonical);
});

test.each([
  ...["", "1d", "1 2", "2d6 +", "1d6 + + 1", "1d6*2", "1,5", "@vida", "4d6kh3", "(1)", null].map((text) => [
    text,
    "badFormula",
  ]),
  ["501d4", "tooManyDice"],
  ["300d4 + 300d6", "tooManyDice"],
  ["1d1", "badDie"],
  ["1d101", "badDie"],
  ["100001", "formulaTooLarge"],
  ["1+".repeat(60) + "1", "formulaTooLong"],
])("%j is refused as %s", (text, code) => {
  expectRefusal(() => dice.parse(text), code);
});

test("canonical text reads back, and holds only digits, d and signs", () => {
  fc.assert(
    fc.property(formulas, (formula) => {
      expect(dice.format(formula)).toMatch(/^[\dd +-]+$/);
      expect(dice.parse(dice.format(formula))).toEqual(formula);
    }),
  );
});

test("a total checks its faces", () => {
  expect(dice.total("2d6 - 1d4 + 1", [6, 5, 4])).toBe(8);
  expectRefusal(() => dice.total("2d6", [1]), "faceCount");
  expectRefusal(() => dice.total("1d6 + 1d4", [5, 5]), "badFace", "d4 cannot show 5");
});

test("distributions and means agree with counting every roll", () => {
  fc.assert(
    fc.property(formulas, (formula) => {
      const sides = formula.dice.flatMap(({ count, sides }) => Array(count).fill(sides));
      const totals = everyRoll(sides).map((faces) => dice.total(formula, faces));
      const { min, chances } = dice.distribution(formula);
      expect(min).toBe(Math.min(...totals));
      chances.forEach((chance, place) =>
        expect(chance).toBeCloseTo(
          meanOf(totals, (total) => total === min + place),
          12,
        ),
      );
      expect(dice.mean(formula)).toBeCloseTo(meanOf(totals, Number), 9);
    }),
    { numRuns: 60 },
  );
});

test("the far tail of many dice keeps its precision", () => {
  const spread = dice.distribution("60d4");
  expect(dice.chanceAtLeast(spread, 240) * 4 ** 60).toBeCloseTo(1, 9);
  expect(dice.expectation(spread)).toBeCloseTo(150, 9);
});
