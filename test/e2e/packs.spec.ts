import { expandPacks } from "../../tools/build/packs/expand.ts";
import { expect, test } from "./driver/index.ts";

const PACKS = expandPacks().filter(({ type }) => type === "Actor" || type === "Item");

/** Runs in the page. What Foundry's cleaning or a model's `check` holds against each written entry. */
async function faultsOf({ name, documents }) {
  const faults = [];
  function compare(written, stored, path) {
    if (written === null || typeof written !== "object") {
      if (written !== stored) faults.push(`${path}: ${JSON.stringify(written)} became ${JSON.stringify(stored)}`);
    } else for (const [key, value] of Object.entries(written)) compare(value, stored?.[key], `${path}.${key}`);
  }
  async function inspect(written, document, path) {
    if (!document) return faults.push(`${path} did not load`);
    const { system } = document.toObject();
    compare(written.system ?? {}, system, path);
    try {
      document.system.check?.(system);
      await Object.assign(new Image(), { src: document.img }).decode();
    } catch (error) {
      faults.push(`${path}: ${error.message}`);
    }
    if (!written.img) faults.push(`${path} has no icon of its own`);
    for (const item of written.items ?? []) await inspect(item, document.items.get(item._id), `${path}/${item.name}`);
  }
  const loaded = await game.packs.get(`${game.system.id}.${name}`).getDocuments();
  for (const written of documents) {
    const document = loaded.find(({ id }) => id === written._id);
    await inspect(written, document, written.name);
    const { element } = await document.sheet.render({ force: true });
    const shown = (selector) => element.querySelector(selector)?.textContent.trim();
    if (shown(".fl-name") !== written.name) faults.push(`${written.name}: its sheet shows ${shown(".fl-name")}`);
    if (Boolean(shown(".fl-example")) !== Boolean(written.system.example)) faults.push(`${written.name}: wrong mark`);
    await document.sheet.close({ animate: false });
  }
  return faults;
}

test("every pack entry survives its data model, opens its sheet and has an icon @v13", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  for (const pack of PACKS) expect.soft(await gm.evaluate(faultsOf, pack), pack.name).toEqual([]);
});

test("a reader is offered one game's packs in their own language, and a player no opponents", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "en" })];
  const expectOffered = async (seat, folder, some, never) => {
    await seat.sidebar.open("compendium");
    const directory = seat.page.locator("#compendium");
    await expect(directory.locator(".folder-header")).toHaveText(["Fratura & Lua", folder]);
    const listed = await directory
      .locator("[data-pack]")
      .evaluateAll((rows) => rows.map(({ dataset }) => dataset.pack.split(".")[1]));
    expect(listed).toEqual(expect.arrayContaining(some));
    expect(listed.filter((name) => never.test(name))).toEqual([]);
  };
  const inEnglish = (names) => ["manual", ...names].map((name) => `${name}-en`);
  const rift = ["rift-abilities", "rift-characters", "rift-conditions", "rift-traits", "rift-weapons"];
  await expectOffered(gm, "Dungeon Rift", [...rift, "rift-creatures", "clocks", "manual-pt-br"], /^lua-|-en$/);
  await expectOffered(player, "Dungeon Rift", inEnglish(rift), /^lua-|creatures|clocks|(?<!-en)$/);
  await gm.screenshot("compendia", gm.page.locator("#compendium"));

  await gm.setup.setSetting("game", "lua");
  const lua = ["lua-characters", "lua-classes", "lua-gear", "lua-techniques", "lua-weapons"];
  await expectOffered(gm, "A Dança da Lua", [...lua, "lua-opponents", "clocks"], /^rift-|-en$/);
  await expectOffered(player, "A Dança da Lua", inEnglish(lua), /^rift-|opponents|clocks|(?<!-en)$/);
});

test("L13: a ready character holds just its class's kit, and an opponent can use all that it has", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const report = await gm.evaluate(async () => {
    const { techniques, rules } = game.system.api;
    const entries = async (name) => {
      const packs = [name, `${name}-en`].map((edition) => game.packs.get(`${game.system.id}.${edition}`));
      return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    };
    const changed = [];
    for (const entry of await entries("lua-characters")) {
      const actor = await CONFIG.Actor.documentClass.create(game.actors.fromCompendium(entry));
      const ids = () => actor.items.map(({ id }) => id).join();
      const before = ids();
      await techniques.grantKit(actor);
      changed.push(ids() !== before);
    }
    const lacks = (await entries("lua-opponents")).flatMap(({ system, items }) => {
      const user = { ...system.learner, weapons: [], energia: system.energiaPool.value };
      const known = items.filter(({ type }) => type === "technique");
      return known.flatMap((item) => rules.lua.lacksToUse(item.system.technique, user));
    });
    return { changed, lacks };
  });
  expect(report).toEqual({ changed: Array(8).fill(false), lacks: [] });
});
