import { expect, test } from "./driver/index.ts";
import { expectNotified, forge } from "./fight.ts";
import { afflict, cards, update, written } from "./turn-steps.ts";

test.use({ world: "empty" });

/** Everyone has 100 Vida and 100 Energia, and rolls one d20 with nothing added. */
async function party(gm) {
  await gm.setup.setSetting("game", "lua");
  await gm.setup.createActor({ type: "luaCharacter", name: "Iara" }, { owner: "player1" });
  await gm.setup.createActor({ type: "luaCharacter", name: "Bento" }, { owner: "player2" });
  await gm.setup.createActor({ type: "luaNpc", name: "Vulto" });
  await gm.setup.createScene("Clareira");
  await gm.setup.placeToken("Iara", [3, 3]);
  await gm.setup.placeToken("Bento", [4, 4]);
  await gm.setup.placeToken("Vulto", [7, 3]);
}

function state(seat, name) {
  return expect.poll(() =>
    seat.evaluate((name) => {
      const { system, statuses } = game.scenes.active.tokens.getName(name).actor;
      const { vida, energia, dyingTurns: turns, dead } = system;
      return { vida: vida.value, energia: energia.value, turns, dead, defeated: statuses.has("dead") };
    }, name),
  );
}

async function tryRescue(seat, face) {
  await seat.dice.load([20, face]);
  await seat.page
    .locator("#chat [data-button=rescue]")
    .last()
    .click({ modifiers: ["Shift"] });
}

test("L26: a turn regenerates once, on the counters' card, and an opponent's numbers stay the GM's [duplicate automation; leaked secret; repeated or missed turn]", async ({
  table,
}) => {
  const other = await table.join("gm");
  await party(other);
  const player = await table.join("player1");
  const gm = await table.join("gm", { theme: "light" });
  await update(gm, "Iara", { "system.vida.value": 50, "system.energia.value": 99 });
  await update(gm, "Vulto", { "system.vida.value": 20 });
  await afflict(gm, "Iara", { name: "Veneno", duration: { type: "counter", die: 8 } });
  await afflict(gm, "Vulto", { name: "Raízes", duration: { type: "clock", size: 2 } });

  await gm.dice.load([6, 3], [6, 4], [4, 4], [8, 5], [6, 6], [6, 5]);
  await other.setup.startCombat(["Iara", "Bento", "Vulto"]);
  await state(player, "Iara").toMatchObject({ vida: 57, energia: 100 });
  await other.combat.nextTurn();
  await other.combat.nextTurn();
  await other.combat.previousTurn();
  await other.combat.nextTurn();
  await state(gm, "Vulto").toMatchObject({ vida: 31 });
  await expect(cards(player)).toHaveText([/\+7 Vida.*\+1 Energia.*até o máximo.*Segue em Ct8/s, /Raízes/]);
  await expect(cards(player).last()).not.toContainText("Vida");
  await expect(cards(gm).last()).toContainText("+11 Vida");
  await gm.expectAccessible(cards(gm).first());
  await gm.screenshot("regeneration", gm.page.locator("#chat"));

  await gm.combat.end();
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Vulto").actor.sheet.render(true)));
  const sheet = gm.window("Vulto");
  if (!(await sheet.getByLabel("Regenera no início do turno").count()))
    await sheet.getByRole("button", { name: "Editar" }).click();
  await sheet.getByLabel("Regenera no início do turno").uncheck();
  await expect
    .poll(() => gm.evaluate(() => game.scenes.active.tokens.getName("Vulto").actor.system.regenerates))
    .toBe(false);
  await sheet.getByRole("button", { name: "Passar um turno" }).dblclick();
  await expect(cards(player)).toHaveCount(3);
  await expect(cards(player).last()).toContainText("Acabou");
  await state(gm, "Vulto").toMatchObject({ vida: 31 });

  await sheet.getByLabel("Morre ao chegar a 0 de Vida").check();
  await sheet.locator("[name='system.vida.value']").fill("0");
  await sheet.locator("[name='system.vida.value']").press("Tab");
  await state(player, "Vulto").toMatchObject({ dead: true, defeated: true });
  await sheet.getByRole("button", { name: "Desfazer a morte" }).click();
  await state(player, "Vulto").toMatchObject({ vida: 0, dead: false, defeated: false });
  await sheet.getByRole("button", { name: "Declarar morte" }).click();
  await gm.page.getByRole("button", { name: "Sim" }).click();
  await state(player, "Vulto").toMatchObject({ dead: true, defeated: true });
  await expect(cards(player, "dyingOrder")).toHaveText([/desfez a morte/, /Por decisão do mestre.*Morreu/s]);
});

