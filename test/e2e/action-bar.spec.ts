import { AUTOMATIC_PLAY } from "../manual-play.ts";
import { expect, test } from "./driver/index.ts";
import { addItems, begin, countOf, dice, expectState, latest, sheetOf } from "./fight.ts";

test.use({ world: "empty", settings: AUTOMATIC_PLAY });

const barOf = (seat) => seat.page.locator("#fl-action-bar");
const buttonOf = (seat, name) => barOf(seat).getByRole("button", { name });
const expectShown = (seat, name) => expect(barOf(seat).getByRole("heading")).toHaveText(name);
const targetsOf = (seat) => seat.evaluate(() => [...game.user.targets].map(({ document }) => document.name).sort());

/** Two characters, then three copies of a minion that share an initiative. */
async function arrange(gm, game, [hero, friend], minion) {
  await begin(gm, game);
  await gm.setup.importFromPack(`${game}-characters`, hero, { owner: "player1" });
  await gm.setup.importFromPack(`${game}-characters`, friend, { owner: "player2" });
  await gm.setup.importFromPack(game === "rift" ? "rift-creatures" : "lua-opponents", minion);
  await gm.setup.placeToken(hero, [4, 2]);
  await gm.setup.placeToken(friend, [4, 4]);
  for (const row of [2, 3, 4]) await gm.setup.placeToken(minion, [5, row]);
  await gm.page.waitForFunction((name) => game.scenes.active.tokens.getName(name), `${minion} (3)`);
  await gm.setup.startCombat([hero, friend, ...[1, 2, 3].map((number) => `${minion} (${number})`)], { begin: false });
  await gm.evaluate(async () => {
    const { combat } = game;
    await combat.resetAll();
    await combat.rollAll();
    const places = [...combat.scene.tokens].map(({ combatant, actorLink }, place) => {
      return { _id: combatant.id, initiative: actorLink ? 20 - 15 * place : 10 };
    });
    await combat.updateEmbeddedDocuments("Combatant", places);
    await combat.startCombat();
  });
}

async function expectClearOfFoundry(seat) {
  const bar = await barOf(seat).boundingBox();
  for (const selector of ["#hotbar", "#sidebar", "#players ol", "#scene-controls"]) {
    const { x, y, width, height } = await seat.page.locator(selector).boundingBox();
    const isClear = bar.x >= x + width || x >= bar.x + bar.width || bar.y >= y + height || y >= bar.y + bar.height;
    expect(isClear, selector).toBe(true);
  }
}

test("Dungeon Rift: a turn by keyboard, a group's attack by mouse, and reactions from the bar", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await arrange(gm, "rift", ["Nara", "Juca Corisco"], "Rato de Vidro");
  const player = await table.join("player1", { canvas: true, theme: "light" });
  await expectShown(player, "Nara");
  await expectClearOfFoundry(player);

  await player.page.keyboard.press("n");
  await expect(buttonOf(player, "Rato de Vidro (1)")).toHaveAttribute("aria-pressed", "true");
  await player.dice.load(...dice(6, 6, 6, 6, 6));
  await gm.dice.load(...dice(6, 1, 1, 2));
  await player.page.keyboard.press("Shift+1");
  await expectState(gm, "Rato de Vidro (1)", { defeated: true });
  await player.page.keyboard.press("p");

  await expectShown(gm, "Rato de Vidro (2)");
  await expect(buttonOf(player, "Passar a vez")).toHaveCount(0);
  await buttonOf(gm, "Todos").click();
  await gm.dice.load(...[1, 2].flatMap(() => [...dice(6, 6, 6, 5), [4, 3]]));
  await buttonOf(gm, /^Ataque/).click();
  await expect(gm.page.locator("#chat [data-card=group] [data-part]")).toHaveCount(2);
  await expect(barOf(player)).toContainText("Rato de Vidro (2) ataca Nara");
  await player.screenshot("bar-rift-player");
  await player.expectAccessible(barOf(player), { bothThemes: true });
  await player.dice.load(...dice(6, 1, 1, 2));
  await player.page.keyboard.press("g");
  const vida = barOf(player).getByRole("textbox", { name: "Vida" });
  await expect(vida).toHaveValue("17");
  // The rat that Nara felled is no longer her target, so the potion is for herself.
  const effects = [{ type: "healing", formula: "2" }];
  await addItems(player, "Nara", [{ name: "Tônico", type: "consumable", system: { quantity: 2, effects } }]);
  await buttonOf(player, /Tônico/).click();
  await expect(buttonOf(player, /Tônico/)).toContainText("×1");
  await expect(vida).toHaveValue("19");
  await vida.fill("-5");
  await vida.press("Enter");
  await expectState(gm, "Nara", { vida: 14 });
  await expect(vida).toHaveValue("14");
  // Juca's player is away, so the GM answers.
  await buttonOf(gm, "Sem reação").click();
  await expect(gm.page.locator("#chat [data-card=group] .fl-settled")).toHaveCount(2);
  await gm.screenshot("bar-rift-gm");
  await gm.expectAccessible(gm.page.locator("#chat [data-card=group]"));
  await buttonOf(gm, "Passar a vez").click();
  await expectShown(gm, "Juca Corisco");
  expect(await targetsOf(gm)).toEqual([]);

  // A selection comes before the turn, and a macro made from one copy acts for the selected one.
  const sheet = await sheetOf(gm, "Rato de Vidro (2)");
  await sheet.locator("[data-roll=attack]").dragTo(gm.page.locator("#hotbar [data-slot='1']"));
  await gm.closeWindow(sheet);
  await gm.canvas.select("Rato de Vidro (3)");
  await expectShown(gm, "Rato de Vidro (3)");
  await gm.page.locator("#hotbar .full[data-slot='1'] button").click();
  await expect.poll(() => countOf(gm, "riftAttack")).toBe(4);
  expect((await latest(gm, "riftAttack")).actor.name).toBe("Rato de Vidro (3)");

  await gm.canvas.openHud("Rato de Vidro (3)");
  await expect(barOf(gm)).toBeHidden();
  await gm.canvas.press("Escape");
  await expect(barOf(gm)).toBeVisible();

  // A fallen friend can still be healed, and a fallen rat is nobody's target.
  await gm.evaluate(() => void game.actors.getName("Juca Corisco").update({ "system.vida.value": 0 }));
  await expectState(player, "Juca Corisco", { defeated: true });
  await expect(buttonOf(gm, "Juca Corisco")).toHaveCount(0);
  await buttonOf(player, "Juca Corisco").click();
  expect(await targetsOf(player)).toEqual(["Juca Corisco"]);
  await expect(buttonOf(player, "Rato de Vidro (1)")).toHaveCount(0);

  await player.evaluate(() => game.settings.set(game.system.id, "actionBar", "never"));
  await expect(barOf(player).getByRole("button")).toHaveCount(0);
  await expectShown(gm, "Rato de Vidro (3)");
});

