/**
 * Every world in test/fixtures/worlds/ was saved by an earlier version, and must open whole in this one. Never edit
 * one. To add the next: SAVE_WORLD=v3 npx playwright test saved-world --project v13 --grep saves
 */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./driver/index.ts";
import { playSession } from "./saved-world-play.ts";

const WORLDS = "test/fixtures/worlds";
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { id: SYSTEM, documentTypes } = readJson("system.json");
const COLLECTIONS = ["actors", "items", "scenes", "messages", "combats"];

/** What Foundry stores for us, as against what it may reshape for itself between its versions. */
const OURS = ["_id", "name", "type", "img", "system", "flags", "round", "turn", "initiative", "x", "y", "text"];
const EMBEDDED = ["items", "tokens", "combatants", "pages"];

/** A document's stored values. The schema version is left out, because a migration raises it. */
function valuesOf(source) {
  const values = Object.fromEntries(OURS.filter((key) => key in source).map((key) => [key, source[key]]));
  delete values.flags?.[SYSTEM]?.schemaVersion;
  for (const key of EMBEDDED.filter((key) => source[key])) values[key] = listOf(source[key]);
  if (source.delta) values.delta = valuesOf(source.delta);
  return values;
}

const listOf = (sources) => sources.map(valuesOf).sort((a, b) => a._id.localeCompare(b._id));

function filesIn(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return files.map((file) => readJson(join(folder, file)));
}

function saved(folder) {
  const packs = filesIn(join(folder, "packs")).map(({ _id, name }) => [
    `world.${name}`,
    listOf(filesIn(join(folder, "packs", _id))),
  ]);
  const settings = filesIn(join(folder, "settings"))
    .map(({ key, value }) => [...key.split("."), JSON.parse(value)])
    .filter(([namespace, name]) => namespace === SYSTEM && name !== "schemaVersion");
  return {
    ...Object.fromEntries(COLLECTIONS.map((name) => [name, listOf(filesIn(join(folder, name)))])),
    ...Object.fromEntries(packs),
    settings: Object.fromEntries(settings.map(([, name, value]) => [name, value])),
  };
}

/** A later version may add fields, but may neither gain nor lose a document, nor change a value. */
async function expectToHold(gm, world) {
  const read = async ([collections, names]) => {
    const shelves = collections.map((name) => [name, game[name]]);
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "world")) {
      shelves.push([pack.collection, await pack.getDocuments()]);
    }
    return JSON.stringify({
      shelves: shelves.map(([name, documents]) => [name, documents.map((one) => one.toObject())]),
      settings: Object.fromEntries(names.map((name) => [name, game.settings.get(game.system.id, name)])),
    });
  };
  const { shelves, settings } = JSON.parse(await gm.evaluate(read, [COLLECTIONS, Object.keys(world.settings)]));
  const documents = Object.fromEntries(shelves.map(([name, sources]) => [name, listOf(sources)]));
  expect({ ...documents, settings }).toMatchObject(world);
}

/** Runs in the page. */
function invalidIds() {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const actors = [...game.actors, ...tokens.map(({ actor }) => actor)];
  const embedded = [...game.scenes.map(({ tokens }) => tokens), ...actors.map(({ items }) => items)];
  const collections = [game.actors, game.items, game.scenes, game.messages, game.combats, ...embedded];
  return collections.flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds]);
}

async function expectEveryCardDrawn(seat, messages) {
  const first = messages.filter(({ type, system }) => type !== "base" && !system.replyTo);
  for (const { _id, type } of first)
    await expect(seat.chat.message(_id).locator(`.fl-card[data-card=${type}]`)).toHaveText(/\S/);
}

async function expectEverySheetOpens(gm) {
  const uuids = await gm.evaluate(async () => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const actors = [...new Set([...game.actors, ...tokens.map(({ actor }) => actor)])];
    const kits = await game.packs.get("world.lua-kits").getDocuments();
    return [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items, ...kits].map(
      ({ uuid }) => uuid,
    );
  });
  for (const uuid of uuids) {
    const { name, shown } = await gm.evaluate(async (uuid) => {
      const { name, sheet } = await fromUuid(uuid);
      const body = (await sheet.render({ force: true })).element.querySelector(".window-content");
      const shown = [body.textContent, ...[...body.querySelectorAll("input")].map(({ value }) => value)].join();
      await sheet.close({ animate: false });
      return { name, shown };
    }, uuid);
    expect(shown, uuid).toContain(name);
  }
}

for (const version of readdirSync(WORLDS)) {
  test.describe(version, () => {
    const folder = join(WORLDS, version);
    test.use({ world: { folder } });

    test("a saved world opens whole, and an edit survives two reloads [data lost in migration] @v13", async ({
      table,
    }) => {
      const world = saved(folder);
      const gm = await table.join("gm");
      expect(await gm.evaluate(invalidIds)).toEqual([]);
      await expectEveryCardDrawn(gm, world.messages);
      await expectEverySheetOpens(gm);
      await expectToHold(gm, world);

      const sheet = await gm.sidebar.openSheet("Nara");
      await sheet.locator("[name='system.vida.value']").fill("7");
      await sheet.locator("[name='system.vida.value']").press("Tab");
      await expect.poll(() => gm.evaluate(() => game.actors.getName("Nara").system.vida.value)).toBe(7);
      await gm.reload();
      await gm.reload();
      world.actors.find(({ name }) => name === "Nara").system.vida.value = 7;
      await expectEveryCardDrawn(gm, world.messages);
      await expectToHold(gm, world);

      const hound = await gm.evaluate(() => {
        const { actor, parent } = game.scenes.getName("Cais").tokens.getName("Cão da Fenda");
        return { active: parent.active, vida: actor.system.vida.value, items: actor.items.map(({ name }) => name) };
      });
      expect(hound).toEqual({ active: false, vida: 13, items: ["Envenenado"] });
    });
  });
}

if (process.env.SAVE_WORLD) {
  test.describe(() => {
    test.use({ world: "empty" });

    test("saves a new world with every type of document in it @v13", async ({ table }) => {
      const folder = join(WORLDS, process.env.SAVE_WORLD);
      expect(existsSync(folder), `${folder} is already saved`).toBe(false);
      const gm = await table.join("gm");
      await playSession(gm);
      await gm.leave();
      const { actors, items, messages } = saved(table.host.dataDir);
      const held = { Actor: actors, Item: [...items, ...actors.flatMap(({ items }) => items)], ChatMessage: messages };
      for (const [name, types] of Object.entries(documentTypes))
        expect(Object.keys(types).filter((wanted) => !held[name].some(({ type }) => type === wanted))).toEqual([]);
      cpSync(table.host.dataDir, folder, { recursive: true });
    });
  });
}
