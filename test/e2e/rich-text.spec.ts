/** Descriptions and notes: the editor, links, rolls and secrets, and the plain text that the first version stored. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "./driver/index.ts";
import { edit, editorOf, write } from "./editor-steps.ts";
import { begin, cardOf, use } from "./fight.ts";

async function openNotes(seat, name) {
  const sheet = await seat.sidebar.openSheet(name);
  await sheet.locator(".fl-tab:is([data-tab=notes], [data-tab=luaBackground])").click();
  return sheet;
}

test.describe(() => {
  test.use({ world: "empty" });

  test("links, rolls and secrets work on cards and sheets, and an open editor outlives an update [leaked secret] @v13", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await begin(gm, "lua");
    await gm.setup.createActor({ name: "Teo", type: "luaCharacter", system: { level: 3 } }, { owner: "player1" });
    await gm.setup.placeToken("Teo", [2, 2]);
    await gm.evaluate(async () => {
      const teo = game.actors.getName("Teo");
      const description =
        `<p>Chama @UUID[${teo.uuid}]{Teo} por [[/r 1d6]] turnos, [[@level + 1d1000]] vezes. [[/clock Rl4]]{Maré}` +
        '<img src="data:," onerror="throw 1"></p><section class="secret" id="s1"><p>É o mordomo.</p></section>';
      await teo.update({ "ownership.default": 2, "system.description": description });
      await teo.createEmbeddedDocuments("Item", [
        { name: "Chamado", type: "technique", system: { kind: "effect", description } },
      ]);
    });
    const [owner, other] = [await table.join("player1"), await table.join("player2")];

    await owner.dice.load([1000, 500]);
    await use(owner, "Teo", "Chamado");
    for (const seat of [gm, owner, other]) {
      await expect(cardOf(seat).locator(".content-link")).toHaveText("Teo");
      await expect(cardOf(seat).locator(".inline-result")).toHaveText(/503/);
      await expect(cardOf(seat).locator(".fl-link")).toContainText("Maré");
      await expect(cardOf(seat).locator("section.secret")).toHaveCount(seat === other ? 0 : 1);
    }
    await cardOf(other).locator(".inline-roll.roll").click();
    await expect(gm.chat.last.locator(".dice-formula")).toHaveText("1d6");

    const watched = await openNotes(other, "Teo");
    await expect(watched.locator(".content-link")).toHaveText("Teo");
    expect(await watched.innerHTML()).not.toContain("mordomo");
    const sheet = await openNotes(owner, "Teo");
    await sheet.locator("button.reveal").click();
    await expect(watched).toContainText("É o mordomo.");

    const notes = editorOf(sheet, "notes");
    await edit(notes);
    await owner.page.keyboard.type("a < b");
    await gm.evaluate(async () => void (await game.actors.getName("Teo").update({ "system.vida.value": 2 })));
    await expect(sheet.locator("[name='system.vida.value']")).toHaveValue("2");
    await owner.page.keyboard.type(" [[@level]]");
    await owner.screenshot("rich-text");
    await owner.page.keyboard.press("Control+s");
    await expect(notes.locator(".inline-result")).toHaveText(/3/);

    await expect(notes.locator("button.toggle")).toBeFocused();

    // Opening another editor saves this one, and so does closing the sheet.
    await edit(editorOf(sheet, "description"));
    await owner.page.keyboard.type(" Fim.");
    await edit(notes);
    await owner.page.keyboard.type("!");
    await expect(sheet.locator("prose-mirror.inactive[name$=description]")).toContainText("Fim.");
    await owner.closeWindow(sheet);
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Teo").system.notes))
      .toBe("<p>a &lt; b [[@level]]!</p>");
  });
});

test("roll data reaches the chat box, with conditions counted", async ({ table }) => {
  const player = await table.join("player1");
  const { impeto, item } = await player.evaluate(async () => {
    const actor = game.user.character;
    const modifiers = [{ target: "attribute", key: "impeto", formula: "-1" }];
    const condition = await game.system.api.conditions.apply(actor, { name: "Fraca", modifiers });
    const item = await new Roll("@item.duration.die + @vida.max", condition.getRollData()).evaluate();
    return { impeto: actor.system.attributes.impeto, item: item.formula };
  });
  expect(item).toMatch(/^[1-9]\d* \+ 20$/);
  await player.chat.type("/r 3d6 + @impeto + @attributes.impeto");
  await expect(player.chat.last.locator(".dice-formula")).toHaveText(`3d6 + ${impeto - 1} + ${impeto}`);
});

const PLAIN = "a < b &lt; <Teo>\n<img src=x onerror=f()>";
const HTML = "a &lt; b &amp;lt; &lt;Teo&gt;<br />&lt;img src=x onerror=f()&gt;";

/** Puts that text in every description, note and condition of a copy of the first version's world, and locks its kits. */
function writePlainText(folder) {
  cpSync("test/fixtures/worlds/v1", folder, { recursive: true });
  const value = JSON.stringify({ "world.lua-kits": { locked: true } });
  const lock = { _id: "settingLocks0001", key: "core.compendiumConfiguration", user: null, value };
  writeFileSync(join(folder, "settings", `${lock._id}.json`), JSON.stringify(lock));
  const documents = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".json"));
  return documents.map((file) => {
    const source = JSON.parse(readFileSync(join(folder, file), "utf8"), (key, value) => {
      if (key === "condition" && value?.duration) return { ...value, text: PLAIN };
      return key === "description" || key === "notes" ? PLAIN : value;
    });
    const hound = source.tokens?.find(({ name }) => name === "Cão da Fenda");
    if (hound) hound.delta.system.notes = `${PLAIN}!`;
    writeFileSync(join(folder, file), JSON.stringify(source));
    return source;
  });
}

