/** Opens every window and card in a world whose texts hold HTML, Handlebars and roll syntax. See gallery/faults.ts. */
import { canvasTexts } from "./clock-steps.ts";
import { expect, test } from "./driver/index.ts";
import { attackAsGroup, postEveryCard } from "./gallery/cards.ts";
import { expectNobodyNamed, hideEveryone } from "./gallery/hidden.ts";
import { inspect } from "./gallery/inspect.ts";
import { ACTORS, closeAll, ITEMS, sheetOf, visitDialog, visitSheet, visitWindows } from "./gallery/windows.ts";
import { joinGallery, openGallery, PUBLIC_TEXT, typed } from "./gallery/world.ts";
import { expectWarning } from "./tests-cast.ts";

test.use({ world: "empty" });
test.slow();

const ENGLISH = { lang: "en", theme: "light" };

function shareAll(gm, level) {
  return gm.evaluate(async (level) => {
    for (const { documentClass, contents } of [game.actors, game.items])
      await documentClass.updateDocuments(contents.map(({ id }) => ({ _id: id, "ownership.default": level })));
  }, level);
}

test("every sheet, in every tab and mode [mishandled language; other theme or window]", async ({ table }) => {
  const seats = [await openGallery(table), await joinGallery(table, "gm2", ENGLISH)];
  await Promise.all(
    seats.map(async (seat) => {
      for (const key of [...ACTORS, "tiao", "fratura", ...ITEMS]) await visitSheet(seat, key);
    }),
  );
});

test("every dialog and window [mishandled language; other theme or window]", async ({ table }) => {
  const seats = [await openGallery(table), await joinGallery(table, "gm2", ENGLISH)];
  await Promise.all(seats.map(visitWindows));
});

test("an Observer can only look, and a Limited sheet has a name, a portrait and public text [leaked secret; other theme or window]", async ({
  table,
}) => {
  const gm = await openGallery(table);
  await shareAll(gm, 2);
  const player = await joinGallery(table, "player2");
  for (const key of [...ACTORS, ...ITEMS]) {
    const sheet = await sheetOf(player, key);
    const usable = sheet.locator(".fl-body :is(button, input, select, textarea):enabled:not([data-view])");
    await expect.soft(usable, key).toHaveCount(0, { timeout: 1000 });
    await closeAll(player);
    await visitSheet(player, key);
  }

  await shareAll(gm, 1);
  await player.page.waitForFunction(() => cast.gear.limited);
  // A clock and a counter go by their own visibility, whatever their ownership.
  for (const key of [...ACTORS, ...ITEMS].filter((key) => !["clock", "counter"].includes(key))) {
    const sheet = await sheetOf(player, key);
    const name = await player.evaluate((key) => cast[key].name, key);
    await expect.soft(sheet.locator(".window-title")).toHaveText(name, { timeout: 1000 });
    await expect.soft(sheet.locator(".fl-body")).toHaveText(`${name} ${PUBLIC_TEXT}`, { timeout: 1000 });
    await expect.soft(sheet.locator(".fl-body img")).toHaveCount(1);
    if (["nara", "gear"].includes(key)) await inspect(player, `limited-${key}`, sheet);
    await closeAll(player);
  }
});

test("every card, as the GM and as a player in another language [mishandled language; other theme or window]", async ({
  table,
}) => {
  const gm = await openGallery(table);
  await postEveryCard(gm);
  for (const seat of [gm, await joinGallery(table, "player1", ENGLISH)]) {
    const cards = seat.page.locator("#chat .chat-log .fl-card");
    await expect(cards.last()).toHaveAttribute("data-card", "rescue");
    for (const [index, card] of (await cards.all()).entries())
      await inspect(seat, `card-${String(index).padStart(2, "0")}-${await card.getAttribute("data-card")}`, card);
  }
  await gm.setup.setSetting("foldCards", true);
  const folded = gm.page.locator("#chat .chat-log .fl-card:has(> .fl-settled)");
  await expect(folded.and(gm.page.locator("[data-card=rest]"))).toBeAttached();
  for (const [index, card] of (await folded.all()).entries()) await inspect(gm, `folded-${index}`, card);
});

