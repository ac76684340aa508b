import { describe } from "vitest";
import { AUTOMATIC_PLAY } from "../manual-play.ts";
import { dice, energiaOf, latest, setRules, technique, update, vidaOf } from "./fight.ts";
import { expect, test, testWith } from "./harness/index.ts";

const hero = (name) => ({ name, type: "riftCharacter", system: { attributes: { graca: 2 } } });
const RAT = { name: "Rat", type: "riftCreature", system: { role: "minion" } };
const namesOf = (tokens) => tokens.map(({ name }) => name);

async function placeCopies(table, data, count, token = {}) {
  const tokens = [await table.place(data, { at: [1, 0], token })];
  while (tokens.length < count) tokens.push(await table.place(tokens[0].baseActor, { at: [1, tokens.length], token }));
  return tokens;
}

/** A started combat in this order, in which the tokens of each list share an initiative. */
async function fight(table, gm, ...places) {
  const { Combat } = gm.window;
  const combat = await Combat.implementation.create({ scene: gm.game.scenes.active.id, active: true });
  const combatants = places.flatMap((tokens, place) =>
    [tokens]
      .flat()
      .map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId, initiative: 50 - place })),
  );
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await table.settle();
  return combat;
}

async function attackTogether(table, gm, leader, itemId, targets) {
  gm.target(...targets);
  const messages = await gm.api.groups.attack(leader.actor, itemId);
  await table.settle();
  return [...messages];
}

describe("numbers", () => {
  test("a lone token has none, and copies take the lowest that is free", async ({ table }) => {
    const gm = await table.start("rift");
    const [first] = await placeCopies(table, RAT, 1);
    expect(first.name).toBe("Rat");
    const combat = await table.startCombat(first);
    const second = await table.place(first.baseActor);
    const pasted = await table.place(first.baseActor, { token: { name: "Rat (2)" } });
    const named = await table.place(first.baseActor, { token: { name: "Rat King" } });
    expect(namesOf([first, second, pasted, named])).toEqual(["Rat (1)", "Rat (2)", "Rat (3)", "Rat King"]);
    expect(combat.combatant.name).toBe("Rat (1)");
    await second.delete();
    expect((await table.place(first.baseActor)).name).toBe("Rat (2)");

    await gm.game.settings.set(gm.game.system.id, "numberCopies", false);
    const older = await placeCopies(table, { ...RAT, name: "Bat" }, 2);
    expect(namesOf(older)).toEqual(["Bat", "Bat"]);
    await gm.game.settings.set(gm.game.system.id, "numberCopies", true);
    await table.startCombat(...older);
    expect(namesOf(older)).toEqual(["Bat (1)", "Bat (2)"]);
  });

  test("no name that a player sees tells of hidden copies", async ({ table }) => {
    await table.start("rift");
    const rats = await placeCopies(table, RAT, 4, { hidden: true });
    const player = await table.join("player1");
    const seen = [];
    player.window.Hooks.on("updateToken", ({ hidden, name }) => hidden || seen.push(name));
    for (const rat of [rats[3], rats[2]]) {
      await rat.update({ hidden: false });
      await table.settle();
    }
    expect(new Set(seen)).toEqual(new Set(["Rat", "Rat (1)", "Rat (2)"]));
    expect(namesOf(rats).sort()).toEqual(["Rat (1)", "Rat (2)", "Rat (3)", "Rat (4)"]);
  });
});

