import { expect, test } from "./driver/index.ts";
import { write } from "./editor-steps.ts";
import {
  addItems,
  addTargets,
  begin,
  cardOf,
  countOf,
  dice,
  expectState,
  forge,
  latest,
  press,
  rowOf,
} from "./fight.ts";
import { settled, sheetOf, stateOf, use } from "./fight.ts";
import { d6 } from "./tests-cast.ts";
import { update } from "./turn-steps.ts";

test.use({ world: "empty" });

const weapon = (name, system) => ({ name, type: "riftWeapon", system });
const condition = (name, target, formula) => ({
  name,
  type: "condition",
  system: { modifiers: [{ target, formula }] },
});

/** Iara (Rank E, hook +6), Bento, and three unlinked Rank D hounds of 18 Vida that react at +8. */
async function arrange(gm) {
  await begin(gm, "rift");
  const attributes = { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 };
  const items = [
    weapon("Gancho", { formula: "1d6 + 2" }),
    weapon("Tampa <b>{{x}}</b>", { kind: "shield", pair: { first: "impeto", second: "conexao" } }),
    weapon("Ataduras", { kind: "healing", formula: "1d6 + 1" }),
    weapon("Bomba", { formula: "2d6", range: "curto", area: "estendido" }),
  ];
  await gm.setup.createActor(
    { name: "Iara", type: "riftCharacter", system: { attributes, baseVida: 10 }, items },
    { owner: "player1" },
  );
  await gm.setup.createActor({ name: "Bento", type: "riftCharacter", system: { attributes } }, { owner: "player2" });
  await gm.setup.createActor({
    name: "Cão",
    type: "riftCreature",
    system: { rank: "D", specialty: "impeto", weakness: "encanto" },
  });
  await gm.setup.placeToken("Iara", [2, 2]);
  await gm.setup.placeToken("Bento", [2, 3]);
  for (const [index, column] of [3, 6, 9].entries())
    await gm.setup.placeToken("Cão", [column, 2], { name: `Cão ${index + 1}` });
}

async function seated(table, ...others) {
  const gm = await table.join("gm");
  await arrange(gm);
  const seats = [gm];
  for (const other of others) seats.push(await table.join(...[other].flat()));
  return seats;
}

test("R6 R13 R17 R20: a Trinca fells the third hound once, and undo raises it [duplicate automation; wrong actor; inexact undo; repeated or cancelled action]", async ({
  table,
}) => {
  const [gm, player, gm2] = await seated(table, "player1", ["gm2", { lang: "en", theme: "light" }], "gm");
  await update(gm, "Cão 3", { "system.vida.value": 3 });
  const sheet = await sheetOf(player, "Iara");
  await expect(sheet).toContainText("Ação Conjunta");
  await player.screenshot("combat-rift-sheet", sheet);
  await player.expectAccessible(sheet.locator(".fl-arms"));
  await press(sheet, /^Gancho/);
  await expect(player.page.locator(".fl-roll")).toBeVisible();
  await player.page.keyboard.press("Escape");
  await expect(player.page.locator(".fl-roll")).toBeHidden();
  expect(await countOf(player, "riftAttack")).toBe(0);

  await player.dice.load(...d6(2, 2, 2, 3));
  await press(sheet, /^Gancho/);
  await press(player.page.locator(".fl-roll"), "Rolar 3d6 +6");
  await expect(cardOf(player).locator(".fl-amount strong")).toHaveText("10");
  await player.closeWindow(sheet);
  await addTargets(player, "Cão 3");
  await expect(rowOf(player, "Cão 3")).toContainText("Fora de alcance: 7 m");
  await expect(rowOf(player, "Cão 3").locator(".fl-choice")).toHaveCount(0);
  // Only a Trinca of at least 12 stops it: at +8, five of the 216 ways.
  await expect(rowOf(gm, "Cão 3").getByRole("button", { name: "Esquivar" })).toContainText("2,3%");
  await gm.dice.load(...d6(6, 6, 5));
  await rowOf(gm, "Cão 3").getByRole("button", { name: "Esquivar" }).dblclick();
  await expect(cardOf(player).locator(".fl-verdict")).toHaveText(/Trinca!\s*12\s*contra 25/);
  await expect(rowOf(gm, "Cão 3")).toContainText(/Diferença de Rank\s\+3/);
  await expect(rowOf(player, "Cão 3")).not.toContainText(/Base|Rank/);
  await expect(rowOf(player, "Cão 3").locator(".fl-die")).toHaveCount(0);
  expect(await countOf(gm, "riftReaction")).toBe(1);
  await gm2.expectAccessible(cardOf(gm2));
  await gm.screenshot("combat-rift-hit", cardOf(gm));

  await Promise.all([gm.holdWrites(), player.holdWrites()]);
  await Promise.all([press(cardOf(gm), "Aplicar"), press(cardOf(player), "Aplicar")]);
  await Promise.all([gm.releaseWrites(), player.releaseWrites()]);
  await expectState(player, "Cão 3", { vida: 0, defeated: true });
  await settled(gm);
  expect(await gm.evaluate(() => game.scenes.active.tokens.getName("Cão 3").actor.effects.size)).toBe(1);
  expect(await stateOf(gm, "Cão 1")).toMatchObject({ vida: 18, defeated: false });
  await expect(cardOf(gm2).locator(".fl-applied")).toHaveText("−3 Health");
  await expect(cardOf(player).locator(".fl-applied")).toHaveText("Aplicado");

  await Promise.all([gm.holdWrites(), gm2.holdWrites()]);
  await Promise.all([press(cardOf(gm), "Desfazer"), press(cardOf(gm2), "Undo")]);
  await Promise.all([gm.releaseWrites(), gm2.releaseWrites()]);
  await expect.poll(() => countOf(gm, "order")).toBe(5);
  await settled(gm);
  await expectState(player, "Cão 3", { vida: 3, defeated: false });
  await press(cardOf(gm), "Curar");
  await expectState(player, "Cão 3", { vida: 13 });
});

