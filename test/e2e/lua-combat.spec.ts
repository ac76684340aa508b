import { expect, test } from "./driver/index.ts";
import { addItems, addTargets, begin, cardOf, countOf, dice, expectNotified, expectState, forge } from "./fight.ts";
import { latest, press, rowOf, settled, sheetOf, stateOf, use } from "./fight.ts";
import { update } from "./turn-steps.ts";

test.use({ world: "empty" });

const [d4, d20] = [4, 20].map(
  (sides) =>
    (...faces) =>
      dice(sides, ...faces),
);
const technique = (name, system) => ({ name, type: "technique", system });
const marking = (name, target, formula) => ({
  hasCondition: true,
  condition: { name, modifiers: [{ target, formula }] },
});

/** Everyone rolls one d20 and has 100 Vida and Energia. The wolves are unlinked, with Defesa Total 13. */
async function seated(table, ...others) {
  const gm = await table.join("gm");
  await begin(gm, "lua");
  const ilka = {
    name: "Ilka",
    type: "luaCharacter",
    system: { training: { luta: 5, fortitude: 2, reflexos: 4, vontade: 7 } },
    items: [
      { name: "Montante", type: "luaWeapon", system: { kind: "dano" } },
      { name: "Funda", type: "luaWeapon", system: { kind: "damage", damage: "1d4 + 20", skill: "pontaria" } },
      technique("Talho", { cost: 6, dice: "2d4", tier: "forte", ...marking("Sangrando", "defesaTotal", "-2") }),
      technique("Açoite", { dice: "2d4", flat: true }),
      technique("Eclipse", { cost: 120, dice: "1d4", level: 9 }),
      technique("Prece", { kind: "heal", cost: 4, dice: "2d4" }),
      technique("Bênção", { kind: "effect", cost: 2, ...marking("Abençoado", "defesaTotal", "2") }),
      technique("Faro", { kind: "effect", description: "Sente &lt;b&gt;{{x}}&lt;/b&gt;" }),
    ],
  };
  const wolf = {
    name: "Lobo",
    type: "luaNpc",
    system: { training: { luta: 3, magia: 4, fortitude: 1, reflexos: 6 }, defesa: { outros: 3 } },
    items: [
      technique("Mordida", { cost: 4, dice: "1d4" }),
      technique("Uivo", { skill: "magia", mental: true, cost: 10, dice: "1d4", description: "Segredo do mestre" }),
    ],
  };
  await gm.setup.createActor(ilka, { owner: "player1" });
  await gm.setup.createActor({ name: "Teo", type: "luaCharacter" }, { owner: "player2" });
  await gm.setup.createActor(wolf);
  await gm.setup.placeToken("Ilka", [2, 2]);
  await gm.setup.placeToken("Teo", [2, 3]);
  for (const index of [1, 2, 3]) await gm.setup.placeToken("Lobo", [2 + index, 2], { name: `Lobo ${index}` });
  const seats = [gm];
  for (const other of others) seats.push(await table.join(...[other].flat()));
  return seats;
}

const linesOf = (seat, name) => rowOf(seat, name).locator(".fl-sum > div");

/** Uses an item on targets as the canvas would give them, which a seat with no canvas has none of. */
async function useOn(seat, name, item, ...names) {
  const aim = (names) =>
    seat.evaluate((names) => {
      game.user.targets.clear();
      for (const name of names) game.user.targets.add({ document: game.scenes.active.tokens.getName(name) });
    }, names);
  await aim(names);
  await use(seat, name, item);
  await aim([]);
}

