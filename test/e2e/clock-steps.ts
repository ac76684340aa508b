import { expect } from "./driver/index.ts";

export function makeClock(gm, name, system = {}, options = {}) {
  return gm.setup.createActor({ name, type: "clock", system }, options);
}

export function filledOf(seat, ...names) {
  return seat.evaluate((names) => names.map((name) => game.actors.getName(name)?.system.filled), names);
}

export function expectFilled(seat, counts) {
  return expect.poll(() => filledOf(seat, ...Object.keys(counts))).toEqual(Object.values(counts));
}

/** Waits until this seat's earlier writes, and the executor's answers to them, have gone round. */
export async function settled(seat) {
  for (let trip = 0; trip < 6; trip++)
    await seat.evaluate(async () => void (await game.user.setFlag(game.system.id, "ping", Math.random())));
}

/** Through the actor directory, which works with the canvas off. */
export async function openPanel(seat) {
  await seat.sidebar.open("actors");
  await seat.page.locator("[data-fl-opens=clocks]").click();
  await seat.chat.open();
  const panel = seat.page.locator("#fl-clock-panel");
  await panel.waitFor();
  return panel;
}

export function rowOf(panel, name) {
  return panel.locator(".fl-clock-row", { has: panel.page().getByText(name, { exact: true }) });
}

export const control = (within, id) => within.locator(`[data-control=${id}]`);

/** The texts that each token shows this seat, leaving out tokens that it cannot see. */
export function canvasTexts(seat) {
  return seat.evaluate(() => {
    const textsIn = (object) =>
      !object.visible ? [] : object instanceof PIXI.Text ? [object.text] : (object.children ?? []).flatMap(textsIn);
    const shown = canvas.tokens.placeables.filter((token) => token.visible);
    return shown.map((token) => textsIn(token).filter(Boolean).join(" | ")).sort();
  });
}

export function fill(gm, clock, segments) {
  return gm.evaluate(
    ([clock, segments]) => game.system.api.clocks.fill(game.actors.getName(clock), segments),
    [clock, segments],
  );
}
