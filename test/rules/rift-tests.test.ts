import fc from "fast-check";
import { expect, test } from "vitest";
import { rift } from "../../src/rules/index.ts";
import { addendsOf, everyRoll, expectRefusal, meanOf, riftRules } from "./support.ts";

const attributes = { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 };
const nara = { attributes, pair: ["impeto", "graca"], difficulty: 18, trait: 2 };
const rollsOf = (test) => everyRoll(Array(rift.testDiceCount(test)).fill(6));

test("R1: there are five attributes and no others", () => {
  expect(rift.ATTRIBUTES).toEqual(Object.keys(attributes));
  expectRefusal(() => rift.testBonus({ attributes, pair: ["impeto", "forca"] }), "unknownAttribute", "forca");
  expectRefusal(() => rift.testBonus({ attributes, pair: ["impeto"] }), "badPair");
});

test("R2: a partial sign is shown and never counts", () => {
  expect(rift.parseRank(" a\u2212")).toEqual({ id: "A", sign: "-", index: 4, label: "A-" });
  expect(rift.rankGap("A+", "A-")).toBe(0);
  expectRefusal(() => rift.difficulty("Z", "E"), "unknownRank", "Z");
  expect([rift.findRank("Z"), rift.rankOrLowest("Z"), rift.rankOrLowest("B+")]).toEqual([undefined, "E", "B+"]);
});

test("R3: creation says what is left to place", () => {
  expect(rift.creationGuide({ attributes, traits: 2 }).complete).toBe(true);
  expect(rift.creationGuide({ attributes: { ...attributes, graca: 4 }, traits: 3 })).toEqual({
    unplaced: [2],
    traitsLeft: -1,
    complete: false,
  });
});

test("R4: the author's example, and reaching the Dificuldade", () => {
  const result = rift.resolveTest(nara, [4, 5, 2]);
  expect(result).toMatchObject({ total: 19, success: true, triple: false, multiplier: 1 });
  expect(addendsOf(result)).toEqual(["attribute 4", "attribute 2", "trait 2"]);
  expect(
    [
      [4, 4, 2],
      [4, 3, 2],
    ].map((faces) => rift.resolveTest(nara, faces).success),
  ).toEqual([true, false]);
  expect(rift.successChance(nara)).toBeCloseTo(0.6389, 4);
});

test("R4: nonsense is refused by value", () => {
  expectRefusal(() => rift.resolveTest(nara, [4, 7, 2]), "badFace", "7");
  expectRefusal(() => rift.resolveTest({ ...nara, advantages: 1 }, [4, 5, 2]), "faceCount", "3");
  for (const field of ["difficulty", "trait", "modifier", "helps", "advantages"]) {
    expectRefusal(() => rift.successChance({ ...nara, [field]: NaN }), "notInteger", "NaN");
  }
});

test("R5: a repeated attribute is worth at most 2 the second time", () => {
  const twice = (name, house) => rift.pairBonus(attributes, [name, name], house).total;
  expect([twice("impeto"), twice("astucia"), twice("impeto", riftRules({ repeatCap: 3 }))]).toEqual([6, 2, 7]);
});

test("R6: a Trinca among the kept dice succeeds and doubles", () => {
  expect(rift.resolveTest(nara, [1, 1, 1])).toMatchObject({ total: 11, success: true, multiplier: 2 });
  expect(rift.resolveTest({ ...nara, advantages: 1 }, [2, 2, 5, 2]).triple).toBe(false);
  expect(rift.resolveTest({ ...nara, disadvantages: 1 }, [2, 2, 5, 2])).toMatchObject({ triple: true, dropped: 2 });
});

test("R7: Vantagem and Desvantagem neither stack nor outnumber each other", () => {
  const formula = (advantages, disadvantages) => rift.testFormula({ advantages, disadvantages });
  expect([formula(3, 0), formula(0, 2), formula(3, 1)]).toEqual(["4d6kh3", "4d6kl3", "3d6"]);
  expect(rift.resolveRoll({ bonus: 1, advantages: 2 }, [6, 1, 5, 3])).toMatchObject({ kept: [6, 5, 3], total: 15 });
});

test("R4–R7: the odds are the share of all rolls that succeed", () => {
  const tests = fc.record({
    difficulty: fc.integer({ min: 8, max: 30 }),
    advantages: fc.nat(1),
    disadvantages: fc.nat(1),
    helps: fc.nat(2),
  });
  fc.assert(
    fc.property(tests, (fields) => {
      const one = { ...nara, ...fields };
      expect(rift.successChance(one)).toBeCloseTo(
        meanOf(rollsOf(one), (faces) => rift.resolveTest(one, faces).success),
        12,
      );
    }),
    { numRuns: 30 },
  );
});

test("R8: the Dificuldade follows the gap, and continues past the table at its last step", () => {
  expect(
    [
      ["D", "E"],
      ["E", "E"],
      ["E", "S"],
    ].map(([challenge, roller]) => rift.difficulty(challenge, roller)),
  ).toEqual([18, 15, 0]);
  const house = riftRules({ difficulties: [5, 6, 7, 9, 12, 15, 18, 21, 24, 27, 37] });
  expect([7, -7].map((gap) => rift.difficultyForGap(gap, house))).toEqual([57, 3]);
});

test("R9: a challenge has its own Rank, or else the scene's", () => {
  const ranks = [{ challenge: "B", scene: "D" }, { challenge: "", scene: "D" }, { scene: "gone" }];
  expect(ranks.map((given) => rift.challengeRank({ ...given, roller: "C" }))).toEqual(["B", "D", "C"]);
});

