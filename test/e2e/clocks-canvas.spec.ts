import { canvasTexts, control, expectFilled, makeClock, openPanel, rowOf } from "./clock-steps.ts";
import { expect, test } from "./driver/index.ts";

const expectCanvas = (seat, texts) => expect.poll(() => canvasTexts(seat)).toEqual(texts);
const clockNames = (seat) => seat.evaluate(() => game.system.api.clocks.list().map(({ name }) => name));

test("R21: the GM drags an Rl6 onto the scene and fills it, and the player sees it through fog and a restart @v13", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { canvas: true });
  await gm.canvas.dropActor("Alarme", [3, 3]);
  await expectCanvas(player, ["0/6 | Alarme"]);

  const hud = await gm.canvas.openHud("Alarme");
  await control(hud, "fill").click({ clickCount: 3 });
  await expectCanvas(player, ["3/6 | Alarme"]);
  await control(hud, "empty").click();
  await expect(hud.locator("[data-action=combat]")).toBeHidden();
  await gm.canvas.hover("Alarme");
  for (const key of ["Equal", "Equal", "Minus", "Equal"]) await gm.canvas.press(key);
  await player.canvas.setUnseen("Alarme");
  await expectCanvas(player, ["4/6 | Alarme"]);

  await player.canvas.target("Alarme");
  await gm.evaluate(() => canvas.scene.tokens.getName("Alarme").toggleCombatant());
  expect(await player.evaluate(() => game.user.targets.size)).toBe(0);
  expect(await gm.evaluate(() => game.combat?.combatants.size ?? 0)).toBe(0);

  await table.restart();
  await expectCanvas(player, ["4/6 | Alarme"]);
  const drawn = await player.evaluate(async () => {
    const [token] = canvas.tokens.placeables;
    canvas.pan({ scale: 0.2 });
    const texts = token.children.at(-1).children.filter((child) => child instanceof PIXI.Text);
    const onScreen = texts.map(({ style, scale }) => Math.round(style.fontSize * scale.x * canvas.stage.scale.x));
    return { onScreen, picture: token.mesh.visible, movement: token.document.movementAction };
  });
  expect(drawn).toEqual({ onScreen: [12, 12], picture: false, movement: "displace" });
});

test("R21: every way of making a clock gives one of its own, and a bad size is refused", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.canvas.dropActor("Romper o selo", [1, 1], { pack: "clocks" });
  const second = await gm.canvas.dropActor("Romper o selo", [4, 1], { pack: "clocks" });
  const hud = await gm.canvas.openHud(second);
  await control(hud, "fill").click();
  await expectCanvas(gm, ["0/8 | Romper o selo", "1/8 | Romper o selo"]);
  await control(hud, "duplicate").dblclick();

  await gm.canvas.tool("newClock").click();
  await gm.expectAccessible(gm.window("Novo Relógio"));
  await gm.page.getByRole("button", { name: "Criar Relógio" }).click();
  await gm.chat.type("/clock Ameaça oculto rl 60 Guardas 2 <b>{{x}}</b>");
  for (const bad of ["/relogio Rl1", "/relogio Rl61 Longo", "/relogio Alarme Rl6", "/relogio Alarme"])
    await gm.chat.type(bad);

  await gm.evaluate(async () => {
    const content = "<p>[[/relogio Rl2 hora]]{Vela} [[/relogio Rl99]]{Nunca}</p>";
    await JournalEntry.create({ name: "Cripta", pages: [{ name: "Sala", type: "text", text: { content } }] });
  });
  const journal = await gm.sidebar.openSheet("Cripta", "journal");
  await expect(journal.locator(".fl-link")).toHaveText(["Vela · Rl2", /de 2 a 60 segmentos/]);
  await gm.canvas.drop(journal.locator(".fl-link").first(), [1, 10]);

  await gm.closeWindow(journal);
  await gm.canvas.drop(rowOf(await openPanel(gm), "Alarme"), [20, 13]);

  await expectCanvas(gm, [
    "0/2 | Vela",
    "0/6 | Alarme",
    "0/6 | Relógio",
    "0/60 | Guardas 2 <b>{{x}}</b> | oculto",
    "0/8 | Romper o selo",
    "0/8 | Romper o selo (cópia)",
    "1/8 | Romper o selo",
  ]);
  expect(await gm.evaluate(() => game.actors.getName("Vela").system.pace)).toBe("hour");
  expect((await gm.notifications()).map(({ text }) => text)).toEqual([
    "Um Relógio tem de 2 a 60 segmentos, e não 1.",
    "Um Relógio tem de 2 a 60 segmentos, e não 61.",
    expect.stringContaining("“Alarme” não é uma opção"),
    expect.stringContaining("não é um Relógio"),
  ]);
});

