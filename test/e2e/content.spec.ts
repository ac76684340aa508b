import { expect, test } from "./driver/index.ts";
import { editorOf, write } from "./editor-steps.ts";
import { inspect, newSheet, stored, tab, type } from "./lua-sheets.ts";

test.use({ world: "empty" });

test("a ready character's background page shows its story, takes edits, and is not for a Limited reader", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [player, other] = [await table.join("player1", { lang: "en" }), await table.join("player2")];
  await gm.setup.setSetting("game", "lua");
  const name = "Olavo of the Tides";
  await gm.setup.importFromPack("lua-characters-en", name, { owner: "player1" });
  const sheet = await player.sidebar.openSheet(name);
  await tab(sheet, "luaBackground");
  await expect(editorOf(sheet, "description")).toContainText("measured the moon");
  await expect(editorOf(sheet, "background.story")).toContainText("He kept a lighthouse");
  await expect(sheet.locator(".fl-lua-affinities dd")).toHaveText(["Mage", "—", "Lunar", "Water"]);
  await inspect(player, sheet, "background");

  await type(sheet.getByLabel("Faith"), "<b>None</b>");
  await write(sheet, "background.goals", " Soon.");
  await expect
    .poll(async () => (await stored(gm, name)).system.background)
    .toMatchObject({ faith: "<b>None</b>", goals: "<p>To prove that he is right, and hope that he is not. Soon.</p>" });

  await gm.evaluate(async (name) => void (await game.actors.getName(name).update({ "ownership.default": 1 })), name);
  const limited = await other.sidebar.openSheet(name);
  await expect(limited).toContainText("measured the moon");
  await expect(limited).not.toContainText("lighthouse");
});

test("a kit with no tiers fills both columns of its tab", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const technique = (name, origin) => ({ name, type: "technique", system: { origin, dice: "2d4", cost: 4 } });
  const kit = Array.from({ length: 14 }, (_, place) => technique(`Golpe ${place + 1}`, "kit"));
  const sheet = await newSheet(gm, player, { name: "Iara", items: [technique("Soco", "basic"), ...kit] });
  await tab(sheet, "luaTechniques");
  await inspect(player, sheet, "kit-without-tiers");
  const lefts = await sheet.locator(".fl-technique").evaluateAll((rows) => rows.map((row) => row.offsetLeft));
  const inFirstColumn = lefts.filter((left) => left === lefts[0]).length;
  expect([7, 8]).toContain(inFirstColumn);
  await tab(sheet, "luaBackground");
  await inspect(player, sheet, "background-empty");
});
