import fc from "fast-check";
import { expect, test } from "vitest";
import { rift } from "../../src/rules/index.ts";
import { addendsOf, expectRefusal } from "./support.ts";

const boss = { rank: "D", role: "boss", specialty: "impeto", weakness: "astucia" };

test("R16: a creature's Especialidade and Fraqueza differ, and its Papel is listed", () => {
  expectRefusal(() => rift.creatureStats({ ...boss, weakness: "impeto" }), "specialtyIsWeakness", "impeto");
  const orphan = { ...boss, rank: "Z", role: "titan" };
  expectRefusal(() => rift.creatureStats(orphan), "unknownRole", "titan");
  expect(rift.playableCreature(orphan)).toMatchObject({ rank: "E", role: "minion" });
});

test("R17: Especialidade, Fraqueza and the Rank gap each count once", () => {
  expect(addendsOf(rift.creatureSum(boss, ["impeto", "impeto"], "E"))).toEqual([
    "base 5",
    "role 2",
    "specialty 2",
    "rankGap 3",
  ]);
  expect(rift.creatureBonus(boss, ["impeto", "astucia"], "D")).toBe(7);
  expect(rift.creatureBonus(boss, ["astucia", "livre"], "B")).toBe(-1);
  const against = (isCreature, side) => rift.opposingRank(boss, { rank: "E", isCreature }, side);
  expect([against(true, "active"), against(true, "reacting"), against(false, "reacting")]).toEqual(["E", "D", "E"]);
});

test("R17: a condition on an attribute counts once when the pair holds it", () => {
  const modifiers = [
    { target: "attribute", key: "graca", value: -2 },
    { target: "allTests", key: "", value: 1 },
  ];
  const bonus = (pair) => rift.creatureBonus({ ...boss, modifiers }, pair, "D");
  expect([bonus(["graca", "graca"]), bonus(["encanto", "livre"])]).toEqual([6, 8]);
});

test("R18: each letter adds a fifth of the Papel's Vida and 1 damage", () => {
  expect(rift.creatureStats(boss)).toMatchObject({
    vida: { total: 72 },
    damage: "2d6 + 1",
    attack: ["impeto", "livre"],
    reaction: ["graca", "livre"],
    bonuses: { normal: 7, strong: 9, weak: 5 },
  });
  const minions = [..."EDCBAS"].map((rank) => rift.creatureStats({ ...boss, role: "minion", rank }).vida.total);
  expect(minions).toEqual([5, 6, 7, 8, 9, 10]);
});

test("R19: Especialidade and Fraqueza shift a simple test against the creature", () => {
  expect(["specialty", "weakness", null].map((meets) => rift.difficultyAgainst(18, meets).total)).toEqual([20, 16, 18]);
});

test("R20: a Trinca doubles damage and healing, and 0 Vida is defeat", () => {
  const rolled = { rolled: 5, multiplier: 2, damageDealt: 1, damageTaken: -3 };
  expect(addendsOf(rift.resolveDamage(rolled))).toEqual(["dice 5", "damageDealt 1", "triple 6", "damageTaken -3"]);
  expect([rift.resolveDamage(rolled).total, rift.resolveHealing(rolled).total]).toEqual([9, 10]);
  expect(rift.resolveDamage({ ...rolled, damageTaken: -30 }).total).toBe(0);
  expect([rift.realChange(3, 10, -8), rift.realChange(9, 10, 5), rift.realChange(12, 10, 5), rift.halve(7)]).toEqual([
    -3, 1, 0, 3,
  ]);
  expect([0, 1].map(rift.isDefeated)).toEqual([true, false]);
});

test("R25: distance is between the nearest squares, a diagonal counting as one", () => {
  expect(rift.distance({ x: 0, y: 0 }, { x: 3, y: 3 })).toBe(3);
  expect(rift.distance({ x: 0.25, y: 0.25, width: 0.5, height: 0.5 }, { x: 1, y: 0 })).toBe(1);
  const [place, size] = [fc.integer({ min: -8, max: 8 }), fc.integer({ min: 1, max: 4 })];
  const token = fc.record({ x: place, y: place, width: size, height: size });
  const squares = ({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, n) => [x + (n % width), y + Math.floor(n / width)]);
  fc.assert(
    fc.property(token, token, (a, b) => {
      const steps = squares(a).flatMap(([x, y]) =>
        squares(b).map(([u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v))),
      );
      expect(rift.distance(a, b)).toBe(Math.min(...steps));
    }),
  );
});

test("R26: an Estendido area covers 7 × 7 and any token that touches it", () => {
  const [centre, radius] = [{ x: 10, y: 10 }, rift.rangeSquares("estendido")];
  expect(rift.areaSquares(centre, radius)).toHaveLength(49);
  expect([1, 2].map((width) => rift.inArea({ x: 6, y: 13, width }, centre, radius))).toEqual([false, true]);
});