test("a hidden clock shows players nothing and a secret one no count, whatever they own [leaked secret] @v13", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { canvas: true, lang: "en", theme: "light" });
  await makeClock(gm, "Traição", { size: 7, filled: 5, trigger: "O guia some." }, { owner: "player1" });
  await gm.setup.placeToken("Traição", [14, 12]);
  const panel = await openPanel(player);
  const sheet = await player.sidebar.openSheet("Traição");
  await expect(sheet).toContainText("5/7");
  await expect(sheet).not.toContainText("O guia some.");

  const cycle = async () => control(await gm.canvas.openHud("Traição"), "visibility").click();
  await cycle();
  await expect(sheet).toBeHidden();
  await expectCanvas(player, []);
  await expect(player.page.locator("body")).not.toContainText("Traição");

  await cycle();
  await expectCanvas(player, ["? | Traição | secret progress"]);
  await player.sidebar.openSheet("Traição");
  await control(sheet, "fill").click({ clickCount: 2 });
  await expect(gm.chat.last).toContainText("O guia some.");
  await expectFilled(player, { Traição: 7 });
  for (const view of [sheet, rowOf(panel, "Traição")]) {
    await expect(view.locator(".fl-dial")).toHaveAccessibleName("Traição: progress is secret");
    await expect(view.locator(".fl-wedge, .is-full, .is-idle, .fl-clock-history, input")).toHaveCount(0);
    await expect(view).not.toContainText(/\d/);
  }
  await expect(player.chat.messages).toHaveCount(0);
  await player.expectAccessible(sheet);
  await player.screenshot("clocks-secret");

  // Foundry's own way of hiding a token hides the clock everywhere.
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Traição").update({ hidden: true })));
  await expectCanvas(player, []);
  expect(await clockNames(player)).toEqual(["Alarme"]);
  expect(await player.notifications()).toEqual([]);
  await expect(player.page.locator("body")).not.toContainText("Traição");
});

test("after 20 changes of scene each clock is drawn once, on its own scene, and one press is one tick [stale canvas]", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  for (const name of ["Norte", "Sul"]) {
    await gm.setup.createScene(name);
    await makeClock(gm, name);
    await gm.setup.placeToken(name, [3, 3]);
  }
  const census = async () => {
    await expectCanvas(gm, ["0/6 | Sul"]);
    return gm.evaluate(() => {
      const count = (object) => 1 + (object.children ?? []).reduce((sum, child) => sum + count(child), 0);
      return { objects: count(canvas.stage), listeners: canvas.app.ticker.count };
    });
  };
  const before = await census();
  for (let change = 0; change < 20; change++) await gm.canvas.viewScene(change % 2 ? "Sul" : "Norte");
  expect(await census()).toEqual(before);
  await gm.canvas.select("Sul");
  await gm.canvas.press("Equal");
  await expectFilled(gm, { Sul: 1, Norte: 0 });
  await control(await gm.canvas.openHud("Sul"), "fill").click();
  await expectCanvas(gm, ["2/6 | Sul"]);
});

test("with 200 clocks on a scene, a tick redraws one and an idle frame none", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.evaluate(async () => {
    const data = Array.from({ length: 200 }, (_, n) => ({
      name: `R${n}`,
      type: "clock",
      system: { size: 2 + (n % 59) },
    }));
    const tokens = [];
    for (const [n, actor] of (await Actor.createDocuments(data)).entries()) {
      const place = { x: 600 + (n % 20) * 100, y: 400 + Math.floor(n / 20) * 150, width: 1, height: 1 };
      tokens.push((await actor.getTokenDocument(place, { parent: canvas.scene })).toObject());
    }
    await canvas.scene.createEmbeddedDocuments("Token", tokens);
  });
  await expect.poll(async () => (await canvasTexts(gm)).filter(Boolean).length).toBe(200);
  await gm.evaluate(() => {
    const { drawPolygon } = PIXI.Graphics.prototype;
    globalThis.redrawn = [];
    PIXI.Graphics.prototype.drawPolygon = function (...points) {
      globalThis.redrawn.push(this);
      return drawPolygon.apply(this, points);
    };
  });
  /** The tokens that drew anything since the last call. */
  const redrawn = () =>
    gm.evaluate(() => {
      const tokenOf = (object) => (!object || object.document ? object : tokenOf(object.parent));
      return [...new Set(globalThis.redrawn.splice(0).map((graphics) => tokenOf(graphics)?.document.name))];
    });
  const listeners = () => gm.evaluate(() => canvas.app.ticker.count);
  const idle = await listeners();

  await gm.evaluate(() => game.system.api.clocks.fill(game.actors.getName("R77")));
  await expect.poll(() => canvasTexts(gm)).toContain("1/20 | R77");
  await expect.poll(listeners).toBe(idle);
  expect(await redrawn()).toEqual(["R77"]);

  await gm.canvas.hover("R5");
  await gm.evaluate(() => void canvas.pan({ scale: 0.6 }));
  await gm.canvas.frames(3);
  expect(await redrawn()).toEqual([]);

  // With reduced motion, the one redraw is all there is.
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  await gm.evaluate(() => game.system.api.clocks.fill(game.actors.getName("R3")));
  await gm.canvas.frames(1);
  expect(await redrawn()).toEqual(["R3"]);
  await gm.canvas.frames(2);
  expect(await redrawn()).toEqual([]);
});
