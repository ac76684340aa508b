/** The short session that makes a saved world: it leaves one of everything that the system stores. */
import { readFile } from "node:fs/promises";
import { expectFilled, makeClock } from "./clock-steps.ts";
import { expect } from "./driver/index.ts";
import { cast } from "./evening.ts";
import { addTargets, begin, expectState, press, settled, use } from "./fight.ts";
import { ask, cardOf, d20, d6, dialogOf, rollOn, setScene, SHIFT, voidOn } from "./tests-cast.ts";
import { afflict, borne, update } from "./turn-steps.ts";

const [JUCA, HOUND, DANDARA, WOLF] = ["Juca Corisco", "Cão da Fenda", "Dandara Ferraz", "Lobo de Névoa"];
const RAT = "Rato de Vidro";

function callApi(gm, area, member, name, ...rest) {
  return gm.evaluate(
    async ([area, member, name, rest]) =>
      void (await game.system.api[area][member](game.actors.getName(name), ...rest)),
    [area, member, name, rest],
  );
}

async function playClocks(gm) {
  const next = await makeClock(gm, "Reforços", { kind: "ameaca", size: 4, visibility: "secret" });
  const first = await makeClock(gm, "Alarme", { kind: "ameaca", size: 2, trigger: "Os sinos tocam." });
  await gm.setup.setSetting("triggerEffects", { [first]: { macro: "", next, segments: 2 } });
  await gm.setup.placeToken(first, [1, 1]);
  await callApi(gm, "clocks", "fill", "Alarme", 2);
  await expectFilled(gm, { Alarme: 2, Reforços: 2 });
  await gm.setup.importFromPack("clocks", "Tocha acesa");
  await gm.setup.importFromPack("clocks", "Óleo da lanterna");
  await gm.evaluate(() => game.system.api.clocks.passTime("hour"));
  await gm.evaluate(() => game.system.api.clocks.passTime("day"));
}

async function playRiftTests(gm) {
  await callApi(gm, "tests", "roll", "Nara", ["impeto", "graca"], { skipDialog: true });
  await ask(gm, "ímpeto graça: Erguer a grade");
  await rollOn(gm, cardOf(gm, "request"), "Nara", d6(4, 5, 3), "help");
  await rollOn(gm, cardOf(gm, "request"), "Nara", d6(4, 5, 3));
  await ask(gm, "conexão astúcia Rl4: Romper o selo");
  await rollOn(gm, cardOf(gm, "extendedTest"), "Nara", d6(6, 5, 4));
  await expectFilled(gm, { "Romper o selo": 1 });
  await rollOn(gm, cardOf(gm, "extendedTest"), JUCA, d6(1, 2, 3));
  await expect(cardOf(gm, "extendedTest")).toContainText("1 de 3");
  await voidOn(gm, cardOf(gm, "extendedTest").locator(".fl-latest"));
  await ask(gm, "", async (dialog) => {
    await dialog.getByLabel("Oposto").check();
    await dialog.getByLabel("Quem age").selectOption({ label: "Nara" });
    await dialog.locator("[name='rival.uuid']").selectOption({ label: JUCA });
  });
  await rollOn(gm, cardOf(gm, "opposedTest"), "Nara", d6(6, 5, 2));
  await rollOn(gm, cardOf(gm, "opposedTest"), JUCA, d6(1, 2, 4));
}

/** Leaves the hound's unlinked token wounded and poisoned. */
async function playRiftFight(gm) {
  await gm.dice.load(...d6(6, 5, 4, 4, 1, 2, 3));
  await use(gm, JUCA, "Faca de mergulho");
  await addTargets(gm, HOUND);
  await press(cardOf(gm, "riftAttack"), "Esquivar");
  await press(cardOf(gm, "riftAttack"), "Aplicar");
  await expectState(gm, HOUND, { vida: 13 });
  await afflict(gm, HOUND, {
    name: "Envenenado",
    duration: { type: "counter", die: 6 },
    modifiers: [{ target: "allTests", formula: "-1d4" }],
  });
  await callApi(gm, "combat", "heal", "Nara", { skipDialog: true });
  await gm.evaluate(async () => void (await game.system.api.combat.rest([game.actors.getName("Nara")])));
}

