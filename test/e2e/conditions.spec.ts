import { expect, test } from "./driver/index.ts";
import { afflict, borne, cards, update, written } from "./turn-steps.ts";

test.use({ world: "empty" });

const poison = (die) => ({ name: "Veneno", duration: { type: "counter", die } });
const daze = (size) => ({ name: "Tontura", duration: { type: "clock", size } });

async function party(gm) {
  await gm.setup.setSetting("game", "rift");
  await gm.setup.createActor({ type: "riftCharacter", name: "Nara" }, { owner: ["player1", "player2"] });
  await gm.setup.createActor({ type: "riftCharacter", name: "Téo" }, { owner: "player2" });
  await gm.setup.createActor({ type: "riftCreature", name: "Cão" });
  await gm.setup.createScene("Doca");
  await gm.setup.placeToken("Nara", [3, 3]);
  await gm.setup.placeToken("Téo", [3, 5]);
  await gm.setup.placeToken("Cão", [6, 3]);
}

test("L17, R23: a condition is written on its sheet, dropped on a token, and frozen @v13", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await party(gm);
  await gm.evaluate(async () => void (await Item.create({ type: "condition", name: "<b>Bênção</b> {{x}}" })));
  const editor = await gm.sidebar.openSheet("<b>Bênção</b> {{x}}", "items");
  await editor.getByRole("radio", { name: "Contador" }).check();
  await editor.getByRole("radio", { name: "Ct8" }).check();
  await editor.getByRole("button", { name: "Adicionar modificador" }).click();
  await editor.getByLabel("Afeta").selectOption("attribute");
  await editor.getByLabel("Qual").selectOption("impeto");
  await editor.getByLabel("Valor").fill("muito");
  await editor.getByLabel("Valor").press("Tab");
  await expect(editor.getByRole("alert")).toContainText("não é uma fórmula");
  await editor.getByLabel("Valor").fill("1d4");
  await editor.getByLabel("Valor").press("Tab");
  await expect(editor.locator(".fl-condition")).toContainText(/Ct8 · cerca de 18 turnos\s*Ímpeto \+1d4/);
  await gm.expectAccessible(editor);
  await gm.screenshot("condition-sheet", editor);
  await gm.closeWindow(editor);

  await gm.dice.load([4, 3]);
  await gm.canvas.drop(await gm.sidebar.entry("<b>Bênção</b> {{x}}", "items"), "Nara");
  await borne(gm, "Nara").toEqual(["<b>Bênção</b> {{x}} Ct8"]);
  await afflict(gm, "Nara", daze(4));
  await afflict(gm, "Nara", { name: "Elo", duration: { type: "active", cost: "uma ação" } }, "Téo");
  for (const die of [4, 10, 12]) await afflict(gm, "Cão", { ...poison(die), stacks: true });
  await afflict(gm, "Téo", poison(6));
  await afflict(gm, "Téo", { name: "Marca", modifiers: [{ target: "disadvantage" }] });

  const journal = {
    name: "Armadilha",
    pages: [{ name: "P", type: "text", text: { content: "<p>[[/contador Ct10]]{Névoa}</p>" } }],
  };
  await gm.evaluate(async (journal) => void (await JournalEntry.create(journal)), journal);
  const page = await gm.sidebar.openSheet("Armadilha", "journal");
  await gm.canvas.drop(page.getByRole("button", { name: "Névoa (Ct10)" }), [1, 8]);
  await gm.canvas.tokenId("Névoa");
  await gm.closeWindow(page);
  await gm.evaluate(() => {
    const { x, y } = canvas.tokens.placeables.find(({ name }) => name === "Téo").center;
    canvas.pan({ x, y, scale: 1 });
  });
  await written(gm, "Nara").toEqual(["8", "4"]);
  await written(gm, "Cão").toEqual(["4", "10", "12"]);
  await written(gm, "Névoa").toEqual(["10", "Névoa"]);
  await gm.screenshot("condition-badges");

  await gm.reload();
  const sheet = await gm.sidebar.openSheet("Nara");
  await expect(sheet.locator(".fl-conditions")).toContainText("Ímpeto +3 (1d4)");
  await expect(sheet.locator("[data-attribute=impeto] strong")).toHaveText("3*");
  await gm.expectAccessible(sheet);
  await sheet.locator(".fl-conditions").scrollIntoViewIfNeeded();
  await gm.screenshot("condition-list", sheet);
  await sheet.getByRole("button", { name: "Remover <b>Bênção</b> {{x}}" }).click();
  await gm.page.getByRole("button", { name: "Sim" }).click();
  await expect(sheet.locator("[data-attribute=impeto] strong")).toHaveText("0");
});

