import { describe, expect, test } from "vitest";
import { dice, lua, rift } from "../../src/rules/index.ts";
import * as lab from "../../src/rules/lab/index.ts";
import { formulaRoll, SeededDice } from "../../src/rules/lab/dice.ts";
import { meanOf, rate } from "../../src/rules/lab/statistics.ts";
import { expectRefusal, luaRules, riftRules } from "./support.ts";

const column = (table, id) => table.series.find((one) => one.id === id).values;
const warningsOf = (game, house) => Object.fromEntries(lab.warnings(game, house).map(({ code, data }) => [code, data]));

/** Twice the interval: four standard errors. */
function expectNear({ value, low, high }, exact) {
  expect(Math.abs(value - exact)).toBeLessThan(high - low);
}

describe("the authors' figures", () => {
  test("L6: at level 30 an even Pote 2 beats an even Pote 1 96.25% of the time", () => {
    expect(1 - column(lab.exactTable("hit"), "evenVsEven").at(-1)).toBeCloseTo(0.9625, 12);
  });

  test("R23: counters last 4, 10, 18, 28 and 40 rolls", () => {
    expect(column(lab.exactTable("counterLength"), "mean")).toEqual(
      [4, 10, 18, 28, 40].map((rolls) => expect.closeTo(rolls, 9)),
    );
  });

  test.each([1, 10, 30])(
    "L14: at level %i an Ultimate downs its target within five rounds, and a Normal does not",
    (level) => {
      expect(lab.downChance(level, 25, { fights: 3000 }).low).toBeGreaterThan(0.6);
      expect(lab.downChance(level, 2, { fights: 3000 }).high).toBeLessThan(0.05);
    },
  );
});

describe("exact tables", () => {
  test("R4: Nara's door is in the table of successes", () => {
    expect(column(lab.exactTable("success"), "gap+1")[8]).toBeCloseTo(0.6389, 4);
  });

  test("R14: a task against a threat matches its closed form", () => {
    // Only Trincas succeed, and one finishes: 1/36 at first, then 66/1296 under Desvantagem.
    const [first, later] = [1 / 36, 66 / 1296];
    const hopeless = { bonus: 0, difficulty: 99 };
    expect(lab.taskChance(hopeless, 2, null)).toBeCloseTo(1 - (1 - first) * (1 - later) ** 2, 12);
    expect(lab.taskChance(hopeless, 2, 2)).toBeCloseTo(1 - (1 - first) * (1 - later), 12);
  });

  test("R15, R20: an attack either is escaped or does some damage", () => {
    const [escapes, hurts] = [
      column(lab.exactTable("reaction", { gap: 1 }), "boss")[8],
      column(lab.exactTable("riftDamage", { gap: 1 }), "boss")[0],
    ];
    expect(hurts).toBeCloseTo(rift.opposedChances({ bonus: 12 }, { bonus: 8 }).active, 12);
    expect(escapes + hurts).toBeCloseTo(1, 12);
  });
});

describe("warnings", () => {
  test("three that hold under the defaults", () => {
    expect(warningsOf("rift").disadvantageWins).toEqual({ need: 17, disadvantage: 5.4, normal: 4.17 });
    expect(warningsOf("lua")).toMatchObject({
      frozenCost: { tier: "Ultimate", cost: 26, level: 30, percent: 6.86 },
      neverMisses: { level: 13 },
    });
  });

  test("they come and go with the rules", () => {
    const tiers = [
      { id: "a", min: 0.5, max: 5 },
      { id: "b", min: 4, max: 9 },
    ];
    const house = luaRules({
      tiers,
      potes: { attack: 0, defence: 0 },
      resources: { energiaPerLevel: 0, attributeLevelBonus: 0 },
      defesaBase: 0,
    });
    expect(Object.keys(warningsOf("lua", house))).toEqual(["freeTier", "tiersOverlap"]);
    expect(
      Object.keys(warningsOf("rift", riftRules({ difficulties: [0, 3, 6, 9, 12, 15, 18, 17, 19, 20, 21] }))),
    ).toEqual(["disadvantageWins", "difficultyFalls"]);
  });
});

describe.each([
  ["Dungeon Rift", lab.sampleRiftEncounter()],
  ["A Dança da Lua", { ...lab.sampleLuaEncounter(5), tactics: { clash: true, target: "random" } }],
])("simulating %s", (_, encounter) => {
  const setup = { ...encounter, fights: 300 };

  test("depends on the seed and not on the batches", () => {
    const simulation = new lab.Simulation(structuredClone(setup));
    expect([simulation.step(7), simulation.done, simulation.report().fights]).toEqual([false, 7, 7]);
    while (!simulation.step(41));
    expect(simulation.report()).toEqual(lab.simulate(setup));
    expect(lab.simulate({ ...setup, seed: 2 }).rounds).not.toEqual(simulation.report().rounds);
  });

  test("favours neither of two equal sides", () => {
    const { wins, losses } = lab.simulate({ ...setup, foes: setup.party, fights: 4000 });
    expectNear(wins, (wins.value + losses.value) / 2);
  });

  test("refuses an empty side, and too many fights", () => {
    expectRefusal(() => lab.simulate({ ...setup, foes: [] }), "emptySide");
    expectRefusal(() => lab.simulate({ ...setup, fights: 1e9 }), "outOfRange", "1000000000");
  });
});