test("R10 R15 R18: each owner reacts with exact odds, a tie protects, and conditions count [missing permission; result before 3D dice]", async ({
  table,
}) => {
  const [gm, player, other] = await seated(table, "player1", ["player2", { lang: "en", theme: "light" }]);
  await addItems(gm, "Cão 1", [condition("Fúria", "damageDealt", "2")]);
  await addItems(gm, "Bento", [condition("Couraça", "damageTaken", "-1")]);
  await gm.dice.load(...d6(1, 2, 4, 5));
  const sheet = await sheetOf(gm, "Cão 1");
  await gm.screenshot("combat-creature", sheet);
  await press(sheet, /^Ataque/);
  await gm.closeWindow(sheet);
  await addTargets(gm, "Iara", "Bento", "Cão 2");
  // 7 + 5 + 2 for its Especialidade + 3 for the Rank. Esquivar at +6 needs 11 or a Trinca: 108 + 3 of 216.
  const own = rowOf(player, "Iara");
  await expect(own.locator(".fl-choice").first()).toHaveText(/Esquivar\s*Graça \+ Ímpeto\s*51,4%/);
  await expect(own.locator(".fl-choice")).toHaveText([
    /Esquivar/,
    /Bomba/,
    /Gancho/,
    /Tampa <b>{{x}}<\/b>/,
    /Sem reação/,
  ]);
  await expect(rowOf(player, "Bento").getByRole("button")).toHaveCount(0);
  await player.expectAccessible(cardOf(player));
  await other.expectAccessible(cardOf(other));
  await player.screenshot("combat-rift-choices", cardOf(player));

  await gm.dice.use3d();
  await press(own, "Esquivar");
  const dialog = player.page.locator(".fl-roll");
  await expect(dialog.locator("[name=first][value=impeto]")).toBeDisabled();
  await dialog.locator("[name=second][value=conexao]").check();
  await expect(dialog.locator(".fl-odds")).toContainText("38,9%");
  await player.dice.load(...d6(3, 4, 5));
  await press(dialog, "Rolar 3d6 +5");
  await expect(own.locator(".fl-verdict")).toHaveText(/Errou\s*17\s*contra 17/);
  await expect(rowOf(gm, "Iara")).toContainText("Os dados estão rolando");
  await gm.dice.land();
  await expect(rowOf(gm, "Iara")).toContainText("Errou");

  await press(rowOf(other, "Bento"), "No reaction");
  await expect(rowOf(other, "Bento").locator(".fl-sum > div")).toHaveText(["Dice8", "Damage taken−1"]);
  await expect(rowOf(gm, "Bento").locator(".fl-sum > div")).toHaveText(["Dados6", "Dano causado+2", "Dano recebido−1"]);
  await press(rowOf(other, "Bento"), "Half");
  await expectState(player, "Bento", { vida: 17 });
  await gm.dice.load(...d6(1, 2, 3));
  await press(cardOf(gm), "Responder por todos");
  await expect(rowOf(gm, "Cão 2")).toContainText("rolando");
  await gm.dice.land();
  await expect(rowOf(gm, "Cão 2").locator(".fl-verdict")).toHaveText(/Acertou\s*14\s*contra 11/);
  await gm.screenshot("combat-rift-many", cardOf(gm));
  await other.screenshot("combat-rift-many-en", cardOf(other));

  await other.hotbar.drop((await sheetOf(other, "Bento")).getByRole("button", { name: /^Unarmed/ }), 1);
  await other.closeWindow(other.window("Bento"));
  await other.dice.load(...d6(1, 2, 3), ...dice(4, 4));
  await other.hotbar.slot(1).click();
  await press(other.page.locator(".fl-roll"), "Roll 3d6 +6");
  await expect(cardOf(other)).toContainText("Unarmed");
  await addTargets(other, "Iara");
  await press(rowOf(player, "Iara"), "Sem reação");
  await expect(rowOf(other, "Iara").locator(".fl-amount strong")).toHaveText("4");
});

