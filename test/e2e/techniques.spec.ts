import { expect, test } from "./driver/index.ts";
import { write } from "./editor-steps.ts";
import { openTechniques, rowOf, techniquesOf } from "./technique-steps.ts";

const DANDARA = "Dandara Ferraz";
const OLAVO = "Olavo das Marés";

async function seatWith(table, name, changes = {}, options = {}) {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  await gm.setup.setSetting("game", "lua");
  await gm.setup.importFromPack("lua-characters", name, { owner: "player1", ...changes });
  return { gm, player: await table.join("player1", options) };
}

const update = (seat, name, changes) =>
  seat.evaluate(([name, changes]) => game.actors.getName(name).update(changes).then(Boolean), [name, changes]);

test("L13: the list groups, sorts, searches and shows what is lacking [mishandled language]", async ({ table }) => {
  const { gm, player } = await seatWith(table, DANDARA);
  const names = ["Ação", "Água", "Bruxa", "Ímpeto", "Zelo <b>{{x}}</b>"];
  await player.evaluate(
    async ([actor, names]) => {
      const items = names.toReversed().map((name) => ({ name, type: "technique", system: { origin: "free" } }));
      await game.actors.getName(actor).createEmbeddedDocuments("Item", items);
    },
    [DANDARA, names],
  );
  const { sheet, list } = await openTechniques(player, DANDARA);
  await expect(list.locator("h3")).toHaveText([
    "Básicas",
    "Normal",
    "Forte",
    "Especial",
    "Ultimate",
    "Técnicas livres",
  ]);
  await expect(list.locator("ul").last().locator("strong")).toHaveText(names);
  await expect(rowOf(list, "Racha-Escudo")).toContainText(/Luta · Guarda Rachada\s*4d4\s*8 Energia/);
  await expect(list.locator(".fl-lack")).toHaveText(["Exige Espada e Broquel em mãos"]);
  await player.expectAccessible(list);
  await player.screenshot("techniques-list", sheet);

  const search = list.getByRole("searchbox");
  await search.pressSequentially("acao");
  await expect(list.locator(".fl-technique strong")).toHaveText(["Ação"]);
  await update(gm, DANDARA, { "system.energia.value": 5 });
  await search.fill("forte luta");
  await expect(list.locator(".fl-lack")).toHaveText(["Falta Energia: 5 de 8"]);
  await expect(search).toBeFocused();
  await search.fill("nada");
  await expect(list).toContainText("Nenhuma técnica com “nada”.");

  const theirs = await openTechniques(gm, DANDARA);
  await expect(rowOf(theirs.list, "Racha-Escudo")).toContainText("Short of Energy: 5 of 8");
  await gm.expectAccessible(theirs.list);
  await gm.screenshot("techniques-list-light", theirs.sheet);
});

