/** Posts every type of card, and works each one's buttons by keyboard. */
import { expect } from "../driver/index.ts";
import { dice } from "../fight.ts";
import { cardOf } from "../tests-cast.ts";
import { typed } from "./world.ts";
import { visitDialog } from "./windows.ts";

const typesPosted = (seat) => seat.evaluate(() => game.messages.map(({ type }) => type));

/** Waits for one more card of this type, and for the GM's tab to carry it out. */
async function posting(seat, type, action) {
  const count = async () => (await typesPosted(seat)).filter((one) => one === type).length;
  const before = await count();
  await action();
  await expect.poll(count, type).toBeGreaterThan(before);
  await seat.page.waitForFunction(() => !game.messages.some(({ system }) => system.status === "pending"));
}

/** Runs a macro that has `api`, `cast`, `purpose` and `aim` in scope. */
export function run(seat, type, macro) {
  const scope = `const { api } = game.system, purpose = ${JSON.stringify(typed("Arrombar a porta"))}, skipDialog = true;
    const aim = (...actors) => {
      game.user.targets.clear();
      for (const { id } of actors)
        game.user.targets.add({ document: game.scenes.active.tokens.find(({ actorId }) => actorId === id) });
    }`;
  return posting(seat, type, () => seat.evaluate(`void (async () => { ${scope}; await ${macro}; aim(); })()`));
}

export const ATTACK = "cast.tiao.items.find(({ name }) => name.startsWith('Tiro de Relance'))";

/** Starts a combat, `fight`, in which two unlinked copies of the hound share the first turn and attack Nara. */
export async function attackAsGroup(gm) {
  await gm.setup.setSetting("sharedTurns", "copies");
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const hound = scene.tokens.find(({ actor }) => actor === cast.hound).toObject();
    const copies = [1, 2].map((row) => ({ ...hound, actorLink: false, y: hound.y - row * scene.grid.size }));
    await scene.createEmbeddedDocuments("Token", copies);
    const combatants = scene.tokens.contents
      .filter(({ actorLink, actor }) => !actorLink || [cast.nara, cast.tiao, cast.werewolf].includes(actor))
      .map(({ id, actorId, actorLink }) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        initiative: actorLink ? 1 : 9,
      }));
    globalThis.fight = await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true, combatants });
    await globalThis.fight.startCombat();
  });
  await run(gm, "riftAttack", "aim(cast.nara); await api.groups.attack(fight.combatant.actor)");
  await expect(gm.page.locator("#chat [data-card=group] [data-part]")).toHaveCount(2);
}

