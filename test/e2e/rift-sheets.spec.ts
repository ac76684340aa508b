import { expect, test } from "./driver/index.ts";
import {
  cardOf,
  d6,
  dialogOf,
  expectAccessibleInBoth,
  expectWarning,
  gatherParty,
  SHIFT,
  openWorld,
} from "./tests-cast.ts";

test.use({ world: "empty" });

const stored = (seat, name) => seat.evaluate((name) => game.actors.getName(name)?.toObject().system, name);

test("R1 R2 R3 R5 R7: a character is made, rolled and edited [lost input]", async ({ table }) => {
  const gm = await openWorld(table, "rift");
  await gm.setup.createActor({ name: "Sem nome", type: "riftCharacter" }, { owner: "player1" });
  const player = await table.join("player1");
  const sheet = await player.sidebar.openSheet("Sem nome");
  const dialog = dialogOf(player);
  await player.screenshot("rift-blank", sheet);
  await sheet.getByRole("button", { name: "Criação guiada" }).click();
  await dialog.getByLabel("Nome").fill("Zelo");
  await dialog.getByRole("group", { name: "Encanto" }).getByLabel("4").check();
  await expect(dialog.getByRole("group", { name: "Ímpeto" }).getByLabel("1")).toBeChecked();
  await dialog.getByLabel("Traço").first().fill("Água <i>viva</i>");
  await dialog.getByLabel("Traço").last().fill("Ação");
  await expectAccessibleInBoth(player, dialog);
  await player.screenshot("rift-creation", dialog);
  await dialog.getByRole("button", { name: "Concluir" }).click();
  await expect(sheet.locator("[data-action=rollTrait]")).toHaveText([/Ação\s*\+2/, /Água <i>viva<\/i>\s*\+2/]);
  await expect(sheet.locator("[data-attribute] strong")).toHaveText(["1", "3", "2", "4", "0"]);
  await expect(sheet.locator(".fl-meter input")).toHaveValue("20");
  await expectAccessibleInBoth(player, sheet);

  const card = cardOf(player, "riftTest");
  await player.dice.load(...d6(1, 3, 5));
  await sheet.locator("[data-attribute=encanto]").click();
  await sheet.locator("[data-attribute=encanto]").click(SHIFT);
  await expect(card.locator(".fl-sum > div")).toHaveText(["Dados9", "Encanto+4", "Encanto (repetido)+2"]);
  await sheet.locator("[data-attribute=graca]").dblclick();
  await dialog.getByLabel("Vantagem", { exact: true }).check();
  await dialog.getByLabel("Modificador").fill("abc");
  await dialog.getByLabel("Modificador").press("Enter");
  await expect(dialog.getByRole("alert")).toHaveText("“abc” não é um número inteiro.");
  await dialog.getByLabel("Modificador").fill("-1");
  await player.dice.load(...d6(3, 1, 3, 3));
  await dialog.getByLabel("Modificador").press("Enter");
  await expect(card.locator(".fl-verdict")).toHaveText(/Trinca!\s*13\s*contra 15/);
  await expect(card.locator(".is-dropped")).toHaveText("1");
  await expectAccessibleInBoth(player, card);

  await sheet.getByRole("button", { name: "Editar" }).click();
  await expect(sheet.locator("[name='system.baseVida']")).toBeVisible();
  await expect(sheet.locator("[name='system.rank']")).toHaveCount(0);
  await gm.evaluate(async () => void (await game.actors.getName("Zelo").update({ "system.rank": "E+" })));
  await expect(sheet.locator(".fl-seal strong")).toHaveText("E+");
  const box = (id) => sheet.locator(`[name='system.attributes.${id}']`);
  await player.holdWrites();
  await box("impeto").selectText();
  await player.page.keyboard.type("5");
  for (const value of ["6", "7", "-1", "9"]) {
    await player.page.keyboard.press("Tab");
    await player.page.keyboard.type(value);
  }
  await player.releaseWrites();
  await expect.poll(async () => (await stored(gm, "Zelo")).attributes.encanto).toBe(-1);
  await expect(box("conexao")).toBeFocused();
  await player.page.keyboard.press("Enter");
  const typed = { impeto: 5, graca: 6, astucia: 7, encanto: -1, conexao: 9 };
  await expect.poll(async () => (await stored(gm, "Zelo")).attributes).toEqual(typed);
  await expect(sheet.locator(".fl-guide")).toContainText("4, 3, 2, 1, 0");

  for (const [id, text] of Object.entries({ impeto: "1,5", graca: "abc", astucia: "", encanto: "2" })) {
    await box(id).fill(text);
    await box(id).press("Tab");
  }
  await expect.poll(async () => (await stored(gm, "Zelo")).attributes).toEqual({ ...typed, encanto: 2 });
  await expect(sheet.getByRole("alert")).toHaveText([/“1,5” não é/, /“abc” não é/, "Digite um número."]);
  await expect(box("impeto")).toHaveValue("1,5");
  await expectAccessibleInBoth(player, sheet);
  await player.screenshot("rift-editing", sheet);

  await player.holdWrites();
  for (const change of ["-3", "-4"]) {
    await sheet.locator(".fl-meter input").fill(change);
    await sheet.locator(".fl-meter input").press("Enter");
  }
  await player.releaseWrites();
  await expect(sheet.locator(".fl-meter input")).toHaveValue("13");
});

