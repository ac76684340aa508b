import { conditionsOn, use, vidaOf } from "./fight.ts";
import { expect, test } from "./harness/index.ts";
import { press, textOf, type } from "./harness/windows.ts";

const create = (gm, data) => gm.window.CONFIG.Item.documentClass.create(gm.window.structuredClone(data));

test("a macro that writes the released fields changes the ability, and further effects stay", async ({ table }) => {
  const gm = await table.start("lua");
  const item = await create(gm, {
    name: "Golpe",
    type: "technique",
    system: { dice: "2d4", effects: [{ type: "remove" }] },
  });
  await item.update({
    "system.dice": "3d4",
    "system.hasCondition": true,
    "system.condition.modifiers": [{ target: "allTests", formula: "-2" }],
  });
  await item.update({ "system.effects": [{ type: "energia", formula: "-2" }] });
  expect(item.system.ability).toMatchObject({
    attack: true,
    effects: [{ type: "damage", formula: "3d4" }, { type: "condition" }, { type: "energia", to: "targets" }],
  });

  for (const [changes, cause] of [
    [{ "system.condition.modifiers": [{ target: "attribute", formula: "1" }] }, "must say which one"],
    [{ "system.condition.modifiers": [{ target: "attribute", key: "vigor", formula: "600" }] }, "600"],
    [{ "system.effects": [{ type: "healing", formula: "muito" }] }, "muito"],
    [{ "system.effects": [{ type: "teleport" }] }, "teleport"],
    [{ "system.hits": 0 }, "hits"],
  ]) {
    const before = item.toObject().system;
    await item.update(changes);
    expect([item.toObject().system, gm.notifications[0]]).toEqual([before, expect.stringContaining(cause)]);
  }
});

test("a released condition with a modifier that named no attribute still opens, without it", async ({ table }) => {
  const gm = await table.start("rift");
  const modifiers = [
    { target: "attribute", key: "", formula: "-1" },
    { target: "allTests", key: "", formula: "-2" },
  ];
  const flags = { "fratura-e-lua": { schemaVersion: 1 } };
  const item = await create(gm, { name: "Tonto", type: "condition", system: { modifiers }, flags });
  expect(item.toObject().system.modifiers).toMatchObject([{ target: "allTests" }]);
});

test("a Rift ability is written on its sheet, and its damage follows whoever owns it", async ({ table }) => {
  const gm = await table.start("rift");
  const { actor } = await table.place({ name: "Chefe", type: "riftCreature", system: { rank: "D", role: "boss" } });
  const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "Sopro", type: "riftAbility" }]);
  await item.sheet.render(true);
  await type(table, gm, "ability.use", "attack");
  await type(table, gm, "ability.area", "estendido");
  await type(table, gm, "ability.effects.0.to", "enemies");
  await type(table, gm, "ability.recharge", "6");
  await press(table, gm, "[data-action=addEffect][data-type=summon]");
  await expect.poll(() => textOf(gm, ".fl-ability-sentence")).toContain("has no name");
  await type(table, gm, "ability.effects.1.name", "Rato");
  await expect
    .poll(() => textOf(gm, ".fl-ability-sentence"))
    .toBe(
      "Attack, 3 m (Extended) all around, recharging on a Ct6: on a hit, deals its usual damage to enemies and summons Rato (Rl4).",
    );
  expect([item.system.effects[0].formula, item.system.ability.effects[0].formula]).toEqual(["", "2d6 + 1"]);
});

test("a player designs a technique with two effects, reads it as a sentence, and plays it", async ({ table }) => {
  const gm = await table.start("lua");
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter" }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc" }, { at: [1, 0] });
  const player = await table.join("player1");
  const designed = player.api.techniques.design(ilka.actor.uuid);
  await press(table, player, "[data-action=addEffect][data-type=condition]");
  await expect.poll(() => textOf(player, ".fl-ability-sentence")).toContain("gives a condition to the target");
  await type(table, player, "name", "Thirst");
  await type(table, player, "ability.effects.0.hits", "2");
  await type(table, player, "ability.effects.1.to", "user");
  await expect
    .poll(() => textOf(player, ".fl-ability-sentence"))
    .toBe("Attack for 2 Energy: on a hit, deals 1d4 damage to the target 2 times and gives Thirst to the user.");
  await press(table, player, ".fl-prompt [type=submit]");
  await designed;

  player.loadDice([20, 10], [4, 3], [4, 4]);
  const card = await use(table, player, ilka, "Thirst", wolf);
  await gm.click(card, "defend", { choice: "passive" });
  await gm.click(card, "apply");
  expect([vidaOf(wolf), conditionsOn(wolf), conditionsOn(ilka)]).toEqual([100 - 9, [], ["Thirst"]]);
});

test("a list calls a summon a summon, and does not repeat a technique's name as its condition's", async ({ table }) => {
  const gm = await table.start("lua");
  const items = Object.entries({
    Call: { effects: [{ type: "summon", name: "Dog" }] },
    Aura: { hasCondition: true },
    Shout: { hasCondition: true, condition: { name: "Inspired" } },
  }).map(([name, system]) => ({ name, type: "technique", system: { kind: "effect", ...system } }));
  const { actor } = await table.place({ name: "Ilka", type: "luaCharacter", items });
  const { techniquesView } = await gm.import("sheets/sections/techniques.ts");
  const [{ rows }] = techniquesView(actor.system, "").groups;
  expect(Object.fromEntries(rows.map(({ name, details }) => [name, details]))).toEqual({
    Call: "Summon",
    Aura: "Effect",
    Shout: "Effect · Inspired",
  });
});

test.for(["en", "pt-BR"])("every example ability is sound, and reads as a sentence in %s", async (lang, { table }) => {
  const gm = await table.join("gm", { lang });
  const { abilitySentence } = await gm.import("ui/ability-text.ts");
  const { abilityEditor } = await gm.import("ui/ability-editor.ts");
  const packs = [...gm.game.packs].filter(({ documentName }) => documentName !== "JournalEntry");
  const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const items = documents.flatMap((one) => [one, ...(one.items ?? [])]).filter(({ system }) => system.ability);
  expect(items.length).toBeGreaterThan(100);
  for (const { name, system } of items) {
    system.check(system.toObject());
    expect(abilityEditor(system.ability, { gameId: "lua", id: "" }).flaws, name).toEqual([]);
    expect(abilitySentence(system.ability), name).toMatch(/^[^{}@]+: [^{}@]+\.$/);
    expect(abilitySentence(system.ability), name).not.toMatch(/FL\.|undefined/);
  }
});
