import fc from "fast-check";
import { expect, test } from "vitest";
import { lua } from "../../src/rules/index.ts";
import { expectRefusal, luaRules } from "./support.ts";

const sword = { name: "Espada", kind: "dano" };
const rolled = { dice: 5, attack: 17, weapon: 6 };
const codes = (lacks) => lacks.map(({ code }) => code);

test("L12: every density is paid from the one Energia", () => {
  const user = { className: null, level: null, weapons: [], energia: 7 };
  for (const density of lua.DENSITIES) {
    expect(lua.lacksToUse(lua.technique({ density, cost: 8 }), user)).toEqual([
      { code: "energia", data: { need: 8, have: 7 } },
    ]);
    expect(lua.lacksToUse(lua.technique({ density, cost: 7 }), user)).toEqual([]);
  }
});

test("L13: an Ataque Básico is 1d4 with no cost or tier, and a technique says what its user lacks", () => {
  expect(lua.basicAttack("luta")).toMatchObject({ origin: "basic", dice: "1d4", cost: 0, tier: "" });
  const gated = lua.technique({ classes: ["Bastião"], level: 3, weapon: "Escudo Torre" });
  expect(codes(lua.lacksToUse(gated, { className: "Mago", level: 2, weapons: [], energia: 0 }))).toEqual([
    "class",
    "level",
    "weapon",
  ]);
  expect(lua.lacksToUse(gated, { className: "bastiao", level: 3, weapons: ["escudo torre"], energia: 0 })).toEqual([]);
});

test("L14: a cost is the nearest even number, and an odd whole number rounds up", () => {
  expect(
    [
      [130, 8],
      [100, 29],
      [100, 2.9],
      [1000, 2.3],
    ].map(([max, percent]) => lua.techniqueCost(max, percent)),
  ).toEqual([10, 30, 2, 24]);
  fc.assert(
    fc.property(fc.nat(2000), fc.nat(1000), (max, tenths) => {
      expect(lua.techniqueCost(max, tenths / 10)).toBe(2 * Math.floor((max * tenths + 1000) / 2000));
    }),
  );
  expect(lua.tierBand("ultimate", 379)).toMatchObject({ minCost: 76, maxCost: 114 });
  expectRefusal(() => lua.designTechnique({ tier: "forte", percent: 11, maxEnergia: 100 }), "outsideBand", "11");
  expectRefusal(() => lua.tierBand("mitico", 100), "unknownTier", "mitico");
});

test("L15: class and free techniques convert Energia to dice separately", () => {
  expect(lua.designTechnique({ tier: "forte", percent: 8, maxEnergia: 100 })).toEqual({ cost: 8, dice: "4d4" });
  const house = luaRules({ conversion: { free: { die: 8, energia: 5 } } });
  expect(
    [
      [24, "kit"],
      [24, "free"],
      [2, "free"],
      [0, "kit"],
    ].map(([cost, origin]) => lua.suggestDice(cost, origin, house)),
  ).toEqual(["12d4", "4d8", "1d8", ""]);
});

test("L18: the Domador's attack is a flat 2d4, to which only a Dano weapon adds", () => {
  const strike = lua.techniqueStrike(lua.domadorAttack(), [sword]);
  expect(strike).toMatchObject({ skill: "luta", dice: "2d4", weaponDice: "3d4" });
  expect(lua.resolveHit(lua.blowOf(strike, { dice: 5, attack: 18, weapon: 9 }), 10)).toBe(4);
  const without = luaRules({ weapon: { addsToFlat: false } });
  expect(lua.techniqueStrike(lua.domadorAttack(without), [sword], without).weaponDice).toBe("0");
});

test("L20: Anulador is taken by Mago or Clérigo at levels 21 to 25, and kept after", () => {
  const anulador = lua.technique({ classes: ["Mago", "Clérigo"], level: 21, maxLevel: 25 });
  expect([20, 21, 25, 26].map((level) => codes(lua.lacksToLearn(anulador, { className: "Clérigo", level })))).toEqual([
    ["level"],
    [],
    [],
    ["maxLevel"],
  ]);
  expect(lua.lacksToUse(anulador, { className: "Mago", level: 30, weapons: [], energia: 0 })).toEqual([]);
});

test("L29: a weapon gives 3d4 or two skills, never both", () => {
  const skills = ["luta", "fortitude"];
  const [dano, buff] = [
    { ...sword, skills },
    { name: "Lança", kind: "buff", skills },
  ];
  const weaponDice = (...weapons) => lua.techniqueStrike(lua.basicAttack("luta"), weapons).weaponDice;
  expect([weaponDice(dano), weaponDice(dano, dano), weaponDice(buff)]).toEqual(["3d4", "3d4", "0"]);
  expect([lua.buffedSkills([dano]), lua.buffedSkills([buff, buff])]).toEqual([[], skills]);
});

test("L30: a weapon's own damage stands alone and cannot clash", () => {
  const strike = lua.weaponStrike({ damage: "2D10", skill: "pontaria" });
  expect(lua.resolveHit(lua.blowOf(strike, rolled), 2)).toBe(3);
  expect(lua.legalDefences(strike)).toEqual(["fortitude", "reflexos", "passive"]);
  expectRefusal(() => lua.weaponStrike({ damage: "1d6", skill: "magia" }), "notOneOf", "magia");
  expect(lua.unlockingWeapons(["access", "damage", "accessDamage"].map((kind) => ({ name: kind, kind })))).toEqual([
    "access",
    "accessDamage",
  ]);
});
