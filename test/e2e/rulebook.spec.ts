import { expect, test } from "./driver/index.ts";

async function type(window, name, text) {
  await window.locator(`[name="${name}"]`).fill(text);
  await window.locator(`[name="${name}"]`).press("Enter");
}

test("R4, R6: new dice reach a player's roll, card, rulebook and open manual, and can be taken back @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en", theme: "light" });
  await player.sidebar.entryIn(await player.sidebar.openPack("manual-en"), "Rules reference").click();
  const journal = player.page.locator(".application", { has: player.page.locator(".journal-page-content") });
  await journal.locator("a.content-link", { hasText: "Dungeon Rift" }).first().click();
  const dice = journal.locator('[data-path="rift.dice"]').first();
  await expect(dice).toHaveText("3d6");

  await gm.sidebar.openMenu("houseRulesMenu");
  const editor = gm.page.locator("#fl-house-rules");
  await editor.locator('[data-page="rift.tests"]').click();
  await type(editor, "rift.dice.count", "2");
  await type(editor, "rift.dice.sides", "10");
  await type(editor, "rift.dice.tripleSize", "2");
  await type(editor, "rift.difficulties.6", "19");
  await editor.getByPlaceholder("Uma nota").fill("Testando 2d10");
  await gm.screenshot("rulebook-editor", editor);
  await editor.getByRole("button", { name: "Salvar" }).click();

  await expect(dice).toHaveText("2d10");
  await expect(dice.getByRole("img")).toHaveAccessibleName("This table's rule. Default: 3d6");
  await expect(journal).not.toContainText("@HouseRule[rift.dice]{");
  await dice.scrollIntoViewIfNeeded();
  await player.screenshot("rulebook-manual", journal);
  await player.evaluate(async () => {
    for (const one of [...foundry.applications.instances.values()]) if (one.hasFrame) await one.close();
  });

  await player.sidebar.open("chat");
  await player.dice.load([10, 7], [10, 2], [10, 7]);
  await player.evaluate(() =>
    game.system.api.tests.roll(game.actors.getName("Nara"), ["impeto", "graca"], {
      edge: "advantage",
      skipDialog: true,
    }),
  );
  await expect(player.chat.last.locator(".fl-verdict")).toContainText("Triple");
  await expect(player.chat.last.locator('.fl-die[data-sides="10"]:not(.is-dropped)')).toHaveText(["7", "7"]);
  const card = player.page.locator("#chat [data-card=rulesChange]");
  await expect(card).toContainText("Dice in a test R4 from 3 to 2");
  await card.getByRole("button", { name: "Read the rules" }).click();
  const rulebook = player.page.locator("#fl-rulebook");
  await rulebook.locator('[data-page="rift.tests"]').click();
  await expect(rulebook.locator('[data-path="rift.dice.sides"]')).toContainText(/10\s+A\s+Default: 6/);
  await player.screenshot("rulebook-player");
  await player.expectAccessible(rulebook);
  await rulebook.locator('[data-page="rift.creatures"]').click();
  await rulebook.locator("table").scrollIntoViewIfNeeded();
  await player.screenshot("rulebook-table", rulebook);
  await player.closeWindow(rulebook);
  await player.sidebar.open("journal");
  await player.page.getByRole("button", { name: "Rules in play" }).click();
  await rulebook.locator("[data-page=versions]").click();

  await editor.locator("[data-page=versions]").click();
  await expect(editor.locator(".fl-version").first()).toContainText("Testando 2d10");
  await gm.screenshot("rulebook-versions");
  await gm.expectAccessible(editor);
  await editor.getByRole("button", { name: "Voltar a ela" }).click();
  await expect(editor.locator(".fl-standing")).toHaveText("Não salvas: 4");
  await editor.getByRole("button", { name: "Salvar" }).click();
  await expect(rulebook.locator(".fl-version").first()).toContainText(/Version 3\s+In play\s+De volta à versão 1/);
  await expect(player.page.locator('#chat .fl-die[data-sides="10"]')).toHaveCount(3);
});