test.describe(() => {
  const oldTest = test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    old: async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "fratura-e-lua-v1-"));
      await use({ folder, sources: writePlainText(folder) });
      rmSync(folder, { recursive: true });
    },
    world: ({ old }, use) => use({ folder: old.folder }),
  });

  /** Runs in the page. Every distinct text that is stored, and what the two unlinked tokens hold of their own. */
  async function storedTexts() {
    const kits = await game.packs.get("world.lua-kits").getDocuments();
    const texts = new Set();
    JSON.stringify([game.actors, game.items, game.scenes, game.messages, kits], (key, value) => {
      if (typeof value === "string" && value.includes("Teo")) texts.add(value);
      return value;
    });
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    const own = tokens.map((token) => token.toObject().delta);
    return {
      texts: [...texts].sort(),
      overrides: own.filter(({ system }) => "description" in system).length,
      ownItems: own.flatMap(({ items }) => items).length,
    };
  }

  oldTest(
    "plain text reads as before, with or without a GM, wherever it is stored or comes from [data lost in migration] @v13",
    async ({ table, old }) => {
      const player = await table.join("player1");
      const sheet = await openNotes(player, "Nara");
      expect(await editorOf(sheet, "description").innerText()).toBe(PLAIN);
      const card = player.page.locator("#chat [data-card=luaTechnique] .fl-prose").first();
      expect(await card.evaluate((prose) => prose.innerHTML)).toBe(HTML.replace(" />", ">"));
      await write(sheet, "notes", "?");
      await expect.poll(() => player.evaluate(() => game.actors.getName("Nara")._source.system.notes)).toContain("?");

      const gm = await table.join("gm");
      const version = () => gm.evaluate(() => game.settings.get(game.system.id, "schemaVersion"));
      await expect.poll(version, { timeout: 30_000 }).toBe(2);
      const migrated = { texts: [`<p>${HTML}?</p>`, HTML, `${HTML}!`], overrides: 0, ownItems: 1 };
      expect(await gm.evaluate(storedTexts)).toEqual(migrated);

      // A second run changes nothing twice, and the kits' compendium is locked as it was.
      await gm.setup.setSetting("schemaVersion", 1);
      await gm.reload();
      await expect.poll(version, { timeout: 30_000 }).toBe(2);
      expect(await gm.evaluate(() => game.packs.get("world.lua-kits").locked)).toBe(true);

      const [jacira, cais, blessed] = ["Jacira", "Cais", "Abençoada"].map((name) =>
        old.sources.find((source) => source.name === name),
      );
      await gm.evaluate(
        async ([jacira, cais, blessed]) => {
          await Actor.create(jacira);
          await game.actors.getName("Jacira").importFromJSON(JSON.stringify(jacira));
          await Item.create({ ...blessed, flags: {} });
          await game.items.getName("Abençoada").update(blessed);
          const scene = await Scene.create(cais);
          await scene.clone({}, { save: true });
          await scene.importFromJSON(JSON.stringify(cais));
        },
        [jacira, cais, blessed],
      );
      await gm.reload();
      expect(await gm.evaluate(storedTexts)).toEqual({ ...migrated, ownItems: 3 });
    },
  );
});