describe("simulated fights agree with exact odds", () => {
  const fighter = lab.sparringFighter(1, 25);
  const frail = { ...fighter, vida: 1, techniques: [], regenerates: false };
  const run = (party, foes, options, house) =>
    lab.simulate({ game: "lua", party, foes, fights: 5000, ...options }, house);

  test("R20: one blow fells a creature with 1 Vida as often as the opposed test is won", () => {
    const { party, foes } = lab.sampleRiftEncounter();
    const setup = { game: "rift", party: [{ ...party[0], vida: 999 }], foes: [{ ...foes[0], vida: 1 }], maxRounds: 1 };
    expectNear(lab.simulate(setup).wins, rift.opposedChances({ bonus: 7 }, { bonus: 7 }).active);
  });

  test("L22: and in Lua as often as the attack hits", () => {
    const pool = { attribute: 3, bonus: 1 };
    expectNear(run([fighter], [frail], { maxRounds: 1 }).wins, lua.hitChance(pool, pool));
  });

  test("L25: someone far stronger who may clash is never hurt", () => {
    const weak = { ...fighter, techniques: [lua.basicAttack("luta")] };
    const falls = (clash) =>
      run([{ ...fighter, vida: 1, energia: 9999, regenerates: false }], [weak], { tactics: { clash } }).falls.party
        .value;
    expect(falls(true)).toBe(0);
    expect(falls(false)).toBeGreaterThan(0.5);
  });

  test("L27, L28: the fallen die unless an ally rescues them, by a test or a heal", () => {
    const ally = { ...fighter, vida: 9999, energia: 9999 };
    const foes = [{ ...fighter, vida: 300 }];
    const impossible = luaRules({ rescue: { difficulty: 99 } });
    const [alone] = run([frail, ally], foes, { fights: 500 }, impossible).fighters;
    expect(alone.fell.value).toBeGreaterThan(0.9);
    expect(alone.died).toEqual(alone.fell);
    expect(run([frail, ally], foes, { fights: 500 }, luaRules({ rescue: { difficulty: 1 } })).deaths.party.value).toBe(
      0,
    );
    const healer = { ...ally, techniques: [...ally.techniques, lua.technique({ kind: "heal", dice: "2d4" })] };
    expect(run([frail, healer], foes, { fights: 500 }, impossible).deaths.party.value).toBe(0);
  });
});

test.each([4, 6, 20])("the seeded d%i is fair, also two rolls at a time", (sides) => {
  const [seeded, cells] = [new SeededDice(0), sides ** 2];
  const die = () => seeded.die(sides);
  const counts = Array(cells).fill(0);
  for (let roll = 0; roll < 200 * cells; roll++) counts[(die() - 1) * sides + die() - 1]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts).toHaveLength(cells);
  expect(chiSquare).toBeLessThan(cells + 4 * Math.sqrt(2 * cells));
});

test.each(["7", "1d4", "-2d6 + 1", "3d4 + 1d20", "45d4"])("one draw gives %s its exact chances", (formula) => {
  const { table, shift } = formulaRoll(formula);
  const { min, chances } = dice.distribution(formula);
  const found = chances.map(() => 0);
  for (let column = 0; column < table.length; column += 3) {
    const own = Math.min(table[column], 2 ** shift);
    if (own > 0) found[table[column + 1] - min] += own / 2 ** 30;
    if (own < 2 ** shift) found[table[column + 2] - min] += (2 ** shift - own) / 2 ** 30;
  }
  expect(found).toEqual(chances.map((chance) => expect.closeTo(chance, 7)));
});

test("and the draws follow that table", () => {
  const [seeded, roll, counts] = [new SeededDice(3), formulaRoll("2d6"), Array(11).fill(0)];
  for (let draw = 0; draw < 36_000; draw++) counts[seeded.roll(roll) - 2]++;
  const expected = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => 1000 * ways);
  expect(counts.reduce((sum, count, at) => sum + (count - expected[at]) ** 2 / expected[at], 0)).toBeLessThan(28);
});

test("intervals are Wilson's for a rate and the normal one for a mean", () => {
  expect(rate(50, 100)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(rate(0, 100)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.037, 4) });
  expect(meanOf([0, 0, 1, 0, 1, 0, 1]).high).toBeCloseTo(4 + (1.96 * 2) / Math.sqrt(3), 3);
});