test("R6 R10 R20: bad weapons are refused; healing, defeat, rest and initiative [inexact undo]", async ({ table }) => {
  const [gm, player] = await seated(table, ["player1", { theme: "light" }]);
  const sheet = await sheetOf(player, "Iara");
  await press(sheet, "Abrir Gancho");
  const item = player.window("Gancho");
  await item.getByLabel("Segundo atributo").selectOption("impeto");
  await item.getByLabel("Dados").fill("muito");
  await write(item, "description", "De ferro");
  await expect(item.getByRole("alert")).toHaveText([/dois atributos diferentes/, /muito/]);
  const stored = () => player.evaluate(() => game.actors.getName("Iara").items.getName("Gancho").toObject().system);
  await expect
    .poll(stored)
    .toMatchObject({ pair: { second: "graca" }, formula: "1d6 + 2", description: "<p>De ferro</p>" });
  await player.expectAccessible(item);
  await player.screenshot("combat-weapon", item);
  await player.closeWindow(item);

  await update(player, "Iara", { "system.vida.value": 9 });
  await press(sheet, /^Ataduras/);
  await player.expectAccessible(player.page.locator(".fl-roll"));
  await player.screenshot("combat-heal-dialog", player.page.locator(".fl-roll"));
  await player.dice.load(...d6(1, 1, 1, 4));
  await press(player.page.locator(".fl-roll"), "Rolar");
  await player.closeWindow(sheet);
  await expect(cardOf(player).locator(".fl-amount strong")).toHaveText("10");
  await press(cardOf(player), "Aplicar");
  await expectState(gm, "Iara", { vida: 10 });
  await player.screenshot("combat-heal", cardOf(player));
  await press(cardOf(player), "Desfazer");
  await expectState(gm, "Iara", { vida: 9 });

  await update(player, "Iara", { "system.vida.value": 0 });
  await expectState(player, "Iara", { defeated: true });
  await gm.chat.type("/descanso");
  await gm.expectAccessible(gm.page.locator(".fl-pick"));
  await gm.screenshot("combat-pick", gm.page.locator(".fl-pick"));
  await press(gm.page.locator(".fl-pick"), "Descansar");
  await expectState(player, "Iara", { vida: 10, defeated: false });
  await expect(rowOf(player, "Iara")).toContainText("+10 de Vida");
  await player.expectAccessible(cardOf(player));
  await gm.screenshot("combat-rest", cardOf(gm));
  await press(cardOf(gm), "Desfazer tudo");
  await expectState(player, "Iara", { vida: 0, defeated: true });
  expect(await forge(player, "rest", { status: "pending" })).toMatchObject({ status: "refused" });

  await gm.setup.startCombat(["Iara", "Cão 1"]);
  await gm.dice.load(...d6(1, 2, 3, 1, 2, 4));
  const rolled = await gm.evaluate(async () => {
    await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id));
    return game.combat.turns.map(({ name, initiative }) => [name, initiative]);
  });
  expect(rolled).toEqual([
    ["Cão 1", 12],
    ["Iara", 9],
  ]);
  await expect(cardOf(player).getByRole("listitem")).toHaveText([/^\s*Cão 1\s*12\s*$/, /Iara\s*3d6 \+ 3: 1, 2, 3\s*9/]);
});