test("R23: each turn starts once, through rewinds, reloads, two GMs and two tabs [duplicate automation; repeated or missed turn] @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await party(gm);
  await afflict(gm, "Nara", poison(6));
  await afflict(gm, "Nara", daze(9));
  await afflict(gm, "Cão", daze(9));
  const others = [await table.join("gm2"), await table.join("player1", { lang: "en", theme: "light" })];
  const tab = await table.join("gm");
  const player = others[1];

  await tab.dice.load([6, 1]);
  await tab.holdWrites();
  // Nara stands in the order twice.
  await gm.setup.startCombat(["Nara", "Cão", "Nara"]);
  await gm.combat.nextTurn();
  await tab.releaseWrites();
  await borne(player, "Nara").toEqual(["Tontura 1/9", "Veneno Ct4"]);
  await borne(player, "Cão").toEqual(["Tontura 1/9"]);
  await expect(cards(player).first()).toContainText(/Turn start · round 1.*1 of 9.*Shrinks to Ct4.*about 4 turns/s);
  await player.expectAccessible(cards(player).first());
  await gm.expectAccessible(cards(gm).first());
  await player.screenshot("turn-card-en", player.chat.messages.first());

  await gm.combat.previousTurn();
  await tab.reload();
  await gm.combat.nextTurn();
  await gm.combat.nextTurn();
  await tab.dice.load([4, 2], [4, 1]);
  await gm.combat.nextRound();
  await borne(player, "Nara").toEqual(["Tontura 2/9", "Veneno Ct4"]);
  await gm.combat.previousRound();
  await gm.combat.nextRound();
  // This jumps over the dog's second turn.
  await gm.combat.nextRound();
  await borne(player, "Nara").toEqual(["Tontura 3/9"]);
  await borne(player, "Cão").toEqual(["Tontura 2/9"]);
  for (const seat of [gm, tab, ...others]) await expect(cards(seat)).toHaveCount(5);
});

test("turns wait in sight for a GM, and a counter waits for its dice [no GM online; result before 3D dice]", async ({
  table,
}) => {
  let gm = await table.join("gm");
  await party(gm);
  await gm.setup.startCombat(["Téo", "Nara"]);
  await afflict(gm, "Nara", daze(4));
  await gm.leave();
  const player = await table.join("player2");
  await player.combat.nextTurn();
  await player.combat.nextTurn();
  await player.combat.nextTurn();
  await player.sidebar.open("combat");
  await expect(player.page.locator("#combat")).toContainText("aguarda um mestre");
  await borne(player, "Nara").toEqual(["Tontura 0/4"]);

  gm = await table.join("gm");
  await borne(player, "Nara").toEqual(["Tontura 2/4"]);
  await expect(player.page.locator("#combat")).not.toContainText("aguarda um mestre");

  await afflict(gm, "Téo", poison(8));
  await gm.dice.use3d();
  await gm.dice.load([8, 1], [6, 1]);
  await gm.combat.nextRound();
  await gm.combat.nextRound();
  await expect(cards(gm).nth(2)).toContainText("rolando");
  await borne(gm, "Téo").toEqual(["Veneno Ct8"]);
  await gm.dice.land();
  await borne(gm, "Téo").toEqual(["Veneno Ct6"]);
  // The second roll is stored and still in the air when its tab reloads.
  await expect.poll(() => gm.dice.unused()).toBe(0);
  await expect(cards(gm).last()).toContainText("rolando");
  await gm.reload();
  await borne(player, "Téo").toEqual(["Veneno Ct4"]);
  await expect(cards(gm)).toHaveCount(5);
});

