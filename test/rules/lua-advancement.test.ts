import fc from "fast-check";
import { expect, test } from "vitest";
import { house, lua } from "../../src/rules/index.ts";
import { gainsBetween, suggestAdvance } from "../../src/rules/lua/advancement.ts";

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
