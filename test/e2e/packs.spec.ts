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

test("a world is offered its own game's packs, and players no opponents", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const expectOffered = async (seat, names) => {
    await seat.sidebar.open("compendium");
    const listed = () =>
      seat.page.locator("#compendium [data-pack]").evaluateAll((rows) => rows.map(({ dataset }) => dataset.pack));
    const ours = async () => (await listed()).map((id) => id.split(".")[1]).filter((id) => PACKS.some(named(id)));
    await expect.poll(async () => (await ours()).sort()).toEqual(names.toSorted());
  };
  const named = (id) => (pack) => pack.name === id;
  const rift = ["rift-characters", "rift-conditions", "rift-traits", "rift-weapons"];
  await expectOffered(gm, [...rift, "rift-creatures", "clocks"]);
  await expectOffered(player, rift);

  await gm.setup.setSetting("game", "lua");
  const lua = ["lua-characters", "lua-classes", "lua-gear", "lua-techniques", "lua-weapons"];
  await expectOffered(gm, [...lua, "lua-opponents", "clocks"]);
  await expectOffered(player, lua);
});

test("L13: a ready character holds just its class's kit, and an opponent can use all that it has", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const report = await gm.evaluate(async () => {
    const { techniques, rules } = game.system.api;
    const entries = (name) => game.packs.get(`${game.system.id}.${name}`).getDocuments();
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
      return items.contents.flatMap((item) => rules.lua.lacksToUse(item.system.technique, user));
    });
    return { changed, lacks };
  });
  expect(report).toEqual({ changed: [false, false, false, false], lacks: [] });
});
