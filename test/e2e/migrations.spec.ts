import { cp, rm } from "node:fs/promises";
import { buildSystem } from "../../tools/build/system.ts";
import { SEATS } from "../../tools/table/common/constants.ts";
import { test as base, expect } from "./driver/index.ts";

/** A later version of the system. Its migration changes something again each time it runs, so a repeat would show. */
const LATER_MIGRATIONS = `export const MIGRATIONS = [{}, {
  actor({ type, system }) {
    if (game.ready && game.user.name === "${SEATS.gm2.name}" && system.notes === "h") holdOnceItemsAreDone();
    return type.startsWith("rift") ? { "system.notes": system.notes + "!" } : {};
  },
  item: ({ type, system }) => (type === "trait" ? { "system.bonus": system.bonus * 10 } : {}),
  message: ({ type, system }) => (type === "riftTest" ? { "system.difficulty": system.difficulty + 100 } : {}),
  settings: ({ houseRules }) => ({ houseRules: { rift: { helpBonus: houseRules.rift.helpBonus + 1 } } }),
}];
const holdOnceItemsAreDone = () => game.actors.getName("Hero").items.contents[0]._source.system.bonus > 1 && practiceTable.holdWrites();`;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  systemDir: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("system");
    await cp("dist", folder, { recursive: true });
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

function upgrade(systemDir) {
  const load = (id) => (id.endsWith("migration-list.ts") ? LATER_MIGRATIONS : null);
  return buildSystem(systemDir, [{ name: "later-version", load }]);
}

const storedVersion = (seat) => seat.evaluate(() => game.settings.get("fratura-e-lua", "schemaVersion"));

function snapshot(seat) {
  return seat.evaluate(() => {
    const read = ({ system, items }) => [system.notes, system.vida.value, ...items.map((item) => item.system.bonus)];
    return {
      hero: read(game.actors.getName("Hero")),
      rat: read(game.actors.getName("Rat")),
      tokens: game.scenes
        .getName("Cellar")
        .tokens.contents.sort((a, b) => a.x - b.x)
        .map(({ actor }) => read(actor)),
      item: game.items.getName("Loose").system.bonus,
      card: game.messages.find(({ type }) => type === "riftTest").system.difficulty,
      help: game.settings.get("fratura-e-lua", "houseRules").rift.helpBonus,
    };
  });
}

async function fillWorld(gm) {
  await gm.setup.setSetting("houseRules", { rift: { helpBonus: 3 } });
  const trait = (bonus) => ({ name: "Trait", type: "trait", system: { bonus } });
  await gm.setup.createActor({ name: "Hero", type: "riftCharacter", system: { notes: "h" }, items: [trait(1)] });
  await gm.setup.createActor({ name: "Rat", type: "riftCreature", system: { notes: "r" } });
  await gm.setup.createScene("Cellar");
  await gm.setup.placeToken("Rat", [1, 1]);
  const wounded = await gm.setup.placeToken("Rat", [2, 1]);
  await gm.evaluate(
    async ([id, item]) => {
      const { actor } = game.scenes.active.tokens.get(id);
      await actor.update({ "system.vida.value": 4, "system.notes": "w" });
      await actor.createEmbeddedDocuments("Item", [item]);
      await Item.create({ ...item, name: "Loose" });
    },
    [wounded, trait(3)],
  );
  await gm.setup.createScene("Elsewhere");
  const sheet = await gm.sidebar.openSheet("Hero");
  await sheet.locator("[data-attribute=impeto]").click();
  await sheet.locator("[data-attribute=graca]").click({ modifiers: ["Shift"] });
  await expect(gm.chat.last).toContainText("contra 15");
}

const MIGRATED = {
  hero: ["h!", 20, 10],
  rat: ["r!", 15],
  tokens: [
    ["r!", 15],
    ["w!", 4, 30],
  ],
  item: 30,
  card: 115,
  help: 4,
};

test("a migration that is cut short resumes, changes everything once, and keeps later edits [data lost in migration] @v13", async ({
  table,
  systemDir,
}) => {
  let gm = await table.join("gm");
  await expect.poll(() => storedVersion(gm)).toBe(2);
  await fillWorld(gm);
  const exported = await gm.evaluate(() => game.actors.getName("Hero").toObject());
  await gm.leave();
  await upgrade(systemDir);

  // A player watches, and the second GM's connection falls silent on reaching the hero.
  const player = await table.join("player1");
  expect(await storedVersion(player)).toBe(2);
  gm = await table.join("gm2");
  const storedHero = () => {
    const { system, items } = game.actors.getName("Hero").toObject();
    return [system.notes, items[0].system.bonus];
  };
  await expect.poll(() => player.evaluate(storedHero)).toEqual(["h", 10]);
  // What has not been written yet is already read as it will be.
  expect(await snapshot(player)).toMatchObject({ hero: MIGRATED.hero, card: MIGRATED.card, help: 3 });
  await gm.leave();

  gm = await table.join("gm");
  await expect.poll(() => storedVersion(player)).toBe(3);
  expect(await snapshot(player)).toEqual(MIGRATED);

  await gm.evaluate(() => void game.actors.getName("Hero").update({ "system.notes": "edited" }));
  await expect.poll(async () => (await snapshot(player)).hero[0]).toBe("edited");
  await gm.reload();
  await gm.reload();
  expect(await snapshot(gm)).toEqual({ ...MIGRATED, hero: ["edited", 20, 10] });

  await gm.setup.createActor({ ...exported, _id: null, name: "Old export" });
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Old export").system.notes)).toBe("h!");
});

base("data from a newer version is left untouched, with a warning", async ({ table }) => {
  const gm = await table.join("gm");
  await expect.poll(() => storedVersion(gm)).toBe(2);
  const fromTheFuture = { name: "Oracle", type: "riftCharacter", flags: { "fratura-e-lua": { schemaVersion: 99 } } };
  expect(await gm.evaluate(async (data) => Boolean(await Actor.create(data)), fromTheFuture)).toBe(false);

  await gm.evaluate(() => void game.actors.getName("Nara").update({ "flags.fratura-e-lua.schemaVersion": 99 }));
  await gm.setup.setSetting("schemaVersion", 99);
  await gm.reload();
  await gm.evaluate(async () => void (await game.actors.getName("Nara").update({ "system.notes": "lost" })));
  await expect
    .poll(async () => (await gm.notifications()).map(({ text }) => text))
    .toEqual([expect.stringContaining("Este mundo foi salvo"), expect.stringContaining("Nara vem de uma versão")]);
  expect(await gm.evaluate(() => game.actors.getName("Nara").system.notes)).not.toBe("lost");
  expect(await storedVersion(gm)).toBe(99);
});
