/** Turns the gallery's actors into hidden opponents, and looks for them in a player's page. */
import { expect } from "../driver/index.ts";

/** In every actor's name, token name and picture, and nowhere else. */
const SECRET = "Xyzzy";

export async function hideEveryone(gm) {
  // A Fratura takes no token.
  const unplaced = await gm.evaluate(() =>
    game.actors
      .filter((actor) => actor.type !== "fratura" && !actor.getActiveTokens(false, true).length)
      .map(({ id }) => id),
  );
  for (const [column, id] of unplaced.entries()) await gm.setup.placeToken(id, [column, 5], { actorLink: true });
  await gm.evaluate(async (secret) => {
    for (const [index, actor] of game.actors.contents.entries()) {
      const players = Object.fromEntries(game.users.players.map(({ id }) => [id, 0]));
      await actor.update({ name: `${secret} ${index}`, img: `${actor.img}?${secret}`, ownership: players });
    }
    for (const token of game.scenes.active.tokens) await token.update({ name: `${secret} token`, hidden: true });
  }, SECRET);
}

/** The whole page counts, attributes included, and so does each message as it would be drawn or exported now. */
export async function expectNobodyNamed(player, when) {
  const held = await player.evaluate(async () => {
    const messages = game.messages.filter(({ visible }) => visible);
    const drawn = await Promise.all(messages.map((message) => message.renderHTML()));
    const exported = messages.filter(({ isContentVisible }) => isContentVisible).map((message) => message.export());
    return [document.body.outerHTML, ...drawn.map(({ outerHTML }) => outerHTML), ...exported].join("\n");
  });
  expect.soft(held.match(new RegExp(`.{0,120}${SECRET}.{0,30}`, "g")), when).toBeNull();
}
