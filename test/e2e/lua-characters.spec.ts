import { expect, test } from "./driver/index.ts";
import { sideBySide } from "./evening.ts";
import { begin } from "./fight.ts";
import {
  budgets,
  classItem,
  inspect,
  maximum,
  newSheet,
  skill,
  stored,
  tab,
  toggleEditing,
  type,
} from "./lua-sheets.ts";
import { expectWarning } from "./tests-cast.ts";

test.use({ world: "empty" });

const guerreiro = classItem("Guerreiro", { luta: 2, fortitude: 1 });
const itemsOfType = ({ items }, type) => items.filter((item) => item.type === type).map(({ name }) => name);

test("L1–L5, L7–L9, L11, L29: a player creates a Guerreiro, and rolls from the sheet [repeated or cancelled action]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const sheet = await newSheet(gm, player, { name: "Novo" });
  await inspect(player, sheet, "new");
  const blank = await stored(player, "Novo");
  const dialog = player.window("Criação de personagem");

  await sheet.getByRole("button", { name: "Começar a criação" }).dblclick();
  await expect(player.page.locator(".fl-prompt")).toHaveCount(1);
  await dialog.getByRole("button", { name: "Avançar" }).click();
  await expect.poll(() => player.notifications()).toEqual([{ type: "warning", text: "Escolha uma classe." }]);
  await dialog.getByLabel("Mago").check();
  await player.page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  expect(await stored(player, "Novo")).toEqual(blank);

  await sheet.getByRole("button", { name: "Começar a criação" }).click();
  await expect(dialog.locator("[name=className]")).toHaveCount(10);
  await dialog.getByLabel("Nome").fill("Iara <b>{{x}}</b>");
  await dialog.getByLabel("Guerreiro").check();
  await expect(dialog.getByLabel("Montante")).toBeChecked();
  await dialog.getByLabel("Espada e Broquel").check();
  await inspect(player, dialog, "creation-class");
  await dialog.getByRole("button", { name: "Avançar" }).dblclick();
  await expect(budgets(dialog)).toHaveText(["4 a gastar", "3 a gastar", "3 a gastar", "6 a gastar"]);
  await dialog.getByRole("button", { name: "Sugerir os pontos" }).click();
  await expect(budgets(dialog)).toHaveText(["completo", "completo", "completo", "completo"]);
  await dialog.getByRole("button", { name: "Menos Intelecto" }).click();
  await dialog.getByRole("button", { name: "Mais Pontaria" }).click();
  await expect(budgets(dialog)).toHaveText(["1 a gastar", "1 a mais", "completo", "completo"]);
  await inspect(player, dialog, "creation-points");
  await dialog.getByRole("button", { name: "Criar personagem" }).click();

  await expect(sheet.locator(".fl-lua-epithet")).toHaveText("GuerreiroEspada e Broquel");
  await expect(sheet.locator(".fl-name")).toHaveText("Iara <b>{{x}}</b>");
  await expect(budgets(sheet)).toHaveText(["1 a gastar", "1 a mais"]);
  await expect(sheet.locator("[data-roll]")).toHaveCount(26);
  await expect(skill(sheet, "luta")).toHaveText(/3d20\s*\+6/);
  await expect(skill(sheet, "luta")).toHaveAttribute("data-tooltip-text", /Força 3.*Treino 2 · Classe \+2 · Arma \+2/);
  await expect(skill(sheet, "magia")).toHaveText(/2d20↓\s*\+1/);
  await expect(skill(sheet, "sorte")).toHaveText(/Sorte\s*1d20\s*$/);
  await expect(skill(sheet, "vontade")).toContainText("+3");
  await expect(sheet.locator(".fl-lua-second-rate")).toHaveText(/ao resistir a ataque\s*\+1/);
  await expect(maximum(sheet, "vida")).toHaveText("/ 100");
  await inspect(player, sheet, "sheet");

  await player.dice.load([20, 4], [20, 15], [20, 9]);
  await skill(sheet, "luta").click({ modifiers: ["Shift"] });
  await expect(gm.chat.last.locator(".fl-verdict-total")).toHaveText("21");
  await player.hotbar.drop(skill(sheet, "sorte"), 1);
  await expect.poll(() => player.evaluate(() => game.macros.get(game.user.hotbar[1])?.name)).toContain("Sorte");
  await player.evaluate(() => game.actors.contents[0].sheet.setPosition({ width: 400 }));
  await player.screenshot("lua-narrow", sheet);
  const overflows = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length;
  expect(await sheet.locator(".fl-body").evaluateAll(overflows)).toBe(0);
  const made = await stored(gm, "Iara <b>{{x}}</b>");
  expect(itemsOfType(made, "luaClass")).toEqual(["Guerreiro"]);
  expect(itemsOfType(made, "luaWeapon")).toEqual(["Espada e Broquel"]);
  expect(itemsOfType(made, "technique")).toContain("Ataque Básico");
});

