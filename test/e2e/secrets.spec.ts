import { expect, test } from "./driver/index.ts";
import { ATTACK, run } from "./gallery/cards.ts";
import { joinGallery, openGallery } from "./gallery/world.ts";

test.use({ world: "empty" });

const READERS = { public: ["gm", "player1", "player2"], gm: ["gm", "player1"], blind: ["gm"], self: ["player1"] };

/** The cards that follow their author's chat mode. test/play/secrets.test.ts has those that the GM asks for. */
const MACROS = {
  riftTest: "api.tests.roll(cast.nara, undefined, { skipDialog })",
  luaTest: "api.tests.roll(cast.tiao, 'luta', { difficulty: 15, skipDialog })",
  riftAttack: "aim(cast.hound); await api.combat.attack(cast.nara, { skipDialog })",
  riftHealing: "api.combat.heal(cast.nara, { skipDialog })",
  luaTechnique: `aim(cast.werewolf); await api.combat.use(${ATTACK})`,
  conditionOffer: "ui.chat.processMessage('/contador Ct8 Veneno')",
  rescue: "api.conditions.rescue(cast.jacira, { rescuer: cast.tiao, skipDialog })",
};

test("each card that a player posts, in every mode, as GM, roller and bystander [leaked secret] @v13", async ({
  table,
}) => {
  test.slow();
  const gm = await openGallery(table);
  const [roller, bystander] = [await joinGallery(table, "player1"), await joinGallery(table, "player2")];
  for (const [mode, readers] of Object.entries(READERS)) {
    await gm.evaluate(async () => {
      await ChatMessage.deleteDocuments([...game.messages.keys()]);
      // A new fall lets the same character try another rescue.
      await cast.jacira.update({ "system.vida.value": 1 });
      await cast.tiao.update({ "system.energia.value": null });
    });
    await gm.page.waitForFunction(() => !cast.jacira.getFlag(game.system.id, "fall")?.open);
    await run(gm, "dyingOrder", "cast.jacira.update({ 'system.vida.value': 0 })");
    await roller.chat.setMode(mode);
    for (const [type, macro] of Object.entries(MACROS)) {
      if (type === "rescue") await roller.dice.load([20, 1], [20, 1], [20, 1]);
      await run(roller, type, macro);
    }
    // Messages are drawn in order, so once this one shows, so has everything before it.
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "fim" })));
    for (const seat of [gm, roller, bystander]) {
      await expect(seat.chat.last).toContainText("fim");
      const log = seat.page.locator("#chat .chat-log");
      const shown = await log
        .locator(".fl-card:not([data-card=dyingOrder], [data-card=conditionOrder]):has(> :not(.fl-note))")
        .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
      // The GM must react for the opponents, so an attack on one reaches them in any mode.
      const reaching = seat === gm ? ["riftAttack", "luaTechnique"] : [];
      const mayRead = readers.includes(seat.user);
      expect.soft(shown, `${mode}, ${seat.user}`).toEqual(mayRead ? Object.keys(MACROS) : reaching);
      // The fall itself is public, and so is the end of the Ativa that it brings.
      const rest = await log
        .locator(
          `.chat-message:not(:has(${["dyingOrder", "conditionOrder", ...reaching].map((type) => `[data-card=${type}]`)}))`,
        )
        .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML).join());
      if (!mayRead) expect.soft(rest).not.toMatch(/fl-die\b|fl-verdict|Veneno|dice-total">\d/);
    }
  }
});
