/** Our cards in Foundry's chat: pop-outs, notifications, menus, modules and the exported log. */
import { readFile } from "node:fs/promises";
import { expect, test } from "./driver/index.ts";
import { addTargets, begin, cardOf, dice, expectState, latest, use } from "./fight.ts";

test.use({ world: "empty" });

/** Iara attacks a hound of the GM's, which has yet to react. */
async function attack(table) {
  const gm = await table.join("gm");
  await begin(gm, "rift");
  const items = [{ name: "Gancho", type: "riftWeapon", system: { formula: "1d6 + 2" } }];
  const system = { attributes: { impeto: 4, graca: 2 } };
  await gm.setup.createActor({ name: "Iara", type: "riftCharacter", system, items }, { owner: "player1" });
  await gm.setup.createActor({ name: "Cão", type: "riftCreature", system: { baseVida: 18 } });
  await gm.setup.placeToken("Iara", [2, 2]);
  await gm.setup.placeToken("Cão", [3, 2]);
  const player = await table.join("player1");
  // A module that adds to each message as it is drawn, and reports whether it found our card there.
  await player.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      const note = `<p class="module-note">${html.querySelector(".fl-card") ? "with card" : "alone"}</p>`;
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", note);
    });
  });
  await player.dice.load(...dice(6, 6, 6, 5, 4));
  await use(player, "Iara", "Gancho");
  await addTargets(player, "Cão");
  return { gm, player, id: (await latest(player, "riftAttack")).id };
}

const menuItem = (seat, name) => seat.page.locator("#context-menu .context-item", { hasText: name });

async function react(gm, card) {
  await gm.dice.load(...dice(6, 1, 1, 2));
  await card.locator("[data-button=react]").first().click();
}

test("a card works in a pop-out and from its menu, and a redraw keeps a module's additions and the reader's place @v13", async ({
  table,
}) => {
  const { gm, player, id } = await attack(table);
  const message = player.chat.message(id);
  await message.locator("[data-button=addTargets]").focus();

  await gm.chat.message(id).click({ button: "right", position: { x: 40, y: 10 } });
  await expect(menuItem(gm, "Aplicar")).toHaveCount(0);
  await menuItem(gm, "Destacar").click();
  const popout = gm.page.locator(".chat-popout");
  await react(gm, popout);
  await expect(popout.locator("[data-button=apply]")).toBeVisible();

  await expect(message.locator(".fl-target-result-answer")).toBeVisible();
  await expect(message.locator(".module-note")).toHaveText("with card");
  await expect(message.locator("[data-button=addTargets]")).toBeFocused();

  await gm.chat.message(id).click({ button: "right", position: { x: 40, y: 10 } });
  await gm.screenshot("card-menu");
  await menuItem(gm, /^Aplicar$/).click();
  await expectState(gm, "Cão", { vida: 12 });
  await popout.locator("[data-button=undo]").click();
  await expectState(gm, "Cão", { vida: 18 });

  await message.click({ button: "right", position: { x: 40, y: 10 } });
  await menuItem(player, "Abrir o item").click();
  await expect(player.window(/Gancho/)).toBeVisible();

  await gm.evaluate(async () => {
    const actors = ["Iara", "Cão"].map((name) => game.scenes.active.tokens.getName(name).actor);
    await game.system.api.tests.request(actors, ["impeto", "graca"], { skipDialog: true });
  });
  const request = player.page.locator("#chat [data-card=request]");
  const roll = (card) =>
    card
      .locator("[data-button=roll]")
      .first()
      .click({ modifiers: ["Shift"] });
  await roll(request);
  await request.locator("summary").press("Enter");
  await roll(gm.page.locator("#chat [data-card=request]", { has: gm.page.locator(".fl-result") }));
  await expect(request.locator(".fl-result")).toHaveCount(2);
  await expect(request.locator("details[open] > summary")).toBeFocused();
  await expect(request.locator("[data-button], summary").last()).toBeInViewport();
});

test("a player on another tab sees a reaction and its result, and a GM in the background does not wait for 3D dice", async ({
  table,
}) => {
  const { gm, player } = await attack(table);
  await player.sidebar.open("combat");
  await gm.dice.use3d();
  await gm.evaluate(() => void Object.defineProperty(document, "hidden", { value: true }));
  await react(gm, cardOf(gm));
  const floating = player.page.locator("#chat-notifications .fl-card");
  await expect(floating.locator(".fl-target-result-answer")).toBeVisible();
  await player.screenshot("card-floating");
  await cardOf(gm).locator("[data-button=apply]").click({ timeout: 4000 });
  await expect(floating.locator(".fl-applied")).toBeVisible();
});

test("an exported log has the text of cards that are not on screen, and no secret block", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm, "lua");
  const description = '<p>Um corte de luar.</p><section class="secret" id="s1"><p>É o mordomo.</p></section>';
  const items = [{ name: "Maré", type: "technique", system: { dice: "1d6", description } }];
  await gm.setup.createActor({ name: "Vulto", type: "luaNpc", items });
  await gm.setup.placeToken("Vulto", [2, 2]);
  await use(gm, "Vulto", "Maré");
  await expect(cardOf(gm)).toContainText("É o mordomo");
  await gm.evaluate(
    async () => void (await ChatMessage.createDocuments(Array.from({ length: 100 }, () => ({ content: "oi" })))),
  );
  await gm.reload();
  await expect(gm.chat.messages).toHaveCount(100);

  const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.page.click("#chat [data-action=export]")]);
  const log = await readFile(await download.path(), "utf8");
  expect(log).toMatch(/\] Vulto\n[^-]*Maré[^]*Um corte de luar\./);
  expect(log).not.toMatch(/mordomo|<|Adicionar/);
  await expect(gm.chat.messages).toHaveCount(100);
});
