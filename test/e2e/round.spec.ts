/** What one round of 4 characters against a Boss and 5 Minions costs in a new world, in actions and in chat. */
import { expect, test } from "./driver/index.ts";
import { begin, countOf, settled, sheetOf } from "./fight.ts";

test.use({ world: "empty", settings: {} });

const MOST = { gmActions: 12, playerActions: 18, chatPixels: 1600 };
const HEROES = { Iara: "player1", Bento: "player1", Ilka: "player2", Teo: "player2" };
const MINIONS = [1, 2, 3, 4, 5].map((number) => `Cão (${number})`);

/**
 * Nobody falls in one round, so all ten attack. In A Dança da Lua all ten also start hurt, so that each turn has its
 * card of regeneration. In Dungeon Rift, a new world's Boss has a second turn.
 */
const hurt = { vida: { value: 80 }, energia: { value: 60 } };
const technique = (name, system) => ({ name, type: "technique", system });
const GAMES = {
  rift: {
    types: ["riftAttack", "riftReaction"],
    turnCards: 0,
    bossTurns: 2,
    hero: {
      type: "riftCharacter",
      system: { attributes: { impeto: 4, graca: 2, astucia: 1 }, baseVida: 60 },
      items: [{ name: "Gancho", type: "riftWeapon", system: { formula: "1d6 + 2" } }],
    },
    boss: { type: "riftCreature", system: { rank: "E", role: "boss", specialty: "impeto", baseVida: 90 } },
    minion: { type: "riftCreature", system: { rank: "E", role: "minion", baseVida: 40 } },
  },
  lua: {
    types: ["luaTechnique", "luaDefence"],
    turnCards: 10,
    bossTurns: 1,
    hero: {
      type: "luaCharacter",
      system: { ...hurt, training: { luta: 5, reflexos: 2 } },
      items: [technique("Talho", { cost: 6, dice: "2d4" })],
    },
    boss: {
      type: "luaNpc",
      system: { ...hurt, training: { luta: 8 } },
      items: [technique("Dentada", { cost: 8, dice: "3d4" })],
    },
    minion: { type: "luaNpc", system: hurt, items: [technique("Mordida", { cost: 2, dice: "1d4" })] },
  },
};

const barOf = (seat) => seat.page.locator("#fl-action-bar");
const foldsOf = (seat) => seat.page.locator("#chat .chat-log .fl-fold");

/** Runs in the page. It counts what the browser itself reports as a person's click or key, and seeds the dice. */
function startCounting(seed) {
  globalThis.actions = 0;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ isTrusted }) => (globalThis.actions += Number(isTrusted)), { capture: true });
  }
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page. From the top of the first message after the initiative's to the foot of the last. */
function chatPixels() {
  const messages = [...document.querySelectorAll("#chat .chat-log > .chat-message")];
  const [, first, ...others] = messages.map((one) => one.getBoundingClientRect()).filter(({ height }) => height > 0);
  return Math.round(others.at(-1).bottom - first.top);
}

const vitalsOf = (seat) =>
  seat.evaluate(() =>
    game.scenes.active.tokens.map(({ name, actor }) => [name, actor.system.vida.value, actor.system.energia?.value]),
  );

async function arrange(gm, game) {
  const { hero, boss, minion, bossTurns } = GAMES[game];
  await begin(gm, game);
  for (const [row, [name, owner]] of Object.entries(HEROES).entries()) {
    await gm.setup.createActor({ name, ...hero }, { owner });
    await gm.setup.placeToken(name, [4, 2 + row]);
  }
  await gm.setup.createActor({ name: "Alfa", ...boss });
  await gm.setup.createActor({ name: "Cão", ...minion });
  await gm.setup.placeToken("Alfa", [3, 2]);
  for (const row of [1, 2, 3, 4, 5]) await gm.setup.placeToken("Cão", [5, row]);
  await gm.page.waitForFunction((name) => game.scenes.active.tokens.getName(name), MINIONS[4]);
  await gm.setup.startCombat([...Object.keys(HEROES), "Alfa", ...MINIONS], { begin: false });
  await gm.page.waitForFunction((size) => game.combat.combatants.size === size, 9 + bossTurns);
  await gm.evaluate(async () => {
    const { combat } = game;
    await combat.resetAll();
    await combat.rollAll();
    const places = combat.combatants.map(({ id, token }) => {
      return { _id: id, initiative: 20 - Math.min(combat.scene.tokens.contents.indexOf(token), 5) };
    });
    await combat.updateEmbeddedDocuments("Combatant", places);
  });
}

