/** What every sheet does as a Foundry application: renders, hooks, menus, sorting, tooltips and minimising. */
import { expect, test } from "./driver/index.ts";

test.use({ world: "empty" });

const trait = (name) => ({ name, type: "trait", system: { description: `Sobre ${name}` } });
const IARA = { name: "Iara", type: "riftCharacter", items: ["Ágil", "Bruta", "Calma"].map(trait) };

const update = (seat, changes) =>
  seat.evaluate(async (changes) => void (await game.actors.contents[0].update(changes)), changes);
const stored = (seat) => seat.evaluate(() => game.actors.contents[0].toObject());

test("a render takes nothing from someone who is typing or clicking [lost input]", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setup.createActor(IARA, { owner: "player1" });
  const player = await table.join("player1");
  const { keyboard, mouse } = player.page;
  await player.evaluate(() =>
    Hooks.on("renderRiftCharacterSheet", (_sheet, element) =>
      element.querySelector(".fl-identity").insertAdjacentHTML("beforeend", "<b class='module'>Módulo</b>"),
    ),
  );
  const sheet = await player.sidebar.openSheet("Iara");
  const hurtTo = async (value) => {
    await update(gm, { "system.vida.value": value });
    await expect(sheet.locator(".fl-meter input")).toHaveValue(String(value));
  };
  const edit = sheet.locator("[data-action=toggleEditing]");
  await edit.click();
  await sheet.locator("[name='system.baseVida']").waitFor();

  await test.step("half-typed text, its selection and the scroll", async () => {
    await player.evaluate(() => void game.actors.contents[0].sheet.setPosition({ height: 340 }));
    const pane = sheet.locator(".tab.active .fl-pane");
    await pane.evaluate((pane) => pane.scrollTo(0, 60));
    await sheet.locator("[name=name]").fill("Iara do Rio");
    for (let count = 0; count < 3; count++) await keyboard.press("Shift+ArrowLeft");
    await hurtTo(9);
    expect((await stored(gm)).name).toBe("Iara");
    expect(await pane.evaluate((pane) => pane.scrollTop)).toBe(60);
    await keyboard.type("Mar");
    await hurtTo(8);
    await keyboard.press("Tab");
    await expect.poll(async () => (await stored(gm)).name).toBe("Iara do Mar");
    await expect(sheet.locator(".module")).toHaveCount(1);
    await player.evaluate(() => void game.actors.contents[0].sheet.setPosition({ height: 640 }));
  });

  await test.step("a refused value and its reason, and fast typing across fields", async () => {
    await sheet.locator("[name='system.attributes.impeto']").selectText();
    await keyboard.type("x");
    for (const value of ["11", "12", "13", "14"]) {
      await keyboard.press("Tab");
      await keyboard.type(value);
    }
    await hurtTo(7);
    await expect(sheet.locator("[name='system.attributes.impeto']")).toHaveValue("x");
    await expect(sheet.getByRole("alert")).toHaveText("“x” não é um número inteiro.");
  });

  await test.step("a slow click whose press saves a field", async () => {
    await edit.hover();
    await mouse.down();
    const attributes = { impeto: 0, graca: 11, astucia: 12, encanto: 13, conexao: 14 };
    await expect.poll(async () => (await stored(player)).system.attributes).toEqual(attributes);
    await mouse.up();
    await expect(edit).toHaveAttribute("aria-pressed", "false");
    await expect(edit).toBeFocused();
  });

  await test.step("a sheet that becomes Limited keeps none of its parts", async () => {
    const id = await player.evaluate(() => game.user.id);
    await update(gm, { [`ownership.${id}`]: 1 });
    await expect(sheet.locator("[data-application-part]")).toHaveText([/^\s*Iara do Mar/]);
    await update(gm, { [`ownership.${id}`]: 2 });
    await sheet.locator(".fl-tab[data-tab=notes]").click();
    await expect(sheet.locator(".tab.active")).toHaveAttribute("data-tab", "notes");
    await expect(sheet.locator("[data-application-part=limited]")).toHaveCount(0);
  });
});

test("an item's row has a tooltip and a menu, and sorts by drag @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setup.createActor({ ...IARA, ownership: { default: 2 } });
  const sheet = await gm.sidebar.openSheet("Iara");
  const names = sheet.locator("[data-action=rollTrait] strong");
  const row = (name, within = sheet) => within.locator("[data-item-id]", { hasText: name });
  const menu = (seat) => seat.page.locator("#context-menu .context-item");

  await row("Bruta").hover();
  await expect(gm.page.locator("#tooltip")).toHaveText(/Bruta\s*\+2\s*Sobre Bruta/);
  await gm.screenshot("row-tooltip");

  await row("Calma").dragTo(row("Ágil"));
  await expect(names).toHaveText(["Calma", "Ágil", "Bruta"]);
  await row("Calma").click({ button: "right" });
  await expect(menu(gm)).toHaveText(["Abrir", "Mostrar no chat", "Mover para baixo", "Excluir"]);
  await gm.screenshot("row-menu");
  await menu(gm).getByText("Mover para baixo").click();
  await expect(names).toHaveText(["Ágil", "Calma", "Bruta"]);
  await row("Bruta").click({ button: "right" });
  await menu(gm).getByText("Excluir").click();
  await gm.page.locator("dialog").getByRole("button", { name: "Sim" }).click();
  await expect(names).toHaveText(["Ágil", "Calma"]);

  const observer = await table.join("player1");
  await row("Calma", await observer.sidebar.openSheet("Iara")).click({ button: "right" });
  await expect(menu(observer)).toHaveText(["Abrir", "Mostrar no chat"]);
  await menu(observer).first().click();
  await expect(observer.window("Calma")).toContainText("Sobre Calma");
});

test("every kind of window minimises, and a stored choice of the released sheet classes opens a sheet", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const classes = await gm.evaluate(async () => {
    await game.settings.set("core", "sheetClasses", { Item: { gear: "fratura-e-lua.SystemItemSheet" } });
    const flags = { core: { sheetClass: "fratura-e-lua.SystemActorSheet" } };
    const actor = await Actor.create({ name: "Iara", type: "luaNpc", flags });
    const item = await Item.create({ name: "Manto", type: "gear" });
    const { api } = game.system;
    await Promise.all([api.houseRules.open(), api.lab.open(), api.techniques.openKits(), api.clocks.openPanel()]);
    const sheets = await Promise.all([actor, item].map(({ sheet }) => sheet.render({ force: true })));
    return sheets.map((sheet) => sheet.constructor.name);
  });
  expect(classes).toEqual(["LuaNpcSheet", "GearSheet"]);
  await expect(gm.page.locator("#fl-house-rules, #fl-lab, #fl-kits, #fl-clock-panel")).toHaveCount(4);

  const tooLarge = await gm.evaluate(async () => {
    const ours = [...foundry.applications.instances.values()].filter(
      (app) => app.hasFrame && app.element.matches(".fl"),
    );
    await Promise.all(ours.map((app) => app.minimize()));
    return ours.filter(({ element }) => element.offsetWidth > 300 || element.offsetHeight > 50).map(({ id }) => id);
  });
  expect(tooLarge).toEqual([]);
});