test("L17 L22 L23 L29: three clicks from sheet to damage, and undo returns it all [duplicate automation; wrong actor; inexact undo; repeated or cancelled action]", async ({
  table,
}) => {
  const [gm, player, gm2] = await seated(table, ["player1", { canvas: true }], ["gm2", { lang: "en", theme: "light" }]);
  await player.canvas.target("Lobo 3");
  const sheet = await sheetOf(player, "Ilka");
  await sheet.locator(".fl-tab", { hasText: "Técnicas" }).click();
  await player.dice.load(...d20(12), ...d4(3, 4, 1, 2, 3));
  await sheet.getByRole("button", { name: /^Talho/ }).dblclick();
  await player.closeWindow(sheet);
  await expectState(gm, "Ilka", { energia: 94 });
  await expect(cardOf(gm).locator(".fl-choice:visible")).toHaveText([
    /Reflexos.*52,5%/s,
    /Luta/,
    /Tankar/,
    /passiva.*0%/s,
  ]);
  await expect(cardOf(gm).locator(".fl-verdict-total")).toHaveText("");
  await expect(cardOf(player).locator(".fl-die, .fl-choice")).toHaveCount(0);
  expect(await gm.evaluate(() => game.messages.contents.flatMap(({ rolls }) => rolls).length)).toBe(0);
  await settled(gm2);
  await gm2.expectAccessible(cardOf(gm2));
  await gm.screenshot("combat-lua-choices", cardOf(gm));

  await gm.dice.load(...d20(11));
  await press(cardOf(gm), "Reflexos");
  await expect(cardOf(player).locator(".fl-verdict")).toHaveText(/Acertou\s*17\s*contra 17/);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([
    17, 7, 6, 17,
  ]);
  const dealt = ["Dados7", "Rolagem de ataque+17", "Custo em Energia+6", "Arma+6"];
  await expect(linesOf(gm, "Lobo 3")).toHaveText([...dealt, "Defesa Total−13"]);
  await expect(linesOf(player, "Lobo 3")).toHaveText(dealt);
  await expect(rowOf(player, "Lobo 3")).not.toContainText(/13|23|Treino/);
  await expect(rowOf(player, "Lobo 3").locator(".fl-die")).toHaveCount(0);
  await gm.expectAccessible(cardOf(gm));
  await gm2.screenshot("combat-lua-hit-en", cardOf(gm2));
  await player.screenshot("combat-lua-hit", cardOf(player));

  await Promise.all([gm2.holdWrites(), player.holdWrites()]);
  await Promise.all([press(cardOf(player), "Aplicar"), press(cardOf(gm2), "Apply")]);
  await Promise.all([gm2.releaseWrites(), player.releaseWrites()]);
  await expect.poll(() => countOf(gm, "order")).toBe(2);
  await settled(gm);
  await expectState(gm, "Lobo 3", { vida: 77, conditions: ["Sangrando"] });
  expect(await stateOf(gm, "Lobo 1")).toMatchObject({ vida: 100, conditions: [] });
  expect(await stateOf(gm, "Ilka")).toMatchObject({ energia: 94 });
  await cardOf(gm).getByRole("button", { name: "Desfazer" }).dblclick();
  await expectState(player, "Lobo 3", { vida: 100, conditions: [] });
  await expectState(player, "Ilka", { energia: 100 });
  await expect(cardOf(player)).toContainText("A Energia foi devolvida");
  await press(cardOf(player), "Metade");
  await expectState(gm, "Lobo 3", { vida: 89, conditions: ["Sangrando"] });
  await expectState(gm, "Ilka", { energia: 94 });
});

