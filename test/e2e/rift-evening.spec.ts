import { expectFilled } from "./clock-steps.ts";
import { expect, test } from "./driver/index.ts";
import { beats, cast, keepAtHand, lookAtMap, rollInitiative, sheetAt, sideBySide, turnOrder } from "./evening.ts";
import { addTargets, begin, dice, expectState, press } from "./fight.ts";
import { ask, cardOf, d6, dialogOf, rollOn, SHIFT } from "./tests-cast.ts";
import { borne } from "./turn-steps.ts";

test.use({ world: "empty" });

const [JUCA, RAT, BOSS] = ["Juca Corisco", "Rato de Vidro", "Mãe do Ninho"];
const NOTES = `<p>A grade emperrou: [[/teste ímpeto graça]]{Erguer a grade}.</p>
  <p>O ninho solta [[/contador Ct6]]{Pó de vidro}, e o que pega fogo fica [[/contador Ct4]]{Em chamas}.</p>`;

/** The second player also looks after Iolanda, who stays off the map. Returns the tokens that will fight. */
async function prepare(gm) {
  await begin(gm, "rift");
  await gm.setup.importFromPack("rift-characters", "Iolanda", { owner: "player2" });
  await cast(gm, "clocks", "Alarme", [[5, 1]]);
  await gm.evaluate(async (content) => {
    await JournalEntry.create({ name: "O ninho", pages: [{ name: "Galeria", type: "text", text: { content } }] });
  }, NOTES);
  const rows = [3, 4, 5].map((row) => [8, row]);
  return [
    ...(await cast(gm, "rift-characters", "Nara", [[5, 5]], { owner: "player1" })),
    ...(await cast(gm, "rift-creatures", BOSS, [[6, 6]], { system: { weakness: "graca" } })),
    ...(await cast(gm, "rift-characters", JUCA, [[3, 6]], { owner: "player2" })),
    ...(await cast(gm, "rift-creatures", RAT, rows)),
  ];
}

