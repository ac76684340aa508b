import { expect, test } from "./driver/index.ts";
import { begin } from "./fight.ts";
import { cardOf } from "./tests-cast.ts";

test.use({ world: "empty" });

const row = (window, name) => window.locator(".fl-inventory-row", { hasText: name });

/** Copies entries of a game's pack of items to an actor, each as `[name, quantity]`. */
function stock(gm, gameId, actorId, entries) {
  return gm.evaluate(
    async ({ pack, actorId, entries }) => {
      const all = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
      const sources = entries.map(([name, quantity]) => {
        const source = game.items.fromCompendium(all.find((item) => item.name === name));
        return foundry.utils.mergeObject(source, { system: { quantity } });
      });
      await game.actors.get(actorId).createEmbeddedDocuments("Item", sources);
    },
    { pack: `${gameId}-items`, actorId, entries },
  );
}

async function openInventory(seat, name) {
  await seat.evaluate((name) => void game.actors.getName(name).sheet.render(true), name);
  const sheet = seat.window(name);
  await sheet.locator(".fl-tab[data-tab=inventory]").click();
  return sheet;
}

test("a player counts, uses, shows and hands over what they carry @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm, "rift");
  const nara = await gm.setup.importFromPack("rift-characters", "Nara", { owner: "player1" });
  const juca = await gm.setup.importFromPack("rift-characters", "Juca Corisco", {
    owner: "player2",
    "ownership.default": 1,
  });
  await gm.setup.placeToken(nara, [1, 2]);
  await gm.setup.placeToken(juca, [2, 2]);
  const carried = [
    ["Soro de Campo", 3],
    ["Rolo de Ataduras", 1],
    ["Colete de Placas", 1],
    ["Caco de Fratura", 5],
  ];
  await stock(gm, "rift", nara, carried);
  const player = await table.join("player1", { canvas: true });
  const sheet = await openInventory(player, "Nara");

  const coins = sheet.locator(".fl-currency input");
  await coins.fill("+30");
  await coins.press("Enter");
  await expect(coins).toHaveValue("30");
  const shards = row(sheet, "Caco de Fratura").getByRole("textbox");
  await shards.fill("-9");
  await shards.press("Enter");
  await expect(sheet.getByRole("alert")).toHaveText("A quantidade de Caco de Fratura não pode ser negativa (-4).");
  await player.screenshot("inventory-refused", sheet);
  await shards.fill("4");
  await shards.press("Enter");

  await row(sheet, "Rolo de Ataduras").getByRole("button", { name: "Usar" }).click();
  await expect(row(sheet, "Rolo de Ataduras").locator(".fl-tag")).toContainText("2");
  await row(sheet, "Colete de Placas").click({ button: "right" });
  await player.page.locator("#context-menu").getByText("Mostrar no chat").click();
  await expect(cardOf(gm, "item")).toContainText("Colete de Placas");

  await player.canvas.drop(row(sheet, "Caco de Fratura").locator("img"), "Juca Corisco");
  const dialog = player.window("Entregar");
  await dialog.getByLabel("Quantidade").fill("3");
  await player.screenshot("inventory-hand-over", dialog);
  await dialog.getByRole("button", { name: "Entregar" }).click();
  await expect(shards).toHaveValue("1");
  await player.expectAccessible(sheet, { bothThemes: true });
  await player.chat.open();
  await player.screenshot("inventory-player");

  await player.evaluate(
    async (id) => void (await game.actors.get(id).sheet.render({ force: true, position: { left: 0 } })),
    juca,
  );
  await player.evaluate((id) => void game.actors.get(id).sheet.setPosition({ left: 640 }), nara);
  await row(sheet, "Colete de Placas").locator("img").dragTo(player.window("Juca Corisco").locator(".fl-body"));
  await expect(row(sheet, "Colete de Placas")).toHaveCount(0);
  const received = await openInventory(gm, "Juca Corisco");
  await expect(row(received, "Colete de Placas").getByRole("switch")).not.toBeChecked();
  await expect(row(received, "Caco de Fratura").getByRole("textbox")).toHaveValue("3");
});

test("the GM offers a fallen opponent's loot with more dragged in, and players share it", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm, "lua");
  await gm.setup.importFromPack("lua-characters", "Jacira", { owner: "player1" });
  await gm.setup.importFromPack("lua-characters", "Tião Coruja", { owner: "player2" });
  const witch = await gm.setup.importFromPack("lua-opponents", "Bruxa do Brejo", { "ownership.default": 2 });
  const token = await gm.setup.placeToken(witch, [3, 3]);
  const player = await table.join("player1", { lang: "en", theme: "light" });
  const secret = await openInventory(player, "Bruxa do Brejo");
  await expect(secret).toContainText("Only the GM knows what it carries.");
  await expect(secret).not.toContainText("Garrafada");
  await player.closeWindow(secret);

  await gm.evaluate((id) => void game.scenes.active.tokens.get(id).actor.update({ "system.dead": true }), token);
  await gm.chat.type("/recompensa");
  const dialog = gm.window("Oferecer uma recompensa");
  await expect(dialog.getByLabel("Quantidade de Garrafada de Ervas")).toHaveValue("2");
  const pack = await gm.sidebar.openPack("lua-items");
  await pack.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 0, top: 0 }));
  await gm.sidebar.entryIn(pack, "Lasca de Luar").dragTo(dialog.locator(".fl-empty"));
  await expect(dialog.getByLabel("Quantidade de Lasca de Luar")).toHaveValue("1");
  await gm.closeWindow(pack);
  await dialog.getByLabel("Título").fill("O baú da bruxa");
  await gm.expectAccessible(dialog, { bothThemes: true });
  await gm.screenshot("reward-dialog", dialog);
  await dialog.getByRole("button", { name: "Oferecer" }).click();

  await player.chat.open();
  const card = cardOf(player, "reward");
  await card.getByRole("button", { name: "Take Garrafada de Ervas" }).click();
  await expect(card).toContainText("Jacira: Garrafada de Ervas");
  await card.getByRole("button", { name: "Split: 10 each" }).click();
  await expect(card).toContainText("10 Coins each");
  const sheet = await openInventory(player, "Jacira");
  await expect(sheet.locator(".fl-currency input")).toHaveValue("10");
  await player.expectAccessible(card, { bothThemes: true });
  await player.screenshot("reward-player");

  await row(sheet, "Garrafada de Ervas").locator(".fl-row-main").click();
  const item = player.window("Garrafada de Ervas");
  await item.locator("[data-action=toggleControls]").click();
  await player.page.locator("[data-action=showInChat]").click();
  await expect(cardOf(player, "item")).toContainText("3d6");
  await player.screenshot("consumable-sheet");
});
