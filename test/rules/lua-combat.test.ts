import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_HOUSE_RULES, dice, lua } from "../../src/rules/index.ts";
import { addendsOf, everyRoll, expectRefusal, luaRules, meanOf } from "./support.ts";

const blow = { dice: 10, attack: 17, cost: 8, weapon: 6 };
const vitals = { vida: 3, maxVida: 10, energia: 5, maxEnergia: 10, dyingTurns: 0, dead: false };
const regeneration = { vida: 9, energia: 1 };

test("L21: initiative is a plain d20", () => {
  expect(dice.parse(DEFAULT_HOUSE_RULES.lua.initiative)).toEqual({
    dice: [{ count: 1, sides: 20, sign: 1 }],
    constant: 0,
  });
});

test("L22: each attack has its own legal defences", () => {
  const against = (skill, mental = false) =>
    lua.legalDefences(lua.techniqueStrike({ ...lua.basicAttack(skill), mental }));
  expect(against("luta")).toEqual(["fortitude", "reflexos", "luta", "passive", "clash"]);
  expect(against("magia")).toEqual(["fortitude", "reflexos", "magia", "passive", "clash"]);
  expect(against("pontaria", true)).toEqual(["fortitude", "reflexos", "passive", "clash"]);
  expect(against("magia", true)).toEqual(["vontade", "passive", "clash"]);
  expect(lua.legalDefences({ skill: "luta", canClash: true }, { fallen: true })).toEqual(["passive"]);
});

test("L23: Dano is dice, attack roll and cost, less Defesa Total, and never negative", () => {
  expect([14, 50].map((defesa) => lua.resolveHit(blow, defesa))).toEqual([27, 0]);
  const sum = lua.hitSum({ ...blow, damageDealt: 2 }, { defesaTotal: 14, damageTaken: -3 });
  expect(addendsOf(sum)).toEqual([
    "dice 10",
    "attack 17",
    "cost 8",
    "weapon 6",
    "damageDealt 2",
    "defesaTotal -14",
    "damageTaken -3",
  ]);
  expect(sum.total).toBe(26);
  expectRefusal(() => lua.resolveHit({ ...blow, dice: NaN }, 10), "notInteger", "NaN");
});

test("L24: Defesa Total is 10 + Equip. + Outros + Mod.", () => {
  const gives = (value) => ({ target: "defesaTotal", key: "", value });
  const sum = lua.defesaTotal({ gear: [gives(3), gives(1)], conditions: [gives(-2)], outros: 5, mod: 1 });
  expect(addendsOf(sum)).toEqual(["base 10", "equip 4", "outros 5", "mod -1"]);
  expect(sum.total).toBe(18);
});

test("L25: the higher Dano deals 1.5 times itself, and a tie hurts nobody", () => {
  const [strong, weak] = [
    { ...blow, defesaTotal: 10 },
    { dice: 3, attack: 20, cost: 2, weapon: 12, defesaTotal: 14 },
  ];
  expect(lua.resolveClash(strong, weak)).toMatchObject({ winner: "attacker", damage: 44 });
  expect(lua.resolveClash(weak, strong)).toMatchObject({ winner: "defender", damage: 44 });
  expect(lua.resolveClash(strong, { ...strong, weapon: 0 })).toMatchObject({ winner: null, damage: 0 });
  expect(lua.resolveClash(strong, weak, luaRules({ clash: { weaponAfter: false } })).damage).toBe(47);
  expect(lua.resolveClash(strong, weak, luaRules({ clash: { subtractDefesa: false } })).damage).toBe(58);
});

test("L23, L25: the addends that a card shows come to its total", () => {
  const small = fc.integer({ min: -9, max: 60 });
  const side = fc.record({
    dice: small,
    attack: small,
    cost: fc.nat(40),
    weapon: fc.nat(12),
    damageDealt: small,
    defesaTotal: small,
    damageTaken: small,
  });
  fc.assert(
    fc.property(side, fc.record({ weaponAfter: fc.boolean(), subtractDefesa: fc.boolean() }), (one, clash) => {
      for (const { total, addends } of [lua.hitSum(one, one), lua.clashSum(one, one, luaRules({ clash }))]) {
        expect(total).toBe(
          Math.max(
            0,
            addends.reduce((sum, { value }) => sum + value, 0),
          ),
        );
      }
    }),
  );
});