test("R23: a scene's counter rolls once a round, and what is hidden tells players nothing [leaked secret]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await party(gm);
  await gm.chat.type("/contador Ct7 Tocha");
  await expect
    .poll(() => gm.notifications())
    .toEqual([{ type: "warning", text: expect.stringContaining("Ct7 não é") }]);
  await gm.chat.type("/counter ct 6 Tocha");
  await expect(cards(player, "conditionOffer").getByRole("button")).toHaveText(["Aplicar aos selecionados"]);
  await gm.chat.last.getByRole("button", { name: "Criar como efeito de cena" }).dblclick();
  await gm.evaluate(() =>
    game.system.api.conditions.createCounter({ name: "Emboscada", die: 12, hidden: true }).then(() => {}),
  );
  await afflict(gm, "Cão", daze(5));
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Cão").update({ hidden: true })));

  await gm.dice.load([6, 1], [12, 5], [4, 3], [12, 5]);
  await gm.evaluate(() => game.system.api.clocks.passTime("round"));
  await expect(cards(gm)).toHaveCount(3);
  await gm.setup.startCombat(["Cão", "Nara"]);
  await gm.combat.nextTurn();
  await expect(cards(gm)).toHaveCount(6);
  await expect(cards(player)).toHaveText([/Tocha.*Encolhe para Ct4/s, /Tocha.*rodada 1.*Segue em Ct4/s]);
  await expect(player.page.locator("body")).not.toContainText(/Emboscada|Tontura/);

  const sheet = await gm.sidebar.openSheet("Tocha");
  await gm.dice.load([4, 1]);
  await sheet.getByRole("button", { name: "Rolar agora" }).click();
  await expect(sheet.locator(".fl-banner")).toContainText("Acabou");
  await sheet.getByRole("radio", { name: "Ct4" }).check();
  await expect(sheet.locator(".fl-banner")).toContainText("cerca de 4 turnos");
  await gm.expectAccessible(sheet);
  await gm.screenshot("counter-sheet");
});

test("R24: a player offers a condition, pays for it, stops, and falls [missing permission]", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  const player = await table.join("player2", { canvas: true });
  await party(gm);
  await player.canvas.target("Cão");
  await player.chat.type("/contador Ct8 Sangramento");
  await expect(player.chat.last).toContainText("aguarda o mestre");
  await gm.chat.last.getByRole("button", { name: "Aplicar", exact: true }).dblclick();
  await borne(player, "Cão").toEqual(["Sangramento Ct8"]);
  await expect(cards(player, "conditionOffer")).toContainText("Aplicada");
  await gm.expectAccessible(cards(gm, "conditionOffer"));
  await cards(gm, "conditionOffer").getByRole("button", { name: "Desfazer" }).click();
  await borne(player, "Cão").toEqual([]);

  for (const name of ["Correntes", "Laço", "Medo"]) {
    await afflict(gm, "Cão", { name, duration: { type: "active", cost: "uma ação" } }, "Téo");
  }
  await gm.setup.startCombat(["Téo", "Cão"]);
  const asked = (name) => cards(player).locator(".fl-upkeep", { hasText: `Manter ${name} em Cão?` });
  await asked("Correntes").getByRole("button", { name: "Manter" }).click();
  await asked("Laço").getByRole("button", { name: "Parar" }).click();
  await borne(gm, "Cão").toEqual(["Correntes", "Medo"]);
  await expect(cards(gm).locator(".fl-tag")).toHaveText(["Mantida", "Encerrada"]);
  await player.expectAccessible(cards(player));
  const sheet = await player.sidebar.openSheet("Téo");
  await sheet.locator(".fl-row", { hasText: "Mantém Medo em Cão" }).getByRole("button").click();
  await expect(sheet.locator(".fl-conditions .fl-row")).toHaveText([/Mantém Correntes/]);
  await gm.screenshot("upkeep");

  await update(player, "Téo", { "system.vida.value": 0 });
  await borne(gm, "Cão").toEqual([]);
  await expect(cards(player, "conditionOrder")).toHaveText([/parou de manter Medo/, /Téo caiu, e Correntes acabou/]);
});

