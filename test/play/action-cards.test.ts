/** What an action card says, and who may do what with it. */
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { buttonsOn, conditionsOn, energiaOf, latest, runTurn, technique, update, use, vidaOf } from "./fight.ts";
import { expect, Table, test } from "./harness/index.ts";
import { textOf } from "./harness/windows.ts";

const CUT = technique("Cut", { cost: 4, dice: "4" });
const MEND = technique("Mend", { kind: "heal", cost: 2, dice: "10" });

async function fight(table) {
  const gm = await table.start("lua");
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items: [CUT, MEND] }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc", items: [CUT] }, { at: [1, 0] });
  const player = await table.join("player1");
  /** An attack that deals 8 to each target, all of whom take it. */
  async function blow(tab, attacker, ...targets) {
    tab.loadDice([20, 10]);
    const card = await use(table, tab, attacker, "Cut", ...targets);
    for (const { actor } of targets) await gm.click(card, "defend", { choice: "passive", uuid: actor.uuid });
    return card;
  }
  return { gm, ilka, wolf, player, blow };
}

test("a card shows what Half, Heal and healing the dead really did, and who undid it", async ({ table }) => {
  const { gm, ilka, wolf, player, blow } = await fight(table);
  await update(table, wolf, { vida: { value: 50 } });
  const card = await blow(player, ilka, wolf);
  await gm.click(card, "half");
  expect(await gm.read(card)).toMatch(/Damage 4 .*Half ?−4 −4 Health/);
  expect(await player.read(card)).toMatch(/Damage before Defense 9 /);
  await gm.click(card, "undo");
  expect(await player.read(card)).toContain(`Undone by ${gm.game.user.name}.`);
  await gm.click(card, "heal");
  expect(await gm.read(card)).toMatch(/Healing 8 .*\+8 Health/);
  expect(await player.read(card)).not.toMatch(/Damage|Undone/);

  await update(table, wolf, { vida: { value: 0 }, dead: true });
  const mend = await use(table, player, ilka, "Mend", wolf);
  await gm.click(mend, "apply");
  expect(await player.read(mend)).toMatch(/Wolf 1\sm No effect on the dead/);
});

test("a deleted target, and a card too old, offer nothing and say why [deleted source]", async ({ table }) => {
  const { gm, ilka, wolf, player, blow } = await fight(table);
  const [applied, open] = [await blow(player, ilka, wolf), await blow(player, ilka, wolf)];
  await player.click(applied, "apply");
  const until = { receiptsDroppedUntil: applied._stats.createdTime };
  for (const token of [ilka, wolf]) await update(table, token, until);
  expect([await buttonsOn(gm, applied), await gm.read(applied)]).toEqual([[], expect.stringContaining("too old")]);

  await wolf.delete();
  expect(await player.read(open)).toMatch(/Wolf no longer exists/);
  expect(await buttonsOn(player, open)).toEqual(["addTargets"]);
});

test("a player undoes only their own click, and never a miss's cost or a fall [missing permission]", async ({
  table,
}) => {
  const { gm, ilka, wolf, player, blow } = await fight(table);
  const { undo } = await player.import("actions/combat/orders.ts");
  const other = await table.place({ name: "Other", type: "luaNpc" }, { at: [0, 1] });
  const byGM = await blow(player, ilka, wolf, other);
  await gm.click(byGM, "apply", { uuid: undefined });
  expect(await buttonsOn(player, byGM)).toEqual(["addTargets"]);
  await undo(player.find(byGM).system);
  expect(player.notifications[0]).toContain("Only the GM can undo this");

  const own = await blow(player, ilka, wolf);
  await player.click(own, "apply");
  await player.click(own, "undo");
  expect([vidaOf(wolf), energiaOf(ilka)]).toEqual([92, 92]);

  player.loadDice([20, 1]);
  const miss = await use(table, player, ilka, "Cut", wolf);
  gm.loadDice([20, 20]);
  await gm.click(miss, "defend", { choice: "reflexos" });
  expect(await buttonsOn(player, miss)).not.toContain("undo");
  await undo(player.find(miss).system);
  expect([await player.read(miss), energiaOf(ilka)]).toEqual([expect.stringContaining("Only the GM"), 88]);
  await gm.click(miss, "undo");
  expect(energiaOf(ilka)).toBe(92);

  await update(table, ilka, { vida: { value: 5 } });
  const fatal = await blow(gm, wolf, ilka);
  await player.click(fatal, "apply");
  expect(await buttonsOn(player, fatal)).toEqual([]);
  const { targets, actor } = latest(player, "order").toObject().system;
  const system = { verb: "undo", status: "pending", replyTo: fatal.id, targets, actor };
  await player.window.CONFIG.ChatMessage.documentClass.create({ type: "order", system });
  await table.settle();
  expect([vidaOf(ilka), latest(gm, "order").system.status]).toEqual([0, "refused"]);
});

test("a player cannot delete their answer, or their attack once it is answered", async ({ table }) => {
  const { gm, ilka, wolf, player, blow } = await fight(table);
  await player.click(await use(table, gm, wolf, "Cut", ilka), "defend", { choice: "reflexos" });
  const [answer, attack] = [latest(gm, "luaDefence"), await blow(player, ilka, wolf)];
  const unanswered = await use(table, player, ilka, "Cut", wolf);
  for (const message of [answer, attack, unanswered]) await player.find(message).delete();
  await table.settle();
  expect([answer, attack, unanswered].map(({ id }) => gm.game.messages.has(id))).toEqual([true, true, false]);
  expect(player.notifications[0]).toContain("Only the GM can delete");
  await answer.delete();
  expect(gm.game.messages.has(answer.id)).toBe(false);
});