test("L27: a fall opens the window once, and the fourth turn kills [duplicate automation; repeated or missed turn] @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await party(gm);
  await table.join("gm2");
  const player = await table.join("player1", { canvas: true });
  await gm.setup.setSetting("core.combatTrackerConfig", { skipDefeated: true });
  await update(gm, "Iara", { "system.energia.value": 10 });
  await player.evaluate(
    async () => void (await game.actors.getName("Iara").modifyTokenAttribute("vida", -130, true, true)),
  );
  await expect(cards(player, "dyingOrder")).toHaveText([/Caiu a 0 de Vida.*0 de 3 turnos/s]);
  await expect(cards(player, "dyingOrder").getByRole("button")).toHaveCount(0);
  await gm.expectAccessible(cards(gm, "dyingOrder"));

  await gm.dice.load([20, 15], [20, 10], [20, 5], [4, 1], [4, 1], [4, 1], [4, 1]);
  await cards(gm, "dyingOrder").getByRole("button", { name: "Iniciar ordem de turnos" }).dblclick();
  await state(player, "Iara").toEqual({ vida: 0, energia: 11, turns: 1, dead: false, defeated: false });
  expect(await gm.evaluate(() => game.combats.map(({ turns }) => turns.map(({ name }) => name)))).toEqual([
    ["Iara", "Bento", "Vulto"],
  ]);
  await gm.combat.nextRound();
  await gm.combat.previousRound();
  await gm.combat.nextRound();
  await state(player, "Iara").toMatchObject({ energia: 12, turns: 2 });
  await written(player, "Iara").toEqual(["2/3"]);
  await player.screenshot("dying-chat");
  await gm.combat.nextRound();
  await expect(cards(player).last()).toContainText("Última chance");
  await player.sidebar.open("combat");
  await expect(player.page.locator("#combat .fl-dying-segments .is-filled")).toHaveCount(3);
  await player.expectAccessible(player.page.locator("#combat .fl-tracker"));
  await player.sidebar.openSheet("Iara");
  await player.sidebar.open("combat");
  await player.screenshot("dying-tracker");

  await gm.combat.nextRound();
  await state(player, "Iara").toMatchObject({ vida: 0, dead: true, defeated: true });
  await expect(player.page.locator("#combat .fl-tracker")).toHaveCount(0);
  await cards(gm).last().getByRole("button", { name: "Desfazer a morte" }).click();
  await state(player, "Iara").toMatchObject({ turns: 3, dead: false, defeated: false });
  await update(player, "Iara", { "system.vida.value": 4 });
  await state(gm, "Iara").toMatchObject({ vida: 4, turns: 0 });
  await expect(cards(gm)).toHaveCount(4);
  await expect(cards(gm, "dyingOrder")).toHaveCount(2);
  await expect(gm.page.locator("#chat [data-button=rescue]")).toHaveCount(0);
});