test("R25 R26: an area targets who is in it and in sight, a large token is near, and the HUD edits Vida", async ({
  table,
}) => {
  const [gm, player] = await seated(table, ["player1", { canvas: true }]);
  await gm.setup.createActor({ name: "Alarme", type: "clock" });
  await gm.setup.placeToken("Alarme", [7, 4]);
  await gm.setup.placeToken("Cão", [6, 4], { name: "Oculto", hidden: true });
  await gm.setup.placeToken("Cão", [5, 5], { name: "Na névoa" });
  await gm.setup.placeToken("Cão", [3, 6], { name: "Ogro", width: 2, height: 2 });
  await player.canvas.setUnseen("Na névoa");
  const targets = () => player.evaluate(() => [...game.user.targets].map(({ name }) => name).sort());
  const previews = () =>
    player.evaluate(() => canvas.controls.children.filter(({ name }) => name === "fl-area").length);
  const throwBomb = async () => {
    await player.evaluate(() => void game.system.api.combat.use(game.actors.getName("Iara").items.getName("Bomba")));
    await expect.poll(previews).toBe(1);
  };
  await throwBomb();
  await player.canvas.hover([7, 3]);
  await player.screenshot("combat-area");
  await player.page.keyboard.press("Escape");
  await expect.poll(previews).toBe(0);
  expect(await targets()).toEqual([]);

  await throwBomb();
  await player.canvas.click([7, 3]);
  expect(await targets()).toEqual(["Cão 2", "Cão 3", "Ogro"]);
  await press(player.page.locator(".fl-roll"), "Rolar");
  await expect(cardOf(gm).locator(".fl-target-result")).toHaveCount(3);
  await press(cardOf(gm), "Responder por todos");
  await expect(cardOf(player).locator(".fl-target-result .fl-verdict")).toHaveCount(3);

  await player.canvas.tool("targetArea").click();
  await player.expectAccessible(player.window("Mirar uma área"));
  await player.window("Mirar uma área").getByLabel("Adjacente").check();
  await press(player.window("Mirar uma área"), "Posicionar");
  await expect.poll(previews).toBe(1);
  await player.canvas.hover([2, 9]);
  await player.page.keyboard.press("ArrowUp");
  await player.page.keyboard.press("Enter");
  await expect.poll(targets).toEqual(["Ogro"]);
  await use(player, "Iara", "Gancho");
  await expect(rowOf(player, "Ogro")).toContainText("Fora de alcance: 4 m, e o limite é 1 m");

  const storedVida = () => player.evaluate(() => game.actors.getName("Iara").toObject().system.vida.value);
  for (const [typed, stored] of [
    ["-3", 7],
    ["+9", null],
  ]) {
    const bar = (await player.canvas.openHud("Iara")).locator("[name=bar1]");
    await bar.fill(typed);
    await bar.press("Enter");
    await expect.poll(storedVida).toBe(stored);
    await player.canvas.click([0, 9]);
  }
});

test("with no GM a hit waits and is finished later, and a card outlives its weapon [no GM online; deleted source]", async ({
  table,
}) => {
  const [gm, player] = await seated(table, "player1");
  await player.dice.load(...d6(6, 6, 5, 3));
  await use(player, "Iara", "Gancho");
  await addTargets(player, "Cão 1", "Cão 2", "Cão 3");
  await press(rowOf(gm, "Cão 1"), "Sem reação");
  await press(rowOf(gm, "Cão 2"), "Sem reação");
  await expect(rowOf(player, "Cão 2")).toContainText("Acertou");
  await gm.leave();
  await expect(rowOf(player, "Cão 3")).toContainText("Aguardando um mestre");
  await press(rowOf(player, "Cão 3"), "Tirar");
  await expect(rowOf(player, "Cão 3")).toBeHidden();
  await press(rowOf(player, "Cão 1"), "Aplicar");
  await expect(cardOf(player)).toContainText("Isto se conclui assim que um entrar");
  await update(player, "Iara", { "system.vida.value": 0 });
  await expectState(player, "Iara", { defeated: true });
  expect(await stateOf(player, "Cão 1")).toMatchObject({ vida: 18 });
  const back = await table.join("gm");
  await expectState(player, "Cão 1", { vida: 13 });

  await player.evaluate(async () => void (await game.actors.getName("Iara").items.getName("Gancho").delete()));
  await press(rowOf(player, "Cão 2"), "Aplicar");
  await expect(cardOf(player)).toContainText("O mestre ainda pode aplicá-lo");
  await press(rowOf(back, "Cão 2"), "Aplicar");
  await expectState(player, "Cão 2", { vida: 13 });
});

