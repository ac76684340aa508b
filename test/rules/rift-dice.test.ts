import fc from "fast-check";
import { expect, test } from "vitest";
import { importRules } from "../../src/rules/house/editor.ts";
import { house, rift } from "../../src/rules/index.ts";
import * as lab from "../../src/rules/lab/index.ts";
import { successTable } from "../../src/rules/lab/rift-tables.ts";

const rulesWith = (dice) => house.resolve({ rift: { dice } });

/** Every roll, scored in the plainest way and with none of the rules' code. */
function everyRoll({ count, sides, extra, tripleSize, tripleFrom, tripleKeptOnly }, edge) {
  const rolled = count + (edge === "normal" ? 0 : extra);
  return Array.from({ length: sides ** rolled }, (_, way) => {
    const faces = Array.from({ length: rolled }, (_, place) => (Math.floor(way / sides ** place) % sides) + 1);
    const kept = faces.toSorted((a, b) => (edge === "advantage" ? b - a : a - b)).slice(0, count);
    const counted = tripleKeptOnly ? kept : faces;
    const triple = counted.some(
      (face) => face >= tripleFrom && counted.filter((other) => other === face).length >= tripleSize,
    );
    return { faces, total: kept.reduce((sum, face) => sum + face), triple };
  });
}

const between = (min, max) => fc.integer({ min, max });
const diceOfAtMost = (rolls) =>
  fc
    .record({
      count: between(1, 6),
      sides: fc.oneof(between(2, 4), between(2, 20)),
      extra: between(0, 3),
      tripleSize: between(1, 4),
      tripleFrom: between(1, 4),
      tripleKeptOnly: fc.boolean(),
    })
    .filter(({ count, sides, extra }) => sides ** (count + extra) <= rolls);
const edges = fc.constantFrom(...rift.EDGES);
const share = (all, fits) => all.filter(fits).length / all.length;

test("R4, R6, R7: any dice score, and have the odds, that listing every roll gives", () => {
  const property = fc.property(diceOfAtMost(3000), edges, between(0, 100), (dice, edge, percent) => {
    const [rules, rolls] = [rulesWith(dice), everyRoll(dice, edge)];
    const difficulty = 2 + Math.round((percent / 100) * dice.count * dice.sides);
    const test = { bonus: 2, difficulty, ...rift.edgeSources(edge) };
    const wrong = rolls.filter(({ faces, total, triple }) => {
      const score = rift.resolveRoll(test, faces, rules);
      return score.total !== total + 2 || score.triple !== triple;
    });
    expect(wrong).toEqual([]);
    expect(rift.flatChances(test, rules)).toEqual({
      success: share(rolls, ({ total, triple }) => triple || total + 2 >= difficulty),
      triple: share(rolls, ({ triple }) => triple),
    });
  });
  fc.assert(property, { seed: 17, numRuns: 120 });
});

test("R15: the odds of an opposed test are those of every pair of rolls", () => {
  const property = fc.property(diceOfAtMost(150), edges, edges, between(-3, 3), (dice, ours, theirs, bonus) => {
    const answers = everyRoll(dice, theirs);
    const leads = everyRoll(dice, ours).flatMap((one) =>
      answers.map((other) => one.triple - other.triple || one.total + bonus - other.total),
    );
    const [active, reacting] = [
      { bonus, ...rift.edgeSources(ours) },
      { bonus: 0, ...rift.edgeSources(theirs) },
    ];
    expect(rift.opposedChances(active, reacting, rulesWith(dice))).toMatchObject({
      active: share(leads, (lead) => lead > 0),
      tie: share(leads, (lead) => lead === 0),
    });
  });
  fc.assert(property, { seed: 17, numRuns: 40 });
});

test("the largest dice still have exact odds", () => {
  const rules = rulesWith({ count: 6, sides: 20, extra: 3, tripleSize: 9, tripleKeptOnly: false });
  // Nine equal faces, or nine dice of 20 of which the six lowest add up to 120.
  expect(rift.flatChances({ bonus: 0, difficulty: 121, advantages: 1 }, rules).success).toBe(20 / 20 ** 9);
  expect(rift.opposedChances({ bonus: 200, advantages: 1 }, { bonus: 0, disadvantages: 1 }, rules).tie).toBe(0);
});

test("a roll names its formula, its dropped dice and the dice of its Trinca", () => {
  const rules = rulesWith({ count: 4, sides: 8, extra: 2, tripleSize: 2 });
  expect([{}, { advantages: 1 }, { disadvantages: 1 }].map((roll) => rift.testFormula(roll, rules))).toEqual([
    "4d8",
    "6d8kh4",
    "6d8kl4",
  ]);
  expect(rift.testFormula({ advantages: 1 }, rulesWith({ extra: 0 }))).toBe("3d6");
  expect(rift.resolveRoll({ bonus: 1, advantages: 1 }, [2, 7, 1, 7, 8, 2], rules)).toMatchObject({
    total: 25,
    kept: [7, 7, 8, 2],
    dropped: 0,
    droppedAt: [0, 2],
    tripleAt: [1, 3],
  });
});

test("a roll's own dice win over the house rules', and dice past the limits are refused", () => {
  const { dice } = house.DEFAULT_HOUSE_RULES.rift;
  expect(rift.resolveRoll({ bonus: 0, dice }, [2, 2, 2], rulesWith({ count: 2 }))).toMatchObject({ triple: true });
  expect(() => rift.flatChances({ bonus: 0, difficulty: 9, dice: { ...dice, sides: 1e9 } })).toThrow("from 2 to 20");
  const file = { format: "fratura-e-lua/house-rules", version: 1, rules: { rift: { dice: { count: 7 } } } };
  expect(importRules(JSON.stringify(file))).toMatchObject({ problems: [{ field: "rift.dice.count" }] });
});

test("the lab's tables, warnings and fights follow the dice", () => {
  const d20 = rulesWith({ count: 1, sides: 20 });
  const table = successTable({}, d20);
  expect(table.data.dice).toBe("1d20");
  // A bonus of 0 against the 15 of one's own Rank.
  expect(table.series[2].values[0]).toBe(6 / 20);
  expect(lab.warnings("rift", d20).map(({ code }) => code)).toContain("noTriples");

  const creature = { kind: "creature", name: "A", rank: "E", specialty: "", weakness: "", vida: 10, damage: "2" };
  const setup = { game: "rift", party: [{ ...creature, role: "minion" }], foes: [{ ...creature, role: "boss" }] };
  const wins = (rules) => lab.simulate({ ...setup, fights: 400, seed: 1 }, rules).wins.value;
  // One d2 cannot make up for 4 points of bonus, and one d20 can.
  expect(wins(rulesWith({ count: 1, sides: 2 }))).toBe(0);
  expect(wins(d20)).toBeGreaterThan(0);
});
