import fc from "fast-check";
import { expect, test } from "vitest";
import { lua } from "../../src/rules/index.ts";
import { addendsOf, everyRoll, expectRefusal, luaRules, meanOf } from "./support.ts";

const attributes = { agilidade: 2, intelecto: 1, vigor: 3, presenca: 0, forca: 3 };
const who = { attributes, training: { vontade: 6, fortitude: 2 }, classPoints: { vontade: 1 }, buffed: ["vontade"] };

test("L1: Atual is Base plus Mod", () => {
  const ring = [{ target: "attribute", key: "vigor", value: 1, source: "Anel" }];
  expect(addendsOf(lua.attributeValue({ base: 2, mod: -1 }, "vigor", ring))).toEqual([
    "base 2",
    "mod -1",
    "modifier 1",
  ]);
  expect(lua.attributeValue({ base: 2 }, "forca", ring).total).toBe(2);
});

test("L2: a pool keeps its highest d20, or at attribute 0 or less its lowest", () => {
  expect([3, 1, 0, -1].map((attribute) => lua.poolFormula({ attribute }))).toEqual([
    "3d20kh",
    "1d20",
    "2d20kl",
    "3d20kl",
  ]);
  expectRefusal(() => lua.resolvePool({ attribute: 1, bonus: 0 }, [21]), "badFace", "21");
  expectRefusal(() => lua.resolvePool({ attribute: 0, bonus: 0 }, []), "faceCount");
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 2 }),
      fc.integer({ min: -9, max: 99 }),
      (faces, bonus) => {
        for (const [attribute, kept] of [
          [faces.length, Math.max(...faces)],
          [2 - faces.length, Math.min(...faces)],
        ]) {
          expect(lua.resolvePool({ attribute, bonus }, faces)).toEqual({
            total: kept + bonus,
            kept,
            keptIndex: faces.indexOf(kept),
          });
        }
      },
    ),
  );
});

test.each([-1, 0, 1, 3])("L2: the chance against a number at attribute %i agrees with counting", (attribute) => {
  const pool = { attribute, bonus: 4 };
  const totals = everyRoll(Array(lua.poolSize(pool)).fill(20)).map((faces) => lua.poolTotal(pool, faces));
  for (const number of [3, 15, 24, 25])
    expect(lua.poolChance(pool, number)).toBeCloseTo(
      meanOf(totals, (total) => total >= number),
      12,
    );
});

test("L3, L4: 3, 2 and 19 skills, each under an attribute", () => {
  expect(lua.POTES.map((pote) => lua.skills().filter((skill) => skill.pote === pote).length)).toEqual([3, 2, 19]);
  expect(lua.ATTRIBUTES.map((name) => lua.skills().filter(({ attribute }) => attribute === name).length)).toEqual([
    5, 8, 1, 8, 2,
  ]);
  expect(lua.findSkill("pilotagem")).toBeUndefined();
  expectRefusal(() => lua.skillPool(who, "pilotagem"), "unknownSkill", "pilotagem");
});

test("L5: Religião and Sorte add nothing, and Tankar rolls Fortitude", () => {
  const blessed = { ...who, modifiers: [{ target: "allTests", key: "", value: 2 }] };
  for (const clean of ["religiao", "sorte"])
    expect(lua.skillPool(blessed, clean)).toEqual({ attribute: 1, bonus: 0, addends: [] });
  expect(lua.skillPool(blessed, "tankar")).toMatchObject({ attribute: 3, bonus: 4 });
});

test("L6: the attacker wins a tie, which gives the authors' 96.25%", () => {
  const [attacker, defender, other] = [
    { attribute: 1, bonus: 30 },
    { attribute: 1, bonus: 45 },
    luaRules({ attackerWinsTies: false }),
  ];
  expect(1 - lua.hitChance(attacker, defender)).toBeCloseTo(0.9625, 12);
  expect(1 - lua.hitChance(attacker, defender, other)).toBeCloseTo(0.975, 12);
  expect([lua.hits(12, 12), lua.hits(12, 12, other)]).toEqual([true, false]);
});

test("L7: against an attack, Vontade halves its training and nothing else", () => {
  expect(lua.resistPool(who, "vontade", "enganacao").bonus).toBe(9);
  expect(addendsOf(lua.resistPool(who, "vontade", "magia"))).toEqual([
    "training 6",
    "class 1",
    "halved -4",
    "weapon 2",
  ]);
  expect(lua.resistPool(who, "vontade", "magia", luaRules({ halveVontade: false })).bonus).toBe(9);
  expect(lua.resistPool(who, "fortitude", "magia").bonus).toBe(2);
});