test("L8, L9, L11: a character rises to 30, and the last level is undone [repeated or cancelled action] @v13", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "en" });
  const player = await table.join("player1");
  const technique = { name: "Corte", type: "technique", system: { cost: 8 } };
  const sheet = await newSheet(gm, player, {
    name: "Iara",
    system: { training: { luta: 3 } },
    items: [guerreiro, technique],
  });
  const start = await stored(player, "Iara");
  const dialog = player.window("Iara sobe de nível");
  const rise = async (level) => {
    await sheet.getByRole("button", { name: "Subir de nível" }).click();
    await dialog.getByLabel("Até o nível").fill(String(level));
    await dialog.getByRole("button", { name: "Sugerir os pontos" }).click();
    await expect(budgets(dialog)).toHaveText(["completo", "completo", "completo", "completo"]);
  };
  const confirm = (level) => dialog.getByRole("button", { name: `Subir para o nível ${level}` }).click();
  await tab(sheet, "luaJourney");

  const gmSheet = await gm.sidebar.openSheet("Iara");
  await tab(gmSheet, "luaJourney");
  await gmSheet.getByRole("button", { name: "Level up" }).click();
  await rise(5);
  await expect(dialog.locator(".fl-lua-gains dd")).toHaveText(["+51", "+39", "12 · 12 · 24", "+1"]);
  await inspect(player, dialog, "level-up");
  await confirm(5);
  await expect(maximum(gmSheet, "vida")).toHaveText("/ 151");
  await gm.window("Iara levels up").getByRole("button", { name: "Rise to level 2" }).click();
  await expectWarning(gm, "Nothing was applied");

  await rise(30);
  await confirm(30);
  await expect(maximum(sheet, "vida")).toHaveText("/ 466");
  await expect(maximum(sheet, "energia")).toHaveText("/ 379");
  await expect(sheet.getByRole("button", { name: "Subir de nível" })).toBeHidden();
  const top = await stored(player, "Iara");
  expect(top.system.training).toMatchObject({ luta: 90, fortitude: 45, reflexos: 45 });
  expect(top.items).toEqual(start.items);
  await inspect(gm, gmSheet, "journey");

  await sheet.getByRole("button", { name: "Desfazer a última subida" }).dblclick();
  const question = player.window("Desfazer a última subida");
  await expect(question).toContainText(/Voltar ao nível 29\?.*Luta 3/);
  await question.getByRole("button", { name: "Sim" }).click();
  await expect(maximum(sheet, "vida")).toHaveText("/ 451");
});

