/** Each row of the sheet of shapes, imported as a GM would and played as a player would. */
import { readFileSync } from "node:fs";
import { readTechniques } from "../../src/rules/technique-sheet/index.ts";
import { buttonsOn, conditionsOn, dice, energiaOf, latest, NO_REGENERATION, runTurn, setRules } from "./fight.ts";
import { technique, update, use, vidaOf } from "./fight.ts";
import { expect, test as base } from "./harness/index.ts";

const SHAPES = readFileSync(new URL("../fixtures/techniques/shapes.csv", import.meta.url), "utf8");

/** Everyone has 100 Vida and Energia, Defesa Total 10, and rolls one d20 with no bonus. The wolf is beside Ilka. */
const test = base.extend({
  play: async ({ table }, provide) => {
    const gm = await table.start("lua");
    await setRules(gm, NO_REGENERATION);
    const { importTechniques } = await gm.import("actions/techniques/import.ts");
    await importTechniques(gm.window.structuredClone(readTechniques(SHAPES)));
    const items = [{ type: "luaClass", name: "Guerreiro" }];
    const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items }, { owner: "player1", at: [5, 5] });
    await gm.api.techniques.grantKit(ilka.actor);
    await ilka.actor.deleteEmbeddedDocuments("Item", [ilka.actor.items.getName("Casca Grossa").id]);
    const bite = technique("Mordida", { dice: "1d4" });
    const wolf = await table.place({ name: "Lobo", type: "luaNpc", items: [bite] }, { at: [6, 5] });
    const player = await table.join("player1");
    const act = (name, ...targets) => use(table, player, ilka, name, ...targets);
    await provide({
      ...{ gm, player, ilka, wolf, act },
      turn: (token, ...faces) => runTurn(table, gm, token, ...faces),
      /** Ilka rolls 10 to attack, and the wolf takes the blow. */
      async hit(name, ...faces) {
        player.loadDice([20, 10], ...dice(4, ...faces));
        const card = await act(name, wolf);
        await gm.click(card, "defend", { choice: "passive" });
        await player.click(card, "apply");
        return card;
      },
      /** The wolf attacks Ilka for 24, before her defences. */
      bite() {
        gm.loadDice([20, 20], [4, 4]);
        return use(table, gm, wolf, "Mordida", ilka);
      },
    });
  },
});

test("Postura do Touro: a stance on its user, whoever is targeted, that never stacks", async ({ play }) => {
  const { act, hit, ilka, wolf } = play;
  await act("Postura do Touro", wolf);
  await act("Postura do Touro", wolf);
  expect([conditionsOn(ilka), conditionsOn(wolf), energiaOf(ilka)]).toEqual([["Touro"], [], 92]);
  await hit("Pancada", 1, 1);
  // 2 on the dice, 10 on the attack, 10 of cost and 5 of the stance, less Defesa Total.
  expect(vidaOf(wolf)).toBe(100 - 17);
});

test("Postura da Garça: it ends the previous stance, and undo brings that back", async ({ play }) => {
  const { act, ilka, player } = play;
  await act("Postura do Touro");
  const card = await act("Postura da Garça");
  expect([conditionsOn(ilka), ilka.actor.system.skillPool("reflexos").bonus]).toEqual([["Garça"], 3]);
  expect(await player.read(card)).toContain("Ended: Touro");
  await player.click(card, "undo");
  expect([conditionsOn(ilka), energiaOf(ilka)]).toEqual([["Touro"], 96]);
});

test("Grito: every ally within 6 m is inspired for three turns, and no enemy", async ({ table, play }) => {
  const { act, turn, ilka, wolf, player } = play;
  const near = await table.place({ name: "Teo", type: "luaCharacter" }, { owner: "player2", at: [11, 5] });
  const far = await table.place({ name: "Rui", type: "luaCharacter" }, { owner: "player2", at: [12, 5] });
  await player.click(await act("Grito", wolf), "apply", { uuid: undefined });
  expect([ilka, near, far, wolf].map(conditionsOn)).toEqual([["Inspirado"], ["Inspirado"], [], []]);
  expect([near.actor.system.skillPool("luta").bonus, energiaOf(ilka)]).toEqual([2, 94]);
  await turn(near);
  await turn(near);
  expect(conditionsOn(near)).toEqual(["Inspirado"]);
  await turn(near);
  expect(conditionsOn(near)).toEqual([]);
});

test("Pele de Ferro: the card and the condition share one roll, which comes off damage", async ({ play }) => {
  const { act, bite, ilka, wolf, player } = play;
  player.loadDice(...dice(4, 4, 3, 2, 2));
  const card = await act("Pele de Ferro", wolf);
  expect(await player.read(card)).toMatch(/Result 11 .*Ferro .*Damage taken −11/);
  const attack = await bite();
  await player.click(attack, "defend", { choice: "passive" });
  await player.click(attack, "apply");
  expect([vidaOf(ilka), conditionsOn(wolf)]).toEqual([100 - (24 - 10 - 11), []]);
});

