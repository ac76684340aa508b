import { readFile } from "node:fs/promises";
import { expect, test } from "./driver/index.ts";
import { techniquesOf } from "./technique-steps.ts";

const CLASSES = "Guerreiro Mago Atirador Bastião Justiceiro Clérigo Curandeiro Ladino Necromante".split(" ");
const HEADER = ["Nome", "Classe", "Tipo", "Perícia", "Tier", "Custo", "Dados"];
const OLAVO = "Olavo das Marés";

const tsv = (rows) => [HEADER, ...rows].map((row) => row.join("\t")).join("\n");
const ability = (name, className, cost = 8) => [name, className, "Ataque", "Magia", "Forte", cost, "4d4"];
const campaign = CLASSES.flatMap((name) => Array.from({ length: 15 }, (_, n) => ability(`Lição ${n + 1}`, name)));

async function openKits(table, options) {
  const gm = await table.join("gm", options);
  await gm.setup.setSetting("game", "lua");
  await gm.sidebar.open("compendium");
  await gm.page.locator("[data-fl-opens=kits]").click();
  const window = gm.page.locator(".fl-kits");
  await window.waitFor();
  return { gm, window, paste: (text) => window.locator("textarea").fill(text) };
}

async function pick(seat, name, buffer) {
  const chooser = seat.page.waitForEvent("filechooser");
  await seat.page.locator(".fl-kits [data-action=pickFile]").click();
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer });
}

async function download(seat, action) {
  const saved = seat.page.waitForEvent("download");
  await seat.page.locator(`.fl-kits [data-action=${action}]`).click();
  return readFile(await (await saved).path());
}

const imported = (seat) =>
  seat.evaluate(async () =>
    ((await game.packs.get("world.lua-kits")?.getDocuments()) ?? []).map(({ system }) => system.technique),
  );

test("L13, L14: 135 pasted abilities become kits, and a second import is offered to those who hold them [repeated or cancelled action]", async ({
  table,
}) => {
  const { gm, window, paste } = await openKits(table);
  await gm.setup.importFromPack("lua-characters", OLAVO);
  await paste(tsv(campaign));
  await expect(window.locator("tbody tr")).toHaveCount(135);
  await window.getByRole("button", { name: "Importar (135)" }).dblclick();
  await expect(window).toContainText("Importação concluída. Novas: 135. Alteradas: 0.");
  await expect(window.locator("textarea")).toHaveValue("");
  expect(await imported(gm)).toHaveLength(135);

  const offers = window.locator(".fl-kits-offers");
  await expect(offers).toContainText(/Ganha Lição 1, Lição 2, .* e Lição 15\.\s*Devolve Chuva de Meteoros, /);
  await window.locator("summary", { hasText: "Domador" }).click();
  await gm.expectAccessible(window);
  await gm.screenshot("kits-library", window);
  await offers.getByRole("button", { name: `Entregar a ${OLAVO}` }).dblclick();
  await expect(offers).toHaveCount(0);
  const held = (await techniquesOf(gm, OLAVO)).map(({ name }) => name);
  expect(held.sort()).toEqual(["Ataque Básico", ...campaign.slice(0, 15).map(([name]) => name)].sort());

  await paste(tsv([ability("Lição 1", "mago", 10), ability("Lição 2", "Mago"), ability("Lição 16", "Mago")]));
  await expect(window.locator("tbody td:last-child")).toHaveText([/Alterada\s*Custo: 8 → 10/, "Nova", "Igual"]);
  await window.getByRole("combobox", { name: "Lição 15 Mago" }).selectOption("remove");
  await gm.expectAccessible(window);
  await gm.screenshot("kits-missing", window);
  await window.getByRole("button", { name: "Importar (3)" }).click();
  await expect(offers.locator("li")).toContainText(/Ganha Lição 16\.\s*Lição 1 Custo: 8 → 10\s*Devolve Lição 15\./);
  await gm.screenshot("kits-offers", window);
  await offers.getByRole("button", { name: "Entregar a todos" }).click();
  await expect(offers).toHaveCount(0);
  const costs = (list) => list.filter(({ name }) => /^Lição (1|16)$/.test(name)).map(({ cost }) => cost);
  expect(costs(await techniquesOf(gm, OLAVO)).sort()).toEqual([10, 8]);
  expect(await imported(gm)).toHaveLength(135);

  // A player who takes the class now gets the new cost.
  await gm.setup.importFromPack("lua-characters", OLAVO, { name: "Aprendiz", owner: "player1" });
  const player = await table.join("player1");
  await player.evaluate(() => game.system.api.techniques.grantKit(game.actors.getName("Aprendiz")));
  expect(costs(await techniquesOf(player, "Aprendiz")).sort()).toEqual([10, 8]);
  await player.sidebar.open("compendium");
  await expect(player.page.locator("[data-fl-opens=kits]")).toHaveCount(0);
});

