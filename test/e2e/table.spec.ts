import { expect } from "./driver/index.ts";
import { test } from "./probe/index.ts";

const SHOWN = { displayName: 50, displayBars: 50 };

/** A scene with a hero that player1 owns at [2, 2], and an unlinked goblin at [5, 2]. */
async function setScene(gm) {
  await gm.setup.createScene("Cave");
  const hero = { name: "Hero", type: "figure", prototypeToken: { ...SHOWN, actorLink: true, disposition: 1 } };
  await gm.setup.createActor(hero, { owner: "player1" });
  await gm.setup.createActor({ name: "Goblin", type: "figure", prototypeToken: SHOWN });
  await gm.setup.placeToken("Hero", [2, 2]);
  await gm.setup.placeToken("Goblin", [5, 2]);
}

async function gmAtScene(table) {
  const gm = await table.join("gm", { canvas: true });
  await setScene(gm);
  await gm.canvas.tokenId("Goblin");
  return gm;
}

/** Each token that the seat can see, as "name column,row". */
function seenTokens(seat) {
  return seat.evaluate(() => {
    const { sceneX, sceneY, size } = canvas.dimensions;
    const seen = canvas.tokens.placeables.filter(({ visible, mesh }) => visible && mesh?.visible);
    return seen.map(({ name, x, y }) => `${name} ${(x - sceneX) / size},${(y - sceneY) / size}`).sort();
  });
}

const expectTokens = (seat, ...tokens) => expect.poll(() => seenTokens(seat)).toEqual(tokens);
const targets = (seat) => seat.evaluate(() => [...game.user.targets].map(({ name }) => name));
const log = (seat) => seat.evaluate(() => probe.log);

test("tokens are dropped, moved by their owners, pasted and deleted, and outlast a restart @v13", async ({ table }) => {
  const gm = await gmAtScene(table);
  const player = await table.join("player1", { canvas: true });
  await gm.canvas.dropActor("Wolf", [8, 6], { pack: "bestiary" });
  const second = await gm.canvas.dropActor("Goblin", [7, 3]);
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name).sort())).toEqual(["Goblin", "Hero", "Wolf"]);

  await player.canvas.move("Wolf", [9, 9]);
  await player.canvas.move("Hero", [3, 4]);
  await expectTokens(gm, "Goblin 5,2", "Goblin 7,3", "Hero 3,4", "Wolf 8,6");

  await gm.canvas.select(second);
  await gm.canvas.press("Control+KeyC");
  await gm.canvas.hover([1, 8]);
  await gm.canvas.press("Control+KeyV");
  await gm.canvas.press("Delete");
  await expectTokens(player, "Goblin 1,8", "Goblin 5,2", "Hero 3,4", "Wolf 8,6");

  await table.restart();
  await expectTokens(player, "Goblin 1,8", "Goblin 5,2", "Hero 3,4", "Wolf 8,6");
});

test("the HUD changes life, statuses, combat and what players see @v13", async ({ table }) => {
  const gm = await gmAtScene(table);
  const player = await table.join("player1", { canvas: true });
  const goblin = (read) => player.evaluate(`(${read})(canvas.scene.tokens.getName("Goblin"))`);
  const hud = await gm.canvas.openHud("Goblin");
  const life = hud.locator('input[name="bar1"]');
  await life.fill("-4");
  await life.press("Enter");
  await expect
    .poll(() => goblin((token) => [token.actor.system.life.value, token.baseActor.system.life.value]))
    .toEqual([6, 10]);
  await expect(life).toHaveValue("6");

  await hud.locator('[data-action="combat"]').click();
  await expect.poll(() => goblin((token) => token.inCombat)).toBe(true);
  await gm.combat.begin();
  await expect.poll(() => goblin((token) => token.object.turnMarker !== null)).toBe(true);
  await hud.locator('[data-action="togglePalette"]').click();
  await hud.locator('[data-status-id="dead"]').click({ button: "right" });
  await expect.poll(() => goblin((token) => token.object.effects.overlay !== null)).toBe(true);
  await gm.canvas.target("Hero");
  await gm.screenshot("table-hud");
  await gm.expectAccessible(hud);

  await hud.locator('[data-action="visibility"]').click();
  await expectTokens(player, "Hero 2,2");
  await expectTokens(gm, "Goblin 5,2", "Hero 2,2");
});

