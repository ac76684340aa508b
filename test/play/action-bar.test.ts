import { conditionsOn, latest, technique, update, use } from "./fight.ts";
import { expect, testWith } from "./harness/index.ts";
import { press, textOf } from "./harness/windows.ts";

const test = testWith({});

const giving = (name, condition, system = {}) =>
  technique(name, { kind: "effect", effects: [{ type: "condition", condition: { name, ...condition } }], ...system });

function pressMove(table, tab, { actor }, name) {
  return press(table, tab, `#fl-action-bar .fl-move[data-item-id="${actor.items.getName(name).id}"]`);
}

/** Ilka owns these techniques. Her friend and a wolf stand beside her. */
async function luaFight(table, items) {
  const gm = await table.start("lua");
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items }, { owner: "player1" });
  const teo = await table.place({ name: "Teo", type: "luaCharacter" }, { owner: "player2", at: [0, 1] });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc" }, { at: [1, 0] });
  return { gm, ilka, teo, wolf, player: await table.join("player1") };
}

test("the bar is drawn again only for what it shows, though a tooltip rolls dice", async ({ table }) => {
  await table.start("lua");
  const items = [technique("Cut", { description: "<p>Bleeds for [[1d100]] turns</p>" })];
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc" });
  const { window } = await table.join("player1");
  const tooltip = () => window.document.querySelector("#fl-action-bar .fl-move")?.dataset.tooltipHtml;
  await expect.poll(tooltip).toContain("Bleeds for");
  let renders = 0;
  window.Hooks.on("renderActionBar", () => renders++);

  for (const value of [90, 80, 70]) await update(table, wolf, { vida: { value } });
  await ilka.actor.items.getName("Cut").update({ "system.description": "<p>Burns</p>" });
  await expect.poll(tooltip).toContain("Burns");
  expect(renders).toBe(1);
});

test("a curse never lands on its user for want of a target, nor from its own area [wrong actor]", async ({ table }) => {
  const items = [giving("Hex", { forbids: ["act"] }), giving("Fog", { perTurn: { vida: "-3" } }, { area: "3" })];
  const { ilka, teo, wolf, player } = await luaFight(table, items);
  await use(table, player, ilka, "Hex");
  await use(table, player, ilka, "Fog");
  expect([ilka, teo, wolf].map(conditionsOn)).toEqual([[], ["Fog"], ["Fog"]]);

  player.target();
  await pressMove(table, player, ilka, "Hex");
  await press(table, player, '.fl-pick [name="chosen.1"]');
  await press(table, player, ".fl-pick [type=submit]");
  await expect.poll(() => [ilka, wolf].map(conditionsOn)).toEqual([[], ["Fog", "Hex"]]);
});

test("last round's target is not attacked or blessed without a question [wrong actor]", async ({ table }) => {
  const items = [technique("Cut", { dice: "1d4" }), giving("Mend", { perTurn: { vida: "3" } })];
  const { gm, ilka, teo, wolf, player } = await luaFight(table, items);
  for (const [name, target, question] of [
    ["Cut", teo, "Cut is aimed at your own side: Teo."],
    ["Mend", wolf, "Mend would help the other side: Wolf."],
  ]) {
    const before = latest(gm, "luaTechnique");
    player.target(target);
    for (const answer of ["no", "yes"]) {
      expect(latest(gm, "luaTechnique")).toBe(before);
      await pressMove(table, player, ilka, name);
      expect(await textOf(player, "dialog")).toContain(question);
      await press(table, player, `dialog [data-action=${answer}]`);
      await expect.poll(() => player.window.document.querySelector("dialog")).toBeNull();
    }
    await expect.poll(() => latest(gm, "luaTechnique")?.system.title).toBe(name);
  }
});

test("in Dungeon Rift too, a healing area asks about the enemy that it catches [wrong actor]", async ({ table }) => {
  await table.start("rift");
  const system = { attack: false, area: "3", effects: [{ type: "healing", formula: "2" }] };
  const items = [{ name: "Dew", type: "riftAbility", system }];
  const nara = await table.place({ name: "Nara", type: "riftCharacter", items }, { owner: "player1" });
  await table.place({ name: "Rat", type: "riftCreature" }, { at: [1, 0] });
  const player = await table.join("player1");
  await pressMove(table, player, nara, "Dew");
  expect(await textOf(player, "dialog")).toContain("Dew would heal the other side: Rat.");
  await press(table, player, "dialog [data-action=no]");
});

test("a group's turn is played by a member who can act and is in sight [wrong actor]", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = await table.place({ name: "Nara", type: "riftCharacter" }, { owner: "player1" });
  const rats = [await table.place({ name: "Rat", type: "riftCreature", system: { role: "minion" } }, { at: [1, 0] })];
  for (const row of [1, 2]) rats.push(await table.place(rats[0].baseActor, { at: [1, row] }));
  const combat = await table.startCombat(...rats);
  for (const combatant of combat.combatants) await combatant.update({ initiative: 100 });
  await gm.api.conditions.apply(rats[0].actor, { name: "Stunned", forbids: ["act"] });
  await rats[1].update({ hidden: true });
  await expect.poll(() => textOf(gm, "#fl-action-bar h2")).toBe("Rat (3)");
  gm.target(nara);
  await press(table, gm, "#fl-action-bar .fl-move");
  await expect.poll(() => latest(gm, "riftAttack")?.system.actor.name).toBe("Rat (3)");
});

test("a player's bar passes over an assigned character of the other game [wrong actor]", async ({ table }) => {
  const { gm, player } = await luaFight(table, []);
  const data = { name: "Nara", type: "riftCharacter", ownership: { default: 3 } };
  const nara = await gm.window.CONFIG.Actor.documentClass.create(data);
  await player.game.user.update({ character: nara.id });
  const { shownFighter } = await player.import("action-bar/shown-actor.ts");
  expect(shownFighter(true).parent.name).toBe("Ilka");
});
