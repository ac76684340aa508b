/** What the two evenings share: the people at the table, and a picture of each beat. */
import { expect, test } from "./driver/index.ts";

/** Brings a compendium entry into the world, with a token on each square. */
export async function cast(gm, pack, name, squares, changes = {}) {
  const id = await gm.setup.importFromPack(pack, name, changes);
  const tokens = [];
  for (const square of squares) tokens.push(await gm.setup.placeToken(id, square));
  return tokens;
}

/** Runs one beat as a named step. With SHOTS=1, ends it with a picture from each of these seats. */
export function beats(evening, ...seats) {
  let count = 0;
  return (title, play) =>
    test.step(title, async () => {
      await play();
      count += 1;
      for (const seat of process.env.SHOTS ? seats : []) await seat.screenshot(`${evening}-${count}-${seat.user}`);
    });
}

/** Puts tokens in the tracker from their HUDs, and rolls everyone's initiative with these dice. */
export async function rollInitiative(gm, tokens, dice) {
  for (const [index, token] of tokens.entries()) {
    await (await gm.canvas.openHud(token)).locator("[data-action=combat]").click();
    await expect.poll(() => gm.evaluate(() => game.combat?.combatants.size)).toBe(index + 1);
    await gm.canvas.press("Escape");
  }
  await gm.dice.load(...dice);
  await gm.sidebar.open("combat");
  await gm.page.locator("#combat [data-action=rollAll]").click();
  await expect.poll(() => gm.evaluate(() => game.combat.turns.every((one) => one.initiative !== null))).toBe(true);
}

export const turnOrder = (seat) => seat.evaluate(() => game.combat.turns.map(({ name }) => name));

/** Opens a sheet as one does at the table, with a double click on its token. */
export async function sheetAt(seat, token) {
  await seat.canvas.click(token, { clickCount: 2 });
  const sheet = seat.window(token);
  await sheet.locator(".fl-banner").waitFor();
  return sheet;
}

/** Drags a row of a sheet to the hotbar, and waits for its macro. */
export async function keepAtHand(seat, sheet, name, slot) {
  await seat.hotbar.drop(sheet.locator(".fl-row", { hasText: name }).locator(".fl-thumb"), slot);
  await expect.poll(() => seat.evaluate((slot) => game.macros.get(game.user.hotbar[slot])?.name, slot)).toBe(name);
}

/** Brings the middle of the map clear of the action bar, the hotbar and the sidebar. */
export async function lookAtMap(...seats) {
  for (const seat of seats) {
    await seat.page.waitForFunction(() => canvas.ready);
    await seat.evaluate(() => {
      const { sceneX, sceneY, size } = canvas.dimensions;
      canvas.pan({ x: sceneX + 8 * size, y: sceneY + 6.5 * size, scale: 0.7 });
    });
  }
}

/** Moves two windows apart, to drag from the right one to the left. */
export async function sideBySide(left, right) {
  const moveTo = ({ id }, left) => void foundry.applications.instances.get(id).setPosition({ left });
  await left.evaluate(moveTo, 0);
  await right.evaluate(moveTo, (await left.boundingBox()).width);
}