test("a player targets, opens only their own sheet and HUD, and loses a token in fog", async ({ table }) => {
  await setScene(await table.join("gm"));
  const player = await table.join("player1", { canvas: true, theme: "light", lang: "en" });
  await player.canvas.target("Goblin", "Hero");
  expect(await targets(player)).toEqual(["Goblin", "Hero"]);
  await player.canvas.hover([9, 9]);
  await player.canvas.press("KeyT");
  expect(await targets(player)).toEqual([]);

  await player.canvas.click("Goblin", { button: "right" });
  expect(await player.evaluate(() => canvas.tokens.hud.object?.name)).toBeUndefined();
  await player.canvas.click("Goblin", { clickCount: 2 });
  await player.canvas.click("Hero", { clickCount: 2 });
  await expect(player.window("Hero")).toContainText("Life 10");
  await expect(player.window("Goblin")).toHaveCount(0);
  await player.screenshot("table-player");

  await player.canvas.setUnseen("Goblin");
  await expectTokens(player, "Hero 2,2");
});

test("an idle canvas draws nothing, and a change refreshes only its token", async ({ table }) => {
  const gm = await gmAtScene(table);
  const activity = async () => {
    await gm.canvas.frames(4);
    return gm.evaluate(() => ({
      frames: practiceCanvas.frames.drawn,
      refreshed: [...new Set(probe.refreshed.splice(0))],
    }));
  };
  const { frames } = await activity();
  expect(await activity()).toEqual({ frames, refreshed: [] });

  await gm.evaluate(async () => void (await game.actors.getName("Hero").update({ "system.life.value": 3 })));
  const after = await activity();
  expect(after.refreshed).toEqual(["Hero"]);
  expect(after.frames).toBeGreaterThan(frames);

  // As in Foundry, an image hidden once comes back with the next refresh.
  await gm.evaluate(() => void (canvas.scene.tokens.getName("Goblin").object.mesh.visible = false));
  await gm.canvas.select("Hero");
  await expectTokens(gm, "Goblin 5,2", "Hero 2,2");
});

test("switching scenes leaves nothing behind", async ({ table }) => {
  const gm = await gmAtScene(table);
  await gm.setup.createScene("Road", { active: false });
  const countObjects = async () => {
    await gm.canvas.frames();
    return gm.evaluate(() => {
      const count = ({ children }) => children.reduce((sum, child) => sum + count(child), 1);
      return count(canvas.stage);
    });
  };
  const objects = await countObjects();
  await gm.canvas.target("Goblin");
  for (let trip = 0; trip < 3; trip++) {
    await gm.canvas.viewScene("Road");
    await expectTokens(gm);
    await gm.canvas.viewScene("Cave");
  }
  await expectTokens(gm, "Goblin 5,2", "Hero 2,2");
  expect(await countObjects()).toBe(objects);
  expect(await targets(gm)).toEqual([]);
});

test("the grid counts a diagonal as one, and the view zooms around the pointer", async ({ table }) => {
  const gm = await gmAtScene(table);
  const path = await gm.evaluate(() =>
    canvas.grid.measurePath([
      { x: 50, y: 50 },
      { x: 450, y: 250 },
    ]),
  );
  expect(path).toMatchObject({ distance: 4, spaces: 4, diagonals: 2 });

  const scale = () => gm.evaluate(() => canvas.stage.scale.x);
  const [before, fitted] = [await gm.canvas.pointAt("Goblin"), await scale()];
  await gm.canvas.hover("Goblin");
  await gm.page.mouse.wheel(0, -100);
  await expect.poll(scale).toBeGreaterThan(fitted);
  const after = await gm.canvas.pointAt("Goblin");
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1);
});

test("a system hears the stage's pointer events, draws above the tokens and can refuse a drop", async ({ table }) => {
  const gm = await gmAtScene(table);
  await gm.evaluate(() => {
    const { sceneX, sceneY } = canvas.dimensions;
    const square = ({ x, y }) => Object.values(canvas.grid.getOffset({ x: x - sceneX, y: y - sceneY })).reverse();
    probe.preview = canvas.controls.addChild(new PIXI.Graphics());
    canvas.stage.on("pointerdown", (event) => probe.log.push(`press ${square(event.getLocalPosition(canvas.stage))}`));
    Hooks.on("dropCanvasData", (_canvas, data) => {
      probe.log.push(`${data.type} ${square(data)}`);
      return false;
    });
  });
  await gm.canvas.click([7, 4]);
  await gm.canvas.click("Hero");
  await gm.canvas.drop(await gm.sidebar.entry("Hero"), "Goblin");
  await expect.poll(() => log(gm)).toEqual(["press 7,4", "Actor 5,2"]);

  const framesDrawn = async () => {
    await gm.canvas.frames(4);
    return gm.evaluate(() => practiceCanvas.frames.drawn);
  };
  const before = await framesDrawn();
  await gm.evaluate(() => void probe.preview.beginFill(0xffffff).drawRect(500, 500, 100, 100));
  expect(await framesDrawn()).toBe(before + 1);
  await expectTokens(gm, "Goblin 5,2", "Hero 2,2");
});