test("initiative is one card, a kind rolls once, and secrets stay with the GM", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = await table.place(hero("Nara"), { owner: "player1" });
  const rats = await placeCopies(table, RAT, 3);
  const shade = await table.place({ name: "Shade", type: "riftCreature" }, { token: { hidden: true } });
  await rats[2].update({ hidden: true });
  const player = await table.join("player1");
  const combat = await table.startCombat(nara, ...rats, shade);
  await combat.resetAll();
  await table.settle();

  player.loadDice(...dice(6, 1, 2, 3));
  await player.game.combat.rollAll();
  await table.settle();
  gm.loadDice(...dice(6, 4, 4, 5, 4, 4, 5));
  await combat.rollAll();
  await table.settle();
  const [card, ...others] = gm.game.messages.filter(({ type, system }) => type === "initiative" && !system.replyTo);
  expect(others).toEqual([]);
  expect(await gm.read(card)).toMatch(/Shade.*3d6 \+ 5.*18.*Rat ×2.*3d6 \+ 3.*16.*Nara.*8/);
  const read = await player.read(card);
  expect(read).toMatch(/Rat ×2 16 Nara 3d6 \+ 2: 1, 2, 3 8/);
  expect(read).not.toContain("Shade");
  expect([...combat.turns].map(({ initiative }) => initiative)).toEqual([18, 16, 16, 16, 8]);

  const late = await table.place(rats[0].baseActor);
  await late.toggleCombatant();
  await combat.rollAll();
  expect(late.combatant.initiative).toBe(16);
});

test("a group takes one turn, in which each member's turn starts", async ({ table }) => {
  const gm = await table.start("lua");
  await setRules(gm, { lua: { regeneration: { vida: "2", energia: "0" } } });
  const jacira = await table.place({ name: "Jacira", type: "luaCharacter" }, { owner: "player1" });
  const wolves = await placeCopies(table, { name: "Wolf", type: "luaNpc" }, 3);
  for (const wolf of wolves) await update(table, wolf, { vida: { value: 10 } });
  const combat = await fight(table, gm, jacira, wolves);
  const step = async (name) => {
    await combat[name]();
    await table.settle();
    return [combat.round, combat.combatant.name, ...wolves.map(vidaOf)];
  };
  expect(await step("nextTurn")).toEqual([1, "Wolf (1)", 12, 12, 12]);
  expect(await step("nextTurn")).toEqual([2, "Jacira", 12, 12, 12]);
  expect(await step("previousTurn")).toEqual([1, "Wolf (3)", 12, 12, 12]);
  expect(await step("previousTurn")).toEqual([1, "Jacira", 12, 12, 12]);

  // With an initiative of its own, a copy has a turn of its own.
  await wolves[0].combatant.update({ initiative: 1 });
  await step("nextRound");
  expect(await step("nextTurn")).toEqual([2, "Wolf (2)", 12, 14, 14]);
  expect(await step("nextTurn")).toEqual([2, "Wolf (1)", 14, 14, 14]);
});

test("a group attacks in one card, and each attack is answered and undone by itself", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = await table.place(hero("Nara"), { owner: "player1", at: [0, 3] });
  const bento = await table.place(hero("Bento"), { owner: "player2", at: [0, 0] });
  const rats = await placeCopies(table, RAT, 5);
  const player = await table.join("player1");
  await fight(table, gm, rats, nara, bento);
  await update(table, rats[4], { vida: { value: 0 } });

  gm.loadDice(...[1, 2, 3, 4].flatMap((damage) => [...dice(6, 6, 6, 5), [4, damage]]));
  const [lead, ...parts] = await attackTogether(table, gm, rats[0], "", [nara, bento]);
  const aims = [lead, ...parts].map(({ system }) => `${system.actor.name} ${system.targets[0].name}`);
  expect(aims).toEqual(["Rat (1) Bento", "Rat (2) Bento", "Rat (3) Nara", "Rat (4) Nara"]);
  expect((await player.render(lead)).querySelectorAll("[data-part]")).toHaveLength(4);
  expect((await player.render(parts[0])).classList).toContain("fl-reply");

  await player.click(lead, "skipReaction");
  await player.click(lead, "skipReaction");
  await expect(player.click(lead, "skipReaction")).rejects.toThrow("no such button");
  await gm.click(lead, "apply");
  expect([nara, bento].map(vidaOf)).toEqual([13, 20]);
  await gm.click(lead, "undo", { uuid: nara.actor.uuid });
  expect(vidaOf(nara)).toBe(16);
  await gm.click(lead, "undo");
  expect(vidaOf(nara)).toBe(20);

  await lead.delete();
  expect(await player.read(parts[1])).toMatch(/Rat \(3\).*Nara/);
});