test("a private attack and its replies tell the excluded nothing [leaked secret] @v13", async ({ table }) => {
  const [gm, player, other] = await seated(table, "player1", "player2");
  // An attack kept to oneself reaches the GM once it has a target, for whom the GM must answer.
  for (const [mode, readers] of [
    ["gm", [gm, player]],
    ["blind", [gm]],
    ["self", [player, gm]],
  ]) {
    await player.chat.setMode(mode);
    await use(player, "Iara", "Gancho");
    const { id } = await latest(player, "riftAttack");
    await expect(readers[0].chat.message(id)).toContainText("Gancho");
    if (mode === "self") await expect(gm.chat.message(id).locator(".fl-verdict")).toHaveCount(0);
    await addTargets(readers[0], "Cão 1");
    await press(cardOf(gm), "Sem reação");
    for (const seat of [gm, player, other]) {
      await expect(seat.chat.message(id).locator(".fl-verdict")).toHaveCount(Number(readers.includes(seat)));
      if (!readers.includes(seat)) await expect(seat.chat.message(id).locator("[data-button]")).toHaveCount(0);
    }
  }
  await expect(other.page.locator("#chat .chat-log")).not.toContainText(/Gancho|Acertou|Dano/);
});

test("forged and edited cards change nothing that their author could not have asked for", async ({ table }) => {
  const [gm, player, other] = await seated(table, "player1", "player2");
  await player.dice.load(...d6(1, 2, 3, 1));
  await use(player, "Iara", "Gancho");
  await addTargets(player, "Cão 1");
  const attack = await latest(player, "riftAttack");
  const { targets } = await latest(player, "order");
  const order = (seat, verb, actor, more) =>
    forge(seat, "order", { replyTo: attack.id, verb, actor, targets, status: "pending", ...more });
  const bento = { uuid: await other.evaluate(() => game.actors.getName("Bento").uuid) };

  await forge(player, "riftReaction", { replyTo: attack.id, actor: { uuid: targets[0].uuid }, passive: true });
  expect(await order(player, "apply", attack.actor)).toMatchObject({ status: "refused" });
  await press(rowOf(gm, "Cão 1"), "Sem reação");
  await press(cardOf(gm), "Metade");
  await expectState(player, "Cão 1", { vida: 17 });
  const { seen } = await latest(player, "order");
  expect(await order(player, "undo", attack.actor)).toMatchObject({ status: "refused" });
  await press(cardOf(gm), "Desfazer");
  await expectState(player, "Cão 1", { vida: 18 });
  expect(await order(other, "apply", bento, { seen })).toMatchObject({ status: "refused" });
  expect(await order(player, "heal", attack.actor, { seen })).toMatchObject({ status: "refused" });

  await player.evaluate(
    async (id) => void (await game.messages.get(id).update({ "system.amount.faces": [6] })),
    attack.id,
  );
  await expect(cardOf(gm)).toContainText("foi editado");
  expect(await order(player, "apply", attack.actor, { seen })).toMatchObject({ status: "refused" });

  for (const lie of [
    { multiplier: 9 },
    { damageDealt: 50 },
    { amount: { formula: "99", faces: [] }, ability: { effects: [{ ...attack.ability.effects[0], formula: "99" }] } },
    { roll: { addends: [{ key: "attribute", value: 40 }] } },
  ]) {
    await forge(player, "riftAttack", { ...attack, targets, ...lie });
    await press(rowOf(gm, "Cão 1"), "Sem reação");
    await expect(cardOf(gm)).toContainText("não dá estes números");
    await press(cardOf(player), "Aplicar");
    await expect(cardOf(player)).toContainText("não confirma este cartão");
  }
  await forge(player, "riftAttack", { ...attack, actor: { uuid: targets[0].uuid, name: "Cão 1" } });
  await expect(cardOf(gm).getByRole("button")).toHaveCount(0);
  expect(await stateOf(gm, "Cão 1")).toMatchObject({ vida: 18 });
});