test("L8: the Potes give 3, 3 and 6 a level and never mix", () => {
  expect(lua.poteBudgets(30)).toEqual({ attack: 90, defence: 90, common: 180 });
  expect(lua.poteBudgets(1, luaRules({ firstLevelTrains: false })).common).toBe(0);
  const budgets = lua.trainingBudgets({ luta: 4, reflexos: 1, crime: 2, removed: 9 }, 1);
  expect(lua.POTES.map((pote) => budgets[pote].left)).toEqual([-1, 2, 4]);
  for (const level of [0, 31]) expectRefusal(() => lua.poteBudgets(level), "outOfRange", String(level));
});

test("L9: point-buy, and one attribute every five levels", () => {
  expect(lua.attributeBudget(attributes, 1)).toEqual({ budget: 4, spent: 4, left: 0, tooHigh: false, tooLow: false });
  expect(lua.attributeBudget({ ...attributes, forca: 4, intelecto: 0 }, 4)).toMatchObject({
    tooHigh: true,
    tooLow: true,
  });
  expect(lua.attributeBudget({ ...attributes, forca: 4 }, 5)).toMatchObject({ left: 0, tooHigh: false });
  expect(lua.levelGains(5, 1)).toMatchObject({ attributePicks: 1, allAttributes: 0, vida: 15, energia: 12 });
  expect(lua.levelGains(6, 1).attributePicks).toBe(0);
  expect(lua.levelGains(5, 1, luaRules({ raiseOneAttribute: false }))).toMatchObject({
    attributePicks: 0,
    allAttributes: 1,
  });
});

test("L10: a class gives exactly 3 points, at least 1 in Pote 2", () => {
  for (const { points } of lua.DEFAULT_CLASSES) lua.checkClass(points);
  expect(lua.DEFAULT_CLASSES.map(({ points }) => lua.classShape(points))).toEqual([
    ...Array(5).fill("focus"),
    ...Array(5).fill("hybrid"),
  ]);
  expectRefusal(() => lua.checkClass({ luta: 3, fortitude: 1 }), "classPoints", "4");
  expectRefusal(() => lua.checkClass({ luta: 3 }), "classDefence");
  expectRefusal(() => lua.checkClass({ luta: -1, fortitude: 4 }), "belowMinimum", "-1");
});

test("L11: Vida and Energia share a base and tilt by k", () => {
  expect(lua.DEFAULT_CLASSES.map(({ points }) => lua.classK(points))).toEqual([1, -1, -1, 3, -1, 1, 1, -1, -1, 1]);
  expect(lua.maxResources(1, 3)).toEqual({ vida: 100, energia: 100 });
  expect(lua.maxResources(30, 1)).toEqual({ vida: 466, energia: 379 });
  expect(lua.maxResources(30, -1)).toEqual({ vida: 350, energia: 437 });
});

test("L8–L11: a suggested build spends every point and breaks no limit", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...lua.DEFAULT_CLASSES),
      fc.integer({ min: 1, max: 30 }),
      fc.boolean(),
      ({ points }, level, raiseOneAttribute) => {
        const house = luaRules({ raiseOneAttribute });
        const build = lua.suggestBuild(points, level, house);
        expect(Object.values(lua.trainingBudgets(build.training, level, house)).map(({ left }) => left)).toEqual([
          0, 0, 0,
        ]);
        expect(lua.attributeBudget(build.attributes, level, house)).toMatchObject({
          left: 0,
          tooHigh: false,
          tooLow: false,
        });
      },
    ),
  );
  expect(lua.npcFromClass({ magia: 2, reflexos: 1 }, 10)).toMatchObject({
    attackSkill: "magia",
    vida: 178,
    training: { magia: 18, reflexos: 16 },
  });
});

test("L19: Elo da Fera gives a compass point and one of five states", () => {
  const towards = [
    [0, -9],
    [5, -6],
    [9, 1],
    [0, 4],
    [-3, 3],
    [-1, -9],
    [0, 0],
  ].map(([x, y]) => lua.companionDirection({ x: 0, y: 0 }, { x, y }));
  expect(towards).toEqual(["n", "ne", "e", "s", "sw", "n", "here"]);
  const state = (vida, inCombat = false) => lua.companionState({ vida, maxVida: 10, inCombat });
  expect([state(10), state(6), state(5, true), state(10, true), lua.companionState({ inCombat: false })]).toEqual(
    lua.COMPANION_STATES,
  );
});

test("L31: the printed bonus is a floor, and each matching affinity adds to it", () => {
  const affinities = [
    { axis: "classe", value: "Bastião", bonus: 10 },
    { axis: "elemento", value: "Água", bonus: 5 },
    { axis: "signo", value: "", bonus: 1 },
  ];
  const total = (wearer) => lua.gearBonus(40, affinities, wearer).total;
  expect([
    total({}),
    total({ classe: ["bastiao"] }),
    total({ classe: "Bastião", elemento: "Fogo, agua", signo: "" }),
  ]).toEqual([40, 50, 55]);
  expectRefusal(() => lua.gearBonus(40, [{ ...affinities[0], bonus: -1 }], {}), "belowMinimum", "-1");
});
