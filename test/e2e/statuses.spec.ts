import { expect, test } from "./driver/index.ts";
import { begin, expectState, sheetOf } from "./fight.ts";
import { afflict, borne, written } from "./turn-steps.ts";

test.use({ world: "empty" });

test("conditions are on the HUD and the token, and the tracker's skull is on the sheet @v13", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await begin(gm, "rift");
  await gm.setup.createActor({ name: "Cão", type: "riftCreature" });
  await gm.setup.placeToken("Cão", [6, 5]);
  await gm.setup.startCombat(["Cão"], { begin: false });
  await afflict(gm, "Cão", { name: "Marca <b>{{x}}</b>" });
  const icons = () =>
    gm.evaluate(() => canvas.tokens.placeables[0].effects.children.filter((one) => one.texture).length);

  const hud = await gm.canvas.openHud("Cão");
  await hud.locator("[data-action=togglePalette]").click();
  await hud.getByAltText("Envenenado").click();
  await hud.getByAltText("Exausto").click();
  await borne(gm, "Cão").toEqual(["Envenenado Ct6", "Exausto", "Marca <b>{{x}}</b>"]);
  await expect(hud.locator(".effect-control.active")).toHaveCount(3);
  await expect.poll(icons).toBe(3);
  await written(gm, "Cão").toEqual(["6"]);
  await gm.sidebar.open("combat");
  await expect(gm.page.locator("#combat .token-effect")).toHaveCount(3);
  await gm.screenshot("statuses-hud");

  await hud.getByAltText("Marca <b>{{x}}</b>").click();
  await hud.getByAltText("Envenenado").click();
  await borne(gm, "Cão").toEqual(["Exausto"]);
  await expect.poll(icons).toBe(1);
  await written(gm, "Cão").toEqual([]);

  await gm.page.locator("#combat [data-action=toggleDefeated]").click();
  await expectState(gm, "Cão", { vida: 10, defeated: true });
  const sheet = await sheetOf(gm, "Cão");
  await expect(sheet.getByText("Fora de combate")).toBeVisible();
  await gm.screenshot("statuses-sheet", sheet);
  await sheet.getByRole("button", { name: "Voltar ao combate" }).click();
  await expectState(gm, "Cão", { defeated: false });
  await expect(gm.page.locator("#combat .combatant.defeated")).toHaveCount(0);
});

test("no sheet shows an Active Effect's value in a field, or saves it [sheet corrupts input]", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm, "rift");
  for (const type of ["riftCharacter", "riftCreature", "luaCharacter", "luaNpc"]) {
    const { id, before } = await gm.evaluate(async (type) => {
      const actor = await Actor.create({ name: type, type });
      const { system } = actor.toObject();
      const changes = Object.entries(foundry.utils.flattenObject(system))
        .filter(([key, value]) => (typeof value === "number" || value === null) && key !== "dyingTurns")
        .map(([key]) => ({ key: `system.${key}`, type: "override", value: "17" }));
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Bênção", system: { changes } }]);
      return { id: (await actor.sheet.render({ force: true })).id, before: system };
    }, type);
    const sheet = gm.page.locator(`[id="${id}"]`);
    const edit = sheet.getByRole("button", { name: "Editar", exact: true, pressed: false });
    if (await edit.count()) await edit.click();
    const fields = sheet.locator("input[name^='system.']:not([name$='.value'])");
    await expect(fields.first()).toBeAttached();
    const showing = await fields.evaluateAll((all) =>
      all.filter(({ value }) => value === "17").map(({ name }) => name),
    );
    expect.soft(showing, type).toEqual([]);

    await sheet.locator("[name=name]").fill("Renamed");
    await sheet.locator("[name=name]").press("Tab");
    const source = () => gm.evaluate((type) => game.actors.find((one) => one.type === type).toObject(), type);
    await expect.poll(source).toMatchObject({ name: "Renamed", system: before });
    await sheet.getByRole("button", { name: /Remover.*Bênção/ }).click();
    await expect.poll(source).toMatchObject({ effects: [] });
    await gm.closeWindow(sheet);
  }
});
