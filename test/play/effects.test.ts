import { describe } from "vitest";
import { expect, test } from "./harness/index.ts";
import { press } from "./harness/windows.ts";

const MODES = { multiply: 1, add: 2, override: 5 };

/** An effect in one version's own shape. A change is `[key, value, type, phase]`. */
function effect(generation, name, ...changes) {
  if (generation === 13) {
    return { name, changes: changes.map(([key, value, type = "add"]) => ({ key, value, mode: MODES[type] })) };
  }
  const typed = changes.map(([key, value, type = "add", phase = "initial"]) => ({ key, value, type, phase }));
  return { name, system: { changes: typed } };
}

describe.each([13, 14])("on v%i, Active Effects", (generation) => {
  const give = async (document, ...given) =>
    (await document.createEmbeddedDocuments("ActiveEffect", [effect(generation, ...given)]))[0];

  test("change a Dungeon Rift roll and maximum, under their own name, until they are disabled", async ({ table }) => {
    table.generation = generation;
    const gm = await table.start("rift");
    const { actor } = await table.place({ name: "Nara", type: "riftCharacter", system: { attributes: { impeto: 3 } } });
    const blessing = await give(
      actor,
      "Blessing",
      ["system.attributes.impeto", "2"],
      ["system.bonuses.allTests", "1", "add", "final"],
      ["system.bonuses.advantage", "1"],
      ["system.vida.max", "2", "multiply"],
      ["system.bonuses.maxVida", "5"],
    );
    const roll = () => gm.api.tests.roll(actor, ["impeto", "graca"], { skipDialog: true });
    const blessed = await roll();
    expect(blessed.rolls[0].formula).toMatch(/^4d6kh3 \+ 6$/);
    expect(await gm.read(blessed)).toContain("Blessing");
    expect(actor.system.vida).toMatchObject({ value: 45, max: 45 });
    expect(actor._source.system.attributes.impeto).toBe(3);

    await blessing.update({ disabled: true });
    expect((await roll()).rolls[0].formula).toBe("3d6 + 3");
    expect(actor.system.vida).toMatchObject({ value: 20, max: 20 });
  });

  test("change A Dança da Lua's skills and defences, from gear only while it is worn", async ({ table }) => {
    table.generation = generation;
    await table.start("lua");
    const { actor } = await table.place({ name: "Iara", type: "luaCharacter" });
    const [ring] = await actor.createEmbeddedDocuments("Item", [
      { name: "Ring", type: "gear", system: { equipped: true } },
    ]);
    await give(
      ring,
      "Ward",
      ["system.attributes.forca.mod", "2"],
      ["system.bonuses.skill.luta", "3"],
      ["system.bonuses.defesaTotal", "4"],
      ["system.defesa.outros", "1"],
      ["system.bonuses.damageTaken", "-2"],
      ["system.bonuses.damageDealt", "not a number"],
      ["system.energia.max", "70", "override"],
    );
    const numbers = ({ system } = actor) => {
      const { attribute, bonus } = system.skillPool("luta");
      return [attribute, bonus, system.guard.defesaTotal, system.guard.damageTaken, system.energia.max];
    };
    expect(numbers()).toEqual([3, 3, 15, -2, 70]);
    await ring.update({ "system.equipped": false });
    expect(numbers()).toEqual([1, 0, 10, 0, 100]);
  });
});

describe.each([13, 14])("on v%i, a condition", (generation) => {
  test("is a status with an icon, and toggling that status gives and removes the item", async ({ table }) => {
    table.generation = generation;
    const gm = await table.start("rift");
    const { actor } = await table.place({ name: "Wolf", type: "riftCreature" });
    const offered = () => gm.window.CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(({ id }) => id);
    expect(offered()).toEqual(expect.arrayContaining(["dead", "fl-envenenado", "fl-ferida-aberta"]));
    expect(offered()).not.toContain("prone");

    const twice = [1, 2].map(() => actor.toggleStatusEffect("fl-envenenado", { active: true }));
    expect(await Promise.all(twice)).toMatchObject([{ name: "Poisoned" }, true]);
    expect(actor.items.contents).toMatchObject([{ name: "Poisoned", system: { duration: { die: 6 } } }]);
    expect(actor.system.modifiers).toMatchObject([{ target: "allTests", value: -2 }]);
    await gm.api.conditions.apply(actor, { name: "Dead" });
    expect([...actor.statuses]).toEqual(["fl-envenenado", "fl-dead"]);
    expect(actor.appliedEffects.filter(({ _showsIcon }) => _showsIcon)).toHaveLength(2);

    await actor.items.getName("Dead").update({ name: "Pé Frio" });
    expect(await actor.toggleStatusEffect("fl-envenenado")).toBe(false);
    expect([...actor.statuses]).toEqual(["fl-pe-frio"]);
    expect(actor.toObject().effects).toEqual([]);
    await expect(actor.toggleStatusEffect("fl-nothing")).rejects.toThrow("fl-nothing");
  });
});

test("the statuses follow the game and the world's own conditions", async ({ table }) => {
  const gm = await table.start("lua");
  const { actor } = await table.place({ name: "Iara", type: "luaCharacter" });
  const ids = () => gm.window.CONFIG.statusEffects.map(({ id }) => id).filter((id) => id.startsWith("fl-"));
  expect(ids()).not.toContain("fl-ferida-aberta");
  expect(ids().length).toBeGreaterThan(5);
  for (const id of ids()) await actor.toggleStatusEffect(id);
  expect([...actor.statuses].sort()).toEqual([...ids()].sort());

  const curse = await gm.window.Item.create({ name: "Maldição", type: "condition" });
  await expect.poll(ids).toContain("fl-maldicao");
  await curse.delete();
  await expect.poll(ids).not.toContain("fl-maldicao");
});

test("a level gained under an effect stores none of the effect's values [sheet corrupts input]", async ({ table }) => {
  const gm = await table.start("lua");
  const { actor } = await table.place({ name: "Iara", type: "luaCharacter", system: { training: { luta: 1 } } });
  const changes = ["level", "attributes.forca.base", "training.luta"].map((key) => [`system.${key}`, "2"]);
  await actor.createEmbeddedDocuments("ActiveEffect", [effect(14, "Might", ...changes)]);
  const rising = gm.api.characters.levelUp(actor);
  await press(table, gm, ".fl-prompt [type=submit]");
  expect(await rising).toBe(true);
  expect(actor.toObject().system).toMatchObject({
    level: 2,
    attributes: { forca: { base: 1 } },
    training: { luta: 1 },
  });
});
