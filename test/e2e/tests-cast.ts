/** The people and the steps that the specs about tests share. They start from an empty world. */
import { expect } from "./driver/index.ts";

export const d6 = (...faces) => faces.map((face) => [6, face]);
export const d20 = (...faces) => faces.map((face) => [20, face]);

const NARA = {
  name: "Nara",
  type: "riftCharacter",
  system: { rank: "E", attributes: { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 } },
  items: [{ name: "Doca", type: "trait", system: { bonus: 2 } }],
};
const BENTO = {
  name: "Bento",
  type: "riftCharacter",
  system: { rank: "D+", attributes: { impeto: 0, graca: 1, astucia: 4, encanto: 3, conexao: 2 } },
};
export const HOUND = {
  name: "Cão",
  type: "riftCreature",
  system: { rank: "D", role: "standard", specialty: "graca", weakness: "astucia" },
};

/** Joins as the GM, in a world that has chosen its game. */
export async function openWorld(table, game, options = {}) {
  const gm = await table.join("gm", options);
  await gm.setup.setSetting("game", game);
  await gm.closeWindow(gm.window(/Fratura & Lua/));
  return gm;
}

/** Nara is the first player's and Bento the second's, in a Rank D Fratura. Returns their UUIDs. */
export async function gatherParty(gm) {
  const nara = await gm.setup.createActor(NARA, { owner: "player1" });
  const bento = await gm.setup.createActor(BENTO, { owner: "player2" });
  await gm.setup.createScene("Cripta");
  await setScene(gm, { rank: "D", fratura: true });
  return { nara: `Actor.${nara}`, bento: `Actor.${bento}` };
}

export async function setScene(gm, setup) {
  await gm.evaluate(async (setup) => void (await game.scenes.active.setFlag(game.system.id, "setup", setup)), setup);
}

export async function addClock(gm, name, system) {
  return `Actor.${await gm.setup.createActor({ name, type: "clock", system })}`;
}

export const filled = (seat, name) => seat.evaluate((name) => game.actors.getName(name).system.filled, name);
export const dialogOf = (seat) => seat.page.locator(".fl-prompt");
export const cardOf = (seat, type) => seat.page.locator(`#chat .fl-card[data-card=${type}]`).last();
export const rowOf = (card, name) =>
  card.locator(".fl-participant").filter({ has: card.page().getByText(name, { exact: true }) });
export const SHIFT = { modifiers: ["Shift"] };

/** Types `/teste …` and sends the request, after any changes to its dialog. */
export async function ask(gm, words, adjust = async (_dialog) => {}) {
  const before = await gm.evaluate(() => game.messages.size);
  await gm.chat.type(`/teste ${words}`);
  await adjust(dialogOf(gm));
  await dialogOf(gm).locator("[type=submit]").click();
  await expect.poll(() => gm.evaluate(() => game.messages.size)).toBeGreaterThan(before);
}

/** Presses a row's button with Shift, and waits for the roll to be posted. */
export async function rollOn(seat, card, name, dice, button = "roll") {
  await seat.dice.load(...dice);
  const posted = () => seat.evaluate(() => game.messages.filter((one) => one.isAuthor && one.isRoll).length);
  const before = await posted();
  await rowOf(card, name).locator(`[data-button=${button}]`).click(SHIFT);
  await expect.poll(posted).toBe(before + 1);
}

export async function voidOn(gm, holder) {
  await holder.locator("[data-button=void]").first().click();
  await gm.page.locator("dialog [data-action=yes]").click();
}

/** Waits until the GM's tab has carried out every card. */
export async function settled(gm, messages) {
  await expect
    .poll(() => gm.evaluate(() => [game.messages.size, game.messages.some((one) => one.system.status === "pending")]))
    .toEqual([messages, false]);
}

export async function expectWarning(seat, text) {
  await expect.poll(async () => (await seat.notifications()).at(-1)?.text).toContain(text);
}

/** Checks something in both themes, and leaves the seat in its own. */
export const expectAccessibleInBoth = (seat, locator) => seat.expectAccessible(locator, { bothThemes: true });