test("scene controls, keybindings and the hotbar reach the system", async ({ table }) => {
  const gm = await gmAtScene(table);
  for (const tool of ["ring", "mute", "mute"]) await gm.canvas.tool(tool).click();
  await gm.canvas.press("KeyK");
  await gm.canvas.press("Shift+KeyK");
  await gm.page.locator("#chat-message").press("KeyK");
  expect(await log(gm)).toEqual(["ring true", "mute true", "mute false", "K", "Shift+K"]);
  await expect(gm.evaluate(() => game.keybindings.register("probe", "late", {}))).rejects.toThrow(
    "after the init hook",
  );

  await gm.hotbar.drop(await gm.sidebar.entry("Hero"), 3);
  await expect(gm.hotbar.slot(3)).toHaveClass(/full/);
  await gm.canvas.press("Digit3");
  await expect(gm.window("Hero")).toBeVisible();

  const player = await table.join("player1");
  await player.canvas.press("Shift+KeyK");
  await player.canvas.press("KeyK");
  expect(await log(player)).toEqual(["K"]);
  await expect(player.canvas.tool("ring")).toHaveCount(0);
  expect(await player.evaluate(() => [canvas.ready, canvas.tokens, canvas.scene])).toEqual([false, undefined, null]);
});

test("the driver loads dice, sets the chat's mode and holds 3D dice in the air @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.dice.use3d();
  await gm.dice.load([20, 20], [6, 1], [6, 4]);
  await gm.chat.type("/r 1d20 + 2d6");
  await expect(player.chat.last).toContainText("25");
  expect(await gm.dice.unused()).toBe(0);
  await gm.evaluate(
    () =>
      void game.dice3d.waitFor3DAnimationByMessageID(game.messages.contents[0].id).then(() => probe.log.push("landed")),
  );
  expect(await log(gm)).toEqual([]);
  expect(await gm.dice.land()).toBe(1);
  expect(await log(gm)).toEqual(["landed"]);

  await gm.chat.setMode("self");
  await gm.chat.type("/r 1d20");
  await expect
    .poll(() => player.evaluate(() => game.messages.map((message) => message.isContentVisible)))
    .toEqual([true, false]);
});

test("the driver runs a combat, holds writes and notices notifications and errors @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const secondTab = await table.join("gm");
  await setScene(gm);
  await gm.setup.importFromPack("bestiary", "Wolf");
  await gm.setup.startCombat(["Goblin", "Wolf", "Hero"]);
  await gm.combat.nextTurn();
  expect(await gm.combat.state()).toEqual({ round: 1, turn: 1, name: "Wolf" });
  await gm.combat.nextRound();
  await gm.combat.previousTurn();
  await secondTab.reload();
  expect(await secondTab.combat.state()).toEqual({ round: 1, turn: 2, name: "Hero" });

  await gm.holdWrites();
  await gm.chat.type("held");
  await secondTab.chat.type("free");
  await expect(gm.chat.messages).toHaveText([/free/]);
  await gm.releaseWrites();
  await expect(secondTab.chat.messages.filter({ hasText: "held" })).toHaveCount(1);

  await gm.evaluate(() => void ui.notifications.warn("Careful"));
  await expect.poll(() => gm.notifications()).toEqual([{ type: "warning", text: "Careful" }]);
  await secondTab.evaluate(() => console.error("Something broke"));
  await expect.poll(() => table.faults.unexpected).toEqual(["[gm] Something broke"]);
  table.expectError(/Something broke/);
});

test("a sheet opens from the sidebar and moves to its own window @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await setScene(gm);
  const detached = await gm.detach(await gm.sidebar.openSheet("Hero"));
  await gm.evaluate(async () => void (await game.actors.getName("Hero").update({ "system.life.value": 7 })));
  await expect(detached).toContainText("Life 7");
  expect(detached.page()).not.toBe(gm.page);
});