test("L7 L25 L27: Vontade, a clash won by the defender, and a fall that undo takes back [missing permission; result before 3D dice]", async ({
  table,
}) => {
  const [gm, player, other] = await seated(table, "player1", ["player2", { theme: "light" }]);
  await update(gm, "Teo", { "system.vida.value": 3 });
  await gm.dice.load(...d20(10), ...d4(2));
  await useOn(gm, "Lobo 1", "Uivo", "Ilka", "Teo");
  await expectState(gm, "Lobo 1", { energia: 90 });
  await expect(rowOf(other, "Teo").locator(".fl-choice")).toHaveText([/Vontade/, /passiva\s*sofre\s17\sem\smédia/]);
  await expect(cardOf(other)).not.toContainText("Segredo");
  await player.dice.use3d();
  await other.dice.load(...d20(13));
  await press(rowOf(other, "Teo"), "Vontade");
  await expect(rowOf(other, "Teo").locator(".fl-verdict")).toHaveText(/Acertou\s*14\s*contra 13/);
  await expect(rowOf(player, "Teo")).toContainText("rolando");
  await player.dice.land();
  await expect(rowOf(player, "Teo")).toContainText("Já escolheu");
  await expect(cardOf(player)).not.toContainText("14");
  // Half of her 7 in Vontade is 3, against +4 with ties lost: 171 of the 400 pairs.
  await expect(rowOf(player, "Ilka").getByRole("button", { name: "Vontade" })).toContainText("42,8%");
  await rowOf(player, "Ilka").locator("[data-button=unfold]").click();
  await expect(rowOf(player, "Ilka").locator("[data-button=clash]")).toHaveText([/Talho/, /Açoite/]);
  await player.expectAccessible(cardOf(player));
  await player.screenshot("combat-lua-clash-choices", cardOf(player));
  await update(gm, "Ilka", { "system.energia.value": 5 });
  await expect(rowOf(player, "Ilka").locator("[data-button=clash]:visible")).toHaveText([/Açoite/]);
  await update(gm, "Ilka", { "system.energia.value": null });
  await player.dice.load(...d20(15), ...d4(2, 3, 1, 1, 2));
  await press(rowOf(player, "Ilka"), "Talho");
  await expect(rowOf(gm, "Ilka").locator(".fl-verdict")).toHaveText(/Revidado\s*26\s*contra 31/);
  await expect(cardOf(player)).not.toContainText("Revidado");
  await player.dice.land();
  await expect(linesOf(gm, "Ilka")).toHaveText([/5$/, /\+20$/, /\+6$/, "Ataque contra ataque+15", "Arma+4", /−13$/]);
  await gm.screenshot("combat-lua-clash", rowOf(gm, "Ilka"));
  await other.screenshot("combat-lua-clash-other", cardOf(other));
  const action = (seat) => seat.page.locator("#chat [data-card=luaTechnique]").last();
  await press(rowOf(player, "Ilka"), "Aplicar");
  await expectState(gm, "Lobo 1", { vida: 63, conditions: ["Sangrando"] });
  await expectState(gm, "Ilka", { vida: 100, energia: 94 });
  await press(rowOf(other, "Teo"), "Aplicar");
  await expectState(gm, "Teo", { vida: 0, dead: false, defeated: false });
  const first = gm.chat.message((await latest(gm, "luaTechnique")).id);

  await update(gm, "Teo", { "system.dyingTurns": 2 });
  await addItems(gm, "Teo", [technique("Soco", { dice: "1d4" })]);
  await use(other, "Teo", "Soco");
  await expectNotified(other, /Teo não pode usar Soco. Está a 0 de Vida/);
  await useOn(gm, "Lobo 2", "Mordida", "Teo");
  await expect(action(other).locator(".fl-choice")).toHaveText([/passiva/]);

  // A clash keeps the reading that it was fought under.
  await gm.setup.setSetting("houseRules", { lua: { clash: { weaponAfter: false, subtractDefesa: false } } });
  await expect(first.locator(".fl-amount strong")).toHaveText(["37", "16"]);
  await press(first, "Desfazer tudo");
  await expectState(other, "Teo", { vida: 3, dyingTurns: 0, dead: false });
  await expectState(other, "Lobo 1", { vida: 100, energia: 100, conditions: [] });
  await expectState(other, "Ilka", { energia: 100 });
});

test("L6 L18 L21 L22 L25 L30: flat attacks, one payment for all targets, and the other readings", async ({ table }) => {
  const [gm, player] = await seated(table, "player1");
  await update(gm, "Lobo 1", { "system.vida.value": 5, "system.diesAtZero": true });
  await player.dice.load(...d20(20), ...d4(4));
  await useOn(player, "Ilka", "Funda", "Lobo 1");
  await expect(cardOf(gm).locator("[data-button=defend]")).toHaveText([/Reflexos/, /Tankar/, /passiva/]);
  await expect(cardOf(gm).locator("[data-button=clash]")).toHaveCount(0);
  await press(cardOf(gm), "passiva");
  await expect(linesOf(gm, "Lobo 1")).toHaveText(["Dados24", "Defesa Total−13"]);
  await press(cardOf(gm), "Aplicar");
  await expectState(player, "Lobo 1", { vida: 0, dead: true, defeated: true });
  await press(cardOf(gm), "Desfazer");
  await expectState(player, "Lobo 1", { vida: 5, dead: false, defeated: false });

  await player.dice.load(...d20(20), ...d4(4, 3, 1, 1, 2));
  await use(player, "Ilka", "Açoite");
  await expect(cardOf(player).locator(".fl-amount")).toHaveText(/Dano antes da Defesa\s*11\s*Dados7Arma\+4/);

  const clash = { weaponAfter: false, subtractDefesa: false };
  await gm.setup.setSetting("houseRules", { lua: { attackerWinsTies: false, blindDefence: false, clash } });
  await expect.poll(() => player.evaluate(() => game.settings.get(game.system.id, "houseRules").lua)).toBeTruthy();
  await player.dice.load(...d20(12), ...d4(3, 4, 1, 2, 3));
  await useOn(player, "Ilka", "Talho", "Lobo 1", "Lobo 2", "Lobo 3");
  await expect(cardOf(gm).locator(".fl-verdict")).toHaveText(/Ataque\s*17/);
  await expect(rowOf(gm, "Lobo 2").getByRole("button", { name: "Reflexos" })).toContainText("50,0%");
  await rowOf(gm, "Lobo 1").locator("[data-button=unfold]").click();
  await gm.dice.load(...d20(1), ...d4(1), ...d20(11, 10));
  await press(rowOf(gm, "Lobo 1"), "Mordida");
  await expect(rowOf(gm, "Lobo 1").locator(".fl-amount strong")).toHaveText("54");
  await press(cardOf(gm), "Responder por todos");
  await expect(cardOf(player).locator(".fl-target-result .fl-verdict-word")).toHaveText([
    "Acertou",
    "Errou",
    "Acertou",
  ]);
  await press(cardOf(player), "Aplicar a todos");
  await expectState(gm, "Lobo 3", { vida: 77 });
  await expectState(gm, "Lobo 1", { vida: 0, energia: 96 });
  expect(await stateOf(gm, "Ilka")).toMatchObject({ energia: 94 });

  await gm.setup.startCombat(["Ilka"]);
  expect(await gm.evaluate(() => game.combat.turns[0].getInitiativeRoll().formula)).toBe("1d20");
});

