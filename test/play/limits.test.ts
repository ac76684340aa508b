import { expect, test } from "./harness/index.ts";

const technique = (name, dice) => ({ name, type: "technique", system: { kind: "attack", skill: "luta", dice } });

test("a card says that huge dice are too large for its odds, and can still be answered", async ({ table }) => {
  const gm = await table.start("lua");
  await gm.game.settings.set("fratura-e-lua", "houseRules", { lua: { weapon: { dano: "100d100" } } });
  const sword = { name: "Sword", type: "luaWeapon", system: { kind: "dano", equipped: true } };
  const giant = await table.place({ name: "Giant", type: "luaNpc", items: [technique("Smash", "50d40"), sword] });
  const target = await table.place({ name: "Iara", type: "luaNpc", items: [technique("Cut", "2d4")] }, { at: [1, 0] });
  gm.target(target);
  const card = await gm.api.combat.use(giant.actor.items.getName("Smash"));
  await gm.click(card, "unfold");
  const text = await gm.read(card);
  expect(text).toMatch(/Reflexes dice too large to work out 47\.5%/);
  expect(text).toMatch(/Cut dice too large to work out \?/);
  await gm.click(card, "clash");
  expect(await gm.read(card)).toContain("Hit");
});

test("an impossible attribute modifier is refused on an actor and on gear", async ({ table }) => {
  const gm = await table.start("lua");
  const { actor } = await table.place({ name: "Iara", type: "luaCharacter" });
  const affinities = [{ axis: "classe", value: "Mago", bonus: 599 }];
  const gear = {
    name: "Belt",
    type: "gear",
    system: { bonuses: [{ subject: "attribute.vigor", floor: 1, affinities }] },
  };
  await actor.update({ "system.attributes.vigor.mod": 600 });
  await actor.createEmbeddedDocuments("Item", [gear]);
  expect([actor.system.attributes.vigor.mod, actor.items.size]).toEqual([0, 0]);
  expect(gm.notifications).toEqual(Array(2).fill(expect.stringContaining("goes from -100 to 100, not 600")));
});

test("a creature cannot have one attribute as both Especialidade and Fraqueza", async ({ table }) => {
  const gm = await table.start("rift");
  const both = { specialty: "graca", weakness: "graca" };
  const token = await table.place({ name: "Wolf", type: "riftCreature", system: { specialty: "graca" } });
  const inDirectory = gm.game.actors.getName("Wolf");
  for (const actor of [inDirectory, token.actor]) await actor.update({ "system.weakness": "graca" });
  const created = await gm.window.CONFIG.Actor.documentClass.create({
    name: "Both",
    type: "riftCreature",
    system: both,
  });
  expect([inDirectory.system.weakness, token.actor.system.weakness, created]).toEqual(["", "", undefined]);
  expect(gm.notifications).toHaveLength(3);

  // Each of these is fine alone, but the copy then inherits a pair that nobody typed. It must stay playable.
  await token.actor.update({ "system.weakness": "impeto" });
  await inDirectory.update({ "system.specialty": "impeto" });
  expect(token.actor.system.stats.bonuses).toEqual({ normal: 5, strong: 7, weak: 5 });
  await token.actor.update({ "system.vida.value": 3 });
  expect(token.actor.system.vida.value).toBe(3);
});