test("Segundo Fôlego: it heals now and on three turns, twice between rests", async ({ table, play }) => {
  const { act, turn, gm, ilka, wolf, player } = play;
  await update(table, ilka, { vida: { value: 50 } });
  await update(table, wolf, { vida: { value: 50 } });
  player.loadDice(...dice(4, 2, 3));
  await act("Segundo Fôlego", wolf);
  expect([vidaOf(ilka), vidaOf(wolf), conditionsOn(ilka)]).toEqual([55, 50, ["Regenerando"]]);
  for (const face of [1, 2, 4]) await turn(ilka, [4, face]);
  expect([vidaOf(ilka), conditionsOn(ilka)]).toEqual([62, []]);

  expect(await act("Segundo Fôlego")).not.toBeNull();
  expect(await act("Segundo Fôlego")).toBeNull();
  expect([player.notifications[0], energiaOf(ilka)]).toEqual([expect.stringContaining("No uses left"), 84]);
  const rest = await gm.api.combat.rest(ilka.actor);
  await gm.click(rest, "undo");
  expect(await act("Segundo Fôlego")).toBeNull();
  await gm.click(rest, "apply");
  expect(await act("Segundo Fôlego")).not.toBeNull();
});

test("Sangria: a hit within 1 m bleeds each turn until its Contador runs out", async ({ table, play }) => {
  const { act, hit, turn, gm, wolf, player } = play;
  await hit("Sangria", 2, 3);
  expect([vidaOf(wolf), conditionsOn(wolf)]).toEqual([100 - 13, ["Sangrando"]]);
  expect(await player.read(await turn(wolf, [6, 1], [4, 3]))).toMatch(/−3 Health Sangrando/);
  await turn(wolf, [4, 1], [4, 2]);
  expect([vidaOf(wolf), conditionsOn(wolf)]).toEqual([82, []]);

  const far = await table.place({ name: "Longe", type: "luaNpc" }, { at: [8, 5] });
  player.loadDice([20, 1]);
  const card = await act("Sangria", far);
  gm.loadDice([20, 20]);
  await gm.click(card, "defend", { choice: "reflexos" });
  expect(await gm.read(card)).toMatch(/Miss.*Out of range/);
  expect(await buttonsOn(gm, card)).not.toContain("apply");
});

test("Redemoinho: one roll attacks every enemy within 3 m, and no ally", async ({ table, play }) => {
  const { act, gm, ilka, wolf, player } = play;
  const ally = await table.place({ name: "Teo", type: "luaCharacter" }, { owner: "player2", at: [4, 5] });
  const edge = await table.place({ name: "Borda", type: "luaNpc" }, { at: [8, 8] });
  const out = await table.place({ name: "Fora", type: "luaNpc" }, { at: [9, 5] });
  player.loadDice([20, 10], ...dice(4, 1, 1, 1, 1, 1, 1));
  const card = await act("Redemoinho", ally);
  gm.loadDice(...dice(20, 1, 1));
  await gm.click(card, "answerAll");
  await player.click(card, "apply", { uuid: undefined });
  expect([ilka, ally, wolf, edge, out].map(vidaOf)).toEqual([100, 100, 82, 82, 100]);
  expect(energiaOf(ilka)).toBe(88);
});

test("Três Cortes: three hits, which share the cost and Defesa Total unless the house rules say not", async ({
  play,
}) => {
  const { hit, gm, ilka, wolf, player } = play;
  const card = await hit("Três Cortes", 1, 2, 3, 4, 1, 1);
  expect(await player.read(card)).toContain("3 hits: 3 + 7 + 2");
  expect([vidaOf(wolf), energiaOf(ilka)]).toEqual([100 - (12 + 10 + 12 - 10), 88]);

  await setRules(gm, { lua: { abilities: { costPerHit: true, defesaPerHit: true } } });
  await hit("Três Cortes", 1, 2, 3, 4, 1, 1);
  expect([vidaOf(wolf), energiaOf(ilka)]).toEqual([76 - (12 + 10 + 36 - 30), 76]);
  expect(await gm.read(card)).toContain("Damage 24");
});

test("Sede: a hit drains half of its damage and sates the attacker, and undo takes both back", async ({
  table,
  play,
}) => {
  const { hit, gm, ilka, wolf, player } = play;
  await update(table, ilka, { vida: { value: 50 } });
  const card = await hit("Sede", 1, 1, 1, 1, 1);
  expect([vidaOf(wolf), vidaOf(ilka), conditionsOn(ilka), conditionsOn(wolf)]).toEqual([85, 57, ["Saciado"], []]);
  expect(await player.read(card)).toContain("Ilka drains +7 Health");
  await gm.click(card, "undo");
  expect([vidaOf(wolf), vidaOf(ilka), energiaOf(ilka), conditionsOn(ilka)]).toEqual([100, 50, 100, []]);
});

