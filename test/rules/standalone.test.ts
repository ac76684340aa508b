import { expect, test } from "vitest";
import * as internal from "../../src/rules/index.ts";
import * as rules from "../../src/rules/standalone.ts";
import { expectRefusal } from "./support.ts";

const { durations, house, lab, lua, rift } = rules;

test("the standalone rules have all that the system uses, and the lab", () => {
  for (const [name, member] of Object.entries(internal)) {
    expect(Object.keys(rules[name]).sort(), name).toEqual(Object.keys(member).sort());
  }
  expect(lab.simulate({ ...lab.sampleRiftEncounter(), fights: 5 }).fights).toBe(5);
});

test("partial house rules are the defaults with those changes", () => {
  expect(lua.maxResources(2, 0, { lua: { resources: { base: 50 } } })).toEqual({ vida: 60, energia: 60 });
  expect(durations.tiedSegments({ success: true, triple: true }, { rift: { tripleMultiplier: 3 } }).progress).toBe(3);
  expect([rift.difficulty("D", "E", {}), rift.difficulty("D", "E", { lua: {} })]).toEqual([18, 18]);
  expect([lua.defesaTotal({}).total, lua.defesaTotal({}, { lua: { defesaBase: 4 } }).total]).toEqual([10, 4]);
});

test("the lab takes partial house rules too", () => {
  const changes = { lua: { defesaBase: 30, clash: { factor: 2 } } };
  const setup = { ...lab.sampleLuaEncounter(1, changes), fights: 20 };
  const whole = lab.simulate(setup, house.resolve(changes));
  const simulation = new lab.Simulation(setup, changes);
  simulation.step(20);
  expect(setup.party[0].defesaTotal).toBe(30);
  expect([lab.simulate(setup, changes), simulation.report()]).toEqual([whole, whole]);
  expect(lab.exactTable("luaDamage", {}, changes).data.defesaTotal).toBe(30);
  expect(lab.exactTable("success", {})).toEqual(lab.exactTable("success"));
});

test("a misspelt setting is refused by name", () => {
  expectRefusal(
    () => lua.maxResources(1, 0, { lua: { resources: { bas: 50 } } }),
    "unknownSetting",
    "lua.resources.bas",
  );
});