test("L10: the GM's classes are checked, sorted, and win over the compendium's [mishandled language]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const own = [
    classItem("Ímpeto", { luta: 3 }),
    classItem("Água", { reflexos: 3 }),
    classItem("MAGO", { fortitude: 3 }),
  ];
  await gm.evaluate((items) => Item.createDocuments(items).then(() => null), own);
  const classSheet = await gm.sidebar.openSheet("Ímpeto", "items");
  await expect(classSheet.getByRole("status")).toContainText(/pelo menos 1|ao menos 1/);
  await expect(classSheet.locator("[data-tone=bad]")).toBeVisible();
  await inspect(gm, classSheet, "class");
  await type(classSheet.getByLabel("Fortitude"), "1");
  await expect(classSheet.locator("[data-tone=bad]")).toContainText(/3.*4/);
  await type(classSheet.getByLabel("Luta"), "2");
  await expect(classSheet.getByRole("status")).toContainText("Dentro da regra");
  await type(classSheet.getByLabel("Luta"), "1");
  await gm.closeWindow(classSheet);

  const sheet = await newSheet(gm, gm, { name: "Vulto", type: "luaNpc", system: { training: { crime: 9 } } });
  await toggleEditing(sheet);
  await sheet.getByRole("button", { name: "Preencher pela classe" }).click();
  const dialog = gm.window("Preencher pela classe");
  await expect(dialog.locator(".fl-lua-classes strong")).toHaveText(
    "Água Atirador Bastião Clérigo Curandeiro Domador Guerreiro Ímpeto Justiceiro Ladino MAGO Necromante".split(" "),
  );
  await dialog.getByLabel("Ímpeto").check();
  await dialog.getByRole("button", { name: "Preencher" }).click();
  await expect.poll(async () => (await gm.notifications()).at(-1)?.text).toMatch(/3.*2/);

  await dialog.getByLabel("MAGO").check();
  await dialog.getByLabel("Nível").fill("10");
  await inspect(gm, dialog, "fill");
  await dialog.getByRole("button", { name: "Preencher" }).click();
  await expect(sheet.locator(".fl-lua-epithet")).toHaveText("MAGOCajado Estelar");
  await expect(maximum(sheet, "vida")).toHaveText("/ 250");
  await expect(sheet.getByLabel("Fortitude")).toHaveValue("18");
  await expect(sheet.getByLabel("Crime")).toHaveValue("0");
  await type(sheet.getByRole("textbox", { name: "Vida máxima" }), "999");
  await type(sheet.getByLabel("Luta"), "500");
  await expect(maximum(sheet, "vida")).toHaveText("/ 999");
  await expect(budgets(sheet)).toHaveCount(0);
  await inspect(gm, sheet, "npc");
});

test("L4: fast typing lands, bad numbers are refused, and a dropped skill keeps its training [lost input]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(gm, gm, { name: "Iara", system: { training: { crime: 4 } }, items: [guerreiro] });
  await toggleEditing(sheet);
  await gm.holdWrites();
  await sheet.getByLabel("Magia").click({ clickCount: 3 });
  await gm.page.keyboard.type("1");
  for (const points of "2345") {
    await gm.page.keyboard.press("Tab");
    await gm.page.keyboard.type(points);
  }
  await gm.page.keyboard.press("Tab");
  await gm.releaseWrites();
  const training = { magia: 1, luta: 2, pontaria: 3, fortitude: 4, reflexos: 5, crime: 4 };
  await expect.poll(async () => (await stored(gm, "Iara")).system.training).toEqual(training);
  await expect(sheet.getByLabel("Acrobacia")).toBeFocused();
  for (const text of ["", "1,5", "abc", "-1"]) {
    await type(sheet.getByLabel("Luta"), text);
    await expect(sheet.getByRole("alert")).toContainText(text || "Digite um número");
  }
  await inspect(gm, sheet, "editing");
  await type(sheet.getByLabel("Luta"), "2");
  await expect(sheet.getByRole("alert")).toHaveCount(0);

  const commonSkills = await gm.evaluate(() => game.system.api.rules.DEFAULT_HOUSE_RULES.lua.commonSkills);
  await gm.setup.setSetting("houseRules", { lua: { commonSkills: commonSkills.filter(({ id }) => id !== "crime") } });
  await tab(sheet, "luaJourney");
  await sheet.getByRole("button", { name: "Refazer a criação" }).click();
  for (const name of ["Avançar", "Sugerir os pontos", "Criar personagem"]) {
    await gm.window("Criação de personagem").getByRole("button", { name }).click();
  }
  await tab(sheet, "sheet");
  await expect(sheet.getByLabel("Reflexos")).toHaveValue("1");
  await expect(sheet.getByText("Treino guardado")).toContainText("Crime 4");
  await expect.poll(async () => itemsOfType(await stored(gm, "Iara"), "luaWeapon")).toEqual(["Montante"]);
  await expect.poll(async () => itemsOfType(await stored(gm, "Iara"), "luaClass")).toEqual(["Guerreiro"]);
});