export async function postEveryCard(gm) {
  const button = (type, name) => cardOf(gm, type).locator(`[data-button=${name}]`).first();
  const visit = (type, name) => visitDialog(gm, `${type}-${name}`, button(type, name));
  async function press(type, name, reply, confirm = undefined) {
    await posting(gm, reply, async () => {
      await button(type, name).press("Shift+Enter");
      await confirm?.press("Enter");
    });
    await gm.evaluate(() => new Promise(requestAnimationFrame));
    const focused = gm.page.locator(`#chat [data-card=${type}]:focus-within`);
    await expect.soft(focused, `the focus after ${type}'s ${name}`).toHaveCount(1, { timeout: 5000 });
  }
  const confirm = gm.page.locator(".fl-prompt .fl-footer .is-primary");

  await run(gm, "riftTest", "api.tests.roll(cast.nara, ['impeto', 'graca'], { purpose, skipDialog })");
  await run(gm, "luaTest", "api.tests.roll(cast.jacira, 'magia', { purpose, difficulty: 15, skipDialog })");
  await run(gm, "request", "api.tests.request([cast.jacira, cast.tiao], 'luta', { purpose, skipDialog })");
  await visit("request", "roll");
  await press("request", "roll", "luaTest");
  await run(gm, "request", "api.tests.request([cast.nara, cast.juca], ['impeto', 'livre'], { purpose, skipDialog })");
  await visit("request", "help");
  await press("request", "help", "help", confirm);
  await press("request", "roll", "riftTest");
  await run(gm, "extendedTest", "api.tests.request([cast.nara], ['graca', 'livre'], { purpose, size: 6, skipDialog })");
  await visit("extendedTest", "roll");
  await press("extendedTest", "roll", "riftTest");
  await visit("extendedTest", "approach");
  await press("extendedTest", "approach", "ruling", confirm);
  await posting(gm, "opposedTest", async () => {
    await gm.evaluate(() => void game.system.api.tests.request([cast.nara], ["impeto", "graca"]));
    await gm.page.locator(".fl-prompt [value=opposed]").check();
    await gm.page.locator(".fl-prompt [name='rival.uuid']").selectOption("Actor.hound00000000000");
    await confirm.press("Enter");
  });
  await press("opposedTest", "roll", "riftTest");

  await gm.dice.load(...dice(6, 6, 6, 5));
  await run(gm, "riftAttack", "aim(cast.nara, cast.juca); await api.combat.attack(cast.hound, { skipDialog })");
  await gm.dice.load(...dice(6, 1, 1, 2));
  await press("riftAttack", await answerButton(gm, "riftAttack"), "riftReaction");
  await press("riftAttack", "apply", "order");
  await run(gm, "riftHealing", "api.combat.heal(cast.nara, { skipDialog })");
  const effects = `[{ type: "damage", formula: "1d4" }, { type: "condition", to: "user" }, { type: "summon", name: purpose }]`;
  const howl = `(await cast.hound.createEmbeddedDocuments("Item", [{ name: purpose, type: "riftAbility", system: { effects: ${effects} } }]))[0]`;
  await run(gm, "riftAbility", `aim(cast.nara); await api.combat.use(${howl})`);
  await run(gm, "luaTechnique", `aim(cast.werewolf, cast.jacira); await api.combat.use(${ATTACK})`);
  await press("luaTechnique", await answerButton(gm, "luaTechnique"), "luaDefence", confirm);
  await run(gm, "rest", "api.combat.rest([cast.nara, cast.jacira])");

  await posting(gm, "initiative", () =>
    gm.evaluate(async () => {
      const combatants = [cast.nara, cast.jacira, cast.hound].map(({ id }) => ({ actorId: id }));
      const combat = await CONFIG.Combat.documentClass.create({ combatants });
      await combat.rollAll();
      await combat.delete();
    }),
  );

  const combatants = "[cast.nara, cast.hound].map(({ id }) => ({ actorId: id }))";
  const begin = `(globalThis.fight = await CONFIG.Combat.documentClass.create({ combatants: ${combatants} })).startCombat()`;
  await run(gm, "riftHealing", `${begin}; await api.combat.heal(cast.nara, { skipDialog })`);
  await run(gm, "recap", "fight.delete()");

  await attackAsGroup(gm);
  await run(gm, "recap", "fight.delete()");

  await run(gm, "grant", "api.advancement.grant([cast.juca, cast.iolanda])");
  await press("grant", "takeAdvance", "advance");
  await run(gm, "advance", "api.advancement.take(cast.tiao, { skipDialog })");

  const carried = (type) => `cast.nara.items.find(({ type }) => type === "${type}")`;
  await run(gm, "consumable", `aim(cast.juca); await api.combat.use(${carried("consumable")}, { skipDialog })`);
  await run(gm, "item", `api.inventory.show(${carried("consumable")})`);
  await run(gm, "handOver", `api.inventory.give(${carried("loot")}, cast.juca)`);
  const reward =
    "{ title: purpose, items: [cast.loot], currency: { moedas: 9 }, from: [cast.werewolf], recipients: [cast.nara, cast.juca] }";
  await run(gm, "reward", `api.inventory.reward(${reward}, { skipDialog })`);
  await press("reward", "split", "lootOrder");

  const roles = "api.houseRules.current().rift.roles.map((role) => ({ ...role, vida: role.vida + 1 }))";
  await run(gm, "rulesChange", `api.houseRules.save({ rift: { roles: ${roles} } }, { note: purpose, announce: true })`);

  await run(gm, "trigger", "api.clocks.fill(cast.clock, 60)");
  await posting(gm, "conditionOffer", async () => {
    await gm.evaluate(() => void cast.condition.sheet.render(true));
    await gm.page.locator("[data-action=offer]").press("Enter");
    await gm.evaluate(async () => void (await cast.condition.sheet.close({ animate: false })));
  });
  await run(gm, "turn", "api.conditions.runTurn(cast.nara)");
  await press("turn", "answerUpkeep", "conditionOrder");
  await run(gm, "turn", "cast.jacira.update({ 'system.vida.value': 9 }); await api.conditions.runTurn(cast.jacira)");
  await run(gm, "dyingOrder", "cast.jacira.update({ 'system.vida.value': 0 })");
  await visit("dyingOrder", "rescue");
  await gm.dice.load([20, 1], [20, 1], [20, 1]);
  await run(gm, "rescue", "api.conditions.rescue(cast.jacira, { rescuer: cast.tiao, skipDialog })");

  const declared = await gm.evaluate(() => Object.keys(game.system.documentTypes.ChatMessage));
  expect(new Set(await typesPosted(gm)), "the types of card posted").toEqual(new Set(declared));
}

const answerButton = (gm, type) => cardOf(gm, type).locator(".fl-choice").first().getAttribute("data-button");