test("L16: requirements, healing and blessings, with and without a GM [no GM online; repeated or cancelled action; deleted source]", async ({
  table,
}) => {
  const [gm, player] = await seated(table, ["player1", { theme: "light" }]);
  await use(player, "Ilka", "Eclipse");
  await expectNotified(player, /nível 9.*100 de 120/);
  const overrule = async (answer) => {
    await gm.evaluate(
      () => void game.system.api.combat.use(game.actors.getName("Ilka").items.getName("Eclipse"), { skipDialog: true }),
    );
    await press(gm.window("Usar mesmo assim?"), answer);
    await expect(gm.window("Usar mesmo assim?")).toBeHidden();
  };
  await overrule("Não");
  expect(await countOf(gm, "luaTechnique")).toBe(0);
  await overrule("Sim");
  await expectState(player, "Ilka", { energia: 0 });
  await update(gm, "Ilka", { "system.vida.value": 1 });
  await press(await sheetOf(gm, "Ilka"), "Descanso");
  await expectState(player, "Ilka", { vida: 100, energia: 100 });

  await use(player, "Ilka", "Faro");
  await expect(cardOf(player)).toContainText("Sente <b>{{x}}</b>");
  await expect(cardOf(player).locator(".fl-verdict, .fl-amount, .fl-die, button")).toHaveCount(0);
  await useOn(player, "Ilka", "Bênção", "Ilka", "Teo");
  await expect(cardOf(player).locator(".fl-verdict, .fl-amount, .fl-die")).toHaveCount(0);
  await press(cardOf(player), "Aplicar a todos");
  await expectState(gm, "Teo", { conditions: ["Abençoado"] });
  await player.expectAccessible(cardOf(player));
  await player.screenshot("combat-lua-blessing", cardOf(player));

  await update(gm, "Ilka", { "system.vida.value": 99 });
  await update(gm, "Teo", { "system.vida.value": 50 });
  await gm.leave();
  await expect.poll(() => player.evaluate(() => game.users.activeGM?.id ?? null)).toBe(null);
  await player.dice.load(...d4(2, 3));
  await use(player, "Ilka", "Prece");
  await expectState(player, "Ilka", { energia: 94 });
  await press(cardOf(player), "Aplicar");
  await expectState(player, "Ilka", { vida: 100 });
  await press(rowOf(player, "Ilka"), "Desfazer");
  await expectState(player, "Ilka", { vida: 99, energia: 98 });
  await addTargets(player, "Teo");
  await press(rowOf(player, "Teo"), "Aplicar");
  await expect(cardOf(player)).toContainText("Aguardando um mestre");
  await player.screenshot("combat-lua-heal", cardOf(player));
  const back = await table.join("gm");
  await expectState(back, "Teo", { vida: 55 });
  await settled(back);
  expect(await stateOf(back, "Ilka")).toMatchObject({ vida: 99, energia: 94 });

  await useOn(player, "Ilka", "Talho", "Lobo 1");
  await player.evaluate(async () => void (await game.actors.getName("Ilka").items.getName("Talho").delete()));
  await press(cardOf(back), "passiva");
  await press(cardOf(back), "Aplicar");
  await expectState(player, "Lobo 1", { conditions: ["Sangrando"] });
});