describe.each([
  ["the defaults", {}, false],
  ["a flat attack", {}, true],
  ["the other readings", { attackerWinsTies: false, clash: { weaponAfter: false, subtractDefesa: false } }, false],
])("exact odds agree with counting every roll, under %s", (_, overrides, flat) => {
  const house = luaRules({ ...overrides, weapon: { dano: "1d3" } });
  const side = (fields, bonus, guard) => {
    const strike = lua.techniqueStrike({ ...lua.basicAttack("luta"), ...fields }, [{ kind: "dano" }], house);
    return { strike, pool: { attribute: 1, bonus }, damageDealt: 1, ...guard };
  };
  const attacker = side({ cost: 4, flat }, 2, { defesaTotal: 12 });
  const defender = side({ cost: 0 }, -3, { defesaTotal: flat ? 2 : 20, damageTaken: -1 });
  const rollsOf = (one) =>
    everyRoll([20, 4, 3]).map(([face, dice, weapon]) => {
      const attack = face + one.pool.bonus;
      return { ...one, ...lua.blowOf(one.strike, { dice, attack, weapon, damageDealt: 1 }), total: attack };
    });

  test("L22: a skill defence, a passive one, and one chosen after seeing the roll", () => {
    const cases = rollsOf(attacker).flatMap((roll) =>
      everyRoll([20]).map(([face]) => ({ roll, hit: lua.hits(roll.total, face - 3, house) })),
    );
    const damage = ({ roll, hit }) => (hit ? lua.hitDamage(roll, defender) : 0);
    const odds = lua.defenceOdds(attacker, defender.pool, defender, house);
    expect(odds.hitChance).toBeCloseTo(
      meanOf(cases, ({ hit }) => hit),
      12,
    );
    expect(odds.expectedDamage).toBeCloseTo(meanOf(cases, damage), 10);
    lua.damageDistribution(attacker, defender.pool, defender, house).chances.forEach((chance, amount) => {
      expect(chance).toBeCloseTo(
        meanOf(cases, (one) => damage(one) === amount),
        12,
      );
    });
    expect(lua.defenceOdds(attacker, null, defender, house).expectedDamage).toBeCloseTo(
      meanOf(cases, ({ roll }) => damage({ roll, hit: true })),
      10,
    );
    const seen = lua.defenceOdds({ ...attacker, attackTotal: 14 }, defender.pool, defender, house);
    expect(seen.expectedDamage).toBeCloseTo(
      meanOf(
        cases.filter(({ roll }) => roll.total === 14),
        damage,
      ),
      10,
    );
  });

  test("L25: a clash", () => {
    const answers = rollsOf(defender);
    const results = rollsOf(attacker).flatMap((a) => answers.map((b) => lua.resolveClash(a, b, house)));
    const share = (side, value = () => 1) =>
      expect.closeTo(
        meanOf(results, (one) => (one.winner === side ? value(one) : 0)),
        10,
      );
    expect(lua.clashOdds(attacker, defender, house)).toEqual({
      hitChance: share("attacker"),
      winChance: share("defender"),
      tieChance: share(null),
      expectedDamage: share("attacker", ({ damage }) => damage),
      expectedDealt: share("defender", ({ damage }) => damage),
    });
  });
});

test("L26: a turn restores Vida and Energia up to the maximum", () => {
  expect(lua.startTurn(vitals, regeneration)).toEqual({ ...vitals, vida: 10, energia: 6 });
  expectRefusal(() => lua.startTurn({ ...vitals, vida: NaN }, regeneration), "notInteger", "NaN");
});

test("L27: the fallen regain only Energia, and die as their fourth turn starts", () => {
  let state = lua.changeVitals(vitals, { vida: -8 });
  for (const dyingTurns of [1, 2, 3]) {
    state = lua.changeVitals(lua.startTurn(state, regeneration), { vida: -5 });
    expect(state).toMatchObject({ vida: 0, energia: 5 + dyingTurns, dyingTurns, dead: false });
  }
  const dead = lua.startTurn(state, regeneration);
  expect(lua.lifeState(dead)).toBe("dead");
  expect([lua.changeVitals(dead, { vida: 5 }), lua.rest(dead), lua.startTurn(dead, regeneration)]).toEqual([
    dead,
    dead,
    dead,
  ]);
  expect(lua.rest(state)).toEqual({ ...vitals, vida: 10, energia: 10 });
});

