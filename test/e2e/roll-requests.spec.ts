import { expect, test } from "./driver/index.ts";
import { addClock, ask, cardOf, d6, dialogOf, expectAccessibleInBoth, filled } from "./tests-cast.ts";
import { gatherParty, HOUND, rollOn, rowOf, settled, SHIFT, voidOn, openWorld } from "./tests-cast.ts";

test.use({ world: "empty" });

test("R8 R9 R10 R11 R12 R22: a request with help, linked clocks and a voided answer [duplicate automation; missing permission; repeated or cancelled action; mishandled language]", async ({
  table,
}) => {
  const gm = await openWorld(table, "rift");
  await gatherParty(gm);
  await addClock(gm, "Porta", { kind: "progresso", size: 4 });
  await addClock(gm, "Alarme", { kind: "ameaca", size: 4, visibility: "hidden" });
  const nara = await table.join("player1");
  const bento = await table.join("player2", { lang: "en", theme: "light" });
  await table.join("gm2");
  await table.join("gm");

  await ask(gm, "ÍMPETO + livre: <b>{{Porta}}</b> [[1d6]]", async (dialog) => {
    await expect(dialog.locator(".fl-chip:has([type=checkbox]:checked)")).toHaveText([/Bento\s+15/, /Nara\s+18/]);
    await dialog.getByLabel("Sucesso avança").selectOption({ label: "Porta" });
    await dialog.getByLabel("Falha avança").selectOption({ label: "Alarme" });
    await expectAccessibleInBoth(gm, dialog);
    await gm.screenshot("request-dialog", dialog);
  });
  const [asGM, asNara, asBento] = [gm, nara, bento].map((seat) => cardOf(seat, "request"));
  await expect(asNara.locator("h3")).toHaveText("<b>{{Porta}}</b> [[1d6]]");
  await expect(rowOf(asNara, "Nara")).toContainText("Dificuldade 18");
  await expect(rowOf(asBento, "Bento")).toContainText("Difficulty 15");
  await expect(rowOf(asBento, "Nara").locator("[data-button]")).toHaveText([/Help/]);

  // Escape costs nothing, and the odds follow a help that arrives while the dialog is open.
  await rowOf(asNara, "Nara").getByRole("button", { name: "Rolar" }).click();
  await dialogOf(nara).getByLabel("Doca").press("Escape");
  await expect(dialogOf(nara)).toHaveCount(0);
  await rowOf(asNara, "Nara").getByRole("button", { name: "Rolar" }).dblclick();
  await expect(dialogOf(nara).locator("[name=first][value=graca]")).toBeDisabled();
  await dialogOf(nara).locator("[name=second][value=graca]").check();
  await expect(dialogOf(nara).locator(".fl-odds")).toContainText("38,9%");
  await rollOn(bento, asBento, "Nara", d6(4, 4, 4), "help");
  await expect(rowOf(asNara, "Nara").locator(".fl-help")).toHaveText(/Bento ajudou com 19: \+2/);
  await expect(rowOf(asBento, "Nara").locator("[data-button]")).toHaveCount(0);
  await expect(dialogOf(nara).locator(".fl-odds")).toContainText("63,9%");
  await nara.screenshot("request-answering");
  await nara.dice.load(...d6(2, 2, 2));
  await dialogOf(nara).getByRole("button", { name: "Rolar 3d6 +8" }).dblclick();
  await expect(rowOf(asBento, "Nara").locator(".fl-verdict")).toHaveText(/Triple!\s*14\s*vs 18/);
  await settled(gm, 3);
  expect(await filled(gm, "Porta")).toBe(2);

  // The GM and the player roll together: the first answer stands, and the alarm moves once.
  await bento.holdWrites();
  await bento.dice.load(...d6(1, 1, 2));
  await rowOf(asBento, "Bento").getByRole("button", { name: "Roll" }).click(SHIFT);
  await expect.poll(() => bento.dice.unused()).toBe(0);
  await rollOn(gm, asGM, "Bento", d6(1, 2, 3));
  await bento.releaseWrites();
  await settled(gm, 5);
  expect(await filled(gm, "Alarme")).toBe(1);
  await expect(rowOf(asBento, "Bento").locator(".fl-verdict")).toHaveText(/Failure\s*10\s*vs 15/);
  await expect(asGM.locator(".fl-clock-line")).toHaveText([/Porta.*2\/4/s, /Alarme.*1\/4/s]);
  await expect(asNara.locator(".fl-clock-line")).toHaveText([/Porta.*2\/4/s]);
  expect(await asNara.innerHTML()).not.toContain("Alarme");
  await expect(asNara).toContainText("Respostas: 2 de 2");
  await expect(asNara.locator("[data-button]")).toHaveCount(0);
  await expectAccessibleInBoth(gm, asGM);
  await gm.screenshot("request-card", asGM);

  await voidOn(gm, rowOf(asGM, "Nara"));
  await expect(asNara.locator(".fl-clock-line")).toHaveText([/0\/4/]);
  await rollOn(nara, asNara, "Nara", d6(3, 4, 2));
  await expect(rowOf(asGM, "Nara").locator(".fl-verdict")).toHaveText(/Sucesso\s*18/);
  await expect.poll(() => filled(gm, "Porta")).toBe(1);
});

