import { readFile } from "node:fs/promises";
import { expect, test } from "./driver/index.ts";
import { expectWarning } from "./tests-cast.ts";

const stored = (seat) => seat.evaluate(() => game.settings.get(game.system.id, "houseRules"));
const field = (window, name) => window.locator(`[name="${name}"]`);
const setting = (window, path) => window.locator(`[data-path="${path}"]`);
const showPage = (window, page) => window.locator(`[data-page="${page}"]`).click();
const answer = (seat, action) => seat.page.locator(`dialog [data-action=${action}]`).click();

async function open(seat) {
  await seat.evaluate(() => game.system.api.houseRules.open());
  return seat.page.locator("#fl-house-rules");
}

async function type(window, name, text) {
  await field(window, name).fill(text);
  await field(window, name).press("Enter");
}

function pick(window, content) {
  const buffer = Buffer.from(content);
  return window.locator("[type=file]").setInputFiles({ name: "mesa.json", mimeType: "application/json", buffer });
}

test("R3, R5, R18: a save reaches sheets, dialogs and tokens at once, and old cards stand", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setup.createScene("Doca");
  const token = await gm.setup.placeToken("Cão da Fenda", [2, 2], { actorLink: false });
  const player = await table.join("player1");
  const bar = () => player.evaluate((id) => game.scenes.active.tokens.get(id).getBarAttribute("bar1").max, token);
  await player.evaluate(() => {
    Hooks.on("fratura-e-lua.houseRulesChanged", (rules) => (globalThis.heard = rules.rift.repeatCap));
  });
  const sheet = await player.sidebar.openSheet("Nara");
  const dialog = player.page.locator(".fl-roll");
  const startTest = async () => {
    await sheet.locator("[data-attribute=impeto]").click();
    await sheet.locator("[data-attribute=impeto]").press("Enter");
  };
  await startTest();
  await player.dice.load([6, 4], [6, 5], [6, 2]);
  await dialog.getByRole("button", { name: "Rolar 3d6 +6" }).click();
  await expect(player.chat.last.locator(".fl-verdict")).toContainText("17");
  await startTest();
  expect(await bar()).toBe(18);

  await gm.sidebar.openMenu("houseRulesMenu");
  const window = gm.page.locator("#fl-house-rules");
  await type(window, "rift.creation.vida", "33");
  await window.getByRole("searchbox").fill("REPETÍDO");
  await expect(window.locator(".fl-setting")).toHaveCount(1);
  await expect(window.locator(".fl-setting h3")).toHaveText(/R5\s*A/);
  await type(window, "rift.repeatCap", "4");
  await showPage(window, "rift.creatures");
  await type(window, "rift.roles.standard.vida", "50");
  await type(window, "rift.roles.boss.damage", "muito");
  await expect(setting(window, "rift.roles").getByRole("alert")).toContainText("não é uma fórmula");
  await window.getByRole("button", { name: "Salvar" }).click();
  await expect(field(window, "rift.roles.boss.damage")).toBeFocused();
  expect(await stored(gm)).toEqual({});
  await gm.screenshot("house-creatures", window);
  await gm.expectAccessible(window);
  await type(window, "rift.roles.boss.damage", "2d6");
  await window.getByLabel("Avisar a mesa").uncheck();
  await window.getByRole("button", { name: "Salvar" }).click();

  await expect(sheet.locator("[data-resource=vida]")).toContainText("/ 33");
  await expect(dialog.getByRole("button", { name: "Rolar 3d6 +8" })).toBeVisible();
  await expect(player.chat.last.locator(".fl-verdict")).toContainText("17");
  expect(await bar()).toBe(60);
  expect(await player.evaluate(() => globalThis.heard)).toBe(4);
  expect(await stored(gm)).toEqual({ rift: { creation: { vida: 33 }, repeatCap: 4, roles: expect.any(Array) } });
  await expect(player.evaluate(() => game.system.api.houseRules.open())).rejects.toThrow("Só o mestre");

  await setting(window, "rift.roles").getByRole("button", { name: "Restaurar" }).click();
  await gm.closeWindow(window);
  await expect.poll(async () => (await gm.notifications()).at(-1).text).toContain("rascunho");
  await gm.reload();
  await open(gm);
  await expect(window.locator(".fl-standing")).toHaveText("Não salvas: 1");
  await window.getByRole("button", { name: "Restaurar tudo" }).click();
  await answer(gm, "yes");
  await expect(window.locator(".fl-standing")).toHaveText("Não salvas: 3");
  await window.getByRole("button", { name: "Salvar" }).click();
  await expect(sheet.locator("[data-resource=vida]")).toContainText("/ 20");
  expect(await stored(gm)).toEqual({});
});

