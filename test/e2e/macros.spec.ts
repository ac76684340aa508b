import { readFileSync } from "node:fs";
import { expect, test } from "./driver/index.ts";

const PAGE = readFileSync(new URL("../../docs/macros.md", import.meta.url), "utf8");

/** A promise to every macro already written: add to this, and never take from it. */
const PUBLISHED = {
  tests: ["roll", "request", "useItem", "openScene"],
  combat: ["use", "attack", "heal", "rest", "targetArea"],
  groups: ["attack"],
  clocks: ["list", "create", "fill", "passTime", "openPanel"],
  conditions: ["apply", "createCounter", "runTurn", "rescue", "setDead"],
  characters: ["create", "levelUp", "fillOpponent"],
  techniques: ["design", "grantKit", "openKits"],
  inventory: ["give", "pay", "coins", "show", "reward"],
  party: ["current", "members", "create", "add", "remove", "makeDefault", "place", "open"],
  advancement: ["grant", "withdraw", "take", "undo", "history"],
  forecast: ["open", "run", "howMany"],
  fraturas: ["draft", "goToScene", "placeOpponents", "startFight", "close", "setUpReady"],
  playtest: ["open", "record", "report", "replay", "export"],
  houseRules: ["current", "open", "read", "versions", "compare", "save", "restore"],
  lab: ["open"],
  diagnostics: ["run", "report"],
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
  "recompensa",
  "reward",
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

test("every call that takes an actor names a missing one or one of the wrong kind, and takes a UUID", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "en" });
  const rejecting = [
    "clocks.fill",
    "conditions.rescue",
    "conditions.setDead",
    "characters.create",
    "characters.levelUp",
    "characters.fillOpponent",
    "techniques.design",
    "techniques.grantKit",
  ];
  const reasons = (calls, name) =>
    gm.evaluate(
      ({ calls, name }) =>
        Promise.all(
          calls.map((call) =>
            foundry.utils
              .getProperty(
                game.system.api,
                call,
              )(game.actors.getName(name)?.uuid)
              .catch((error) => error.message),
          ),
        ),
      { calls, name },
    );
  const missing = "“undefined” is not an actor of this world.";
  for (const reason of await reasons([...rejecting, "conditions.apply", "conditions.runTurn"], "Nobody")) {
    expect(reason).toBe(missing);
  }
  for (const reason of await reasons(rejecting, "Nara")) expect(reason).toMatch(/^Nara is not /);
  expect(await reasons(["clocks.fill"], "Alarme")).toEqual([1]);

  expect(await reasons(["tests.roll", "combat.attack", "combat.use"], "Nobody")).toEqual([null, null, null]);
  const warnings = (await gm.notifications()).map(({ text }) => text);
  expect(new Set(warnings)).toEqual(new Set([missing, "“undefined” is not an actor's item."]));
});
