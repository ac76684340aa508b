/** Habits of Foundry that are easy to overlook. docs/compatibility.md gives the evidence for each. */
import { expect, test } from "./driver/index.ts";
import { latest } from "./fight.ts";

test("a sheet ignores other mouse buttons, and notes keep their lines as typed", async ({ table }) => {
  const gm = await table.join("gm");
  const notes = "Primeira linha\n  recuada\nÚltima";
  await gm.setup.createActor({ name: "Iara", type: "riftCharacter", system: { notes } });
  const sheet = await gm.sidebar.openSheet("Iara");
  const notesTab = sheet.locator("[data-tab-id=notes]");
  const box = sheet.locator('[name="system.notes"]');

  for (const button of ["right", "middle"]) await notesTab.click({ button });
  await gm.evaluate(async () => void (await game.actors.getName("Iara").sheet.render()));
  await expect(box).toBeHidden();
  await notesTab.click();
  await expect(box).toHaveValue(notes);
});

test("Tab and Space, which Foundry binds, still work on a card's buttons", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const actors = game.actors.filter(({ type }) => type === "riftCharacter");
    await game.system.api.tests.request(actors, ["impeto", "graca"], { difficulty: 12, skipDialog: true });
  });
  const first = gm.chat.last.locator("[data-button]").first();
  await gm.page.keyboard.press("Shift");
  await first.focus();
  await gm.page.keyboard.press("Shift+Tab");
  await expect(first).not.toBeFocused();
  await first.focus();
  await gm.page.keyboard.press("Space");
  await expect(gm.page.locator(".fl-prompt")).toBeVisible();

  const marks = await gm.page
    .locator(".fl-prompt input[type=radio]")
    .evaluateAll((radios) => radios.map((radio) => getComputedStyle(radio, "::before").content));
  expect(new Set(marks)).toEqual(new Set(["none"]));
});

test("R25: a token that is still sliding is measured where it will stop", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.setup.createScene("Cais");
  await gm.setup.placeToken("Cão da Fenda", [1, 1]);
  await gm.setup.placeToken("Nara", [2, 1]);
  await gm.canvas.target("Nara");
  await gm.evaluate(async () => {
    const [hound, nara] = ["Cão da Fenda", "Nara"].map((name) => canvas.scene.tokens.getName(name));
    const attack = () => game.system.api.combat.attack(hound.actor, { skipDialog: true });
    // The first attack loads the code, so that the second comes before another frame.
    await attack();
    await new Promise((resolve) => {
      Hooks.once("updateToken", () => resolve(attack()));
      nara.update({ x: nara.x + 4 * canvas.dimensions.size });
    });
  });
  expect((await latest(gm, "riftAttack")).targets).toMatchObject([{ name: "Nara", distance: 5 }]);
});