/** Chooses a target on the bar, and uses the first attack. */
async function attack(seat, name, target) {
  await expect(barOf(seat).getByRole("heading")).toHaveText(name);
  await barOf(seat).getByRole("button", { name: target }).click();
  await barOf(seat).locator("[data-action=use]").first().click();
}

for (const [game, { types, turnCards, bossTurns }] of Object.entries(GAMES)) {
  test(`a round of ten takes few actions and little chat, and can all be undone (${game})`, async ({ table }) => {
    test.slow();
    const gm = await table.join("gm", { canvas: true });
    await arrange(gm, game);
    const players = {
      player1: await table.join("player1", { canvas: true, theme: "light" }),
      player2: await table.join("player2", { canvas: true }),
    };
    const seats = [gm, players.player1, players.player2];
    for (const [place, seat] of seats.entries()) await seat.evaluate(startCounting, 7_654_321 * (place + 1));
    const before = await vitalsOf(gm);
    await gm.evaluate(async () => void (await game.combat.startCombat()));

    const expectCount = (type, count) => expect.poll(() => countOf(gm, type), type).toBe(count);
    const endTurn = (seat) => barOf(seat).locator("[data-action=endTurn]").click();
    const [attacks, reactions] = types;
    const attackCount = 9 + bossTurns;
    for (const [place, [name, owner]] of Object.entries(HEROES).entries()) {
      await attack(players[owner], name, ["Alfa", ...MINIONS][place]);
      await expectCount(reactions, place + 1);
      await endTurn(players[owner]);
    }

    // No player has a usual reaction yet. Iara's names one, which then answers her Minions.
    await attack(gm, "Alfa", "Iara");
    const pin = players.player1.page.locator("#chat [data-button=makeUsual]").first();
    await pin.waitFor();
    await players.player1.screenshot(`round-${game}-pin`);
    await pin.click();
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Iara").flags[game.system.id].usualReaction))
      .toBeTruthy();
    await endTurn(gm);
    if (bossTurns > 1) {
      await expect.poll(() => gm.combat.state()).toMatchObject({ turn: 5 });
      await attack(gm, "Alfa", "Teo");
      await expectCount(attacks, 6);
      await endTurn(gm);
    }
    await attack(gm, MINIONS[0], "Todos");
    await expectCount(attacks, attackCount);
    for (const [name, owner] of Object.entries(HEROES).slice(1)) {
      const isAimedAt = ([type, name]) =>
        game.messages.filter((one) => one.type === type && one.system.targets[0].name === name).length;
      for (let left = await gm.evaluate(isAimedAt, [attacks, name]); left > 0; left--) {
        // One player answers for two characters, in the order of the attacks, so the name is not waited for.
        const answer = barOf(players[owner]).locator("[data-action=answer]").first();
        const card = await answer.getAttribute("data-card");
        await answer.click();
        await expect(barOf(players[owner]).locator(`[data-card="${card}"]`)).toHaveCount(0);
      }
    }

    // No rule was skipped: every attack met a rolled defence, every turn began, and every hit was applied.
    await expectCount(reactions, attackCount);
    await expectCount("turn", turnCards);
    await expect(foldsOf(gm)).toHaveCount(attackCount + turnCards);
    const played = await gm.evaluate((reactions) => {
      const of = (type) => game.messages.filter((one) => one.type === type).map(({ system }) => system);
      const hits = of(reactions).filter((reaction) => {
        const action = game.messages.get(reaction.replyTo).system;
        return action.reactions.resolve(action.targets[0], reaction).lands;
      });
      const applied = of("order").filter(({ status }) => status === "done");
      return { kinds: [...new Set(of(reactions).map(({ kind }) => kind))], hits: hits.length, applied: applied.length };
    }, reactions);
    expect(played).toEqual({ kinds: ["roll"], hits: played.applied, applied: expect.any(Number) });
    expect(played.hits).toBeGreaterThan(1);
    expect(await vitalsOf(gm)).not.toEqual(before);
    expect(await countOf(gm, "initiative")).toBe(1);

    const pixels = await Promise.all(seats.map((seat) => seat.evaluate(chatPixels)));
    for (const seat of seats.slice(0, 2)) await seat.screenshot(`round-${game}-${seat.user}`);
    await endTurn(gm);
    await expect.poll(() => gm.combat.state()).toMatchObject({ round: 2, name: "Iara" });
    const [gmActions, ...byPlayer] = await Promise.all(seats.map((seat) => seat.evaluate(() => globalThis.actions)));
    const cost = { gmActions, playerActions: byPlayer[0] + byPlayer[1], chatPixels: Math.max(...pixels) };
    console.log(game, JSON.stringify(cost));
    for (const [name, most] of Object.entries(MOST)) expect(cost[name], name).toBeLessThanOrEqual(most);
    expect(cost.playerActions).toBeGreaterThanOrEqual(12);

    // The arrow of each folded card takes it back, from the latest to the first.
    await expectCount("turn", turnCards && turnCards + 1);
    const arrows = gm.page.locator("#chat .chat-log .fl-fold-undo");
    await expect(async () => {
      const id = await gm.page
        .locator("#chat .fl-settled:has(.fl-fold-undo) > .fl-fold")
        .last()
        .getAttribute("data-fold", { timeout: 1000 });
      const arrow = gm.page.locator(`#chat [data-fold="${id}"] + .fl-fold-undo`);
      await arrow.click();
      await expect(arrow).toHaveCount(0);
      await settled(gm);
      expect(await vitalsOf(gm)).toEqual(before);
    }).toPass({ intervals: [0], timeout: 90_000 });
    await expect(arrows).toHaveCount(0);
  });
}