test("R16 R17 R18: a creature in four choices, refusals, a Limited view and a detached sheet [leaked secret; lost input; other theme or window] @v13", async ({
  table,
}) => {
  const gm = await openWorld(table, "rift");
  const system = { description: "Fareja medo.", notes: "Teme sinos." };
  await gm.setup.createActor({ name: "Cão", type: "riftCreature", system, ownership: { default: 1 } });
  let sheet = await gm.sidebar.openSheet("Cão");
  await sheet.getByLabel("Rank").selectOption("C");
  await sheet.getByLabel("Papel").selectOption("elite");
  await sheet.locator("[name='system.specialty']").selectOption("graca");
  await sheet.locator("[name='system.weakness']").selectOption("graca");
  await sheet.locator("[name='system.damage']").fill("2d6 + @x");
  await sheet.locator("[name='system.damage']").press("Tab");
  await expect(sheet.locator(".fl-field:has([name='system.weakness']) [role=alert]")).toContainText("Graça");
  await expect(sheet.locator(".fl-field:has([name='system.damage']) [role=alert]")).toContainText("2d6 + @x");
  expect(await stored(gm, "Cão")).toMatchObject({
    rank: "C",
    role: "elite",
    specialty: "graca",
    weakness: "",
    damage: "",
  });
  await expectAccessibleInBoth(gm, sheet);
  await gm.screenshot("creature-editing", sheet);

  // Changing the other half of a clash lets the refused half in, whatever else is still wrong.
  await sheet.locator("[name='system.specialty']").selectOption("impeto");
  await expect.poll(() => stored(gm, "Cão")).toMatchObject({ specialty: "impeto", weakness: "graca", damage: "" });
  await sheet.locator("[name='system.damage']").fill("");
  await sheet.getByRole("button", { name: "Editar" }).click();
  await expect(sheet.locator("[data-slot] strong")).toHaveText(["+6", "+8", "+4"]);
  await expect(sheet.locator(".fl-meter input")).toHaveValue("42");
  expect(await gm.evaluate(() => game.actors.getName("Cão").prototypeToken.actorLink)).toBe(false);
  await gm.screenshot("creature", sheet);

  const player = await table.join("player1");
  const limited = await player.sidebar.openSheet("Cão");
  await expect(limited.locator(".fl-body")).toHaveText(/^\s*Cão\s*Fareja medo.\s*$/);

  await gm.hotbar.drop(sheet.locator("[data-slot=graca]"), 1);
  await gm.dice.load(...d6(1, 2, 4));
  await gm.hotbar.slot(1).getByRole("button", { name: "Graça + livre · Cão" }).click();
  await expect(cardOf(player, "riftTest").locator(".fl-verdict")).toHaveText(/Falha\s*11/);

  if (table.generation >= 14) sheet = await gm.detach(sheet);
  await gm.dice.load(...d6(1, 2, 4));
  await sheet.locator("[data-slot=impeto]").click();
  await expect(cardOf(player, "riftTest").locator(".fl-verdict")).toHaveText(/Sucesso\s*15\s*contra 15/);
  await sheet.locator(".fl-meter input").fill("-2");
  await sheet.locator(".fl-meter input").press("Enter");
  await expect(sheet.locator(".fl-meter input")).toHaveValue("40");
});