test("an evening of Dungeon Rift: a request with help, a race against the alarm, and a fight @v13", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm", { canvas: true });
  const fighters = await prepare(gm);
  const nara = await table.join("player1", { canvas: true, theme: "light" });
  const juca = await table.join("player2");
  await lookAtMap(gm, nara);
  const beat = beats("rift", gm, nara);

  await beat("Nara arms herself", async () => {
    const sheet = await sheetAt(nara, "Nara");
    const pack = await nara.sidebar.openPack("rift-weapons");
    await sideBySide(sheet, pack);
    for (const [index, name] of ["Facão", "Garrafa incendiária"].entries()) {
      await nara.sidebar.entryIn(pack, name).dragTo(sheet.locator(".fl-banner"));
      await keepAtHand(nara, sheet, name, index + 1);
    }
    await nara.closeWindow(pack);
    await nara.chat.open();
  });
  await nara.closeWindow(nara.window("Nara"));

  await beat("R8 R11: the GM sets the scene and asks for a test from the journal", async () => {
    await gm.chat.type("/cena");
    await gm.window("Cena").locator("[name=rank][value=D]").check();
    await gm.window("Cena").getByLabel("É uma Fratura").check();
    await gm.closeWindow(gm.window("Cena"));
    const journal = await gm.sidebar.openSheet("O ninho", "journal");
    await press(journal, "Erguer a grade");
    for (const name of ["Iolanda", JUCA]) await dialogOf(gm).getByLabel(name).uncheck();
    await expect(dialogOf(gm).locator(".fl-chip:has([type=checkbox]:checked)")).toHaveText([/Nara\s+18/]);
  });

  await beat("R12: Juca helps, and Nara passes by that much", async () => {
    await dialogOf(gm).locator("[type=submit]").click();
    await gm.closeWindow(gm.window("O ninho"));
    await press(cardOf(juca, "request"), "Ajudar");
    await expect(dialogOf(juca).getByRole("group", { name: "Quem ajuda" }).locator(".fl-chip")).toHaveText([
      /Iolanda/,
      /Juca/,
    ]);
    await dialogOf(juca).getByLabel(JUCA).check();
    await press(dialogOf(juca), "Ajudar");
    await juca.dice.load(...d6(4, 5, 3));
    await press(dialogOf(juca), "Rolar 3d6 +7");
    await expect(cardOf(nara, "request")).toContainText("Juca Corisco ajudou com 19: +2");
    await press(cardOf(nara, "request"), "Rolar");
    await dialogOf(nara).getByLabel("Dois anos de doca").check();
    await nara.dice.load(...d6(1, 3, 4));
    await press(dialogOf(nara), "Rolar 3d6 +10");
    await expect(cardOf(gm, "request").locator(".fl-verdict")).toHaveText(/Sucesso\s*18\s*contra 18/);
  });

  const attempt = (seat, name, ...faces) => rollOn(seat, cardOf(seat, "extendedTest"), name, d6(...faces));
  await beat("R14: two failures at the seal feed the alarm", async () => {
    await ask(gm, "conexão astúcia Rl4: Romper o selo", async (dialog) => {
      await dialog.getByLabel("Iolanda").uncheck();
      await dialog.getByLabel("Falha avança").selectOption({ label: "Alarme" });
    });
    await attempt(nara, "Nara", 6, 5, 4);
    await expectFilled(juca, { "Romper o selo": 1, Alarme: 0 });
    await attempt(juca, JUCA, 2, 3, 4);
    await expect(cardOf(nara, "extendedTest")).toContainText("A próxima tem Desvantagem");
    await attempt(nara, "Nara", 6, 6, 5, 1);
    await expect(cardOf(gm, "extendedTest")).toContainText("Falhas seguidas: 2 de 3");
    await expectFilled(juca, { "Romper o selo": 1, Alarme: 2 });
  });

  await beat("R6 R22: a Trinca turns the race, and the seal breaks first", async () => {
    await attempt(juca, JUCA, 2, 2, 2, 5);
    await expectFilled(nara, { "Romper o selo": 3 });
    await attempt(nara, "Nara", 5, 5, 4);
    await expect(cardOf(juca, "extendedTest").locator("> .fl-verdict")).toHaveText(/Concluído/);
    await expectFilled(juca, { "Romper o selo": 4, Alarme: 2 });
  });

  await beat("R20 R23: initiative, and the nest's dust gets Nara", async () => {
    await rollInitiative(gm, fighters, d6(6, 6, 5, 5, 5, 4, 4, 3, 2, 1, 2, 4));
    expect(await turnOrder(gm)).toEqual(["Nara", BOSS, JUCA, ...[1, 2, 3].map((number) => `${RAT} (${number})`)]);
    await gm.canvas.click([1, 1]);
    const journal = await gm.sidebar.openSheet("O ninho", "journal");
    await press(journal, "Pó de vidro");
    await gm.closeWindow(journal);
    await nara.canvas.select("Nara");
    await press(cardOf(nara, "conditionOffer"), "Aplicar aos selecionados");
    await borne(gm, "Nara").toEqual(["Pó de vidro Ct6"]);
    await gm.dice.load([6, 1]);
    await gm.combat.begin();
    await borne(nara, "Nara").toEqual(["Pó de vidro Ct4"]);
  });

  const attack = (seat) => cardOf(seat, "riftAttack");
  await beat("R26: Nara throws a bottle at the three minions", async () => {
    await nara.hotbar.slot(2).click();
    await expect.poll(() => nara.evaluate(() => Boolean(canvas.controls.getChildByName("fl-area")))).toBe(true);
    await nara.canvas.click([8, 4]);
    await nara.dice.load(...d6(4, 4, 3, 5));
    await press(dialogOf(nara), "Rolar 3d6 +6");
    await expect(attack(gm).locator(".fl-target-result")).toHaveCount(3);
    await expect(attack(juca)).toContainText("Dano (1d6), dados: 5");
    const second = attack(gm).locator(".fl-target-result").nth(1);
    await press(second, "Mostrar no mapa");
    await expect
      .poll(() => gm.evaluate(() => canvas.tokens.controlled.map(({ actor }) => actor.uuid)))
      .toEqual([await second.getAttribute("data-target")]);
  });

  await beat("R20: two fall, and one dodges", async () => {
    await gm.dice.load(...d6(1, 2, 3, 6, 6, 4, 2, 3, 4));
    await press(attack(gm), "Responder por todos");
    await expect(attack(nara).locator(".fl-target-result .fl-verdict-word")).toHaveText([
      "Acertou",
      "Errou",
      "Acertou",
    ]);
    await press(attack(nara), "Aplicar a todos");
    const defeated = () => juca.evaluate(() => game.combat.turns.filter((one) => one.isDefeated).length);
    await expect.poll(defeated).toBe(2);
  });

  await beat("R17: the boss catches fire, and bites Nara", async () => {
    await lookAtMap(gm);
    const sheet = await sheetAt(gm, BOSS);
    const journal = await gm.sidebar.openSheet("O ninho", "journal");
    await sideBySide(sheet, journal);
    await journal.getByRole("button", { name: "Em chamas" }).dragTo(sheet.locator(".fl-banner"));
    await borne(gm, BOSS).toEqual(["Em chamas Ct4"]);
    await gm.closeWindow(journal);
    await gm.dice.load([4, 3], ...d6(3, 4, 5, 3, 4));
    await gm.combat.nextTurn();
    await expect(cardOf(nara, "turn")).toContainText("Segue em Ct4");
    await gm.canvas.target("Nara");
    await press(sheet, /^Ataque/);
    await expect(attack(nara)).toContainText("Reaja contra 21");
  });

  await beat("R6 R20: Nara is hit, and Juca answers with a Trinca", async () => {
    await gm.closeWindow(gm.window(BOSS));
    await nara.dice.load(...d6(2, 3, 4));
    await attack(nara).getByRole("button", { name: "Esquivar" }).click(SHIFT);
    await press(attack(nara), "Aplicar");
    await expectState(gm, "Nara", { vida: 13 });

    await gm.combat.nextTurn();
    const sheet = await juca.sidebar.openSheet(JUCA);
    await juca.dice.load(...d6(4, 4, 4, 6));
    await sheet.getByRole("button", { name: /^Arco de polia/ }).click(SHIFT);
    await expect(attack(juca)).toContainText("Arco de polia");
    await addTargets(juca, BOSS);
    await gm.dice.load(...d6(6, 6, 5));
    await press(attack(gm), "Esquivar");
    await press(attack(juca), "Aplicar");
    await expectState(gm, BOSS, { vida: 48 });
  });

  await beat("R23: the dust settles, and Nara's Facão drives the boss off", async () => {
    await gm.dice.load([4, 1]);
    await gm.combat.nextRound();
    await borne(nara, "Nara").toEqual([]);
    await nara.canvas.target(BOSS);
    await nara.dice.load(...d6(6, 5, 4), ...dice(8, 8));
    await nara.hotbar.slot(1).click();
    await press(dialogOf(nara), "Rolar 3d6 +6");
    await gm.dice.load(...d6(1, 2, 3));
    await press(attack(gm), "Esquivar");
    await press(attack(gm), "Aplicar");
    await expectState(nara, BOSS, { vida: 40 });
  });

  await beat("R20: the party rests", async () => {
    await gm.combat.end();
    await gm.canvas.click([1, 1]);
    await gm.chat.type("/descanso");
    await press(dialogOf(gm), "Descansar");
    await expectState(nara, "Nara", { vida: 20 });
  });

  for (const seat of [gm, nara, juca]) {
    expect(await seat.dice.unused()).toBe(0);
    expect((await seat.notifications()).filter(({ type }) => ["warning", "error"].includes(type))).toEqual([]);
  }
});
