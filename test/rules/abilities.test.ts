import { describe, expect, test } from "vitest";
import { abilities, DEFAULT_HOUSE_RULES, durations, lua } from "../../src/rules/index.ts";
import { everyRoll, luaRules, meanOf } from "./support.ts";

const { ability, fullTechnique, techniqueAbility } = abilities;
const RULES = DEFAULT_HOUSE_RULES.lua.abilities;
const effect = (type, fields = {}) => ({ type, to: "targets", onHit: true, ...fields });
const damage = (fields = {}) => effect("damage", { formula: "2d4", hits: 1, drain: 0, ...fields });
const gives = (condition, fields = {}) =>
  effect("condition", { condition: durations.conditionSpec(condition), ...fields });
const modifier = (target, formula) => ({ target, key: "", formula });

describe("stored fields", () => {
  const condition = durations.conditionSpec({ name: "Saciado" });

  test("a technique's dice and condition are its first effects", () => {
    const read = (fields) => techniqueAbility(fullTechnique(fields)).effects.map(({ type }) => type);
    expect(read({ kind: "attack", condition })).toEqual(["damage", "condition"]);
    expect(read({ kind: "heal", dice: "1d4", effects: [effect("remove", { names: [] })] })).toEqual([
      "healing",
      "remove",
    ]);
    expect(read({ kind: "effect", dice: "4d4" })).toEqual(["roll"]);
    expect(read({ kind: "effect", dice: "3d4", activation: "reaction" })).toEqual(["reduction"]);
    expect(read({ kind: "heal" })).toEqual([]);
  });

  test("a list of effects goes back into the fields that macros read", () => {
    const energia = effect("energia", { formula: "-2" });
    const effects = [damage({ hits: 3, drain: 50 }), gives({ name: "Saciado" }, { to: "user", onHit: false }), energia];
    const fields = abilities.techniqueEffects({ attack: true, activation: "action", effects });
    expect(fields).toMatchObject({ kind: "attack", dice: "2d4", hits: 3, condition, effects: [energia] });
    expect(techniqueAbility(fullTechnique(fields)).effects).toEqual(effects);
  });

  test("a Rift weapon's formula is its damage or its healing, and a shield has neither", () => {
    const weapon = {
      ...abilities.DEFAULT_USAGE,
      name: "",
      formula: "1d8",
      to: "targets",
      hits: 1,
      drain: 0,
      effects: [],
    };
    const read = (kind) => abilities.weaponAbility({ ...weapon, kind });
    expect(read("weapon")).toMatchObject({ attack: true, effects: [{ type: "damage", formula: "1d8" }] });
    expect(read("healing")).toMatchObject({ attack: false, effects: [{ type: "healing", formula: "1d8" }] });
    expect(read("shield")).toMatchObject({ activation: "reaction", effects: [] });
    expect(abilities.weaponEffects("weapon", [damage({ hits: 2 })])).toMatchObject({
      formula: "2d4",
      hits: 2,
      effects: [],
    });
  });
});