test("Casca Grossa: it adds 2 to Defesa Total for as long as it is owned, with no click", async ({ play }) => {
  const { act, gm, ilka, player } = play;
  expect(ilka.actor.system.defesaTotal.total).toBe(10);
  await gm.api.techniques.grantKit(ilka.actor);
  expect(await act("Casca Grossa")).toBeNull();
  expect([ilka.actor.system.defesaTotal.total, conditionsOn(ilka)]).toEqual([12, []]);
  expect(player.notifications[0]).toContain("always on");
});

test("Aparar: it is offered among the defences with its odds, and its dice come off the damage", async ({ play }) => {
  const { bite, ilka, player } = play;
  const card = await bite();
  // Against 1d20 + 1d4 - 10, passive defence takes 4.3 on average, and 3d4 less comes to 0.9.
  expect(await player.read(card)).toMatch(/Aparar 6 Energy · takes 0\.9 on average 0%/);
  player.loadDice(...dice(4, 4, 3, 2));
  await player.click(card, "react");
  await player.click(card, "apply");
  expect([vidaOf(ilka), energiaOf(ilka)]).toEqual([100 - (24 - 10 - 9), 94]);
});

test("Chamar o Cão: the GM's dog joins its summoner, as theirs, for four turns", async ({ table, play }) => {
  const { act, gm, ilka, wolf, player } = play;
  await gm.window.CONFIG.Actor.documentClass.create({ name: "Cão de Guarda", type: "luaNpc" });
  const combat = await table.startCombat(ilka, wolf);
  const dog = () => player.game.scenes.active.tokens.getName("Cão de Guarda");
  const card = await act("Chamar o Cão", wolf);
  expect([await player.read(card), dog()]).toEqual([expect.stringContaining("Waiting for the GM"), undefined]);
  await gm.click(card, "applyOwn");
  expect([dog().actor.isOwner, combat.combatants.size, energiaOf(ilka)]).toEqual([true, 3, 86]);
  expect(Math.hypot(dog().x - ilka.x, dog().y - ilka.y)).toBe(ilka.parent.grid.size);

  const turnsOfIlka = () => gm.game.messages.filter(({ type }) => type === "turn").length;
  while (turnsOfIlka() < 4) {
    expect(dog()).toBeDefined();
    await combat.nextTurn();
    await table.settle();
  }
  expect([dog(), combat.combatants.size, gm.game.actors.size]).toEqual([undefined, 2, 3]);
  await gm.click(latest(gm, "turn"), "undo");
  expect([dog().actor.isOwner, conditionsOn(ilka)]).toEqual([true, ["Cão de Guarda"]]);
});

test("Aura: each of its payer's turns costs 4 Energia, and it ends when they cannot pay", async ({ table, play }) => {
  const { act, turn, gm, ilka, wolf, player } = play;
  await update(table, ilka, { energia: { value: 11 } });
  await act("Aura", wolf);
  expect(await player.read(await turn(ilka))).toContain("Paid 4 Energy");
  expect([energiaOf(ilka), ilka.actor.system.defesaTotal.total]).toEqual([3, 13]);
  const last = await turn(ilka);
  expect(await player.read(last)).toContain("Could not pay");
  expect([energiaOf(ilka), ilka.actor.system.defesaTotal.total]).toEqual([3, 10]);
  await gm.click(last, "undo");
  expect(conditionsOn(ilka)).toEqual(["Aura"]);
});

test("Sacudir: it removes the two conditions that it names from its user, even one who is stunned", async ({
  table,
  play,
}) => {
  const { act, gm, ilka, wolf, player } = play;
  for (const name of ["Sangrando", "Atordoado", "Cego"]) {
    const forbids = name === "Atordoado" ? ["act"] : [];
    for (const { actor } of [ilka, wolf]) await gm.api.conditions.apply(actor, { name, forbids });
  }
  await table.settle();
  const card = await act("Sacudir", wolf);
  expect([conditionsOn(ilka), conditionsOn(wolf).length]).toEqual([["Cego"], 3]);
  await player.click(card, "undo");
  expect(conditionsOn(ilka)).toEqual(["Atordoado", "Cego", "Sangrando"]);
});

test("Pancada: it stuns for two turns, and comes back on its user's third", async ({ play }) => {
  const { act, hit, bite, turn, gm, ilka, wolf, player } = play;
  await hit("Pancada", 1, 1);
  expect(await gm.read(await bite())).toContain("Lobo should not be able to act: Atordoado.");
  expect(gm.notifications[0]).toContain("should not be able to act");
  await turn(wolf);
  await turn(wolf);
  expect(conditionsOn(wolf)).toEqual([]);

  for (const wait of ["Ready in 3 turns", "Ready in 2 turns", "Ready next turn"]) {
    expect([await act("Pancada", wolf), player.notifications[0]]).toEqual([null, expect.stringContaining(wait)]);
    await turn(ilka);
  }
  expect(await act("Pancada", wolf)).not.toBeNull();
});
