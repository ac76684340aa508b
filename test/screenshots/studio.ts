/** What the pictures of both games share. A Playwright project is a language. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readPackFolders } from "../../tools/build/packs/sources.ts";
import { ROOT, write } from "../../tools/build/project.ts";
import { expect, test } from "../e2e/driver/index.ts";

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

/** The latest card, with the frame that the chat puts around it. */
export const lastMessage = (seat) => seat.chat.messages.filter({ has: seat.page.locator(".fl-card") }).last();

export function placeSheet(gm, name, height) {
  return gm.evaluate(
    ([name, height]) => void game.actors.getName(name).sheet.setPosition({ left: 64, top: 56, height }),
    [name, height],
  );
}