describe("recipients", () => {
  const aim = (...chosen) => ({ user: "me", chosen, isAlly: (who) => who === "friend" });
  const who = (fields, to, at, rules = RULES) => abilities.recipientsOf(ability(fields), gives({}, { to }), at, rules);

  test("a stance never lands on whoever is targeted, and a buff aimed at nobody is the user's", () => {
    expect(who({ activation: "stance" }, "targets", aim("foe"))).toEqual(["me"]);
    expect(who({}, "targets", aim())).toEqual(["me"]);
    expect(who({}, "targets", aim("friend"))).toEqual(["friend"]);
    expect(who({ attack: true }, "targets", aim())).toEqual([]);
    expect(abilities.recipientsOf(ability({}), damage(), aim(), RULES)).toEqual([]);
    expect(abilities.reachesOthers(ability({ activation: "stance", effects: [gives({})] }))).toBe(false);
    expect(abilities.reachesOthers(ability({ effects: [gives({})] }))).toBe(true);
  });

  test("an area picks allies or enemies", () => {
    const all = aim("friend", "foe");
    expect(who({ area: "6" }, "allies", all)).toEqual(["me", "friend"]);
    expect(who({ area: "6" }, "allies", all, { ...RULES, userIsAlly: false })).toEqual(["friend"]);
    expect(who({ area: "1", range: "12" }, "allies", all)).toEqual(["friend"]);
    const whirl = ability({ attack: true, area: "3", effects: [damage({ to: "enemies" })] });
    expect(abilities.defendersOf(whirl, aim("me", "friend", "foe"), RULES)).toEqual(["foe"]);
  });

  test("an effect on a hit needs its own recipient hit, or anyone for the user", () => {
    const happens = (onHit, recipient, hit) =>
      abilities.happensTo({ attack: true }, { onHit }, recipient, { defenders: ["a", "b"], hit });
    expect([happens(true, "a", ["a"]), happens(true, "b", ["a"]), happens(false, "b", [])]).toEqual([
      true,
      false,
      true,
    ]);
    expect([happens(true, "me", ["b"]), happens(true, "me", [])]).toEqual([true, false]);
  });

  test("an ability is for foes if it only harms, and for friends if it only helps", () => {
    const judge = (...effects) => {
      const one = ability({ effects });
      return [abilities.isHostile(one), abilities.enemiesHelped(one, aim("me", "friend", "foe"), RULES)];
    };
    const changing = (...modifiers) => gives({ modifiers });
    const harms = [
      [gives({ forbids: ["act"] })],
      [gives({ perTurn: { vida: "-1d4", energia: "" } })],
      [changing(modifier("damageTaken", "2"), modifier("disadvantage", "-1"))],
      [damage(), gives({ name: "Burning" }), effect("healing", { formula: "2", to: "user" })],
    ];
    for (const effects of harms) expect(judge(...effects)).toEqual([true, []]);
    const helps = [
      [gives({ perTurn: { vida: "1d4", energia: "" } })],
      [changing(modifier("damageTaken", "-@roll"), modifier("advantage", "-1"))],
      [effect("energia", { formula: "3" })],
    ];
    for (const effects of helps) expect(judge(...effects)).toEqual([false, ["foe"]]);
    const neither = [
      [gives({ name: "Marked" })],
      [changing(modifier("damageDealt", "5"), modifier("defesaTotal", "-2"))],
      [effect("remove", { names: [] }), effect("energia", { formula: "-2" })],
      [effect("energia", { formula: "3", to: "enemies" })],
    ];
    for (const effects of neither) expect(judge(...effects)).toEqual([false, []]);
  });

  test("healing an enemy, and reaching too far, are noticed", () => {
    const heal = ability({ effects: [effect("healing", { formula: "1" })] });
    expect(abilities.enemiesHealed(heal, aim("me", "friend", "foe"), RULES)).toEqual(["foe"]);
    const far = (range, area, distance) => abilities.isOutOfRange({ range, area }, distance);
    expect([far("1", "", 1), far("curto", "1", 7), far("", "", 99), far("1", "", null)]).not.toContain(true);
    expect([far("1", "", 2), far("curto", "1", 8), far("", "3", 4)]).not.toContain(false);
  });
});

