/** Habits of Foundry that are easy to overlook. docs/compatibility.md gives the evidence for each. */
import { expect, test } from "./driver/index.ts";
import { latest } from "./fight.ts";

test("a sheet ignores other mouse buttons, and notes keep their lines as typed", async ({ table }) => {
  const gm = await table.join("gm");
  const notes = "Primeira linha\n  recuada\nÚltima";
  await gm.setup.createActor({ name: "Iara", type: "riftCharacter", system: { notes } });
  const sheet = await gm.sidebar.openSheet("Iara");
  const notesTab = sheet.locator(".fl-tab[data-tab=notes]");
  const box = sheet.locator('[name="system.notes"]');

  for (const button of ["right", "middle"]) await notesTab.click({ button });
  await gm.evaluate(async () => void (await game.actors.getName("Iara").sheet.render()));
  await expect(box).toBeHidden();
  await notesTab.click();
  expect(await box.innerText()).toBe(notes);
});

test("Tab and Space, which Foundry binds, still work on a card's buttons @v13", async ({ table }) => {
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

test("R25: a token that is still sliding is measured where it will stop @v13", async ({ table }) => {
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

test("a new actor gets its type's token, and a copy or a macro's own values are kept @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const tokens = await gm.evaluate(async () => {
    const fresh = await Actor.create({ name: "Lobo", type: "riftCreature" });
    const given = { actorLink: true, disposition: 1 };
    const tame = await Actor.create({ name: "Cão", type: "riftCreature", prototypeToken: given });
    // An export to a compendium clears the marks of where an actor came from.
    const { _id, _stats, ...source } = tame.toObject();
    const copy = await Actor.create(source);
    return [fresh, tame, copy].map(({ prototypeToken: token }) => [
      token.actorLink,
      token.disposition,
      token.bar1.attribute,
    ]);
  });
  expect(tokens).toEqual([
    [false, -1, "vida"],
    [true, 1, "vida"],
    [true, 1, "vida"],
  ]);
});

test("a command's link works, by keyboard too, in a journal that the reader cannot edit", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const pages = [{ name: "Porta", type: "text", text: { content: "<p>[[/cena]]{Onde estamos}</p>" } }];
    await JournalEntry.create({ name: "Sala", ownership: { default: 2 }, pages });
  });
  const player = await table.join("player1");
  const link = (await player.sidebar.openSheet("Sala", "journal")).getByRole("button", { name: "Onde estamos" });
  for (const key of ["Enter", "Space"]) {
    await link.press(key);
    await expect(player.page.locator("#fl-scene")).toBeVisible();
    await player.closeWindow(player.page.locator("#fl-scene"));
  }
});

test("a new clock stands on the floor of the Level in view @v13", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.setup.createScene("Sótão");
  await gm.evaluate(async () => void (await canvas.scene.levels?.contents[0].update({ "elevation.bottom": 6 })));
  await gm.chat.type("/relogio Rl4 Goteira");
  await expect
    .poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Goteira")?.elevation))
    .toBe(table.generation >= 14 ? 6 : 0);
});
