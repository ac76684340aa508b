/** What the specs of both games' fights share. */
import { expect } from "./driver/index.ts";

export const dice = (sides, ...faces) => faces.map((face) => [sides, face]);

/** The latest action card. Replies are in the log too, unseen. */
export const cardOf = (seat) => seat.page.locator("#chat .chat-log .fl-card").last();

export const rowOf = (seat, name) => cardOf(seat).getByRole("group", { name, exact: true });

export const press = (scope, name) => scope.getByRole("button", { name }).first().click();

/** A token's actor on the active scene, by the token's name, as plain data. */
export function stateOf(seat, name) {
  return seat.evaluate((name) => {
    const { system, statuses, items } = game.scenes.active.tokens.getName(name).actor;
    return {
      vida: system.vida.value,
      energia: system.energia?.value,
      dyingTurns: system.dyingTurns,
      dead: system.dead,
      defeated: statuses.has("dead"),
      conditions: items.filter(({ type }) => type === "condition").map(({ name }) => name),
    };
  }, name);
}

export const expectState = (seat, name, state) => expect.poll(() => stateOf(seat, name)).toMatchObject(state);

export function addItems(seat, name, items) {
  return seat.evaluate(
    async ([name, items]) =>
      void (await game.scenes.active.tokens.getName(name).actor.createEmbeddedDocuments("Item", items)),
    [name, items],
  );
}

export async function sheetOf(seat, name) {
  await expect.poll(() => seat.evaluate((name) => Boolean(game.scenes.active?.tokens.getName(name)), name)).toBe(true);
  const id = await seat.evaluate(
    async (name) => (await game.scenes.active.tokens.getName(name).actor.sheet.render({ force: true })).id,
    name,
  );
  return seat.page.locator(`[id="${id}"]`);
}

/** Uses an item as its hotbar macro does, with no dialog. */
export async function use(seat, name, item) {
  const isHeld = ([name, item]) =>
    !item || Boolean(game.scenes.active?.tokens.getName(name)?.actor.items.getName(item));
  await expect.poll(() => seat.evaluate(isHeld, [name, item])).toBe(true);
  await seat.evaluate(
    async ([name, item]) => {
      const { actor } = game.scenes.active.tokens.getName(name);
      const { combat } = game.system.api;
      await (item
        ? combat.use(actor.items.getName(item), { skipDialog: true })
        : combat.attack(actor, { skipDialog: true }));
    },
    [name, item],
  );
  await settled(seat);
}

export async function addTargets(seat, ...names) {
  await cardOf(seat).locator("[data-button=addTargets]").click();
  const picker = seat.page.locator(".fl-pick");
  for (const name of names) await picker.getByRole("checkbox", { name }).check();
  await picker.locator("[type=submit]").click();
  await expect(rowOf(seat, names[0])).toBeVisible();
}

/** Waits until no card waits for the executor, if there is one, and the log is drawn. */
export async function settled(seat) {
  await expect
    .poll(() =>
      seat.evaluate(
        () => Boolean(game.users.activeGM) && game.messages.some(({ system }) => system.status === "pending"),
      ),
    )
    .toBe(false);
  const id = await seat.evaluate(
    () => game.messages.filter((one) => one.visible && one.system.targets && !one.system.replyTo).at(-1)?.id,
  );
  if (id) await expect(seat.chat.message(id)).toBeAttached();
}

/** Posts a message as a console would: a copy of the latest one of its type, with changes. Returns how it ended. */
export async function forge(seat, type, changes) {
  const id = await seat.evaluate(
    async ([type, changes]) => {
      const { system = {} } =
        game.messages
          .filter((message) => message.type === type)
          .at(-1)
          ?.toObject() ?? {};
      return (await ChatMessage.create({ type, system: foundry.utils.mergeObject(system, changes) })).id;
    },
    [type, changes],
  );
  await settled(seat);
  return seat.evaluate((id) => ({ id, ...game.messages.get(id).toObject().system }), id);
}

export function latest(seat, type) {
  return seat.evaluate((type) => {
    const message = game.messages.filter((message) => message.type === type).at(-1);
    return { id: message.id, ...message.toObject().system };
  }, type);
}

export const countOf = (seat, type) =>
  seat.evaluate((type) => game.messages.filter((one) => one.type === type).length, type);

export async function expectNotified(seat, pattern) {
  await expect.poll(async () => (await seat.notifications()).map(({ text }) => text).join("\n")).toMatch(pattern);
}

/** Gives an empty world its game and a scene. */
export async function begin(gm, played) {
  await gm.window(/Fratura & Lua/).waitFor();
  await gm.setup.setSetting("game", played);
  await gm.closeWindow(gm.window(/Fratura & Lua/));
  await gm.setup.createScene("Cais");
}
