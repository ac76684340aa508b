import { expect, test } from "./harness/index.ts";
import { press, textOf, type } from "./harness/windows.ts";

const SUBMIT = ".fl-prompt [type=submit]";

async function create(table, tab, actor, className, name = actor.name) {
  const done = tab.api.characters.create(actor);
  await type(table, tab, "name", name);
  await type(table, tab, "className", className);
  await press(table, tab, SUBMIT);
  await press(table, tab, "[data-action=suggest]");
  await press(table, tab, SUBMIT);
  await done;
}

function pointsLeft({ api }, { system }) {
  const { trainingBudgets, attributeBudget } = api.rules.lua;
  const budgets = Object.values(trainingBudgets(system.training, system.level));
  return [...budgets, attributeBudget(system.baseAttributes, system.level)].map(({ left }) => left);
}

test("a jump of levels keeps the wound, and undoes one level at a time after a change of class", async ({ table }) => {
  const gm = await table.start("lua");
  const token = await table.place({ name: "New Actor", type: "luaCharacter" }, { owner: "player1" });
  const player = await table.join("player1");
  const { actor } = player.find(token);
  await create(table, player, actor, "Bastion", "Iara");
  expect([token.name, token.texture.src]).toEqual(["Iara", actor.img]);
  await actor.update({ "system.vida.value": 90 });

  const rising = player.api.characters.levelUp(actor);
  for (const level of ["20", "10"]) {
    await type(table, player, "level", level);
    await press(table, player, "[data-action=suggest]");
  }
  await press(table, player, SUBMIT);
  expect(await rising).toBe(true);
  expect([actor.system.vida.value, actor.system.vida.max]).toEqual([240, 250]);
  expect(pointsLeft(gm, actor)).toEqual([0, 0, 0, 0]);

  await create(table, player, actor, "Mage");
  expect([actor.system.vida.value, actor.system.vida.max]).toEqual([168, 178]);
  const { undoLevelUp } = await player.import("actions/lua/level-up.ts");
  for (const level of [9, 8]) {
    const undoing = undoLevelUp(actor.system);
    expect(await textOf(player, "dialog")).toMatch(
      new RegExp(`level ${level}\\? These points are taken away: .*Magic`),
    );
    await press(table, player, "dialog [data-action=yes]");
    await undoing;
    expect([actor.system.level, actor.system.vida.max - actor.system.vida.value]).toEqual([level, 10]);
    expect(pointsLeft(gm, actor)).toEqual([0, 0, 0, 0]);
  }
});

test("the level hooks fire once, on the client that changed it, and false cancels", async ({ table }) => {
  const gm = await table.start("lua");
  const { actor } = await table.place({ name: "Iara", type: "luaCharacter" });
  const heard = [];
  for (const tab of [gm, await table.join("player1")]) {
    tab.window.Hooks.on("fratura-e-lua.preLevel", (_, { to }) => to !== 5);
    tab.window.Hooks.on("fratura-e-lua.level", ({ name }, { from, to }) => void heard.push([name, from, to]));
  }
  for (const level of [3, 5, 3]) await actor.update({ "system.level": level, "system.notes": `${level}` });
  await table.settle();
  expect([actor.system.level, heard]).toEqual([3, [["Iara", 1, 3]]]);
});

test("Dungeon Rift's guided creation renames a placed token, unless it has a name of its own", async ({ table }) => {
  const gm = await table.start("rift");
  const token = await table.place({ name: "New Actor", type: "riftCharacter" });
  const disguised = await table.place(token.actor, { token: { name: "Stranger" } });
  const done = (await gm.import("actions/rift/create-character.ts")).createCharacter(token.actor.system);
  await type(table, gm, "name", "Nara");
  await press(table, gm, SUBMIT);
  await done;
  expect([token.name, disguised.name]).toEqual(["Nara", "Stranger"]);
});
