/** The party and the steps that the tests of dice tests share. */
import { expect } from "./harness/index.ts";

export const d6 = (...faces) => faces.map((face) => [6, face]);
export const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim();
export const PAIR = ["impeto", "graca"];

const NARA = {
  name: "Nara",
  type: "riftCharacter",
  system: { rank: "E", attributes: { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 } },
};
const BENTO = {
  name: "Bento",
  type: "riftCharacter",
  system: { rank: "D+", attributes: { impeto: 0, graca: 1, astucia: 4, encanto: 3, conexao: 2 } },
};
export const HOUND = {
  name: "Hound",
  type: "riftCreature",
  img: "hound.webp",
  system: { rank: "D", role: "standard", specialty: "graca", weakness: "astucia" },
};

/** Nara is the first player's and Bento the second's, in a Rank D Fratura. */
export async function gatherParty(table) {
  const gm = await table.start("rift");
  const tokens = [await table.place(NARA, { owner: "player1" }), await table.place(BENTO, { owner: "player2" })];
  await setScene(gm, { rank: "D", fratura: true });
  const [nara, bento] = tokens.map(({ actor }) => actor);
  return { gm, tokens, nara, bento, player: await table.join("player1") };
}

export const setScene = (gm, setup) => gm.game.scenes.active.setFlag(gm.game.system.id, "setup", setup);
export const setHouseRules = (gm, rules) => gm.game.settings.set(gm.game.system.id, "houseRules", rules);
export const addClock = (gm, name, system) =>
  gm.window.CONFIG.Actor.documentClass.create({ name, type: "clock", system });

export function setChatMode({ game }, mode) {
  if (game.release.generation >= 14) return game.settings.set("core", "messageMode", mode);
  return game.settings.set("core", "rollMode", `${mode}roll`);
}

/** Starts something that opens a dialog, and returns the means to work that dialog. */
export async function openDialog(tab, start) {
  const result = start();
  const element = () => tab.window.document.querySelector(".fl-prompt");
  await expect.poll(() => element()?.querySelector("[type=submit]")).toBeTruthy();
  const find = (selector) => element().querySelector(selector);
  return {
    result,
    find,
    text: () => textOf(element()),
    /** Sets controls by name, as a user would. */
    async set(values) {
      for (const [name, value] of Object.entries(values)) {
        const control = () =>
          find(`[name="${name}"][type=radio][value="${value}"], [name="${name}"]:not([type=radio])`);
        await expect.poll(control, { message: name }).toBeTruthy();
        Object.assign(control(), control().type === "radio" ? { checked: true } : { value });
        control().dispatchEvent(new tab.window.Event("change", { bubbles: true }));
      }
    },
    submit() {
      element().dispatchEvent(new tab.window.Event("submit", { bubbles: true, cancelable: true }));
      return result;
    },
  };
}

/** The GM sends a request through its dialog. */
export async function ask(gm, actors, values = {}, options = {}) {
  const dialog = await openDialog(gm, () => gm.api.tests.request(actors, PAIR, options));
  await dialog.set(values);
  return dialog.submit();
}

export const askOpposed = (gm, active, rival) =>
  ask(gm, [active], { kind: "opposed", active: active.uuid, "rival.uuid": rival.uuid });

/** Presses a participant's button with Shift, which skips the dialog. */
export function rollOn(tab, request, { uuid }, dice, button = "roll") {
  tab.loadDice(...dice);
  return tab.click(request, button, { shiftKey: true, uuid });
}

/** Voids the first test that a card offers, and confirms it. */
export async function voidOn(tab, card) {
  const before = tab.game.messages.size;
  await tab.click(card, "void");
  const yes = () => tab.window.document.querySelector("dialog [data-action=yes]");
  await expect.poll(yes).toBeTruthy();
  yes().click();
  await expect.poll(() => tab.game.messages.size).toBeGreaterThan(before);
}

/** Everything that this user's chat log holds. */
export async function logOf(tab, table) {
  await table.settle();
  const shown = tab.game.messages.filter(({ visible }) => visible);
  return (await Promise.all(shown.map((message) => tab.render(message)))).map(({ outerHTML }) => outerHTML).join("");
}