test("R9 R10: the scene's window, journal links and hotbar macros [deleted source; mishandled language] @v13", async ({
  table,
}) => {
  const gm = await openWorld(table, "rift", { lang: "en", theme: "light" });
  await gatherParty(gm);
  const name = `Doca"); alert(1); //`;
  await gm.evaluate(async (name) => {
    await game.actors.getName("Nara").items.contents[0].update({ name });
    await game.users.getName("Jogador 1").update({ character: game.actors.getName("Nara").id });
    const content = "<p>[[/teste Ímpeto e GRAÇA b]] [[/test grace 12 advantage]]{Saltar} [[/teste impeto voar]]</p>";
    await JournalEntry.create({
      name: "Sala",
      ownership: { default: 2 },
      pages: [{ name: "Porta", type: "text", text: { content } }],
    });
  }, name);
  const player = await table.join("player1");
  const sheet = await player.sidebar.openSheet("Nara");
  const dialog = dialogOf(player);

  await gm.sidebar.open("actors");
  await gm.page.locator("#actors").getByRole("button", { name: "Scene" }).click();
  const scene = gm.page.locator("#fl-scene");
  await scene.getByLabel("C", { exact: true }).check();
  await scene.getByLabel("It is a tension scene").check();
  await expectAccessibleInBoth(gm, scene);
  await gm.screenshot("scene-window");
  await gm.closeWindow(scene);
  await player.screenshot("rift-sheet", sheet);
  await sheet.getByRole("button", { name: "Fratura de Rank C · Cena de Tensão" }).click();
  await expect(player.page.locator("#fl-scene dd")).toHaveText(["21", "18", "15", "12", "9", "6"]);
  await expect(player.page.locator("#fl-scene input")).toHaveCount(0);
  await player.closeWindow(player.page.locator("#fl-scene"));

  await sheet.locator("[data-attribute=impeto]").click();
  await expect(sheet.locator("[data-attribute=impeto]")).toHaveAttribute("aria-pressed", "true");
  await player.hotbar.drop(sheet.locator("[data-attribute=conexao]"), 1);
  await player.hotbar.drop(sheet.locator("[data-item-id]").first(), 2);
  await expect(player.hotbar.slot(2).getByRole("button")).toHaveAccessibleName(name);
  expect(await player.evaluate(() => game.macros.map((macro) => macro.command).join())).not.toMatch(/Doca|Nara/);
  await player.closeWindow(sheet);
  await player.hotbar.slot(1).click();
  await expect(dialog.locator("[type=submit]")).toHaveText("Rolar 3d6 +7");
  await expect(dialog.getByLabel("Dificuldade")).toHaveValue("21");
  await player.page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await player.hotbar.slot(2).click();
  await expect(dialog.getByLabel(name)).toBeChecked();
  await player.page.keyboard.press("Escape");
  await gm.evaluate(async () => void (await game.actors.getName("Nara").items.contents[0].delete()));
  await expect.poll(() => player.evaluate(() => game.actors.getName("Nara").items.size)).toBe(0);
  await player.hotbar.slot(2).click();
  await expectWarning(player, "não está mais na ficha");

  const links = (await player.sidebar.openSheet("Sala", "journal")).locator(".fl-link");
  await expect(links).toHaveText(["Ímpeto + Graça · Rank B", "Saltar", /“voar” não é atributo/]);
  await links.nth(1).click();
  await expect(dialog.locator("[type=submit]")).toHaveText("Rolar 4d6 +6");
  await expect(dialog.getByLabel("Dificuldade")).toHaveValue("12");
  await player.page.keyboard.press("Escape");
  await (await gm.sidebar.openSheet("Sala", "journal")).getByRole("button", { name: "Drive + Grace · Rank B" }).click();
  await dialogOf(gm).getByLabel("Bento").uncheck();
  await dialogOf(gm).locator("[type=submit]").click();
  await expect(cardOf(player, "request").locator(".fl-participant")).toHaveText([/Nara\s*Dificuldade 24/]);
});