/** R15 by brute force: the share of all rolls of 3d6 in which the first side wins. */
function winChance(bonus, rivalBonus) {
  const rolls = Array.from({ length: 216 }, (_, n) => [n % 6, Math.floor(n / 6) % 6, Math.floor(n / 36)]);
  const scores = (plus) => rolls.map(([a, b, c]) => a + b + c + plus + (a === b && b === c ? 100 : 0));
  const wins = scores(bonus).flatMap((own) => scores(rivalBonus).filter((other) => own > other));
  return `${((wins.length / 216 ** 2) * 100).toFixed(1).replace(".", ",")}%`;
}

test("R15 R17 R19: against one of three unlinked creatures, simple and opposed [wrong actor; deleted source]", async ({
  table,
}) => {
  const gm = await openWorld(table, "rift");
  await gatherParty(gm);
  await gm.setup.createActor({ ...HOUND, system: { ...HOUND.system, rank: "C" } });
  const tokens = [];
  for (const column of [5, 6, 7]) tokens.push(await gm.setup.placeToken("Cão", [column, 5], { name: `Cão ${column}` }));
  const nara = await table.join("player1", { canvas: true });
  await nara.canvas.target(tokens[2]);
  const sheet = await nara.sidebar.openSheet("Nara");
  const dialog = dialogOf(nara);
  async function start() {
    await sheet.locator("[data-attribute=impeto]").click();
    await sheet.locator("[data-attribute=graca]").click();
  }

  await start();
  await expect(dialog.getByLabel("Dificuldade")).toHaveValue("21");
  await dialog.getByLabel("Fraqueza").check();
  await expect(dialog).toContainText("A Dificuldade fica em 19");
  await nara.screenshot("test-against-creature", dialog);
  await nara.dice.load(...d6(6, 5, 2));
  await dialog.locator("[type=submit]").click();
  await expect(cardOf(gm, "riftTest")).toContainText(/Sucesso\s*19\s*contra 19.*Contra a Fraqueza de Cão 7/s);

  // It rolls 5, +2 for Graça and +3 for each of two letters.
  await start();
  await dialog.getByLabel("Oposto").check();
  await dialog.locator("[name='rival.first']").selectOption("graca");
  await expect(dialog).toContainText("só o mestre conhece os números");
  await expect(dialog.locator(".fl-odds")).toHaveCount(0);
  await nara.screenshot("opposed-dialog-secret", dialog);
  const share = (level) =>
    gm.evaluate(async (level) => void (await game.actors.getName("Cão").update({ "ownership.default": level })), level);
  await share(2);
  await expect(dialog.locator(".fl-odds")).toContainText(winChance(6, 13));
  await share(0);
  await expect(dialog.locator(".fl-odds")).toHaveCount(0);
  await expect(dialog.getByRole("button", { name: "Pedir ajuda" })).toHaveCount(0);
  await expectAccessibleInBoth(nara, dialog);
  await nara.screenshot("opposed-dialog", dialog);
  await nara.dice.load(...d6(6, 5, 2));
  await dialog.locator("[type=submit]").click();
  const [asGM, card] = [cardOf(gm, "opposedTest"), cardOf(nara, "opposedTest")];
  // To beat 19 it needs 7 on the dice, or any Trinca: 198 ways in 216.
  await expect(rowOf(asGM, "Cão 7")).toContainText("91,7% de vitória");
  await expect(card.locator("[data-button]")).toHaveCount(0);
  await rollOn(gm, asGM, "Cão 7", d6(1, 2, 3));
  await expect(card.locator("> .fl-verdict")).toHaveText(/Empate: Cão 7 resiste/);
  await expect(rowOf(asGM, "Cão 7").locator(".fl-sum")).toContainText("Especialidade");
  await expect(rowOf(card, "Cão 7").locator(".fl-die, .fl-sum")).toHaveCount(0);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).speaker.token)).toBe(tokens[2]);
  await expectAccessibleInBoth(gm, asGM);
  await gm.screenshot("opposed-card", asGM);

  await ask(gm, "", async (request) => {
    await request.getByLabel("Oposto").check();
    await request.getByLabel("Quem age").selectOption({ label: "Cão 5" });
    await request.locator("[name='rival.uuid']").selectOption({ label: "Nara" });
    await expect(request.locator(".fl-odds")).toContainText(winChance(11, 7));
    await gm.screenshot("opposed-request", request);
  });
  await rollOn(gm, asGM, "Cão 5", d6(6, 6, 5));
  await gm.evaluate(async () => void (await game.actors.getName("Cão").delete()));
  await rollOn(nara, card, "Nara", d6(1, 1, 1));
  await expect(card.locator("> .fl-verdict")).toHaveText(/Nara vence\s*$/);
  await expect(card).not.toContainText("dobro");
  await expect(rowOf(card, "Cão 5").locator(".fl-verdict")).toContainText("28");
});