describe("amounts", () => {
  test("several hits are one roll, which splits into each hit", () => {
    const cuts = damage({ formula: "1d4 + 1d6 + 1", hits: 2 });
    expect(abilities.formulaOf(cuts)).toBe("2d4 + 2d6 + 2");
    expect(abilities.hitTotals(cuts, [1, 2, 5, 6])).toEqual([7, 9]);
  });

  test("[H] cost and Defesa Total count once for all the hits, unless the table says otherwise", () => {
    const each = luaRules({ abilities: { costPerHit: true, defesaPerHit: true, defesaStopsDirect: true } });
    const guard = { defesaTotal: 10 };
    const numbers = (house) => [
      abilities.costInDano(12, 3, house),
      abilities.guardAgainstHits(guard, 3, house).defesaTotal,
      abilities.directDamage(12, guard, house),
    ];
    expect(numbers()).toEqual([12, 10, 12]);
    expect(numbers(each)).toEqual([36, 30, 2]);
  });

  test("[H] a drain takes its share of the Vida really lost, rounded down", () => {
    expect(abilities.drained(50, { dealt: 30, lost: 7 }, RULES)).toBe(3);
    expect(abilities.drained(50, { dealt: 30, lost: 7 }, { ...RULES, drainCountsExcess: true })).toBe(15);
  });

  test.each(["-@roll", "-4d4"])("a condition with %s uses the roll that the card shows", (formula) => {
    const condition = { modifiers: [modifier("damageTaken", formula), modifier("defesaTotal", "1d4")] };
    const skin = ability({ name: "Pele", effects: [effect("roll", { formula: "4d4" }), gives(condition)] });
    const [roll, given] = abilities.rollEffects(skin, [[1, 2, 4, 4], []]);
    expect(roll.amount).toBe(11);
    expect(given.condition).toMatchObject({ name: "Pele", modifiers: [{ formula: "-11" }, { formula: "1d4" }] });
  });

  test("a reaction's odds are those of every roll", () => {
    const strike = { skill: "luta", mental: false, dice: "1d4", weaponDice: "0", cost: 2, flat: false, canClash: true };
    const attack = { strike, pool: { attribute: 1, bonus: 0 } };
    const parry = ability({ effects: [effect("reduction", { formula: "1d6" })] });
    const stand = { defence: { attribute: 1, bonus: 0 }, guard: { defesaTotal: 10 } };
    const mean = meanOf(everyRoll([20, 4, 6]), ([d20, d4, less]) => Math.max(0, d20 + d4 + 2 - 10 - less));
    const odds = abilities.reactionOdds(attack, parry, stand);
    expect(odds.hitChance).toBe(1);
    expect(odds.expectedDamage).toBeCloseTo(mean, 9);
    const both = abilities.reactionOdds(attack, parry, stand, luaRules({ abilities: { reactionAlsoDefends: true } }));
    expect(both.hitChance).toBeCloseTo(lua.hitChance(attack.pool, stand.defence), 9);
  });
});

describe("conditions", () => {
  const held = [
    { name: "Touro", stance: "Postura do Touro" },
    { name: "Sangrando" },
    { name: "Preso", forbids: ["act"] },
  ].map(durations.conditionSpec);
  const names = (list) => list.map(({ name }) => name);

  test("the same one refreshes unless it stacks, and a stance ends the previous one", () => {
    expect(names(abilities.replacedBy(held, { name: "sangrando" }))).toEqual(["Sangrando"]);
    expect(abilities.replacedBy(held, { name: "Sangrando", stacks: true })).toEqual([]);
    expect(names(abilities.replacedBy(held, { name: "Garça", stance: "Postura da Garça" }))).toEqual(["Touro"]);
    expect(names(abilities.replacedBy(held, { ...held[0], stacks: true }))).toEqual(["Touro"]);
    expect(abilities.replacedBy(held, { name: "Chifres", stance: "Postura do Touro" })).toEqual([]);
    expect(names(abilities.endedByStance(held, { activation: "stance" }))).toEqual(["Touro"]);
  });

  test("are removed by name, or all but stances, and can forbid", () => {
    expect(names(abilities.removedBy(held, { names: ["SANGRANDO", "Atordoado"] }))).toEqual(["Sangrando"]);
    expect(names(abilities.removedBy(held, { names: [] }))).toEqual(["Sangrando", "Preso"]);
    expect([abilities.forbidding(held, "act").length, abilities.forbidding(held, "react").length]).toEqual([1, 0]);
  });

  test("a passive counts from its threshold down", () => {
    const effects = [gives({ modifiers: [modifier("damageDealt", "2")] })];
    const rage = ability({ name: "Fúria", activation: "passive", threshold: 50, effects });
    expect(abilities.passiveModifiers(rage, { value: 31, max: 60 })).toEqual([]);
    expect(abilities.passiveModifiers(rage, { value: 30, max: 60 })).toEqual([
      { target: "damageDealt", key: "", value: 2, source: "Fúria" },
    ]);
  });
});

