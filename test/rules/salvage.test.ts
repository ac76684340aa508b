import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOG, checkRules, salvage, withValue } from "../../src/rules/house/editor.ts";
import { diff } from "../../src/rules/house/index.ts";
import { systemStrings } from "../../tools/build/lang.ts";
import { flatten } from "../../tools/build/tree.ts";

test.each([
  ["a bad value", { rift: { repeatCap: "two" } }],
  ["an unknown setting", { rift: { luck: 1 } }],
  ["a list without the entry that a default needs", { rift: { ranks: [{ id: "X" }] } }],
  ["a value that clashes with a default", { lua: { pointBuy: { start: 9 } } }],
])("damaged rules lose %s and keep the rest", (_what, damaged) => {
  const { rules, problems } = salvage(withValue(damaged, "rift.helpBonus", 5));
  expect(diff(rules)).toEqual({ rift: { helpBonus: 5 } });
  expect(problems).toHaveLength(1);
});

test("whatever is stored, the rules in play are valid", () => {
  const inSetting = fc.tuple(fc.constantFrom(...CATALOG), fc.jsonValue());
  const stored = fc.oneof(
    fc.jsonValue(),
    inSetting.map(([{ path }, value]) => withValue({}, path, value)),
  );
  fc.assert(fc.property(stored, (input) => checkRules(salvage(input).rules).ok));
});

test("a name reads the same with decomposed accents or stray control characters", () => {
  const { rules } = checkRules({ lua: { axes: [{ id: "classe", label: "Pea\u0303o\r\nreal\0" }] } });
  expect(rules.lua.axes[0].label).toBe("Peão real");
});

test("every setting has a label and a hint", () => {
  const keys = flatten(systemStrings("en")).map(([key]) => key);
  const wanted = CATALOG.flatMap(({ path }) => ["label", "hint"].map((part) => `FL.House.setting.${path}.${part}`));
  expect(keys.filter((key) => key.startsWith("FL.House.setting.")).sort()).toEqual(wanted.sort());
});
