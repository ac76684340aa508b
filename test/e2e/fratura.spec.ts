import { expect, test } from "./driver/index.ts";
import { edit } from "./editor-steps.ts";

test.describe("a new world", () => {
  test.use({ world: "empty" });

  test("the welcome window starts the ready Fratura, which plays to its reward @v13", async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    const player = await table.join("player1");
    const welcome = gm.page.locator("#fratura-e-lua-welcome");
    await gm.screenshot("fratura-welcome", welcome);
    await welcome.getByRole("button", { name: "A Estação de Vidro" }).click();
    const sheet = gm.page.locator(".fl-fratura");
    await expect(sheet).toContainText("Dona Zuleide");
    await gm.screenshot("fratura-overview");
    await player.sidebar.open("actors");
    await expect(player.page.locator("#actors")).toContainText("Nara");
    await expect(player.page.locator("body")).not.toContainText("Estação de Vidro");

    await sheet.getByRole("button", { name: "Cenas" }).click();
    await expect(sheet.locator(".fl-forecast-line")).toHaveCount(3);
    await gm.screenshot("fratura-scenes", sheet);
    await gm.expectAccessible(sheet);
    const last = sheet.locator(".fl-fratura-scene").last();
    await last.locator("summary").click();
    await last.getByRole("button", { name: "Começar a luta" }).click();
    await expect
      .poll(() => player.evaluate(() => game.combat?.started && game.combat.scene.name))
      .toBe("O fim da linha");
    await expect(last).toContainText("Em jogo");
    await sheet.evaluate(({ id }) => foundry.applications.instances.get(id).minimize());
    await gm.screenshot("fratura-fight");
    await sheet.evaluate(({ id }) => foundry.applications.instances.get(id).maximize());

    await sheet.getByRole("button", { name: "Fechar a Fratura" }).click();
    await gm.page.locator(".fl-prompt [type=submit]").click();
    await player.sidebar.open("chat");
    await expect(player.page.locator(".chat-message").last()).toContainText("Lasca do núcleo");
    await expect(sheet.getByRole("button", { name: "Reabrir" })).toBeVisible();
  });
});

test("the GM drafts an adventure and edits it, and its forecasts follow", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  await gm.setup.setSetting("game", "lua");
  await gm.evaluate(async () => {
    const entries = await game.packs.get(`${game.system.id}.lua-characters-en`).getDocuments();
    const owned = entries.map((entry) => ({ ...game.actors.fromCompendium(entry), ownership: { default: 3 } }));
    await CONFIG.Actor.documentClass.createDocuments(owned);
  });
  await gm.setup.createActor({ name: "Moonfall", type: "fratura" });
  await gm.setup.createActor({ name: "Giant", type: "luaNpc", system: { baseVida: 90_000 } });
  const sheet = await gm.sidebar.openSheet("Moonfall");
  await gm.screenshot("fratura-new", sheet);
  await sheet.getByRole("button", { name: "Draft one for this party" }).click();
  const verdicts = sheet.locator(".fl-forecast-line strong");
  await expect(verdicts).toHaveText(["Easy", "Fair", "Hard"], { timeout: 60_000 });
  await gm.screenshot("fratura-drafted", sheet);

  await sheet.getByRole("button", { name: "Edit", exact: true }).click();
  const first = sheet.locator(".fl-fratura-scene").first();
  await first.locator("summary").click();
  await first.getByLabel("Name", { exact: true }).fill("The ford");
  await (await gm.sidebar.entry("Giant")).dragTo(first.locator("summary"));
  await expect(first.locator("summary")).toContainText(/The ford.*1 × Giant/s);
  await expect(verdicts.first()).toHaveText(/Stalemate|Hopeless/);
  await gm.screenshot("fratura-editing", sheet);
  await gm.expectAccessible(sheet);
  await edit(first.locator("prose-mirror").last());
  await gm.page.keyboard.type("The water is cold.");
  await gm.page.keyboard.press("Control+s");
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Moonfall").system.scenes[0].notes))
    .toContain("The water is cold.");
  await expect(first.locator("prose-mirror").last()).toContainText("The water is cold.");
  await first.getByRole("button", { name: "Move The ford later" }).click();
  await expect(sheet.locator("summary .fl-grow > strong")).toHaveText(["The wilds", "The ford", "The lair"]);
  await sheet.getByRole("button", { name: "Remove Giant" }).click();
  await expect(verdicts).toHaveText(["Fair", "Easy", "Hard"]);
});