describe("a turn's start", () => {
  const [vida, energia] = ["vida", "energia"].map((resource) => (amount) => ({ resource, amount }));
  const pools = (life, energy) => ({ vida: { value: life, max: 20 }, energia: { value: energy, max: 20 } });

  test("an Ativa charges a cost that is an amount, and no other", () => {
    const cost = (text) => abilities.upkeepOf({ type: "active", cost: text });
    expect(["4 Energia", "4", "4 de Energia por turno", "4 Energy/turn"].map(cost)).toEqual(Array(4).fill(energia(4)));
    expect(cost("2 de Vida")).toEqual(vida(2));
    expect(["", "2 mãos ocupadas", "Manter o olhar"].map(cost)).toEqual([null, null, null]);
  });

  test("changes stop at the bounds, and a cost is paid whole or not at all", () => {
    expect(abilities.settleTurn(pools(19, 6), [vida(3), vida(-2)], [energia(4), energia(4), energia(2)])).toEqual({
      changes: [1, -2],
      paid: [true, false, true],
      total: { vida: -1, energia: -6 },
    });
    expect(abilities.settleTurn(pools(2, 9), [vida(-3), vida(4)], [energia(1)])).toMatchObject({
      changes: [-2, 0],
      paid: [false],
    });
    expect(abilities.settleTurn({ vida: { value: 2, max: 9 } }, [], [vida(2), energia(4)]).paid).toEqual([false, true]);
  });

  test("[H] a condition still acts on the turn in which it ends", () => {
    const bleeding = { perTurn: { vida: "-1d4", energia: "" } };
    expect(abilities.perTurnFormulas(bleeding, true, RULES)).toEqual([{ resource: "vida", formula: "-1d4" }]);
    expect(abilities.perTurnFormulas(bleeding, true, { ...RULES, lastTurnCounts: false })).toEqual([]);
  });
});

describe("availability", () => {
  const { afterUse, afterTurnStart, afterPeriod, NOTHING_SPENT } = abilities;
  const why = (used, spent) => abilities.whyUnavailable(used, spent, { value: 9, max: 9 });

  test("uses come back with their period", () => {
    const wind = ability({ uses: 2 });
    const once = afterUse(wind, NOTHING_SPENT);
    const twice = afterUse(wind, once);
    expect([why(wind, once), why(wind, twice)]).toEqual([[], ["uses"]]);
    expect([afterPeriod(wind, twice, "combat").uses, afterPeriod(wind, twice, "rest").uses]).toEqual([2, 0]);
    expect(afterPeriod({ usesPer: "combat" }, twice, "combat").uses).toBe(0);
  });

  test("a cooldown waits its turns, and a recharge its Contador", () => {
    const blow = ability({ cooldown: 3 });
    const second = afterTurnStart(afterTurnStart(afterUse(blow, NOTHING_SPENT)));
    expect([why(blow, second), why(blow, afterTurnStart(second))]).toEqual([["cooldown"], []]);
    const breath = ability({ recharge: 6 });
    const shrunk = [5, 1].reduce((spent, face) => afterTurnStart(spent, face), afterUse(breath, NOTHING_SPENT));
    expect([shrunk.recharge, why(breath, shrunk), why(breath, afterTurnStart(shrunk, 1))]).toEqual([
      4,
      ["recharge"],
      [],
    ]);
  });
});
