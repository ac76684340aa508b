import { control, expectFilled, fill, filledOf, makeClock, openPanel, rowOf, settled } from "./clock-steps.ts";
import { expect, test } from "./driver/index.ts";

const triggerCards = (seat) => seat.page.locator("#chat [data-card=trigger]");
const edit = (sheet) => sheet.locator("[data-action=toggleEditing]").click();

/** Sets a gatilho's macro and chained clock on the sheet. */
async function link(gm, name, { macro, next, segments }) {
  const sheet = await gm.sidebar.openSheet(name);
  await edit(sheet);
  if (macro) await sheet.locator('[name="gatilho.macro"]').selectOption({ label: macro });
  if (next) await sheet.locator('[name="gatilho.next"]').selectOption({ label: next });
  if (segments) {
    await sheet.locator('[name="gatilho.segments"]').fill(String(segments));
    await gm.page.keyboard.press("Tab");
  }
  await edit(sheet);
  if (next) await expect(sheet.locator("[data-key=trigger]")).toContainText(`${next} +${segments ?? 1}`);
  if (macro) await expect(sheet.locator("[data-key=trigger]")).toContainText(macro);
  await gm.closeWindow(sheet);
}

test("R21: the sheet fills by segment, keeps a history with undo, never wraps, and refuses bad sizes", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en", theme: "light" });
  const sheet = await gm.sidebar.openSheet("Alarme");
  const wedges = sheet.locator(".fl-wedge");
  await wedges.nth(3).hover();
  await expect(wedges.nth(1)).toHaveCSS("fill-opacity", "0.5");
  await expect(wedges.nth(4)).toHaveCSS("fill-opacity", "0.16");
  await wedges.nth(3).dblclick();
  await expect(sheet.locator(".fl-wedge.is-filled")).toHaveCount(4);
  await wedges.nth(3).click();
  await expectFilled(player, { Alarme: 3 });

  await control(sheet, "fill").click({ clickCount: 5 });
  await expect(triggerCards(player)).toContainText([/Clock complete\s*Alarme.*O alarme dispara/s]);
  await expect(sheet.locator(".fl-clock-history b")).toHaveText(["+1", "+1", "+1", "−1", "+4"]);
  await control(sheet, "empty").click();
  await expect(sheet.locator(".fl-clock-history li")).toHaveCount(6);
  await sheet.getByRole("button", { name: "Desfazer: Mestre −1" }).first().dblclick();
  await expect(sheet.locator(".is-undone")).toHaveCount(1);
  await settled(gm);
  expect(await filledOf(gm, "Alarme")).toEqual([6]);
  await expect(triggerCards(gm)).toHaveCount(1);
  await gm.expectAccessible(sheet);

  await edit(sheet);
  const size = sheet.getByLabel("Segmentos").first();
  for (const [typed, reason] of [
    ["61", "de 2 a 60"],
    ["4", "Não cabem 6"],
    ["abc", "não é um número"],
  ]) {
    await size.fill(typed);
    await size.press("Tab");
    await expect(sheet.getByRole("alert")).toContainText(reason);
  }
  await size.fill("60");
  await size.press("Tab");
  await expect(wedges).toHaveCount(60);
  await gm.expectAccessible(sheet);

  // A macro's plain update is a move like any other, and the history stays bounded.
  await gm.evaluate(async () => {
    for (let filled = 25; filled <= 60; filled++)
      await game.actors.getName("Alarme").update({ "system.filled": filled });
  });
  await expect(triggerCards(player)).toHaveCount(2);
  const seen = await player.sidebar.openSheet("Alarme");
  await expect(seen.locator(".fl-clock-history li")).toHaveCount(30);
  await expect(seen.locator(".window-content").locator("button, .is-pressable")).toHaveCount(0);
  await player.expectAccessible(seen);
  await player.expectAccessible(player.chat.last.locator(".fl-card"));
  await gm.expectAccessible(gm.chat.last.locator(".fl-card"));
  await player.screenshot("clocks-player");
});

