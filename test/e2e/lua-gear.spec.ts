import { expect, test } from "./driver/index.ts";
import { write } from "./editor-steps.ts";
import { classItem, inspect, newSheet, skill, stored, tab, toggleEditing, type } from "./lua-sheets.ts";
import { expectWarning } from "./tests-cast.ts";

test.use({ world: "empty" });

const guerreiro = classItem("Guerreiro", { luta: 2, fortitude: 1 });
const row = (sheet, name) => sheet.locator(".fl-lua-item", { hasText: name });

test("L24, L31: gear gives its floor and each matching affinity, on any axis [lost input; mishandled language]", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en" });
  const ring = { name: "Ímpeto", type: "gear", system: { bonuses: [{ subject: "attribute.forca", floor: 1 }] } };
  const items = [guerreiro, ring, ...["Zelo", "Bruxa", "Ação"].map((name) => ({ name, type: "gear" }))];
  const sheet = await newSheet(gm, player, { name: "Iara", system: { attributes: { forca: { base: 2 } } }, items });
  const defesa = sheet.locator(".fl-lua-shield");
  await expect(skill(sheet, "luta")).toContainText("3d20");

  const gmSheet = await gm.sidebar.openSheet("Iara");
  await tab(gmSheet, "luaGear");
  await gmSheet.getByRole("button", { name: "Novo equipamento" }).click();
  await type(gm.window("Equipamento").getByLabel("Nome"), "Água");
  const cloak = gm.window("Água");
  await cloak.getByRole("button", { name: "Novo bônus" }).dblclick();
  await cloak.getByLabel("Piso").fill("4");
  await cloak.getByRole("button", { name: "Nova afinidade" }).click();
  await type(cloak.getByLabel("Para quem tem"), "guerreiro");
  await expect(defesa).toHaveText("15");
  await type(cloak.getByLabel("Extra"), "-2");
  await expect(cloak.getByRole("alert")).toContainText("de 0 a 999");
  await type(cloak.getByLabel("Extra"), "2");

  await cloak.getByRole("button", { name: "Novo eixo de afinidade" }).click();
  const axis = gm.window("Novo eixo de afinidade");
  await axis.getByLabel("Nome").fill("elemento");
  await axis.getByLabel("Nome").press("Enter");
  await expectWarning(gm, "Já existe");
  await axis.getByLabel("Nome").fill("Constelação");
  await inspect(gm, axis, "axis");
  await axis.getByLabel("Nome").press("Enter");
  await cloak.getByRole("button", { name: "Nova afinidade" }).click();
  await cloak.locator('[name$="affinities.1.axis"]').selectOption("Constelação");
  await type(cloak.locator('[name$="affinities.1.value"]'), "Órion");
  await type(cloak.locator('[name$="affinities.1.bonus"]'), "3");
  await inspect(gm, cloak, "gear-item");

  await tab(sheet, "luaGear");
  await expect(sheet.locator(".fl-lua-item > strong")).toHaveText(["Ação", "Água", "Bruxa", "Ímpeto", "Zelo"]);
  await expect(row(sheet, "Água").locator(".fl-lua-bonus")).toHaveText(/\+6\s*floor \+4.*Constelação: Órion \+3/s);
  await expect(row(sheet, "Água").getByRole("img", { name: "Does not match" })).toHaveCount(1);
  await inspect(player, sheet, "gear");
  await type(sheet.getByLabel("Constelação"), "Lira, orion");
  await expect(defesa).toHaveText("19");
  await toggleEditing(sheet);
  await type(sheet.getByLabel("Other"), "2");
  await expect(sheet.locator(".fl-lua-total:visible .fl-sum > div")).toHaveText([
    "Base10",
    "Gear+9",
    "Other+2",
    "Mod.+0",
  ]);
  await row(sheet, "Água").getByRole("switch").dblclick();
  await expect(defesa).toHaveText("12");

  await row(sheet, "Ímpeto").getByRole("switch").click();
  await toggleEditing(sheet);
  await tab(sheet, "sheet");
  await expect(skill(sheet, "luta")).toContainText("2d20");
  expect((await stored(player, "Iara")).system.attributes.forca).toEqual({ base: 2, mod: 0 });

  await cloak.getByLabel("Bônus em").selectOption("Atributo: Força");
  await type(cloak.getByLabel("Piso"), "999");
  await expect(cloak.getByRole("alert")).toContainText("Um atributo");
});

test("L29, L30, L32: never both starting weapons, a weapon's own damage attacks, and the rest is notes", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.setup.setSetting("game", "lua");
  const sheet = await newSheet(gm, gm, { name: "Iara", items: [guerreiro] });
  await tab(sheet, "luaGear");
  const pack = await gm.sidebar.openPack("lua-weapons");
  await gm.evaluate(() => game.actors.getName("Iara").sheet.setPosition({ left: 480 }));
  for (const name of ["Montante", "Espada e Broquel"]) {
    await gm.sidebar.entryIn(pack, name).dragTo(sheet.locator(".fl-lua-shield"));
    await expect(row(sheet, name)).toBeVisible();
  }
  await gm.closeWindow(pack);
  await expect(sheet.getByRole("switch")).toHaveText(["Guardada", "Em mãos"]);
  await expect(row(sheet, "Montante")).toContainText("+3d4");
  await row(sheet, "Espada e Broquel").getByRole("switch").click();
  await expect(sheet.getByRole("switch")).toHaveText(["Em mãos", "Guardada"]);

  await sheet.getByRole("button", { name: "Nova arma" }).click();
  await type(gm.window(/^\s*Arma\s*$/).getByLabel("Nome", { exact: true }), "Estrela Caída");
  const weapon = gm.window("Estrela Caída");
  await type(weapon.locator('[name="system.damage"]'), "2d6 + @x");
  await expect(weapon.getByRole("alert")).toContainText("2d6 + @x");
  await type(weapon.locator('[name="system.damage"]'), "2d6 + 1");
  await weapon.getByLabel("Tipo").selectOption("Acesso");
  await expect(row(sheet, "Estrela Caída")).toContainText("Libera as técnicas que a exigem.");
  await expect(sheet.getByRole("button", { name: "Atacar" })).toHaveCount(0);
  await weapon.getByLabel("Tipo").selectOption("Acesso e dano próprio");
  await inspect(gm, weapon, "weapon-item");
  await gm.closeWindow(weapon);
  await inspect(gm, sheet, "weapons");
  await sheet.getByRole("button", { name: "Atacar" }).click();
  await expect(gm.chat.last).toContainText("Estrela Caída");

  await tab(sheet, "luaBackground");
  await write(sheet, "notes", "Deve 30 moedas ao templo.");
  await expect.poll(async () => (await stored(gm, "Iara")).system.notes).toBe("<p>Deve 30 moedas ao templo.</p>");
});
