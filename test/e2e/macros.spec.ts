import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";

const PAGE = readFileSync(new URL("../../docs/macros.md", import.meta.url), "utf8");

/** A promise to every macro already written: add to this, and never take from it. */
const PUBLISHED = {
  tests: ["roll", "request", "useItem", "openScene"],
  combat: ["use", "attack", "heal", "rest", "targetArea"],
  clocks: ["list", "create", "fill", "passTime", "openPanel"],
  conditions: ["apply", "createCounter", "runTurn", "rescue", "setDead"],
  characters: ["create", "levelUp", "fillOpponent"],
  techniques: ["design", "grantKit", "openKits"],
  houseRules: ["current", "open"],
  lab: ["open"],
};
const COMMANDS = [
  "teste",
  "test",
  "relogio Rl4",
  "clock Rl4",
  "contador Ct4",
  "counter Ct4",
  "cena",
  "scene",
  "descanso",
  "rest",
];

test("the published names are all there, and are those of the macros page", async ({ table }) => {
  const gm = await table.join("gm");
  const calls = Object.entries(PUBLISHED).flatMap(([group, names]) => names.map((name) => `${group}.${name}`));
  const found = await gm.evaluate(() => {
    const { rules, ...groups } = game.system.api;
    const namesIn = ([group, members]) =>
      Object.keys(members).flatMap((name) => (typeof members[name] === "function" ? `${group}.${name}` : []));
    return { calls: Object.entries(groups).flatMap(namesIn), rules: Object.entries(rules).flatMap(namesIn) };
  });
  expect(found.calls.sort()).toEqual(calls.toSorted());
  expect([...PAGE.matchAll(/^\| `(\w+\.\w+)\(/gm)].map(([, call]) => call)).toEqual(calls);

  const rulesPage = readFileSync(new URL("../../docs/rules-api.md", import.meta.url), "utf8");
  const rules = [...rulesPage.matchAll(/^## `(\w+)`\n([^#]*)/gm)].flatMap(([, group, section]) =>
    [...section.matchAll(/(?:^\| |`, )`(\w+)\(/gm)].map(([, name]) => `${group}.${name}`),
  );
  expect(rules.length).toBeGreaterThan(40);
  expect(found.rules).toEqual(expect.arrayContaining(rules));

  const links = await gm.evaluate(
    (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
    COMMANDS.map((command) => `[[/${command}]]`).join(" "),
  );
  expect(links.match(/fl-link|disabled/g)).toEqual(COMMANDS.map(() => "fl-link"));

  const heard = await gm.evaluate(async () => {
    const changed = new Promise((resolve) => Hooks.once("fratura-e-lua.houseRulesChanged", resolve));
    await game.settings.set(game.system.id, "houseRules", { rift: { helpBonus: 5 } });
    return (await changed).rift.helpBonus;
  });
  expect(heard).toBe(5);
});

test("each example on the macros page returns what its comment says", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setup.importFromPack("lua-characters", "Dandara Ferraz");
  const examples = [...PAGE.matchAll(/```js\n(.*?)```/gs)].map(([, command]) => command);
  expect(examples).not.toEqual([]);
  for (const command of examples) {
    const result = await gm.evaluate(
      async (command) =>
        (await CONFIG.Macro.documentClass.create({ name: "Example", type: "script", command })).execute(),
      command,
    );
    expect(result, command).toEqual(JSON.parse(/\/\/ (.+)\n$/.exec(command)[1]));
  }
});