test("of three copies only the poisoned one rolls, late and defeated though it is [wrong actor; leaked secret; repeated or missed turn] @v13", async ({
  table,
}) => {
  const gm = await table.join("gm", { theme: "light", lang: "en" });
  const player = await table.join("player1");
  await party(gm);
  await gm.setup.placeToken("Cão", [7, 3], { name: "Cão B" });
  const late = await gm.setup.placeToken("Cão", [8, 3], { name: "Cão C" });
  await gm.setup.setSetting("core.combatTrackerConfig", { skipDefeated: true });
  await gm.evaluate(
    async (system) => void (await Item.create({ type: "condition", name: "Tontura", system })),
    daze(6),
  );
  await gm.evaluate(async (id) => void (await game.scenes.active.tokens.get(id).actor.sheet.render(true)), late);
  await (await gm.sidebar.entry("Tontura", "items")).dragTo(gm.window("Cão C").locator(".fl-banner"));
  await borne(player, "Cão C").toEqual(["Tontura 0/6"]);
  await gm.closeWindow(gm.window("Cão C"));

  await gm.setup.startCombat(["Nara", "Cão", "Cão B"]);
  await gm.combat.nextRound();
  await gm.combat.nextRound();
  await gm.evaluate(async (tokenId) => {
    const { id: sceneId, tokens } = game.scenes.active;
    const joiner = { tokenId, sceneId, actorId: tokens.get(tokenId).actorId, initiative: 1, defeated: true };
    await game.combat.createEmbeddedDocuments("Combatant", [joiner]);
  }, late);
  for (let turn = 0; turn < 3; turn++) await gm.combat.nextTurn();
  await expect(cards(gm)).toHaveText([/Cão C.*round 3.*1 of 6/s]);
  await borne(player, "Cão C").toEqual(["Tontura 1/6"]);
  await borne(player, "Cão B").toEqual([]);

  await afflict(gm, "Nara", poison(10));
  await gm.evaluate(async () => void (await game.system.api.conditions.createCounter({ name: "Maré", die: 8 })));
  for (const seat of [gm, player]) await seat.evaluate(async () => void (await game.system.api.clocks.openPanel()));
  const rows = (seat) => seat.page.locator(".application .fl-conditions .fl-row");
  await expect(rows(player)).toHaveText([/Maré/, /Veneno em Nara/]);
  await gm.setup.placeToken("Maré", [1, 1], { hidden: true });
  await expect(rows(player)).toHaveText([/Veneno em Nara/]);
  await expect(await player.sidebar.entry("Maré")).toHaveCount(0);
  await expect(rows(gm)).toHaveText([/Maré.*Hidden/s, /Tontura on Cão C/, /Veneno on Nara/]);
  await gm.expectAccessible(gm.page.locator(".application .fl-conditions"));
  await gm.screenshot("counter-rows");
});

test("R24: a Condição Ativa that names no payer ends when its bearer falls", async ({ table }) => {
  const gm = await table.join("gm");
  await party(gm);
  await afflict(gm, "Nara", { name: "Escudo", duration: { type: "active", cost: "1 de Vida" } });
  await borne(gm, "Nara").toEqual(["Escudo"]);
  await update(gm, "Nara", { "system.vida.value": 0 });
  await borne(gm, "Nara").toEqual([]);
});