test("L12, L14, L15: a free technique is priced inside its band, once, and frozen [repeated or cancelled action]", async ({
  table,
}) => {
  const { gm, player } = await seatWith(table, OLAVO);
  const { list } = await openTechniques(player, OLAVO);
  const designer = player.page.locator(".fl-designer");
  const free = async () => (await techniquesOf(player, OLAVO)).filter(({ origin }) => origin === "free");

  await list.getByRole("button", { name: "Criar técnica livre" }).dblclick();
  await expect(designer).toHaveCount(1);
  await designer.getByLabel("Nome").fill("Desistência");
  await player.page.keyboard.press("Escape");
  await expect(designer).toHaveCount(0);

  await list.getByRole("button", { name: "Criar técnica livre" }).click();
  await designer.getByRole("button", { name: "Criar por 2 de Energia" }).click();
  await expect.poll(() => player.notifications()).toEqual([{ type: "warning", text: "Dê um nome à técnica." }]);
  await designer.getByLabel("Nome").fill("Maré Cinzenta");
  await designer.getByLabel("Mental").check();
  // His diadem brings his Energia to 112.
  await designer.getByLabel("Especial 14–18").check();
  await expect(designer.getByLabel("Dados")).toHaveValue("7d4");
  await designer.getByRole("slider").press("End");
  await expect(designer.getByLabel("Dados")).toHaveValue("9d4");
  await designer.getByLabel("Dados").fill("muitos");
  await designer.getByLabel("Densidade").selectOption("Cinzenta");
  await designer.getByRole("button", { name: "Criar por 18" }).click();
  await expect(designer.locator(".fl-problem")).toContainText("muitos");
  await designer.getByLabel("Dados").fill("6D6 + 1");
  await expect(designer.getByRole("button", { name: "Usar a sugestão: 9d4" })).toBeVisible();
  await designer.getByRole("button", { name: "Adicionar efeito: Energia" }).click();
  await designer.getByLabel("Ganha, ou perde").fill("-1d4");
  await expect(designer.locator("footer")).toContainText(
    "causa 6d6 + 1 de dano ao alvo e tira 1d4 de Energia do alvo.",
  );
  await player.expectAccessible(designer);
  await player.screenshot("technique-designer", designer);
  await designer.getByRole("button", { name: "Criar por 18" }).dblclick();
  const made = {
    name: "Maré Cinzenta",
    tier: "especial",
    cost: 18,
    dice: "6d6 + 1",
    mental: true,
    density: "cinzenta",
    effects: [{ type: "energia", formula: "-1d4" }],
  };
  await expect.poll(free).toMatchObject([made]);

  await update(gm, OLAVO, { "system.level": 30 });
  await rowOf(list, made.name).getByRole("button", { name: "Abrir" }).click();
  const item = player.window(made.name);
  await item.getByRole("button", { name: "Editar" }).click();
  await expect(item.getByLabel("Custo congelado")).toBeDisabled();
  await expect(item.getByLabel("Custo congelado")).toHaveValue("18");

  await (await openTechniques(gm, OLAVO)).list.getByRole("button", { name: "Design a free technique" }).click();
  await expect(gm.page.locator(".fl-designer").getByLabel("Ultimate 90–134")).toBeVisible();
  await gm.expectAccessible(gm.page.locator(".fl-designer"));
  await gm.screenshot("technique-designer-light", gm.page.locator(".fl-designer"));
});

test("L16, L17: the sheet stores each field, refuses bad ones, and gives a condition [lost input]", async ({
  table,
}) => {
  const { gm, player } = await seatWith(table, OLAVO);
  const { list } = await openTechniques(gm, OLAVO);
  await list.getByRole("button", { name: "Create a blank technique" }).click();
  const sheet = gm.page.locator(".application:has(.fl-technique-bar)");
  const stored = async () => (await techniquesOf(gm, OLAVO)).find(({ name }) => name === "Véu");
  await sheet.getByLabel("Name", { exact: true }).fill("Véu");
  await sheet.getByLabel("Stance", { exact: true }).check();
  await expect(sheet.getByText("Attack skill")).toHaveCount(0);

  const cost = sheet.getByLabel("Cost in Energy");
  for (const typed of ["1,5", "abc", "-2", ""]) {
    await cost.fill(typed);
    await cost.press("Tab");
    await expect(sheet.locator(".fl-problem")).toContainText(typed || "number");
  }
  await cost.fill("6");
  await sheet.getByRole("button", { name: "Mage", exact: true }).click();
  await sheet.getByLabel("Level", { exact: true }).click({ clickCount: 3 });
  for (const typed of ["2", "9", "Grimório de Prata"]) {
    await gm.page.keyboard.type(typed);
    await gm.page.keyboard.press("Tab");
  }
  await sheet.getByRole("button", { name: "Add an effect: Plain roll" }).click();
  await sheet.getByRole("button", { name: "Add an effect: Condition" }).click();
  await sheet.getByLabel("Counter", { exact: true }).check();
  await sheet.getByRole("radio", { name: "Ct8" }).check();
  await sheet.locator("[data-action=addConditionModifier]").click();
  await write(sheet, "condition.text", "Só os olhos aparecem.");
  await sheet.getByLabel("Affects").selectOption("skill");
  await sheet.getByRole("button", { name: "Use the ability's own roll" }).first().click();
  await sheet.getByRole("button", { name: "Cannot react" }).click();
  await expect.poll(stored).toMatchObject({
    ...{ kind: "effect", skill: "", activation: "stance", cost: 6, dice: "1d4", classes: ["Mage"] },
    ...{ level: 2, maxLevel: 9, weapon: "Grimório de Prata" },
    condition: {
      name: "Véu",
      duration: { die: 8 },
      modifiers: [{ key: "magia", formula: "-@roll" }],
      forbids: ["react"],
      text: expect.stringContaining("Só os olhos"),
    },
  });
  await gm.expectAccessible(sheet);
  await gm.screenshot("technique-editing", sheet);
  await sheet.locator("[data-action=toggleEditing]").click();
  await expect(sheet).toContainText(
    "Stance for 6 Energy: rolls 1d4 and gives Véu to the user (Magic − the roll, cannot react; Ct8).",
  );
  await gm.expectAccessible(sheet);

  const theirs = await openTechniques(player, OLAVO);
  await rowOf(theirs.list, "Labirinto de Espelhos").getByRole("button", { name: "Abrir" }).click();
  const page = player.window("Labirinto de Espelhos");
  await expect(page).toContainText(/Magia mental[^]*Desnorteado[^]*Todos os testes −2/);
  await player.expectAccessible(page);
  await player.screenshot("technique-reading", page);
  await page.getByRole("button", { name: "Editar" }).click();
  await player.expectAccessible(page);
});

