import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUSE_FILE, importRules } from "../../src/rules/house/editor.ts";
import { DEFAULT_HOUSE_RULES, house, rift } from "../../src/rules/index.ts";

const nara = {
  name: "Nara",
  rank: "E",
  vida: 20,
  trait: 2,
  attributes: { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 },
  weapons: [{ pair: ["impeto", "graca"] }],
};
const giving = (rankUp) => house.resolve({ rift: { rankUp } });
const RULES = giving({ vida: 6, damage: 1.5, attributePoints: 1, traitPoints: 0.5, newTraits: 0.34 });

test("R3: a fraction adds up until it makes a whole point", () => {
  const each = (gain) => [0, 1, 2, 3, 4].map((taken) => rift.nextGains(taken, 1, RULES)[gain]);
  expect(each("damage")).toEqual([1, 2, 1, 2, 1]);
  expect(each("traitPoints")).toEqual([0, 1, 0, 1, 0]);
  expect(each("newTraits")).toEqual([0, 0, 1, 0, 0]);
});

test("R3: a character rises to a Rank by the suggested choices", () => {
  expect(rift.advanceTo(nara, "B", RULES)).toEqual({
    ...nara,
    rank: "B",
    vida: 38,
    trait: 3,
    attributes: { ...nara.attributes, impeto: 5, graca: 4 },
    modifiers: [{ target: "damageDealt", key: "", value: 4, source: "" }],
  });
  expect(rift.advanceTo({ ...nara, weapons: [] }, "D", RULES).attributes).toEqual({ ...nara.attributes, conexao: 4 });
  expect(() => rift.advanceTo({ ...nara, rank: "C" }, "D")).toThrow("D is below the character's Rank, C.");
  expect([rift.nextRank("A-"), rift.nextRank("S")]).toEqual(["S", undefined]);
});

test("R3: rising letter by letter gives what rising at once does", () => {
  const rate = fc.integer({ min: 0, max: 500 }).map((hundredths) => hundredths / 100);
  const rates = fc.record({ vida: rate, damage: rate, attributePoints: rate, traitPoints: rate });
  const summary = ({ modifiers, ...rest }) => ({ ...rest, damage: modifiers.reduce((sum, one) => sum + one.value, 0) });
  fc.assert(
    fc.property(rates, (rankUp) => {
      const rules = giving(rankUp);
      const stepped = [..."DCBAS"].reduce((character, rank) => rift.advanceTo(character, rank, rules), nara);
      expect(summary(stepped)).toEqual(summary(rift.advanceTo(nara, "S", rules)));
    }),
  );
});

test("a house-rules file from before Rank-ups gets the default gains", () => {
  const { rules } = importRules(JSON.stringify({ ...HOUSE_FILE, rules: { rift: { creation: { vida: 30 } } } }));
  expect(rules.rift.creation.vida).toBe(30);
  expect(rules.rift.rankUp).toEqual(DEFAULT_HOUSE_RULES.rift.rankUp);
});
