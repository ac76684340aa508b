import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as editor from "../../src/rules/house/editor.ts";
import { DEFAULT_HOUSE_RULES, house } from "../../src/rules/index.ts";
import * as lab from "../../src/rules/lab/index.ts";
import { luaRules, riftRules } from "./support.ts";

const { CATALOG } = editor;
const setting = (path) => CATALOG.find((one) => one.path === path);
const file = (rules, fields) => JSON.stringify({ ...editor.HOUSE_FILE, rules, ...fields });
const problemsOf = (text) => editor.importRules(text).problems?.map(({ field, code }) => `${field} ${code}`);

function anyValue(field, path) {
  if (field.kind === "integer") return fc.integer(field);
  if (field.kind === "number")
    return fc.integer({ min: 10 * field.min, max: 10 * field.max }).map((tenths) => tenths / 10);
  if (field.kind === "boolean") return fc.boolean();
  if (field.kind === "formula") return fc.constantFrom("0", "3", "1d12", "2d6 - 2", "20d4 + 7");
  if (field.kind === "choice") return fc.constantFrom(...field.options);
  if (field.kind === "tuple") return fc.tuple(...field.captions.map(() => anyValue(field.item)));
  if (field.kind === "entry")
    return fc.constantFrom(...editor.entriesAt(DEFAULT_HOUSE_RULES, field.list).map(({ id }) => id));
  return fc.shuffledSubarray(editor.entriesAt(DEFAULT_HOUSE_RULES, path), { minLength: 1 });
}

const acceptedRules = fc
  .array(fc.oneof(...CATALOG.map(({ path, field }) => fc.tuple(fc.constant(path), anyValue(field, path)))), {
    maxLength: 25,
    size: "max",
  })
  .map((changes) =>
    editor.checkRules(changes.reduce((rules, [path, value]) => editor.withValue(rules, path, value), {})),
  )
  .filter(({ ok }) => ok)
  .map(({ rules }) => rules);

test("the catalog covers every setting once, and accepts the defaults", () => {
  const leaves = (value, path) =>
    value.constructor === Object
      ? Object.entries(value).flatMap(([key, child]) => leaves(child, [...path, key]))
      : path.join(".");
  expect(CATALOG.map(({ path }) => path).sort()).toEqual(leaves(DEFAULT_HOUSE_RULES, []).sort());
  expect(editor.checkRules(DEFAULT_HOUSE_RULES)).toEqual({ ok: true, rules: DEFAULT_HOUSE_RULES, overrides: {} });
});

test("only differences are stored, and a list is stored whole", () => {
  const overrides = { rift: { ranks: [{ id: "E" }, { id: "D" }] }, lua: { clash: { factor: 2 } } };
  const rules = house.resolve({ ...overrides, rift: { ...overrides.rift, helpBonus: 2 } });
  expect(house.diff(rules)).toEqual(overrides);
  expect(editor.changedSettings(rules).map(({ path }) => path)).toEqual(["rift.ranks", "lua.clash.factor"]);
  expect(editor.removedEntries(DEFAULT_HOUSE_RULES, rules).map(({ entry }) => entry.id)).toEqual([..."CBAS"]);
});

test("R8, R26: the author's values stay marked inside our tables", () => {
  const marks = (path, ...parts) => parts.map((part) => editor.provenanceOf(setting(path), part));
  expect(marks("rift.difficulties", undefined, "5", "6")).toEqual(["H", "H", "A"]);
  expect(marks("rift.ranges", "estendido.squares", "curto.squares", "horizonte")).toEqual(["A", "H", null]);
  expect(marks("lua.tiers", "ultimate", "ultimate.min", "forte")).toEqual(["A", "H", "H"]);
});

test("any label gives an id that the list accepts", () => {
  expect(editor.newEntryId(setting("rift.ranks"), "ss", [])).toBe("SS");
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("Luta", "Crime", "constructor", "1º.2")),
      (label) => {
        const listed = DEFAULT_HOUSE_RULES.lua.commonSkills;
        const id = editor.newEntryId(setting("lua.commonSkills"), label, listed);
        expect(editor.checkRules({ lua: { commonSkills: [...listed, { id, attribute: "vigor" }] } }).ok).toBe(true);
      },
    ),
  );
});

test("export then import changes nothing", () => {
  fc.assert(
    fc.property(acceptedRules, (rules) => {
      expect(editor.importRules(`\uFEFF${editor.exportRules(rules)}`).rules).toEqual(rules);
    }),
  );
  expect(editor.importRules(file({ lua: { basicAttack: "D6+1" } })).overrides).toEqual({
    lua: { basicAttack: "1d6 + 1" },
  });
});

test("whatever rules are accepted, the lab can play them", () => {
  const examples = [
    [luaRules({ deathWindow: 0, maxLevel: 1, regeneration: { vida: "0" } })],
    [riftRules({ ranks: [{ id: "E" }] })],
  ];
  fc.assert(
    fc.property(acceptedRules, (rules) => {
      for (const game of lab.GAMES) {
        const values = lab.GAME_TABLES[game]
          .filter((id) => !id.startsWith("counter"))
          .flatMap((id) => lab.exactTable(id, { gap: 2 }, rules).series.flatMap((one) => one.values));
        expect(values.filter((value) => !(value >= 0 && value <= 1 + 1e-12))).toEqual([]);
        expect(JSON.stringify(lab.warnings(game, rules))).not.toContain("null");
      }
      for (const encounter of [lab.sampleRiftEncounter(rules), lab.sampleLuaEncounter(5, rules)]) {
        expect(lab.simulate({ ...encounter, fights: 3, tactics: { clash: true } }, rules).fights).toBe(3);
      }
    }),
    { numRuns: 25, examples },
  );
});