test("L28: a rescue works out of turn, and a second or distant try is the GM's call [inexact undo; repeated or cancelled action]", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  await party(gm);
  await gm.setup.setSetting("houseRules", { lua: { rescue: { retryNeedsGm: true } } });
  const player = await table.join("player2");
  await update(gm, "Iara", { "system.vida.value": 0 });
  await gm.setup.startCombat(["Iara", "Vulto", "Bento"]);
  await state(player, "Iara").toMatchObject({ turns: 1 });

  await cards(player).getByRole("button", { name: "Resgatar" }).click();
  await expect(player.page.locator(".fl-roll .fl-odds")).toContainText("30,0%");
  await player.page.keyboard.press("Escape");
  await expect(player.page.locator(".fl-roll")).toHaveCount(0);
  await tryRescue(player, 14);
  await expect(cards(gm, "rescue")).toHaveText([/Failure\s*14\s*vs 15/]);

  await player.page
    .locator("#chat [data-button=rescue]")
    .last()
    .click({ modifiers: ["Shift"] });
  await expect(gm.chat.last).toContainText("Bento has already tried this round");
  await gm.chat.last.getByRole("button", { name: "Deny" }).click();
  await expect(cards(player, "dyingOrder").last()).toContainText("não permitiu");

  await gm.combat.nextRound();
  await gm.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Bento");
    await token.update({ x: token.x + 100 });
  });
  await state(player, "Iara").toMatchObject({ turns: 2 });
  await player.page
    .locator("#chat [data-button=rescue]")
    .last()
    .click({ modifiers: ["Shift"] });
  const request = cards(gm, "dyingOrder").last();
  await expect(request).toContainText("Bento is not adjacent to Iara");
  await expect(request).not.toContainText("already tried");
  await gm.expectAccessible(request);
  await gm.dice.load([20, 15]);
  await request.getByRole("button", { name: "Allow and roll" }).dblclick();
  await state(player, "Iara").toMatchObject({ vida: 1, turns: 0 });
  await expect(cards(player, "dyingOrder").last()).toContainText("Iara volta com 1 de Vida");
  await player.expectAccessible(cards(player, "dyingOrder").last());
  await gm.screenshot("rescue");

  await request.getByRole("button", { name: "Undo" }).dblclick();
  await state(player, "Iara").toMatchObject({ vida: 0, turns: 2, dead: false });
});

test("L28: with no GM, a rescue waits in sight and is finished later [no GM online]", async ({ table }) => {
  const gm = await table.join("gm");
  await party(gm);
  await update(gm, "Iara", { "system.vida.value": 0 });
  await expect(cards(gm, "dyingOrder")).toHaveCount(1);
  await gm.setup.createActor({ type: "luaCharacter", name: "Zuri" }, { owner: "player2" });
  await gm.setup.placeToken("Zuri", [2, 3]);
  await gm.leave();
  const player = await table.join("player2");
  await tryRescue(player, 19);
  const prompt = player.window("Resgatar");
  await prompt.getByRole("radio", { name: "Zuri" }).check();
  await player.expectAccessible(prompt);
  await prompt.getByRole("button", { name: "Resgatar" }).click();
  await expect(cards(player, "rescue")).toContainText(/Zuri.*Sucesso.*Aguardando um mestre/s);
  await table.join("gm");
  await state(player, "Iara").toMatchObject({ vida: 1 });
});

test("L27 L28: someone ruled dead rolls nothing, and a forged rescue gets no more than the dialog allows", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await party(gm);
  await gm.setup.setSetting("houseRules", { lua: { rescue: { difficulty: 200 } } });
  await update(gm, "Iara", { "system.vida.value": 0 });
  const player = await table.join("player2");
  await tryRescue(player, 20);
  await expect(cards(player, "rescue")).toContainText("Falha");
  const forged = await forge(player, "rescue", {
    status: "pending",
    roll: { addends: [{ key: "modifier", name: "", value: 500 }] },
  });
  expect(forged).toMatchObject({ status: "done", healed: 0 });
  await state(gm, "Iara").toMatchObject({ vida: 0 });

  await update(gm, "Bento", { "system.dead": true });
  await state(player, "Bento").toMatchObject({ vida: 100, dead: true });
  await player.evaluate(() => game.system.api.tests.roll(game.actors.getName("Bento"), "luta", { skipDialog: true }));
  await expectNotified(player, /Bento caiu e não pode agir/);
});