test("L12: each bad row is told by line and cause, and only sound ones go in", async ({ table }) => {
  const { gm, window, paste } = await openKits(table);
  const rows = [
    "Planilha da campanha;;;;;;",
    HEADER.join(";"),
    "Bênção <i>{{x}}</i>;Clérigo;Cura;;Forte;10;5d4+2",
    "Raiz;Druida;Ataque;Magia;Forte;8;4d4",
    "Prisma;Mago;Ataque;Magia;Forte;Energia Prismática 8;4d4",
    "Faísca;Mago;Ataque;Magia;Normal;2;quatro dados",
    "Coração de Névoa;Bastião;Efeito;;Especial;14;",
  ];
  await pick(gm, "excel.csv", Buffer.from(rows.join("\r\n"), "latin1"));
  await expect(window.locator(".fl-kits-problems li")).toHaveText([
    /Linha 4, Classe: .*Druida/,
    /Linha 5, Custo: .*Prismática/,
    /Linha 6, Dados: .*quatro dados/,
  ]);
  await expect(window.locator("tbody strong")).toHaveText(["Bênção <i>{{x}}</i>", "Coração de Névoa"]);
  await gm.expectAccessible(window);
  await gm.screenshot("kits-preview", window);
  await window.getByRole("button", { name: "Importar (2)" }).click();
  await expect(window.getByRole("button", { name: "Importar (0)" })).toBeDisabled();
  await expect(window.locator(".fl-kits-problems li")).toHaveCount(3);

  // A class that the GM adds mends its row at once.
  await gm.evaluate(() => CONFIG.Item.documentClass.create({ name: "Druida", type: "luaClass" }).then(Boolean));
  await expect(window.getByRole("button", { name: "Importar (1)" })).toBeEnabled();

  await pick(gm, "enorme.csv", Buffer.alloc(5_000_001, "a"));
  await expect(window.locator(".fl-kits-problems")).toContainText("5 MB");
  await paste("só um bilhete");
  await expect(window.locator(".fl-kits-problems")).toContainText("cabeçalho");
  expect(await imported(gm)).toHaveLength(2);
});

test("an export reads back whole, with a formula kept as text", async ({ table }) => {
  const { gm, window, paste } = await openKits(table, { lang: "en", theme: "light" });
  await pick(gm, "sample.csv", await download(gm, "downloadSample"));
  await gm.expectAccessible(window);
  await gm.screenshot("kits-preview-light", window);
  await window.getByRole("button", { name: "Import (55)" }).click();
  await expect(window).toContainText("Import finished");
  await paste(tsv([ability("=SOMA(A1)", "Mago")]));
  await window.getByRole("button", { name: "Import (1)" }).click();
  await expect(window.getByRole("button", { name: "Export CSV (56)" })).toBeVisible();
  await gm.expectAccessible(window);

  const file = await download(gm, "export");
  expect(file.toString()).toContain("'=SOMA(A1)");
  await pick(gm, "again.csv", file);
  await expect(window.getByRole("status")).toHaveText(/^\s*again.csv\s*Unchanged: 56\s*$/);

  await window.getByRole("button", { name: "Back to the kits" }).click();
  await window.locator("summary", { hasText: "Mage" }).click();
  await window.getByRole("button", { name: "Delete =SOMA(A1)" }).click();
  await gm.page.getByRole("button", { name: "Yes" }).click();
  await expect(window.getByRole("button", { name: "Export CSV (55)" })).toBeVisible();

  await gm.closeWindow(window);
  await expect(window).toHaveCount(0);
  await gm.evaluate(() => void new (game.settings.menus.get(`${game.system.id}.kits`).type)().render(true));
  await expect(window.getByRole("button", { name: "Export CSV (55)" })).toBeVisible();
});