test("L13, L18, L20: a class brings its kit and takes it away, and Anulador waits for level 21", async ({ table }) => {
  const { gm, player } = await seatWith(table, OLAVO);
  const names = async () => (await techniquesOf(gm, OLAVO)).map(({ name }) => name).sort();
  const { sheet, list } = await openTechniques(player, OLAVO);
  const pack = await player.sidebar.openPack("lua-techniques");
  const dropAnulador = async () => {
    const dataTransfer = await player.page.evaluateHandle(() => new DataTransfer());
    await pack.locator("[data-entry-id]", { hasText: "Anulador" }).dispatchEvent("dragstart", { dataTransfer });
    await sheet.locator(".tab.active").dispatchEvent("drop", { dataTransfer });
  };
  const lastNotice = async () => (await player.notifications()).at(-1)?.text;

  await dropAnulador();
  await expect.poll(lastNotice).toBe(`${OLAVO} não pode aprender Anulador. Exige o nível 21.`);
  await update(player, OLAVO, { "system.level": 26 });
  await dropAnulador();
  await expect.poll(lastNotice).toContain("Só se aprende até o nível 25");
  await update(player, OLAVO, { "system.level": 21 });
  await dropAnulador();
  await expect(rowOf(list, "Anulador")).toBeVisible();
  await dropAnulador();
  await expect.poll(lastNotice).toBe(`${OLAVO} já tem Anulador.`);

  const become = (className) =>
    gm.evaluate(
      async ([name, className]) => {
        const actor = game.actors.getName(name);
        await actor.system.luaClass.parent.update({ name: className });
        await Promise.all([1, 2].map(() => game.system.api.techniques.grantKit(actor)));
      },
      [OLAVO, className],
    );
  await become("Domador");
  expect(await names()).toEqual(["Anulador", "Apoio", "Ataque do Domador", "Elo da Fera", "Âncora"]);
  await expect(rowOf(list, "Anulador")).toContainText("Só para Mago, Clérigo");

  await gm.setup.setSetting("houseRules", { lua: { basicAttack: "1d6" } });
  await become("Druida");
  expect(await techniquesOf(gm, OLAVO)).toMatchObject([
    { name: "Anulador" },
    { name: "Basic Attack", skill: "magia", dice: "1d6" },
  ]);
});

test("L14: a row uses its technique once, and so does its hotbar macro [repeated or cancelled action]", async ({
  table,
}) => {
  const { player } = await seatWith(table, "Jacira");
  const { list } = await openTechniques(player, "Jacira");
  const energia = () => player.evaluate(() => game.actors.getName("Jacira").system.energia.value);
  const row = rowOf(list, "Orvalho da Meia-Noite");
  await row.locator(".fl-row-main").dblclick();
  await expect.poll(energia).toBe(90);
  await expect(player.chat.messages.filter({ hasText: "Orvalho da Meia-Noite" })).toHaveCount(1);

  await player.hotbar.drop(row, 1);
  await expect(player.hotbar.slot(1).locator("img")).toBeVisible();
  await player.hotbar.slot(1).click();
  await expect.poll(energia).toBe(80);
});
