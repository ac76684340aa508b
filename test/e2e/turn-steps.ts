/** What the specs of conditions and of dying share. */
import { expect, type Seat } from "./driver/index.ts";

export const cards = (seat: Seat, type = "turn") => seat.page.locator(`#chat .chat-log [data-card="${type}"]`);

/** Applies a condition through the macro API, to the actor or token with this name. */
export function afflict(seat: Seat, name: string, condition: object, payer?: string) {
  return seat.evaluate(
    async ([name, condition, payer]) => {
      const find = (name) => game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name);
      await game.system.api.conditions.apply(find(name), condition, { payer: payer && find(payer) });
    },
    [name, condition, payer],
  );
}

/** The conditions of the actor or token with this name, as "Veneno Ct8" or "Atordoado 1/3". */
export function borne(seat: Seat, name: string) {
  const read = (name) =>
    (game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name)).items
      .filter(({ type }) => type === "condition")
      .map(({ name, system: { duration } }) => {
        const left = { counter: ` Ct${duration.die}`, clock: ` ${duration.filled}/${duration.size}` };
        return name + (left[duration.type] ?? "");
      })
      .sort();
  return expect.poll(() => seat.evaluate(read, name));
}

export function update(seat: Seat, name: string, changes: object) {
  return seat.evaluate(
    async ([name, changes]) =>
      void (await (game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name)).update(changes)),
    [name, changes],
  );
}

/** The texts that the system has drawn on a token. They sit in layers that take no events. */
export function written(seat: Seat, name: string) {
  const read = (name) =>
    canvas.tokens.placeables
      .find((token) => token.name === name)
      .children.filter(({ eventMode }) => eventMode === "none")
      .flatMap((layer) => layer.children.flatMap(({ text }) => text ?? []));
  return expect.poll(() => seat.evaluate(read, name));
}