/** Loot, the party, a Rank-up, a Fratura, a group's attack and a version of the rules. */
async function playCampaign(gm) {
  await cast(gm, "rift-creatures", RAT, [
    [6, 4],
    [7, 4],
  ]);
  await gm.evaluate(
    async ([juca, rat]) => {
      const { advancement, combat, houseRules, inventory, party } = game.system.api;
      const entry = async (pack, name) =>
        (await game.packs.get(`${game.system.id}.${pack}`).getDocuments()).find((one) => one.name === name);
      const nara = game.actors.getName("Nara");
      const names = ["Soro de Campo", "Corda de Rapel", "Colete de Placas"];
      const entries = [await entry("rift-abilities", "Ação Conjunta")];
      for (const name of names) entries.push(await entry("rift-items", name));
      await nara.createEmbeddedDocuments(
        "Item",
        entries.map((one) => game.items.fromCompendium(one)),
      );
      const shout = { effects: [{ type: "condition", to: "user", condition: { name: "Inspirada" } }] };
      await nara.createEmbeddedDocuments("Item", [{ name: "Grito", type: "riftAbility", system: shout }]);
      await nara.update({
        "system.notes": '<p>Deve a <strong>Juca</strong>.</p><section class="secret">Muito.</section>',
      });
      await party.makeDefault(await party.create());
      await Actor.create(game.actors.fromCompendium(await entry("rift-adventures", "A Estação de Vidro")));

      await combat.use(nara.items.getName("Grito"), { skipDialog: true });
      await combat.use(nara.items.getName(names[0]), { skipDialog: true });
      await inventory.show(nara.items.getName(names[2]));
      await inventory.give(nara.items.getName(names[1]), game.actors.getName(juca), 1);
      await advancement.grant(game.actors.getName(juca), { steps: 2 });
      await houseRules.save({ rift: { helpBonus: 4 } }, { note: "Ajudar vale mais", announce: true });
      await inventory.reward({ title: "Baú", items: entries.slice(1), currency: { moedas: 41 } }, { skipDialog: true });
      await game.actors.getName(rat).setFlag(game.system.id, "usualReaction", "dodge");
    },
    [JUCA, RAT],
  );
  await cardOf(gm, "reward").locator("[data-button=split]").last().click();
  await settled(gm);
  await callApi(gm, "advancement", "take", JUCA, { skipDialog: true });

  await gm.evaluate(async (rat) => {
    const scene = game.scenes.active;
    const tokens = scene.tokens.filter(({ baseActor }) => [rat, "Nara"].includes(baseActor.name));
    const combat = await Combat.create({ scene: scene.id, active: true });
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.rollAll();
    await combat.startCombat();
    await game.system.api.combat.attack(tokens.at(-1).actor, { skipDialog: true });
  }, RAT);
  await addTargets(gm, "Nara");
  await cardOf(gm, "riftAttack").getByRole("button", { name: "Esquivar" }).click(SHIFT);
  await expect(cardOf(gm, "riftAttack").getByRole("button", { name: "Esquivar" })).toHaveCount(0);
  await settled(gm);
  await gm.evaluate(async () => void (await game.combat.delete()));
  await expect(cardOf(gm, "recap")).toBeVisible();
}

async function importKit(gm) {
  await gm.evaluate(() => void game.system.api.techniques.openKits());
  const window = gm.page.locator(".fl-kits");
  await window.locator("textarea").fill(await readFile("test/fixtures/techniques/kit.csv", "utf8"));
  await press(window, "Importar (4)");
  await expect(window).toContainText("Importação concluída");
  await gm.closeWindow(window);
}

/** Leaves a combat running, and an attack that nobody has answered. */
async function playLuaFight(gm) {
  await gm.evaluate(() => void game.system.api.characters.levelUp(game.actors.getName("Jacira")));
  await press(dialogOf(gm), "Sugerir");
  await dialogOf(gm).locator("[type=submit]").click();
  await expect(dialogOf(gm)).toHaveCount(0);
  await callApi(gm, "tests", "roll", "Jacira", "medicina", { difficulty: 15, skipDialog: true });

  await gm.evaluate(async () => void (await game.user.update({ character: game.actors.getName("Jacira").id })));
  await gm.evaluate(async () => {
    const { sheet } = await Item.create({ name: "Abençoada", type: "condition" });
    await sheet.render({ force: true });
  });
  await press(gm.window("Abençoada"), "Enviar ao chat");
  await gm.closeWindow(gm.window("Abençoada"));
  await press(cardOf(gm, "conditionOffer"), "Aplicar aos selecionados");
  await borne(gm, "Jacira").toEqual([expect.stringContaining("Abençoada")]);

  await update(gm, DANDARA, { "system.vida.value": 1 });
  await gm.dice.load(...d20(15, 12));
  await use(gm, WOLF, "Mordida");
  await addTargets(gm, DANDARA);
  await press(cardOf(gm, "luaTechnique"), "Defesa passiva");
  await press(cardOf(gm, "luaTechnique"), "Aplicar");
  await expect(cardOf(gm, "dyingOrder")).toBeVisible();
  await gm.setup.startCombat([DANDARA, "Jacira", WOLF]);
  await expectState(gm, DANDARA, { dyingTurns: 1 });
  await gm.dice.load(...d20(18, 2, 3));
  await cardOf(gm, "turn").getByRole("button", { name: "Resgatar" }).click(SHIFT);
  await expectState(gm, DANDARA, { vida: 1 });
  await gm.combat.nextTurn();
  await use(gm, "Jacira", "Dose Errada");
  await addTargets(gm, WOLF);
}

export async function playSession(gm) {
  await begin(gm, "rift");
  await gm.setup.setSetting("houseRules", { rift: { helpBonus: 3 }, lua: { attackerWinsTies: false } });
  await setScene(gm, { rank: "D", fratura: true });
  await cast(gm, "rift-characters", "Nara", [[5, 5]], { owner: "player1" });
  await cast(gm, "rift-characters", JUCA, [[5, 6]], { owner: "player2" });
  await cast(gm, "rift-creatures", HOUND, [[6, 6]]);
  await playClocks(gm);
  await playRiftTests(gm);
  await playRiftFight(gm);
  await playCampaign(gm);

  await gm.setup.setSetting("game", "lua");
  await gm.setup.createScene("Clareira");
  await cast(gm, "lua-characters", DANDARA, [[5, 5]], { owner: "player1" });
  await cast(gm, "lua-characters", "Jacira", [[4, 6]], { owner: "player2" });
  await cast(gm, "lua-opponents", WOLF, [[6, 5]]);
  await importKit(gm);
  await playLuaFight(gm);
  await settled(gm);
}