test("every state of the action bar [mishandled language; other theme or window]", async ({ table }) => {
  const gm = await openGallery(table, ENGLISH);
  await attackAsGroup(gm);
  const player = await joinGallery(table, "player1", { canvas: true });
  const barOf = (seat) => seat.page.locator("#fl-action-bar");
  await expect(barOf(gm).locator("[data-action=together]")).toBeVisible();
  await inspect(gm, "bar-group", barOf(gm));
  await inspect(gm, "bar-group-card", gm.page.locator("#chat [data-card=group]"));
  for (const key of ["nara", "tiao"]) {
    await player.canvas.select(await player.evaluate((key) => cast[key].name, key));
    await expect(barOf(player).locator(`[data-actor^="Actor.${key}"] .fl-target`).first()).toBeVisible();
    await expect(barOf(player).locator(".fl-defence")).toBeVisible();
    await inspect(player, `bar-${key}`, barOf(player));
  }
});

test("no card from a hidden token gives a player its name or its picture [leaked secret]", async ({ table }) => {
  const gm = await openGallery(table, ENGLISH);
  await hideEveryone(gm);
  const player = await joinGallery(table, "player1", ENGLISH);
  await postEveryCard(gm);
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "The end" })));
  await expect(player.chat.last).toContainText("The end");
  const opposed = player.page.locator("#chat [data-card=opposedTest]");
  await expect(opposed.locator(".fl-participant strong").first()).toHaveText("Someone");
  await expectNobodyNamed(player, "while hidden");
  await player.screenshot("hidden-opposed-test", opposed);
  await gm.setup.setSetting("foldCards", true);
  await expect(player.page.locator("#chat .fl-fold").first()).toBeAttached();
  await expectNobodyNamed(player, "once folded");

  await gm.evaluate(async () => {
    await game.scenes.active.tokens.find(({ actor }) => actor === cast.hound).update({ name: "Stray", hidden: false });
  });
  await expect(opposed).toContainText("Stray");

  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
    await Actor.deleteDocuments([...game.actors.keys()]);
  });
  await player.page.waitForFunction(() => !game.actors.size);
  await expect(opposed).not.toContainText("Stray");
  await expectNobodyNamed(player, "once deleted");
});

test("typed text stays text on the canvas and in titles, tooltips, questions and notifications", async ({ table }) => {
  await openGallery(table);
  const player = await joinGallery(table, "player1", { canvas: true });
  for (const name of ["Alarme", "Tocha"])
    await expect.poll(async () => (await canvasTexts(player)).join()).toContain(typed(name));

  await player.evaluate(() => game.system.api.tests.roll(cast.hound));
  await expectWarning(player, typed("Cão da Fenda"));

  const sheet = await sheetOf(player, "nara");
  await expect(sheet.locator(".window-title")).toHaveText(typed("Nara"));
  await sheet.locator("[data-action=toggleEditing]").click();
  const remove = sheet.locator("[data-action=deleteItem]").first();
  await remove.hover();
  await expect(player.page.locator("#tooltip")).toContainText(typed("Dois anos de doca"));
  await visitDialog(player, "question", remove);
  await expect(player.page.locator("[onerror]")).toHaveCount(0);
});

test("a Lua sheet in a window of its own still rolls and edits [other theme or window] @v13", async ({ table }) => {
  test.skip(table.generation < 14, "Only v14 detaches windows.");
  const gm = await openGallery(table);
  const sheet = await gm.detach(await sheetOf(gm, "jacira"));
  await sheet.locator("[data-roll=magia]").click({ modifiers: ["Shift"] });
  await expect(gm.chat.last.locator("[data-card=luaTest]")).toContainText("Magia");
  await sheet.locator("[name='system.vida.value']").fill("7");
  await sheet.locator("[name='system.vida.value']").press("Enter");
  await expect.poll(() => gm.evaluate(() => cast.jacira.system.vida.value)).toBe(7);
  await sheet.locator(".fl-tab[data-tab=luaTechniques]").click();
  await sheet.getByRole("searchbox").fill("emplastro");
  await sheet.locator("[data-action=useTechnique]:visible").click();
  await expect(gm.chat.last.locator("[data-card=luaTechnique]")).toContainText("Emplastro");
});
