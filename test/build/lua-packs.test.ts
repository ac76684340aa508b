import { expect, test } from "vitest";
import { lua } from "../../src/rules/index.ts";
import { expandPacks } from "../../tools/build/packs/expand.ts";
import { ROOT } from "../../tools/build/project.ts";

const documents = expandPacks(ROOT).flatMap(({ lang, documents }) => (lang === "pt" ? documents : []));
const [classes, weapons] = ["luaClass", "luaWeapon"].map((type) => documents.filter((item) => item.type === type));

test("L10, L19: the compendium holds the ten classes that the rules core uses, and only the Domador has the bond", () => {
  const points = (list) => Object.fromEntries(list.map((entry) => [entry.name, (entry.system ?? entry).points]));
  expect(points(classes)).toEqual(points(lua.DEFAULT_CLASSES));
  expect(classes.filter(({ system }) => system.bond).map(({ name }) => name)).toEqual(["Domador"]);
});

test.each(lua.DEFAULT_CLASSES)("L29: $name has a Dano and a Buff weapon, marked as ours", ({ name, buffSkills }) => {
  const [first, second] = buffSkills;
  expect(weapons.map(({ system }) => system).filter(({ className }) => className === name)).toMatchObject([
    { kind: "dano", example: true },
    { kind: "buff", example: true, buffs: { first, second } },
  ]);
});
