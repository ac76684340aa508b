import { expect, test } from "./driver/index.ts";
import {
  addClock,
  ask,
  cardOf,
  d20,
  dialogOf,
  expectAccessibleInBoth,
  expectWarning,
  filled,
  rollOn,
  rowOf,
  openWorld,
} from "./tests-cast.ts";

test.use({ world: "empty" });

test("L2 L5 L6 L7: skills alone, asked for, opposed and on the hotbar @v13", async ({ table }) => {
  const gm = await openWorld(table, "lua", { lang: "en", theme: "light" });
  const attributes = { forca: { base: 2 }, intelecto: { base: 0 } };
  const system = { attributes, training: { luta: 5, vontade: 9 } };
  await gm.setup.createActor({ name: "Iara", type: "luaCharacter", system }, { owner: "player1" });
  await gm.setup.createActor({ name: "Bruxa", type: "luaNpc", system: { training: { magia: 4 } } });
  await addClock(gm, "Ritual", { kind: "progresso", size: 4 });
  const player = await table.join("player1");
  const sheet = await player.sidebar.openSheet("Iara");
  const skill = (id) => sheet.locator(`[data-roll=${id}]`).first();
  const [dialog, card] = [dialogOf(player), cardOf(player, "luaTest")];
  async function roll(...faces) {
    await player.dice.load(...d20(...faces));
    await dialog.locator("[type=submit]").click();
  }

  await skill("luta").click();
  await expect(dialog.locator(".fl-odds")).toHaveCount(0);
  await dialog.getByLabel("Dificuldade").fill("16");
  await expect(dialog.locator(".fl-odds")).toContainText("75,0%");
  await dialog.getByLabel("Sucesso avança").selectOption({ label: "Ritual" });
  await expectAccessibleInBoth(player, dialog);
  await player.screenshot("lua-test-dialog", dialog);
  await roll(3, 11);
  await expect(card.locator(".fl-verdict")).toHaveText(/Sucesso\s*16\s*contra 16/);
  await expect(card.locator(".fl-clock-line")).toHaveText(/Ritual.*\+1\s*1\/4/s);
  await expectAccessibleInBoth(player, card);
  await player.screenshot("lua-test-card", card);

  await player.hotbar.drop(skill("medicina"), 1);
  await player.hotbar.slot(1).getByRole("button", { name: "Medicina · Iara" }).click();
  await roll(19, 4);
  await expect(card).toContainText(/Resultado\s*4.*Vale o menor/s);

  await skill("sorte").click();
  await expect(dialog).toContainText("d20 limpo");
  await expect(dialog.getByLabel("Modificador")).toHaveCount(0);
  await roll(13);
  await expect(card.locator(".fl-sum > div")).toHaveText(["Dado13"]);

  await gm.chat.type("/test fighting D");
  await expectWarning(gm, "A skill test takes only a number");
  await player.evaluate(() => game.system.api.tests.roll(game.actors.getName("Iara")));
  await expectWarning(player, "dois atributos ou uma perícia");
  await ask(gm, "Vontade 12", (request) => request.getByLabel("Success fills").selectOption({ label: "Ritual" }));
  await rollOn(player, cardOf(player, "request"), "Iara", d20(3));
  await expect(cardOf(gm, "request").locator(".fl-verdict")).toHaveText(/Success\s*12\s*vs 12/);
  await expect.poll(() => filled(gm, "Ritual")).toBe(2);

  // Against Magia, Vontade 9 counts 4. With +4 each, the attacker wins 210 of 400.
  await ask(gm, "magia", async (request) => {
    await request.getByLabel("Opposed").check();
    await request.getByLabel("Who acts").selectOption({ label: "Bruxa" });
    await request.locator("[name='rival.uuid']").selectOption({ label: "Iara" });
    await request.locator("[name='rival.first']").selectOption("vontade");
    await expect(request.locator(".fl-odds")).toContainText("52.5%");
    await gm.screenshot("lua-request", request);
  });
  const opposed = cardOf(player, "opposedTest");
  await rollOn(gm, cardOf(gm, "opposedTest"), "Bruxa", d20(15));
  await expect(rowOf(opposed, "Iara")).toContainText("25,0% de vitória");
  await rollOn(player, opposed, "Iara", d20(15));
  await expect(opposed.locator("> .fl-verdict")).toHaveText(/Bruxa vence/);
  await gm.setup.setSetting("game", "rift");
  await player.reload();
  await expect(opposed).toHaveAttribute("data-game", "lua");
});
