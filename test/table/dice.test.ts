import { expect, test } from "vitest";
import { CONFIG } from "../../tools/table/client/core/config.ts";
import { Roll } from "../../tools/table/client/dice/roll.ts";

function rollD6(formula, ...faces) {
  CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 6;
  return new Roll(formula, { bonus: -2 }).evaluate();
}

test.each([
  ["3d6kh2 + 1", [2, 6, 4], 11],
  ["3d6kl", [2, 6, 4], 2],
  ["2d6kh3", [1, 2], 3],
  ["(d6 + 1) * 2 - 6 / 3", [3], 6],
  ["10 - 1d6 - @bonus", [5], 7],
])("%s with %j is %i", async (formula, faces, total) => {
  expect((await rollD6(formula, ...faces)).total).toBe(total);
});

test("a stored roll keeps its dropped dice and cannot be rolled again", async () => {
  const roll = Roll.fromJSON(JSON.stringify(await rollD6("1 + 2d6kh", 2, 5)));
  expect(roll.dice[0].results).toEqual([
    { result: 2, active: false, discarded: true },
    { result: 5, active: true },
  ]);
  expect(roll.total).toBe(6);
  await expect(roll.evaluate()).rejects.toThrow(/already/);
});

test.each(["", "0d20", "1000d6", "1d6x", "1d6 +", "(1", "1 2", "1d6[fire]"])("refuses %j", (formula) => {
  expect(Roll.validate(formula)).toBe(false);
});