testWith(AUTOMATIC_PLAY)(
  "each member pays for its own technique, and one that cannot is left out",
  async ({ table }) => {
    const gm = await table.start("lua");
    await setRules(gm, { lua: { regeneration: { vida: "0", energia: "0" } } });
    const jacira = await table.place({ name: "Jacira", type: "luaCharacter" }, { owner: "player1" });
    const bite = technique("Bite", { kind: "attack", skill: "luta", dice: "1d4", cost: 6 });
    const wolves = await placeCopies(table, { name: "Wolf", type: "luaNpc", items: [bite] }, 4);
    const player = await table.join("player1");
    await update(table, wolves[1], { energia: { value: 5 } });
    await wolves[3].update({ hidden: true });
    await fight(table, gm, wolves, jacira);

    gm.loadDice([20, 10], [4, 1], [20, 12], [4, 2]);
    const [lead] = await attackTogether(table, gm, wolves[0], wolves[0].actor.items.getName("Bite").id, [jacira]);
    expect(gm.notifications[0]).toContain("Wolf (2)");
    expect(wolves.map(energiaOf)).toEqual([94, 5, 94, 100]);
    await player.click(lead, "defend", { choice: "passive" });
    await player.click(lead, "defend", { choice: "passive" });
    expect(vidaOf(jacira)).toBe(100 - 7 - 10);
    await gm.click(lead, "undo");
    expect([vidaOf(jacira), ...wolves.map(energiaOf)]).toEqual([100, 100, 5, 100, 100]);
  },
);

test("attacks go to targets within reach before they are shared evenly", async ({ table }) => {
  const gm = await table.start("rift");
  const heroes = [await table.place(hero("Nara"), { at: [0, 1] }), await table.place(hero("Bento"), { at: [0, 3] })];
  const far = await table.place(hero("Juca"), { at: [9, 9] });
  const rats = await placeCopies(table, RAT, 4);
  await fight(table, gm, rats, ...heroes, far);
  const attacks = await attackTogether(table, gm, rats[0], "", [far, ...heroes]);
  expect(attacks.map(({ system }) => system.targets[0].name)).toEqual(["Nara", "Nara", "Bento", "Bento"]);
});

test("a creature's macro acts for the copy in turn, and a released one for its own token", async ({ table }) => {
  const gm = await table.start("rift");
  const rats = await placeCopies(table, RAT, 2);
  const { addRollMacro } = await gm.import("actions/checks/add-macro.ts");
  await addRollMacro({ actor: rats[0].actor.uuid, formula: ["attack"], skipDialog: true }, 1);
  const [macro] = gm.game.macros.contents;
  await macro.execute();
  expect(gm.notifications[0]).toBe("Select the Rat that should act.");
  await table.startCombat(rats[1], rats[0]);
  await macro.execute();
  expect(latest(gm, "riftAttack").system.actor.name).toBe("Rat (2)");
  await gm.api.combat.attack(rats[0].actor.uuid, { skipDialog: true });
  expect(latest(gm, "riftAttack").system.actor.name).toBe("Rat (1)");
});

test("where no turns are shared, a tie in initiative keeps Foundry's order", async ({ table }) => {
  const gm = await table.start("rift");
  await gm.game.settings.set(gm.game.system.id, "sharedTurns", "none");
  const first = await table.place({ name: "Rat", type: "riftCreature" });
  const tokens = [first, await table.place({ name: "Wolf", type: "riftCreature" }), await table.place(first.baseActor)];
  const combat = await gm.window.CONFIG.Combat.documentClass.create({ scene: first.parent.id });
  const ids = ["a", "b", "c"].map((letter) => letter.repeat(16));
  const combatants = tokens.map(({ id, parent, actorId }, place) => {
    return { _id: ids[place], tokenId: id, sceneId: parent.id, actorId, initiative: 10 };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
  expect([...combat.turns].map(({ id }) => id)).toEqual(ids);
});