test("L28: healing or Medicina 15 rescues, and distance and retries go to the GM", () => {
  const dying = { ...vitals, vida: 0, dyingTurns: 3 };
  expect(lua.changeVitals(dying, { vida: lua.rescueHealing(15) })).toMatchObject({ vida: 1, dyingTurns: 0 });
  expect(lua.changeVitals(dying, { vida: lua.rescueHealing(14) })).toEqual(dying);
  expect(lua.rescueObstacles({ rescuer: vitals, distance: 1, tries: 0 })).toEqual([]);
  expect(lua.rescueObstacles({ rescuer: dying, distance: 2, tries: 1 })).toEqual(["fallen", "far"]);
  expect(
    lua.rescueObstacles({ rescuer: vitals, distance: null, tries: 1 }, luaRules({ rescue: { retryNeedsGm: true } })),
  ).toEqual(["retry"]);
});

test("L26–L28: over any changes, turns and undos, vitals stay in bounds and an immediate undo restores them", () => {
  const amount = fc.integer({ min: -15, max: 8 });
  const step = fc.oneof(
    fc.record({ vida: amount, energia: amount }),
    fc.constant("turn"),
    fc.constant("turn"),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      let state = Object.freeze(vitals);
      const changes = [];
      for (const one of steps) {
        const before = state;
        if (typeof one === "number") {
          const [change] = changes.splice(one % (changes.length || 1), 1);
          if (change) state = lua.revertVitals(state, change);
        } else {
          state = one === "turn" ? lua.startTurn(state, regeneration) : lua.changeVitals(state, one);
          changes.push(lua.vitalsChange(before, state));
          expect(lua.revertVitals(state, changes.at(-1))).toEqual(before);
        }
        Object.freeze(state);
        expect([state.vida, state.energia].every((value) => value >= 0 && value <= 10)).toBe(true);
        expect(state.dyingTurns).toBeLessThanOrEqual(state.vida > 0 ? 0 : 3);
      }
    }),
  );
});

test("L27: undoing a healing after a second fall does not add up the two death windows", () => {
  const dying = (dyingTurns) => ({ ...vitals, vida: 0, dyingTurns });
  const healing = lua.vitalsChange(dying(3), lua.changeVitals(dying(3), { vida: 1 }));
  expect(lua.revertVitals(dying(2), healing)).toMatchObject({ dyingTurns: 3, dead: false });
});

test("L26: vitals that cannot be are refused", () => {
  expectRefusal(() => lua.startTurn({ ...vitals, vida: 50 }, regeneration), "outOfRange", "50");
  expectRefusal(() => lua.startTurn({ ...vitals, energia: 11 }, regeneration), "outOfRange", "11");
  expectRefusal(() => lua.startTurn({ ...vitals, dead: "no" }, regeneration), "notBoolean", "no");
});

describe("the odds of huge dice", () => {
  const stats = { attributes: lua.startingAttributes(), training: { reflexos: 5 } };
  const guard = { defesaTotal: 10 };
  const attack = (dice, weaponDice) => ({
    strike: { ...lua.techniqueStrike(lua.basicAttack("luta")), dice, weaponDice },
    pool: { attribute: 1, bonus: 0 },
    ...guard,
  });

  test("a card is told that they are too large, and still gets the best defence and its chance", () => {
    const [huge, small] = [attack("50d40", "100d100"), attack("1d4", "0")];
    const [best] = lua.defenceChoices(huge, { stats, guard });
    expect(best).toMatchObject({ defence: "reflexos", hitChance: expect.closeTo(0.3, 12), expectedDamage: null });
    expect([lua.clashOddsWithinLimit(huge, small), lua.clashOddsWithinLimit(small, huge)]).toEqual([null, null]);
  });

  test("the largest technique that the designer suggests is within the limit", () => {
    const largest = attack(lua.suggestDice(100_000, "free"), "3d4");
    expect(lua.defenceChoices(largest, { stats, guard }).at(-1).expectedDamage).toBeCloseTo(1250 + 7.5 + 10.5 - 10, 6);
    expect(lua.clashOddsWithinLimit(largest, largest)).toEqual(lua.clashOdds(largest, largest));
  });
});