test("an attack in a private mode reaches whoever must react, and nobody else [leaked secret]", async ({ table }) => {
  const { gm, ilka, wolf, player } = await fight(table);
  const other = await table.join("player2");
  for (const mode of ["blind", "self", "gm"]) {
    for (const { game } of [gm, player]) await game.settings.set("core", "messageMode", mode);
    const [byGM, byPlayer] = [await use(table, gm, wolf, "Cut", ilka), await use(table, player, ilka, "Cut", wolf)];
    await player.click(byGM, "defend", { choice: "passive" });
    await gm.click(byPlayer, "defend", { choice: "passive" });
    expect(await buttonsOn(gm, byGM)).toContain("apply");
    for (const card of [byGM, byPlayer]) expect(await other.read(card)).not.toContain("Cut");
  }
});

test("one target's impossible numbers stay in its own row, and the others answer", async ({ table }) => {
  const { gm, ilka, wolf, player } = await fight(table);
  const growth = {
    name: "Growth",
    type: "condition",
    system: { modifiers: [{ target: "attribute", key: "vigor", formula: "100" }] },
  };
  const giant = await table.place({ name: "Giant", type: "luaNpc", items: Array(6).fill(growth) }, { at: [0, 1] });
  const card = await use(table, player, ilka, "Cut", giant, wolf);
  expect(await gm.read(card)).toMatch(/Giant's part cannot be worked out.*Wolf.*Choose a defense/);
  await gm.click(card, "answerAll");
  expect([gm.notifications[0], latest(gm, "luaDefence").system.actor.name]).toEqual([
    expect.stringContaining("Giant"),
    "Wolf",
  ]);
});

test("the odds of clashes, and of many targets, are worked out only once they are unfolded", async ({ table }) => {
  const { gm, ilka, wolf, player } = await fight(table);
  const pack = [wolf];
  for (const row of [1, 2, 3]) pack.push(await table.place(wolf.baseActor, { at: [1, row] }));
  const card = await use(table, player, ilka, "Cut", ...pack);
  const odds = async () => (await gm.read(card)).match(/%/g)?.length ?? 0;
  expect(await odds()).toBe(0);
  await gm.click(card, "unfold", { choice: "choices" });
  expect(await odds()).toBe(4);
  await gm.click(card, "unfold", { choice: "clashes" });
  expect(await odds()).toBe(5);
});

test("an old turn card does not offer a rescue from a later fall", async ({ table }) => {
  const { gm, ilka } = await fight(table);
  await table.place({ name: "Teo", type: "luaCharacter" }, { owner: "player2", at: [0, 1] });
  await update(table, ilka, { vida: { value: 0 } });
  const first = await runTurn(table, gm, ilka);
  for (const value of [5, 0]) await update(table, ilka, { vida: { value } });
  const second = await runTurn(table, gm, ilka);
  expect([await buttonsOn(gm, first), await buttonsOn(gm, second)]).toEqual([[], ["undo", "rescue"]]);
});

test("the attack dialog gives the odds against a known target, and none that a secret one would move", async ({
  table,
}) => {
  const gm = await table.start("rift");
  const nara = await table.place({ name: "Nara", type: "riftCharacter" }, { owner: "player1" });
  const boss = await table.place({ name: "Boss", type: "riftCreature", system: { rank: "B" } }, { at: [1, 0] });
  const player = await table.join("player1");
  async function oddsFor(tab, ...targets) {
    tab.target(...targets);
    void tab.api.combat.attack(nara.actor.uuid);
    const text = await textOf(tab, ".fl-odds");
    for (const app of tab.window.foundry.applications.instances.values()) await app.close({ animate: false });
    return text;
  }
  // At +0 against +14, only a lone Trinca wins, or 18 against 17.
  expect(await oddsFor(gm, boss)).toBe("2.7% to hit");
  expect(await oddsFor(player, boss)).toBe(await oddsFor(player));
  expect(await oddsFor(player)).toContain("to hit an ordinary creature");
});

test("the release's cards are still answered, applied and undone", async () => {
  const table = new Table(fileURLToPath(new URL("../fixtures/worlds/v1", import.meta.url)));
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  const tokenOf = (name) =>
    gm.game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find((token) => token.name === name);
  const [hound, wolf] = ["Cão da Fenda", "Lobo de Névoa"].map(tokenOf);

  const attack = latest(gm, "riftAttack");
  expect(await gm.read(attack)).toMatch(/Hit.*−5 Health/);
  await gm.click(attack, "undo");
  expect(vidaOf(hound)).toBe(18);
  await gm.click(attack, "half");
  expect(vidaOf(hound)).toBe(16);

  const open = latest(gm, "luaTechnique");
  const before = [vidaOf(wolf), conditionsOn(wolf)];
  await gm.click(open, "defend", { choice: "passive" });
  await gm.click(open, "apply");
  expect(await gm.read(open)).toContain(`−${before[0] - vidaOf(wolf)} Health`);
  await gm.click(open, "undo");
  expect([vidaOf(wolf), conditionsOn(wolf)]).toEqual(before);
  expect(table.errors).toEqual([]);
});