test("private techniques, and forged techniques and defences [leaked secret] @v13", async ({ table }) => {
  const [gm, player, other] = await seated(table, "player1", "player2");
  await player.chat.setMode("blind");
  await useOn(player, "Ilka", "Talho", "Lobo 1");
  await press(cardOf(gm), "Tankar");
  await expect(cardOf(gm).locator(".fl-target-result-answer")).toBeVisible();
  for (const seat of [player, other]) {
    await expect.poll(() => countOf(seat, "luaDefence")).toBe(1);
    await expect(seat.page.locator("#chat").locator(".fl-verdict, [data-button]")).toHaveCount(0);
  }

  await player.chat.setMode("public");
  await player.dice.load(...d20(15), ...d4(1, 1, 1, 1, 1));
  await useOn(player, "Ilka", "Talho", "Lobo 1");
  const honest = await latest(player, "luaTechnique");
  const lies = [
    { cost: 40 },
    { weapon: { formula: "50", faces: [] } },
    { condition: { name: "Morto" } },
    { mental: true },
  ];
  for (const lie of lies) {
    await forge(player, "luaTechnique", { ...honest, use: { ...honest.use, ...lie } });
    await press(cardOf(gm), "passiva");
    await press(cardOf(player), "Aplicar");
    await expect(cardOf(player)).toContainText("não confirma este cartão");
  }

  await gm.dice.load(...d20(1), ...d4(1));
  await useOn(gm, "Lobo 1", "Uivo", "Ilka");
  const attack = await latest(gm, "luaTechnique");
  const seal = await player.evaluate((id) => game.messages.get(id).system.reactions.sealFor(), attack.id);
  const answer = { replyTo: attack.id, actor: honest.actor, seal, guard: honest.guard };
  await forge(player, "luaDefence", { ...answer, defence: "reflexos" });
  await forge(other, "luaDefence", { ...answer, defence: "passive" });
  await expect(cardOf(player).getByRole("button", { name: "Vontade" })).toBeVisible();
  await forge(player, "luaDefence", {
    ...answer,
    defence: "clash",
    itemId: honest.itemId,
    use: { ...honest.use, damageDealt: 900 },
  });
  await expect(cardOf(gm)).toContainText("não dá estes números");
  await press(cardOf(player), "Aplicar");
  await expect(cardOf(player)).toContainText("não confirma este cartão");
  expect(await stateOf(gm, "Lobo 1")).toMatchObject({ vida: 100, conditions: [] });
});

test("L22: with no target on the canvas, the attacker names one before the dice fall [repeated or cancelled action]", async ({
  table,
}) => {
  const [gm, player] = await seated(table, "player1");
  const sheet = await sheetOf(player, "Ilka");
  await sheet.locator(".fl-tab", { hasText: "Técnicas" }).click();
  const picker = player.page.locator(".fl-pick");
  await press(sheet, /^Talho/);
  await expect(picker.locator("[type=submit]")).toHaveText("Rolar sem alvo");
  await player.page.keyboard.press("Escape");
  await expect(picker).toHaveCount(0);

  await press(sheet, /^Talho/);
  await picker.getByRole("checkbox", { name: "Lobo 2" }).check();
  await player.expectAccessible(picker);
  await player.screenshot("combat-lua-aim");
  await press(picker, "Atacar");
  await expect(rowOf(gm, "Lobo 2").locator(".fl-choice").first()).toBeVisible();
  await expect(cardOf(gm).locator(".fl-die")).toHaveCount(0);
  await expectState(gm, "Ilka", { energia: 94 });
});

test("L27 L28: the fallen roll no test of their own, and only a GM applies their healing from afar", async ({
  table,
}) => {
  const [gm, player, fallen] = await seated(table, "player1", "player2");
  await update(gm, "Teo", { "system.vida.value": 0 });
  await expectState(fallen, "Teo", { vida: 0 });
  await fallen.evaluate(() => game.system.api.tests.roll(game.actors.getName("Teo"), "luta", { skipDialog: true }));
  await expectNotified(fallen, /Teo caiu e não pode agir/);

  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Teo").update({ y: 900 })));
  await player.dice.load(...d4(2, 3));
  await useOn(player, "Ilka", "Prece", "Teo");
  await expect(rowOf(player, "Teo")).toContainText("só o mestre pode aplicar");
  await player.screenshot("combat-lua-far-healing", cardOf(player));
  await press(cardOf(player), "Aplicar");
  await expect.poll(() => countOf(gm, "order")).toBe(1);
  await settled(gm);
  expect((await latest(gm, "order")).refusal.key).toBe("FL.Rescue.healsFromAfar");
  await press(cardOf(gm), "Aplicar");
  await expectState(player, "Teo", { vida: 5 });
  await expect(rowOf(gm, "Teo")).not.toContainText("só o mestre");
});