const role = { id: "boss", roll: 0, vida: 1, damage: "1" };

test.each([
  [{ rift: { helpBonus: "2" } }, "rift.helpBonus notInteger"],
  [{ rift: { helpBonus: null } }, "rift.helpBonus notInteger"],
  [{ rift: { helpBonus: 21 } }, "rift.helpBonus outOfRange"],
  [{ rift: { helpBonos: 2 } }, "rift.helpBonos unknownSetting"],
  [{ rift: [] }, "rift notGroup"],
  [{ rift: { ranks: "EDC" } }, "rift.ranks notList"],
  [{ rift: { ranks: [] } }, "rift.ranks listLength"],
  [{ rift: { ranks: [{ id: "E" }, { id: "e" }] } }, "rift.ranks.1.id repeatedId"],
  [{ rift: { ranks: [{ id: "E" }, { id: "A-" }] } }, "rift.ranks.1.id badId"],
  [{ rift: { ranks: [{ id: "E", label: " " }] } }, "rift.ranks.0.label badLabel"],
  [{ rift: { ranks: [{ id: "D" }] } }, "rift.creation.rank notOneOf"],
  [{ rift: { difficulties: [15] } }, "rift.difficulties tupleLength"],
  [{ rift: { roles: [{ ...role, id: "a.b" }] } }, "rift.roles.0.id badId"],
  [{ rift: { roles: [{ ...role, vida: undefined }] } }, "rift.roles.0.vida missingValue"],
  [{ rift: { roles: [{ ...role, damage: "muito" }] } }, "rift.roles.0.damage badFormula"],
  [{ lua: { basicAttack: "101d4" } }, "lua.basicAttack tooManyDice"],
  [{ lua: { regeneration: { vida: "1d4 - 2" } } }, "lua.regeneration.vida negativeFormula"],
  [{ lua: { halveVontade: 1 } }, "lua.halveVontade notBoolean"],
  [{ lua: { tiers: [{ id: "normal", min: 5, max: 3 }] } }, "lua.tiers.0.max belowMinimum"],
  [{ lua: { commonSkills: [{ id: "medicina", attribute: "vigor" }] } }, "lua.commonSkills requiredEntry"],
  [undefined, "rules notGroup"],
])("%j is refused: %s", (rules, problem) => {
  expect(problemsOf(file(rules))).toEqual([problem]);
});

test("a file of another kind, version or size is refused", () => {
  const files = ["{", "[]", file({}, { version: 2 }), file({}, { rift: {} }), " ".repeat(200_001)];
  expect(files.flatMap(problemsOf)).toEqual([
    " notJson",
    "format notHouseFile",
    "version houseVersion",
    "rift unknownSetting",
    " houseFileTooLarge",
  ]);
});

test("a file nested 6,000 deep is refused with the limit, wherever the nesting is", () => {
  const nested = "[".repeat(6000) + "]".repeat(6000);
  const withNesting = (text) => text.replace('"here"', nested);
  const inSetting = withNesting(file({ rift: { ranks: "here", helpBonus: 5 } }));
  expect(editor.importRules(inSetting).problems).toMatchObject([{ code: "houseTooDeep", data: { max: 10 } }]);
  expect(house.diff(editor.salvage(JSON.parse(inSetting).rules).rules)).toEqual({ rift: { helpBonus: 5 } });
  expect(problemsOf(withNesting(file({}, { version: "here" })))).toEqual(["version houseVersion"]);
});

describe("a draft carried over to what another GM has saved", () => {
  const entries = (text) => text.split(" ").map((id) => ({ id }));
  const rebase = (path, ...values) => {
    const [base, draft, saved] = values.map((value) => editor.withValue({}, path, value));
    return editor.rebaseSetting(setting(path), { base, draft, saved });
  };

  test.each([
    ["keeps what each added", "E D", "E D X", "E D Y", "E D X Y"],
    ["keeps what each removed", "E D C", "E D", "D C", "D"],
    ["adds once what both added", "E", "E X", "E X", "E X"],
    ["keeps the draft's new order", "E D C", "D E C", "E D C B", "D E C B"],
    ["keeps the other GM's new order", "E D C", "F E D C", "E C D", "F E C D"],
  ])("%s", (_, base, draft, saved, merged) => {
    expect(rebase("rift.ranks", ...[base, draft, saved].map(entries))).toEqual(entries(merged));
  });

  test("merges the cells of one entry, and the places of a tuple", () => {
    const versions = [role, { ...role, vida: 9 }, { ...role, label: "Rei", vida: 2, roll: 3 }].map((one) => [one]);
    expect(rebase("rift.roles", ...versions)).toEqual([{ ...role, label: "Rei", vida: 9, roll: 3 }]);
    expect(rebase("rift.creation.spread", [4, 3, 2, 1, 0], [5, 3, 2, 1, 0], [4, 3, 2, 1, 1])).toEqual([5, 3, 2, 1, 1]);
  });
});