test("a gatilho fires once with two GMs and three tabs, and waits for a GM when there is none [duplicate automation; no GM online]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await makeClock(gm, "Ritual", { size: 4, filled: 1, trigger: "O portal se abre." }, { owner: "player1" });
  await gm.evaluate(async () => {
    const command = "await actor.setFlag('world', 'runs', (actor.getFlag('world', 'runs') ?? 0) + 1)";
    await Macro.create({ name: "Contar", type: "script", command });
  });
  await link(gm, "Ritual", { macro: "Contar", next: "Alarme", segments: 2 });
  const player = await table.join("player1");
  const panel = await openPanel(player);
  const row = rowOf(panel, "Ritual");
  await expect(rowOf(panel, "Alarme").locator("[data-control]")).toHaveCount(0);
  await expect(panel.locator("[data-action=passTime]")).toHaveCount(0);
  const runs = () => player.evaluate(() => game.actors.getName("Ritual").getFlag("world", "runs"));

  await gm.leave();
  await player.page.waitForFunction(() => !game.users.activeGM);
  await player.holdWrites();
  await control(row, "fill").click({ clickCount: 3 });
  await player.releaseWrites();
  await expect(row).toContainText(/o gatilho aguarda um mestre.*4\/4/s);
  await expect(triggerCards(player)).toHaveCount(0);

  const gms = [await table.join("gm2")];
  await expect.poll(runs).toBe(1);
  await expect(row).not.toContainText("aguarda");
  gms.push(await table.join("gm"), await table.join("gm"));
  for (const seat of gms) {
    await seat.evaluate(
      () => void Hooks.on("fratura-e-lua.clockCompleted", ({ name }) => (globalThis.heard ??= []).push(name)),
    );
    await seat.holdWrites();
  }
  await control(row, "empty").click();
  await control(row, "fill").click();
  await player.page.waitForFunction(() => game.actors.getName("Ritual").system.completions === 2);
  for (const seat of gms) await seat.releaseWrites();
  await expect.poll(runs).toBe(2);
  for (const seat of gms) await settled(seat);

  await expect(triggerCards(player)).toHaveText([/O portal se abre.\s*Alarme: \+2/, /O portal se abre./]);
  await expect(triggerCards(player).last()).not.toContainText("Contar");
  expect([await runs(), ...(await filledOf(player, "Alarme"))]).toEqual([2, 4]);
  expect((await Promise.all(gms.map((seat) => seat.evaluate(() => globalThis.heard ?? [])))).flat()).toEqual([
    "Ritual",
  ]);

  // Once a player can rewrite the macro, it no longer runs with the GM's rights.
  await gms[0].evaluate(async () => void (await game.macros.getName("Contar").update({ "ownership.default": 3 })));
  await control(row, "empty").click();
  await control(row, "fill").click();
  await expect(triggerCards(gms[0]).nth(2)).toContainText("A macro Contar não rodou");
  await settled(gms[2]);
  expect(await runs()).toBe(2);
});

test("R21: a clock restarts, a chain that loops stops and says so, and a hidden link stays hidden", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await makeClock(gm, "Maré", { size: 2, restarts: true });
  await makeClock(gm, "Abismo", { size: 3, restarts: true, visibility: "hidden" });
  await link(gm, "Maré", { next: "Abismo", segments: 3 });
  await link(gm, "Abismo", { next: "Maré", segments: 2 });
  await fill(gm, "Maré", 2);
  await expect(triggerCards(gm)).toHaveText([/Maré.*recomeça.*Abismo: \+3/s, /Abismo.*voltou a Maré e parou/s]);
  await expectFilled(gm, { Maré: 0, Abismo: 0 });

  await link(gm, "Abismo", { next: "Alarme", segments: 1 });
  await fill(gm, "Maré", 5);
  await expectFilled(player, { Maré: 1, Abismo: 0, Alarme: 2 });
  await expect(triggerCards(gm)).toHaveCount(6);
  await expect(triggerCards(player)).toHaveCount(3);
  const sheet = await player.sidebar.openSheet("Alarme");
  await expect(sheet.locator(".fl-clock-history .fl-grow")).toHaveText(["Gatilho", "Gatilho"]);
  await expect(player.page.locator("body")).not.toContainText("Abismo");
});

