import { expect, test } from "./driver/index.ts";
import { cardOf, dialogOf, expectAccessibleInBoth, expectWarning, SHIFT } from "./tests-cast.ts";

const memberOf = (sheet, name) => sheet.locator(`.fl-member[data-name="${name}"]`);

test("the GM runs the example party from its sheet, and a player takes the Rank-up @v13", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { lang: "en", theme: "light" });
  await gm.sidebar.open("actors");
  await gm.page.locator("[data-fl-opens=party]").click();
  const sheet = gm.page.locator(".fl-party");
  const drop = async (name) => (await gm.sidebar.entry(name)).dragTo(sheet.locator(".fl-party-banner"));
  await drop("Alarme");
  await expect(sheet.locator(".fl-clock-row")).toContainText("Alarme");
  await drop("Cão da Fenda");
  await expectWarning(gm, "Cada token de Cão da Fenda tem a sua própria Vida");

  await sheet.getByRole("button", { name: "Pôr na cena" }).click();
  const places = () => gm.evaluate(() => new Set(game.scenes.active.tokens.map(({ x, y }) => `${x} ${y}`)).size);
  await expect.poll(places).toBe(4);
  await player.evaluate(async () => {
    const { api } = game.system;
    await game.user.character.update({ "system.vida.value": 8 });
    await api.conditions.apply(game.user.character, { name: "Veneno", duration: { type: "counter", die: 6 } });
  });
  await expect(memberOf(sheet, "Nara")).toContainText(/Vida\s*8 \/ 20\s*Veneno · Ct6/);
  await gm.sidebar.open("chat");
  await memberOf(sheet, "Nara").getByRole("button", { name: "Ímpeto + Conexão" }).click(SHIFT);
  await expect(cardOf(player, "request")).toContainText("Drive + Connection");

  await sheet.getByRole("button", { name: "Conceder Rank" }).dblclick();
  await player.page.locator("#chat .fl-grant", { hasText: "Nara" }).getByRole("button").click();
  const dialog = dialogOf(player);
  await dialog.getByRole("radio", { name: "Charm" }).check();
  await player.screenshot("rank-up", dialog);
  await dialog.getByRole("button", { name: "Rise to Rank D" }).click();
  await expect(cardOf(gm, "advance")).toContainText(/Subiu ao Rank D.*Vida \+6.*Encanto \+1/s);
  await expect(memberOf(sheet, "Nara")).toContainText(/Rank D.*14 \/ 26/s);
  await expect(gm.page.locator("#chat [data-card=grant]")).toHaveCount(1);
  await gm.screenshot("party-rift");
  await expectAccessibleInBoth(gm, sheet);

  await gm.evaluate(() => game.system.api.advancement.grant(game.actors.getName("Nara")).then(Boolean));
  const own = await player.sidebar.openSheet("Nara");
  await own.getByRole("button", { name: "History" }).click();
  await expect(own.locator(".fl-history")).toContainText(/Rank D.*Charm \+1/s);
  await own.locator(".tab.active").getByRole("button", { name: "Choose gains" }).click();
  await dialog.getByLabel("New trait", { exact: true }).fill("Rope work");
  await expect(dialog.getByRole("radio", { name: "Rope work" })).toBeAttached();
  await player.screenshot("rank-up-history");
});

test("a Lua party shows Energia and the dying, and a player sees none of the GM's tools", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setup.setSetting("game", "lua");
  for (const name of ["Jacira", "Tião Coruja", "Olavo das Marés", "Dandara Ferraz"])
    await gm.setup.importFromPack("lua-characters", name, { owner: name === "Jacira" ? "player1" : "player2" });
  await gm.evaluate(async () => {
    const party = await game.system.api.party.create({ name: "Filhos da Lua" });
    await game.actors.getName("Jacira").update({ "system.vida.value": 61, "system.energia.value": 35 });
    await game.actors.getName("Tião Coruja").update({ "system.vida.value": 0 });
    await game.system.api.advancement.grant(party);
    await game.system.api.advancement.take(game.actors.getName("Jacira"), { skipDialog: true });
  });
  await gm.screenshot("party-lua-gm", await gm.sidebar.openSheet("Filhos da Lua"));

  const player = await table.join("player1", { theme: "light" });
  const sheet = await player.sidebar.openSheet("Filhos da Lua");
  await expect(memberOf(sheet, "Jacira")).toContainText(/Nível 2.*Energia\s*4\d/s);
  await expect(memberOf(sheet, "Tião Coruja")).toContainText("Morrendo");
  await expect(sheet.locator(".fl-party-tools")).toHaveCount(0);
  await expect(memberOf(sheet, "Tião Coruja").locator("[data-action=memberTest]").first()).toBeDisabled();
  await player.screenshot("party-lua");
  await expectAccessibleInBoth(player, sheet);
  await memberOf(sheet, "Jacira").locator("[data-action=memberTest]").first().click(SHIFT);
  await expect(cardOf(gm, "luaTest")).toContainText("Jacira");

  await gm.evaluate(async () => {
    const party = game.system.api.party.current();
    await party.createEmbeddedDocuments("Item", [{ name: "Corda", type: "loot", system: { quantity: 3 } }]);
  });
  await sheet.getByRole("button", { name: "Baú" }).click();
  await sheet.locator("[name^='inventory.'][name$=moedas]").fill("40");
  await player.page.keyboard.press("Enter");
  await expect.poll(() => gm.evaluate(() => game.system.api.party.current().system.currency.moedas)).toBe(40);
  await expect(sheet.locator(".tab.active")).toContainText("Corda");
  await player.screenshot("party-stash", sheet);
  await gm.page.locator(".fl-party").getByRole("button", { name: "Recompensa", exact: true }).click();
  await expect(dialogOf(gm).getByRole("checkbox", { checked: true })).toHaveCount(4);
});