test("A Dança da Lua: costs, hidden tokens, the dialog on Shift, and an opponent's sheet", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await arrange(gm, "lua", ["Dandara Ferraz", "Olavo das Marés"], "Lobisomem");
  const player = await table.join("player1", { canvas: true });
  await expect(buttonOf(player, /^Lobisomem/)).toHaveCount(3);
  await gm.evaluate(() => void game.scenes.active.tokens.getName("Lobisomem (3)").update({ hidden: true }));
  await expect(buttonOf(player, /^Lobisomem/)).toHaveCount(2);

  await player.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("Dandara Ferraz");
    await actor.update({ "system.energia.value": 5 });
    await game.system.api.conditions.apply(actor, { name: "Veneno", duration: { type: "counter", die: 8 } });
  });
  await expect(buttonOf(player, "Veneno")).toBeVisible();
  await expect(barOf(player).locator(".is-lacking").first()).toContainText("Energia");
  const isCut = (text) => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 2;
  for (const text of await barOf(player).locator(".fl-move :is(strong, small)").all()) {
    expect(await text.evaluate(isCut), await text.innerText()).toBe(false);
  }
  await buttonOf(player, "Lobisomem (2)").click();
  await player.screenshot("bar-lua-player");
  await player.expectAccessible(barOf(player), { bothThemes: true });
  await expectClearOfFoundry(player);
  await buttonOf(player, /Corte Crescente/).click({ modifiers: ["Shift"] });
  await player.page.locator(".fl-prompt [type=submit]").click();
  await expectState(player, "Dandara Ferraz", { energia: 3 });
  expect((await latest(gm, "luaTechnique")).targets).toMatchObject([{ name: "Lobisomem (2)" }]);
  await buttonOf(player, "Passar a vez").click();

  await expectShown(gm, "Lobisomem (1)");
  await buttonOf(gm, "Dandara Ferraz").click();
  await barOf(gm).locator(".fl-move", { hasText: "×2" }).first().click();
  await expect(barOf(player)).toContainText("mais 1");
  await buttonOf(player, /Ataque contra ataque/).click();
  await expect(barOf(player).locator("[data-button=clash]")).toHaveCount(2);
  await player.screenshot("bar-lua-defence");
  await barOf(player).locator("[data-button=clash]").first().click();
  await expect(barOf(player)).toContainText("Lobisomem (2) ataca");
  const sheet = await sheetOf(gm, "Lobisomem (1)");
  await expect(sheet.locator(".tab.active [data-action=useTechnique]").first()).toBeInViewport();
  await gm.sidebar.open("combat");
  await expect(gm.page.locator("#combat .combatant.fl-grouped.active")).toHaveCount(3);
  await gm.screenshot("bar-lua-gm");
});
