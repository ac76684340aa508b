import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { abilities, dice, durations, refusalOf } from "../../src/rules/index.ts";
import { readTechniques, writeTechniques } from "../../src/rules/technique-sheet/index.ts";
import { translator } from "../../tools/cli/i18n.ts";

const t = translator("en");
const shapes = readTechniques(readFileSync(new URL("../fixtures/techniques/shapes.csv", import.meta.url), "utf8"));
const [headings, ...rows] = Papa.parse(writeTechniques(shapes.techniques).trim()).data;

/** Text made of the words that the parsers know, so that it gets past their first test, and of things that they do not. */
const PIECES = [
  ...rows.flat().flatMap((cell) => cell.split(" ")),
  ..."d D + - − : ; , . | % x e / ' \" = @ 0 1 100 99999999999999999999 1e999 NaN Ct Rl 🌙 ٣ ½".split(" "),
  ...[
    " ",
    "\n",
    "\t",
    "rolagem",
    "@roll",
    "Dano extra",
    "Efeito extra",
    "Nenhuma",
    "Todas",
    "constructor",
    "__proto__",
  ],
];
const junk = fc.oneof(
  { weight: 6, arbitrary: fc.string({ unit: fc.constantFrom(...new Set(PIECES.filter(Boolean))), maxLength: 5 }) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 8 }) },
  { weight: 1, arbitrary: fc.constantFrom(...PIECES).map((piece) => piece.repeat(300)) },
);

test("any cells give a technique that can be played and exported, or a problem with its line and a whole sentence", () => {
  const edits = fc.array(fc.tuple(fc.nat(headings.length - 1), junk), { minLength: 1, maxLength: 3 });
  const seen = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...rows), edits, (row, changes) => {
      const cells = changes.reduce((all, [place, text]) => all.with(place, text), row);
      const { techniques, problems } = readTechniques(Papa.unparse([headings, cells]));
      expect(techniques.length + Math.sign(problems.length)).toBe(1);
      for (const { code, data, line } of problems) {
        seen.add(code);
        expect(line ?? code).toBeOneOf([2, "sheetNotText"]);
        expect(t(`FL.Error.${code}`, data)).not.toMatch(/^FL\.|\{[a-z]{3,}\}|undefined/);
      }
      for (const technique of techniques) {
        abilities.checkAbility(abilities.techniqueAbility(technique));
        expect(readTechniques(writeTechniques([technique])).techniques).toEqual([technique]);
      }
    }),
    { numRuns: 1000 },
  );
  expect(seen.size).toBeGreaterThan(12);
});

test("any text is dice that read back the same and can be rolled, or is refused", () => {
  const formula = fc.string({ unit: fc.constantFrom(..."0129dD+-− ", "d4", "d100", "999999"), maxLength: 7 });
  fc.assert(
    fc.property(fc.oneof(formula, junk), (text) => {
      for (const read of [durations.parseClock, durations.parseCounter]) refusalOf(() => read(text));
      abilities.upkeepOf({ type: "active", cost: text });
      if (refusalOf(() => dice.parse(text))) return;
      expect(dice.format(dice.format(text))).toBe(dice.format(text));
      expect(dice.total(text, Array(dice.diceCount(text)).fill(1))).toSatisfy(Number.isSafeInteger);
    }),
    { numRuns: 3000 },
  );
});