test("R22: Tempo clocks follow rounds, hours and days of travel, and rewinding never ticks twice [repeated or missed turn]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const advance = (hours) => gm.evaluate(async (hours) => void (await game.time.advance(hours * 3600)), hours);
  const expectSteady = async (counts) => {
    await settled(gm);
    expect(await filledOf(gm, ...Object.keys(counts))).toEqual(Object.values(counts));
  };
  await advance(100);
  for (const [name, pace] of [
    ["Rodadas", "round"],
    ["Horas", "hour"],
    ["Viagem", "day"],
  ]) {
    await makeClock(gm, name, { kind: "tempo", size: 60, pace });
  }
  let panel = await openPanel(gm);
  const pass = (pace, clickCount = 1) => panel.locator(`[data-pace=${pace}]`).click({ clickCount });

  await pass("round", 2);
  await pass("hour");
  await expectFilled(gm, { Rodadas: 2, Horas: 1, Viagem: 0 });
  await advance(2.5);
  await expectFilled(gm, { Horas: 3 });
  await advance(-2);
  await advance(2);
  await expectSteady({ Horas: 3 });
  await advance(0.5);
  await expectFilled(gm, { Horas: 4 });

  await control(rowOf(panel, "Horas"), "pause").click();
  await expect(rowOf(panel, "Horas")).toContainText("pausado");
  await advance(24);
  await expectSteady({ Horas: 4, Viagem: 0 });
  await control(rowOf(panel, "Horas"), "pause").click();
  await expect(rowOf(panel, "Horas")).not.toContainText("pausado");
  await pass("day");
  await expectFilled(gm, { Horas: 28, Viagem: 1 });
  await advance(-24);
  await pass("day");
  await expect
    .poll(() => gm.notifications())
    .toEqual([{ type: "info", text: expect.stringContaining("já tinha sido contado") }]);
  await expectSteady({ Horas: 28, Viagem: 1 });

  await gm.setup.startCombat(["Nara", "Cão da Fenda"]);
  await gm.combat.nextTurn();
  await expectSteady({ Rodadas: 2 });
  await gm.combat.nextTurn();
  await expectFilled(gm, { Rodadas: 3 });
  await gm.combat.previousTurn();
  await gm.reload();
  await gm.combat.nextTurn();
  await gm.combat.previousRound();
  await gm.combat.nextRound();
  await expectSteady({ Rodadas: 3 });

  // In a combat the button is that combat's next round, counted once. The next combat counts from its own start.
  panel = await openPanel(gm);
  await pass("round");
  await expect(panel).toContainText("rodada 3 do combate");
  await expectSteady({ Rodadas: 4 });
  await gm.combat.end();
  await gm.setup.startCombat(["Nara"]);
  await gm.combat.nextTurn();
  await expectFilled(gm, { Rodadas: 5 });
});

test("the panel works with the canvas off: it makes, finds and hides clocks, by keyboard too", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  for (const name of ["Zelo", "Ímpeto", "Bruxa", "Água", "<i>{{x}}</i>"]) await makeClock(gm, name, { filled: 2 });
  await gm.canvas.press("KeyK");
  const panel = gm.page.locator("#fl-clock-panel");
  await panel.getByRole("button", { name: "New clock" }).click();
  const dialog = gm.window("New clock");
  await dialog.getByLabel("Name").fill("Ação");
  await dialog.getByRole("button", { name: "Rl8" }).click();
  await dialog.getByLabel("Time").check();
  await dialog.getByLabel("Day of travel").check();
  await gm.expectAccessible(dialog);
  await dialog.getByLabel("Name").press("Enter");

  const names = panel.locator("[data-key=clocks] strong");
  await expect(names).toHaveText(["<i>{{x}}</i>", "Ação", "Água", "Alarme", "Bruxa", "Ímpeto", "Zelo"]);
  await control(rowOf(panel, "Ação"), "fill").focus();
  for (const count of ["1/8", "2/8"]) {
    await gm.page.keyboard.press("Enter");
    await expect(rowOf(panel, "Ação")).toContainText(count);
  }
  await control(rowOf(panel, "Bruxa"), "visibility").click();
  await expect(rowOf(panel, "Bruxa")).toContainText("hidden");
  await gm.expectAccessible(panel);
  await gm.expectAccessible(await gm.sidebar.openSheet("Ação"));
  await gm.screenshot("clocks-panel");
  await panel.getByRole("searchbox").fill("acao");
  await expect(names).toHaveText(["Ação"]);

  const player = await table.join("player2");
  const theirs = await openPanel(player);
  await expect(theirs.locator("[data-key=clocks] strong")).toHaveCount(6);
  await player.expectAccessible(theirs);
  await player.chat.type("/relogio Rl4 Meu");
  await expect.poll(() => player.notifications()).toEqual([{ type: "warning", text: "Só o mestre pode fazer isso." }]);
});