test("R2, L4: lists are edited, and a removed entry names its users and erases nothing @v13", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en", theme: "light" });
  const id = await gm.setup.createActor({ name: "<b>Íris</b>", type: "luaNpc", system: { training: { crime: 4 } } });
  const window = await open(gm);
  const ranks = setting(window, "rift.ranks");
  const order = () => ranks.locator(".fl-entry input").evaluateAll((inputs) => inputs.map(({ value }) => value));
  await type(window, "new:rift.ranks", "SS");
  await ranks.getByRole("button", { name: "Move SS up" }).press("Enter");
  await expect(ranks.locator(".fl-entry").last()).toHaveAttribute("data-entry", "S");
  await expect(ranks.getByRole("button", { name: "Move SS up" })).toBeFocused();
  await type(window, "rift.ranks.C.label", "b");
  await expect(ranks.getByRole("alert")).toContainText("listed twice");
  await type(window, "rift.ranks.C.label", "{{Prata}}");
  await ranks.getByRole("button", { name: "Remove E" }).click();
  await expectWarning(gm, "“Starting Rank” needs an entry");
  await ranks.getByRole("button", { name: "Remove D" }).click();
  await expect(ranks.getByRole("status")).toContainText("Cão da Fenda");
  expect(await order()).toEqual(["E", "{{Prata}}", "B", "A", "SS", "S"]);
  await gm.screenshot("house-ranks", window);
  await gm.expectAccessible(window);
  await ranks.getByRole("button", { name: "Put back" }).click();
  await expect.poll(order).toEqual(["E", "D", "{{Prata}}", "B", "A", "SS", "S"]);

  await showPage(window, "lua.techniques");
  await type(window, "lua.tiers.normal.min", "6,5");
  await expect(window.getByRole("alert")).toContainText("“Normal: Maximum (%)” must be at least 6.5");
  await type(window, "lua.tiers.normal.max", "7");
  await expect(window.getByRole("alert")).toHaveCount(0);
  await showPage(window, "lua.skills");
  await window.getByRole("button", { name: "Remove Crime" }).click();
  await window.getByRole("button", { name: "Save", exact: true }).click();
  await expect(gm.page.locator("dialog")).toContainText("Crime is used by <b>Íris</b>");
  await answer(gm, "yes");
  const skills = async () => (await stored(gm)).lua?.commonSkills?.map((skill) => skill.id);
  await expect.poll(skills).toHaveLength(18);
  expect((await stored(gm)).lua.tiers[0]).toEqual({ id: "normal", min: 6.5, max: 7 });
  await type(window, "new:lua.commonSkills", "crime");
  await window.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(skills).toContain("crime");
  expect(await gm.evaluate((id) => game.actors.get(id).system.skillPool("crime").bonus, id)).toBe(4);

  await window.getByRole("searchbox").fill("lua.");
  await expect(window.locator(".fl-heading")).toHaveCount(7);
  await expect(window).not.toContainText("FL.");
  await window.getByRole("searchbox").fill("L25");
  await expect(window.locator(".fl-setting")).toHaveCount(3);
  await gm.screenshot("house-search", window);
});

test("a file comes back as it left, a bad one is refused whole, and a damaged setting is survived", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "en" });
  await gm.setup.setSetting("houseRules", { rift: { helpBonus: 5, ranks: 7, repeatCap: -3 } });
  await gm.reload();
  const current = () => gm.evaluate(() => game.system.api.houseRules.current().rift);
  await expect.poll(current).toMatchObject({ helpBonus: 5, repeatCap: 2 });
  const window = await open(gm);
  await expect(window.getByRole("alert")).toContainText("rift.ranks must be a list");

  const [download] = await Promise.all([gm.page.waitForEvent("download"), window.getByText("Export").click()]);
  const text = await readFile(await download.path(), "utf8");
  expect(JSON.parse(text).rules).toEqual({ rift: { helpBonus: 5 } });
  await window.getByRole("button", { name: "Reset all" }).click();
  await window.getByRole("button", { name: "Save", exact: true }).click();
  await expect(window.getByRole("alert")).toHaveCount(0);

  await pick(window, text.replace('"helpBonus": 5', '"helpBonus": 4, "failureLimit": 99'));
  await expect(window.getByRole("alert")).toContainText("rift.failureLimit must be from 1 to 10, not 99");
  await expect(window.locator(".fl-standing")).toHaveText("All saved");
  await pick(window, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  await expect(window.locator(".fl-rule-changes")).toContainText("Help bonus R12 from 2 to 5");
  await expect(window.locator(".fl-standing")).toHaveText("All saved");
  await gm.screenshot("house-import", window);
  await gm.expectAccessible(window);
  await window.getByRole("button", { name: "Use this file" }).click();
  await expect(field(window, "rift.helpBonus")).toHaveValue("5");
  await window.getByRole("button", { name: "Lab" }).click();
  await expect(gm.page.locator("#fl-lab")).toContainText("The draft changes: Help bonus.");
  expect(await current()).toMatchObject({ helpBonus: 2 });
});

test("L10: saving a budget that the classes no longer fit names them first", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await open(gm);
  await pick(
    window,
    JSON.stringify({ format: "fratura-e-lua/house-rules", version: 1, rules: { lua: { classPoints: { total: 4 } } } }),
  );
  await window.getByRole("button", { name: "Usar este arquivo" }).click();
  await window.getByRole("button", { name: "Salvar" }).click();
  await expect(gm.page.locator("dialog")).toContainText(/ninguém poderá escolher.*Domador.*Guerreiro/);
  await answer(gm, "no");
  expect(await stored(gm)).toEqual({});
});

test("the settings window's Save keeps the game that was just chosen from it [stale window]", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  await gm.sidebar.openMenu("welcome");
  const welcome = gm.page.locator("#fratura-e-lua-welcome");
  await welcome.getByRole("radio", { name: "A Dança da Lua" }).check();
  await welcome.locator("[data-action=startEmpty]").click();
  const settings = gm.page.locator("#settings-config");
  await expect(field(settings, "fratura-e-lua.game")).toHaveValue("lua");
  await settings.locator("[type=submit]").click();
  await expect(settings).toHaveCount(0);
  expect(await gm.evaluate(() => game.settings.get(game.system.id, "game"))).toBe("lua");
});
