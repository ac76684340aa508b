import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { house, lua } from "../../src/rules/index.ts";
import { gainsBetween, keepingLoss, suggestAdvance, withoutOverspending } from "../../src/rules/lua/advancement.ts";
import { historyAfterRespending, levelUpBetween, undoLevel } from "../../src/rules/lua/level-history.ts";

const classes = fc.constantFrom(...lua.DEFAULT_CLASSES.map(({ points }) => points));
const rises = fc
  .integer({ min: 1, max: 29 })
  .chain((from) => fc.record({ from: fc.constant(from), to: fc.integer({ min: from + 1, max: 30 }) }));
const readings = fc
  .record({ raiseOneAttribute: fc.boolean(), firstLevelTrains: fc.boolean() })
  .map((switches) => house.resolve({ lua: switches }));

test("L8, L9, L11: levels 2 to 30 give a Guerreiro these gains", () => {
  expect(gainsBetween(1, 30, 1)).toEqual({
    vida: 366,
    energia: 279,
    training: { attack: 87, defence: 87, common: 174 },
    attributePicks: 6,
    allAttributes: 0,
  });
});

test("L8, L9: a suggestion spends every point within the limits, and takes none away", () => {
  fc.assert(
    fc.property(classes, rises, readings, (points, rise, rules) => {
      const own = lua.suggestBuild(points, rise.from, rules);
      const { allAttributes } = gainsBetween(rise.from, rise.to, 0, rules);
      own.attributes = lua.byAttribute((id) => own.attributes[id] + allAttributes);
      const { attributes, training } = suggestAdvance(own, points, rise, rules);
      expect(Object.values(lua.trainingBudgets(training, rise.to, rules)).map(({ left }) => left)).toEqual([0, 0, 0]);
      expect(lua.attributeBudget(attributes, rise.to, rules)).toMatchObject({ left: 0, tooHigh: false, tooLow: false });
      for (const [skill, before] of Object.entries(own.training))
        expect(training[skill]).toBeGreaterThanOrEqual(before);
    }),
  );
});

test("L8: a suggestion keeps the player's own proportions, and evens out our own rounding", () => {
  const training = { pontaria: 3, fortitude: 2, reflexos: 1, crime: 4, artes: 2 };
  const own = { attributes: lua.startingAttributes(), training };
  expect(suggestAdvance(own, { luta: 2, fortitude: 1 }, { from: 1, to: 10 }).training).toEqual({
    pontaria: 30,
    fortitude: 15,
    reflexos: 15,
    crime: 40,
    artes: 20,
  });
});

const pointsLeft = ({ attributes, training }, level, rules) =>
  [...Object.values(lua.trainingBudgets(training, level, rules)), lua.attributeBudget(attributes, level, rules)].map(
    ({ left }) => left,
  );

test("L8, L9: a jump undoes one level at a time, exactly on budget, even after a change of class", () => {
  fc.assert(
    fc.property(classes, fc.option(classes), rises, readings, (points, newClass, { from, to }, rules) => {
      const start = lua.suggestBuild(points, from, rules);
      const { allAttributes } = gainsBetween(from, to, 0, rules);
      const raised = { ...start, attributes: lua.byAttribute((id) => start.attributes[id] + allAttributes) };
      let spending = suggestAdvance(raised, points, { from, to }, rules);
      let history = [levelUpBetween(start, spending, from, to)];
      if (newClass) {
        spending = lua.suggestBuild(newClass, to, rules);
        history = historyAfterRespending(history, spending, rules);
      }
      for (let level = to - 1; level >= from; level--) {
        ({ spending, history } = undoLevel(spending, history, rules));
        expect(pointsLeft(spending, level, rules)).toEqual([0, 0, 0, 0]);
        expect(lua.attributeBudget(spending.attributes, level, rules)).toMatchObject({ tooHigh: false, tooLow: false });
      }
      expect(undoLevel(spending, history, rules)).toBeNull();
      if (!newClass) expect(start).toMatchObject({ attributes: spending.attributes, training: spending.training });
    }),
    { numRuns: 40 },
  );
});

describe("undoing level 2", () => {
  const spending = (training, attributes) => ({ training, attributes: { ...lua.startingAttributes(), ...attributes } });
  const undo = (before, after, now = after) => undoLevel(now, [levelUpBetween(before, after, 1, 2)]).spending;

  test("keeps the creation points that were only spent with it", () => {
    expect(undo(spending({}), spending({ luta: 6, crime: 2 }, { forca: 3, vigor: 3 }))).toEqual(
      spending({ luta: 3, crime: 2 }, { forca: 3, vigor: 3 }),
    );
  });

  test("takes back its points when they were spent on the sheet afterwards", () => {
    expect(undo(spending({ luta: 3 }), spending({ luta: 3 }), spending({ luta: 6 }))).toEqual(spending({ luta: 3 }));
  });

  test("leaves the extra points that the GM had allowed before it", () => {
    expect(undo(spending({ luta: 9 }), spending({ luta: 9, magia: 3 }))).toEqual(spending({ luta: 9, magia: 0 }));
  });
});

test("L8: a suggestion made for level 10 is not left overspent at level 5", () => {
  const [points, start] = [{ fortitude: 3 }, lua.suggestBuild({ fortitude: 3 }, 1)];
  const atTen = suggestAdvance(start, points, { from: 1, to: 10 });
  const atFive = suggestAdvance(withoutOverspending(atTen, start, 5), points, { from: 1, to: 5 });
  expect(atFive).toEqual(suggestAdvance(start, points, { from: 1, to: 5 }));
});

test("a new maximum keeps the wound, and neither raises nor fells anyone", () => {
  expect([keepingLoss("vida", 90, 100, 250), keepingLoss("vida", 240, 250, 100)]).toEqual([240, 90]);
  expect([keepingLoss("vida", 0, 100, 250), keepingLoss("vida", 20, 250, 100)]).toEqual([0, 1]);
  expect([keepingLoss("energia", 0, 100, 150), keepingLoss("energia", 20, 250, 100)]).toEqual([50, 0]);
});