test("R12: a request for help, 3D dice, and a test linked to a clock with no GM online [no GM online; result before 3D dice]", async ({
  table,
}) => {
  let gm = await openWorld(table, "rift");
  await gatherParty(gm);
  await addClock(gm, "Ponte", { kind: "progresso", size: 4, visibility: "secret" });
  await addClock(gm, "Oculto", { kind: "progresso", size: 4, visibility: "hidden" });
  const nara = await table.join("player1");
  const sheet = await nara.sidebar.openSheet("Nara");
  async function start() {
    await sheet.getByRole("button", { name: "Doca +2" }).click();
    await expect(dialogOf(nara).getByLabel("Sucesso avança").locator("option")).toHaveText(["Nenhum", "Ponte"]);
    await dialogOf(nara).getByLabel("Sucesso avança").selectOption({ label: "Ponte" });
  }
  await start();
  await dialogOf(nara).getByRole("button", { name: "Pedir ajuda" }).click();
  const [asGM, card] = [cardOf(gm, "request"), cardOf(nara, "request")];
  await rollOn(gm, asGM, "Nara", d6(1, 2, 3), "help");
  await expect(card.locator(".fl-help")).toHaveText(/Bento tentou ajudar e falhou com 13/);

  for (const seat of [gm, nara]) await seat.dice.use3d();
  await rollOn(nara, card, "Nara", d6(4, 3, 2));
  await expect(card).toHaveAttribute("aria-busy", "true");
  await expect.poll(() => gm.evaluate(() => globalThis.diceInTheAir.length)).toBe(1);
  await expect(card.locator(".fl-verdict")).toHaveCount(0);
  expect(await filled(gm, "Ponte")).toBe(0);
  for (const seat of [gm, nara]) await seat.dice.land();
  await expect(card.locator(".fl-verdict")).toHaveText(/Sucesso\s*18\s*contra 18/);
  await expect.poll(() => filled(gm, "Ponte")).toBe(1);
  await expect(card.locator(".fl-clock-count")).toHaveText("?");

  await ask(gm, "impeto graca", (dialog) => dialog.getByLabel("Sucesso avança").selectOption({ label: "Oculto" }));
  await gm.leave();
  await expect.poll(() => nara.evaluate(() => Boolean(game.users.activeGM))).toBe(false);
  await rollOn(nara, card, "Nara", d6(6, 6, 5));
  await nara.dice.land();
  await expect(card.locator(".fl-verdict")).toContainText("Sucesso");
  await expect(card).not.toContainText("Aguardando");
  await start();
  await nara.dice.load(...d6(6, 6, 5));
  await dialogOf(nara).locator("[type=submit]").click();
  const own = cardOf(nara, "riftTest");
  await expect(own).toHaveText(/Os dados estão rolando/);
  await nara.dice.land();
  await expect(own).toContainText(/Sucesso.*Aguardando um mestre/s);
  gm = await table.join("gm");
  await settled(gm, 6);
  expect([await filled(gm, "Ponte"), await filled(gm, "Oculto")]).toEqual([2, 1]);
  await expect(own).not.toContainText("Aguardando");
  await expect(own.locator(".fl-clock-line")).not.toContainText("+1");
  await voidOn(gm, cardOf(gm, "riftTest"));
  await expect(own.locator(".fl-verdict")).toContainText("Anulado");
  await expect.poll(() => filled(gm, "Ponte")).toBe(1);
});
