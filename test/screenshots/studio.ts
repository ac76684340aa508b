/** What the pictures of both games share. A Playwright project is a language. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readPackFolders } from "../../tools/build/packs/sources.ts";
import { ROOT, write } from "../../tools/build/project.ts";
import { expect, test } from "../e2e/driver/index.ts";
import { settled } from "../e2e/fight.ts";

const WEBP_QUALITY = 0.85;

const language = () => test.info().project.name;

export const inLanguage = (portuguese, english) => (language() === "en" ? english : portuguese);

const ENGLISH_NAMES = new Map(readPackFolders(ROOT).glossary.pairs);

/** What the compendia call something in this project's language. */
export const packName = (portuguese) => inLanguage(portuguese, ENGLISH_NAMES.get(portuguese));

/** Runs in the page: Chromium has a WebP encoder, and Node has none. */
async function toWebp([png, quality]) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const surface = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  surface.getContext("2d").drawImage(image, 0, 0);
  return surface.toDataURL("image/webp", quality).split(",")[1];
}

/** Saves the seat's screen, or one element of it, as a picture of the manual. */
export async function shoot(seat, name, locator?) {
  await seat.page.mouse.move(0, 0);
  await seat.evaluate(async () => {
    document.activeElement?.blur();
    ui.notifications.clear();
    await document.fonts.ready;
  });
  let png;
  // A card is replaced whenever it is redrawn, which can happen in the middle of a picture.
  await expect(async () => {
    png = readFileSync(await seat.screenshot(`manual-${name}`, locator), "base64");
  }).toPass({ timeout: 60_000 });
  const webp = await seat.evaluate(toWebp, [png, WEBP_QUALITY]);
  write(join(ROOT, "docs/manual", language(), "images", `${name}.webp`), Buffer.from(webp, "base64"));
}

/** The GM of a new world, at the welcome window. */
export async function arrive(table, { canvas = true } = {}) {
  const gm = await table.join("gm", { lang: language(), canvas, reducedMotion: true });
  return { gm, welcome: gm.page.locator("#fratura-e-lua-welcome") };
}

export async function setUpExample(welcome, title) {
  await welcome.getByRole("radio", { name: title }).check();
  await welcome.locator("[data-action=startExample]").click();
  await expect(welcome).toHaveCount(0, { timeout: 90_000 });
}

/** Moves tokens to squares, and pans so that a sheet on the left does not cover them. */
export async function stage(gm, places, view) {
  const squares = Object.fromEntries(Object.entries(places).map(([name, square]) => [packName(name), square]));
  for (const name of Object.keys(squares)) await gm.canvas.tokenId(name);
  await gm.evaluate(
    async ([squares, view]) => {
      for (const [name, [column, row]] of Object.entries(squares)) {
        await canvas.scene.tokens.getName(name).update({ x: column * 100, y: row * 100 });
      }
      await Promise.all(canvas.tokens.placeables.map((token) => token.movementAnimationPromise));
      canvas.pan(view);
    },
    [squares, view],
  );
}

/** Makes the dice that are not loaded fall the same way each time. Call it before loading any. */
export function seedDice(gm) {
  return gm.evaluate(() => {
    let seed = 7;
    CONFIG.Dice.randomUniform = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  });
}

/** Begins a combat in this order, with no initiative card, and selects whoever is first. */
export async function beginFight(gm, order) {
  const names = order.map(packName);
  await gm.setup.startCombat(names);
  await select(gm, names[0]);
}

export const select = (gm, name) =>
  gm.evaluate((name) => void canvas.scene.tokens.getName(name).object.control(), name);

export const barOf = (seat) => seat.page.locator("#fl-action-bar");

/** Selects the attacker, and clicks a target and a move on the action bar. With no move named, it is the first. */
export async function attack(gm, attacker, target, move?) {
  await select(gm, packName(attacker));
  const bar = barOf(gm);
  await expect(bar.getByRole("heading")).toHaveText(packName(attacker));
  const button = bar.getByRole("button", { name: packName(target), exact: true });
  if ((await button.getAttribute("aria-pressed")) === "false") await button.click();
  await expect(button).toHaveAttribute("aria-pressed", "true");
  const cards = await gm.evaluate(() => game.messages.size);
  await bar
    .locator("[data-action=use]", move ? { hasText: packName(move) } : {})
    .first()
    .click();
  await expect.poll(() => gm.evaluate(() => game.messages.size)).toBeGreaterThan(cards);
  await settled(gm);
}

export const expectFolded = (seat) => expect(lastMessage(seat).locator(".fl-fold")).toHaveCount(1);

/** The latest card, with the frame that the chat puts around it. */
export const lastMessage = (seat) => seat.chat.messages.filter({ has: seat.page.locator(".fl-card") }).last();

export const resize = (window, height) =>
  window.evaluate(
    ({ id }, height) => void foundry.applications.instances.get(id).setPosition({ top: 20, height }),
    height,
  );

export function placeSheet(gm, name, height) {
  return gm.evaluate(
    ([name, height]) => void game.actors.getName(name).sheet.setPosition({ left: 64, top: 56, height }),
    [name, height],
  );
}