test("L19: a Domador senses the companion's state and direction, and nothing more", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const domador = classItem("Domador", { adestramento: 2, reflexos: 1 }, { bond: true });
  await gm.setup.createActor({ name: "Fumaça", type: "luaNpc", system: { baseVida: 777 } });
  const sheet = await newSheet(gm, player, { name: "Tainá", items: [domador] });
  const bond = sheet.locator(".fl-lua-bond");
  await expect(bond).toContainText("Sem companion");

  const gmSheet = await gm.sidebar.openSheet("Tainá");
  await (await gm.sidebar.entry("Fumaça")).dragTo(gmSheet.locator(".fl-lua-bond"));
  await expect(bond).toHaveText(/Fumaça\s*Ileso\s*Pergunte ao mestre/);
  await toggleEditing(gmSheet);
  await gmSheet.getByLabel("Direção").selectOption("Ao sul");
  await expect(bond).toContainText("Ao sul");

  await gm.setup.createScene("Mata");
  await gm.setup.placeToken("Tainá", [5, 5]);
  const token = await gm.setup.placeToken("Fumaça", [8, 2]);
  await expect(bond).toContainText("A nordeste");
  await gm.evaluate(async (id) => {
    const token = game.scenes.active.tokens.get(id);
    await token.update({ x: token.x - 800, y: token.y + 300 });
    await token.actor.update({ "system.vida.value": 300 });
  }, token);
  await expect(bond).toHaveText(/Gravemente ferido\s*A oeste/);
  await expect(sheet).not.toContainText(/777|300/);
  await inspect(player, sheet, "bond");
  await gmSheet.getByLabel("Estado").selectOption("Calmo");
  await expect(bond).toContainText("Calmo");
});

test("L10: a class dropped on a sheet swaps a character's class and kit, and fills an opponent", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm, "lua");
  await gm.setup.importFromPack("lua-characters", "Jacira");
  await gm.setup.createActor({ name: "Vulto", type: "luaNpc" });
  const pack = await gm.sidebar.openPack("lua-classes");
  const dialog = gm.page.locator(".fl-prompt");
  const held = async (name, type) => itemsOfType(await stored(gm, name), type);
  async function dropMagoOn(name) {
    const sheet = await gm.sidebar.openSheet(name);
    await sideBySide(sheet, pack);
    await gm.sidebar.entryIn(pack, "Mago").dragTo(sheet.locator(".fl-banner"));
    await expect(dialog.getByLabel("Mago")).toBeChecked();
  }

  await dropMagoOn("Jacira");
  await dialog.getByRole("button", { name: "Avançar" }).click();
  await dialog.getByRole("button", { name: "Criar personagem" }).click();
  await expect.poll(() => held("Jacira", "technique")).toContain("Fagulha de Estrela");
  await expect.poll(() => held("Jacira", "technique")).not.toContain("Emplastro");
  expect(await held("Jacira", "luaClass")).toEqual(["Mago"]);

  await dropMagoOn("Vulto");
  await dialog.locator("[type=submit]").click();
  await expect.poll(() => held("Vulto", "technique")).toContain("Fagulha de Estrela");
  expect((await stored(gm, "Vulto")).system.className).toBe("Mago");
});