test("a player is told from another tab, names a usual reaction, and opens a folded card by keyboard", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm, "rift");
  await gm.setup.createActor({ name: "Iara", ...GAMES.rift.hero }, { owner: "player1" });
  await gm.setup.createActor({ name: "Alfa", ...GAMES.rift.boss });
  await gm.setup.placeToken("Iara", [4, 2]);
  await gm.setup.placeToken("Alfa", [3, 2]);
  const player = await table.join("player1");
  async function bite() {
    await gm.dice.load([6, 6], [6, 6], [6, 5]);
    await gm.evaluate(async () => {
      const { tokens } = game.scenes.active;
      game.user.targets.add({ document: tokens.getName("Iara") });
      await game.system.api.combat.attack(tokens.getName("Alfa").actor, { skipDialog: true });
      game.user.targets.clear();
    });
  }

  await player.sidebar.open("actors");
  await bite();
  const notice = player.page.locator("#notifications li", { hasText: "Falta a reação de Iara" });
  await notice.waitFor();
  await player.screenshot("round-notice");
  await notice.click();
  await expect(player.page.locator("#chat [data-button=skipReaction]")).toBeInViewport();
  await player.expectAccessible(player.chat.last);
  await player.page.locator("#chat [data-button=skipReaction]").press("Enter");

  const fold = foldsOf(player).first();
  await expect(fold.locator("> summary")).toContainText(/Alfa\s*Acertou\s*Iara/);
  await expect(fold.locator("> summary")).toBeFocused();
  await expect(fold.locator(".fl-verdict")).toBeHidden();
  await player.expectAccessible(player.page.locator("#chat .fl-card"), { bothThemes: true });
  await player.page.keyboard.press("Enter");
  await expect(fold.locator(".fl-verdict")).toBeVisible();
  await player.screenshot("round-open");
  await gm.page.locator("#chat .fl-fold-undo").click();
  await expect(player.page.locator("#chat .fl-card")).toContainText("Desfeito");
  await gm.page.locator("#chat [data-button=half]").click();
  await expect(fold.locator(".fl-verdict")).toBeVisible();
  await expect(foldsOf(gm).locator(".fl-verdict")).toBeHidden();

  const sheet = await sheetOf(player, "Iara");
  await sheet.getByLabel("Reação habitual").selectOption({ label: "Gancho" });
  await player.screenshot("round-usual", sheet);
  await gm.page.waitForFunction(() => game.actors.getName("Iara").flags[game.system.id].usualReaction);
  await bite();
  await expect(foldsOf(player)).toHaveCount(2);
  await expect(foldsOf(player).last().locator(".fl-target-result-answer")).toContainText("Gancho");

  // Marks of our own rules are for edit mode, and never in the middle of play.
  const creature = await sheetOf(gm, "Alfa");
  await expect(creature.locator("[data-roll=attack]")).toBeVisible();
  await expect(gm.page.locator(".fl-source")).toHaveCount(0);
  await creature.locator("[data-action=toggleEditing]").click();
  await expect(creature.locator(".fl-source").first()).toBeVisible();
});