test("R10: Esquivar leaves one attribute free, and a weapon names two", () => {
  const options = rift.pairOptions(attributes, rift.DODGE);
  expect(options).toHaveLength(5);
  expect(options[0]).toEqual(["graca", "impeto"]);
  expectRefusal(() => rift.checkWeaponPair(["graca", "graca"]), "repeatedAttribute", "graca");
});

test("R11: only the GM voids a test, unless the table says otherwise", () => {
  const [roller, lenient] = [{ isGm: false, isRoller: true }, riftRules({ onlyGmVoids: false })];
  expect([rift.mayVoid({ isGm: true }), rift.mayVoid(roller), rift.mayVoid(roller, lenient)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(rift.mayVoid({ isGm: false, isRoller: false }, lenient)).toBe(false);
});

test("R12: any number of helps gives +2, on top of Vantagem", () => {
  expect(rift.resolveTest({ ...nara, helps: 2, advantages: 1 }, [1, 2, 3, 5]).total).toBe(20);
});

test("R13: there is no Ajudar in combat or on an opposed test", () => {
  expect(rift.helpTerms({ trackerRunning: true, tension: false }).refusal).toBe("combat");
  expect(rift.helpTerms({ trackerRunning: true, tension: true })).toEqual({ refusal: null, spendsRound: true });
  expect(rift.helpTerms({ trackerRunning: false, tension: false, opposed: true }).refusal).toBe("opposed");
});

test("R14: a streak of three failures closes an approach, and a success resets it", () => {
  const [task, failure, success] = [
    { size: 4, filled: 2, failures: 2 },
    { success: false, triple: false },
    { success: true, triple: false },
  ];
  expect(rift.advanceTask(task, success)).toEqual({ size: 4, filled: 3, failures: 0, status: "open" });
  expect(rift.advanceTask(task, { success: true, triple: true }).status).toBe("done");
  const blocked = rift.advanceTask(task, failure);
  expect(blocked).toEqual({ size: 4, filled: 2, failures: 3, status: "blocked" });
  expect(rift.advanceTask(blocked, success)).toEqual(blocked);
  expect(rift.newApproach(blocked)).toEqual({ size: 4, filled: 2, failures: 0, status: "open" });
  expect([task, rift.newApproach(task)].map(rift.taskDisadvantages)).toEqual([1, 0]);
});

test("R15: a lone Trinca wins, two compare totals, and a tie changes nothing", () => {
  const [trinca, high] = [
    { total: 9, triple: true },
    { total: 22, triple: false },
  ];
  expect(rift.resolveOpposed(trinca, high)).toBe("active");
  expect(rift.resolveOpposed(trinca, high, riftRules({ loneTripleWins: false }))).toBe("reacting");
  expect(rift.resolveOpposed(trinca, { total: 12, triple: true })).toBe("reacting");
  expect(rift.resolveOpposed(high, high)).toBe("tie");
  expect(
    [
      [trinca, high],
      [high, trinca],
      [high, high],
    ].map(([a, b]) => rift.opposedMultiplier(a, b)),
  ).toEqual([2, 0, 0]);
});

test("R15: the opposed odds agree with counting every pair of rolls", () => {
  const [active, reacting] = [{ bonus: 8, advantages: 1 }, { bonus: 9 }];
  const scores = (roll) => rollsOf(roll).map((faces) => rift.resolveRoll(roll, faces));
  const answers = scores(reacting);
  const outcomes = scores(active).flatMap((a) => answers.map((b) => rift.resolveOpposed(a, b)));
  const chances = rift.opposedChances(active, reacting);
  for (const side of ["active", "reacting", "tie"])
    expect(chances[side]).toBeCloseTo(
      meanOf(outcomes, (one) => one === side),
      12,
    );
});

test("R15: the odds against a roll that is already on the table", () => {
  // Beating 10 takes 11 or more (108 ways), or one of the three lower Trincas; 10 itself comes up in 27 ways.
  const chances = rift.opposedChances({ total: 10, triple: false }, { bonus: 0 });
  expect([chances.reacting, chances.tie]).toEqual([111 / 216, 27 / 216]);
  expect(rift.opposedChances({ bonus: 99 }, { total: 3, triple: true }).active).toBe(6 / 216);
});

test("nonsense is refused even where the result would not depend on it", () => {
  const task = { size: 4, filled: 4, failures: 0 };
  expectRefusal(() => rift.advanceTask({ ...task, failures: NaN }, { success: true }), "notInteger", "NaN");
  expectRefusal(() => rift.advanceTask(task, { success: NaN, triple: true }), "notBoolean", "NaN");
  expectRefusal(
    () => rift.successChance({ ...nara, attributes: { ...attributes, encanto: NaN } }),
    "notInteger",
    "NaN",
  );
  expectRefusal(() => rift.successChance({ ...nara, attributes: undefined }), "notInteger", "impeto");
});

test("R2: a typed Rank goes by the name that people see, and a stored one by its id", () => {
  const renamed = (...labels) => riftRules({ ranks: [..."EDCB"].map((id, place) => ({ id, label: labels[place] })) });
  const shifted = renamed("F", "E", "D");
  expect(["D", "e+", "B", "Z"].map((text) => rift.findRankByName(text, shifted)?.id)).toEqual([
    "C",
    "D",
    "B",
    undefined,
  ]);
  expect(rift.findRank("D", shifted).label).toBe("E");
  const metals = renamed("Ferro Frio", "Aço", "Aço+");
  expect(["ferro  frio-", "aco", "Aço+", "E"].map((text) => rift.findRankByName(text, metals).label)).toEqual([
    "Ferro Frio-",
    "Aço",
    "Aço+",
    "Ferro Frio",
  ]);
});
