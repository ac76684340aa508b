/** What runs by itself in a new world, and that it runs once, can be undone and keeps secrets. */
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { AUTOMATIC_PLAY } from "../manual-play.ts";
import { buttonsOn, conditionsOn, dice, energiaOf, latest, runTurn, technique, update, use, vidaOf } from "./fight.ts";
import { expect, Table, testWith } from "./harness/index.ts";
import { potion } from "./inventory-steps.ts";
import { setChatMode, textOf } from "./party.ts";

const test = testWith(AUTOMATIC_PLAY);
const SYSTEM = "fratura-e-lua";
const AUTOMATION = ["opponentsDefend", "usualReactions", "applyAtOnce"];

const CUT = technique("Cut", { cost: 4, dice: "4" });
const WARD = technique("Ward", { kind: "effect", activation: "reaction", cost: 30, dice: "3" });
const HOOK = { name: "Hook", type: "riftWeapon", system: { formula: "7" } };

const settingsOf = (tab) => AUTOMATION.map((key) => tab.game.settings.get(SYSTEM, key));
const countOf = (tab, type) => tab.game.messages.filter((message) => message.type === type).length;
const setUsual = (tab, token, name) => tab.find(token).actor.setFlag(SYSTEM, "usualReaction", name);
const summaryOf = async (tab, card) => textOf((await tab.render(card)).querySelector(".fl-fold > summary"));

async function luaFight(table, items = [CUT, WARD]) {
  const gm = await table.start("lua");
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc", items: [CUT, WARD] }, { at: [1, 0] });
  const player = await table.join("player1");
  /** Ilka's Cut, which deals 8 to the wolf once the GM's tab has rolled its defence. */
  function cut(executor = gm) {
    player.loadDice([20, 10]);
    executor?.loadDice([20, 2]);
    return use(table, player, ilka, "Cut", wolf);
  }
  return { gm, ilka, wolf, player, cut };
}

async function riftFight(table) {
  const gm = await table.start("rift");
  const nara = await table.place({ name: "Nara", type: "riftCharacter", items: [HOOK] }, { owner: "player1" });
  const hound = await table.place({ name: "Hound", type: "riftCreature", system: { damage: "5" } }, { at: [1, 0] });
  const player = await table.join("player1");
  async function bite() {
    gm.target(nara);
    gm.loadDice(...dice(6, 6, 6, 5));
    const card = await gm.api.combat.attack(hound.actor.uuid, { skipDialog: true });
    await table.settle();
    return card;
  }
  return { gm, nara, hound, player, bite };
}

test("a new world starts with everything on, and keeps what its GM turns off", async ({ table }) => {
  const gm = await table.start("rift");
  expect(settingsOf(gm)).toEqual([true, true, true]);
  await gm.game.settings.set(SYSTEM, "applyAtOnce", false);
  expect(settingsOf(await table.join("gm"))).toEqual([true, true, false]);
});

test("a world of the first release keeps playing by hand", async () => {
  const table = new Table(fileURLToPath(new URL("../fixtures/worlds/v1", import.meta.url)), {});
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  await expect.poll(() => gm.game.settings.get(SYSTEM, "schemaVersion")).toBe(2);
  expect(settingsOf(gm)).toEqual([false, false, false]);
});

test("an opponent defends and is hurt with no click, and an undo stands", async ({ table }) => {
  const { gm, ilka, wolf, player, cut } = await luaFight(table);
  const card = await cut();
  expect([vidaOf(wolf), energiaOf(wolf), energiaOf(ilka)]).toEqual([92, 100, 96]);
  expect(await summaryOf(gm, card)).toBe("Cut Ilka Hit Wolf · 10 vs 2 · Damage 8");
  expect(await summaryOf(player, card)).toBe("Cut Ilka Hit Wolf · 10 vs 2 · Damage before Defense 18");

  await gm.click(card, "undo", { uuid: undefined });
  await table.join("gm");
  expect([vidaOf(wolf), energiaOf(ilka), countOf(gm, "luaDefence")]).toEqual([100, 100, 1]);
  expect(await summaryOf(gm, card)).toBeUndefined();
  await gm.click(card, "half");
  expect([vidaOf(wolf), energiaOf(ilka)]).toEqual([96, 96]);
});

test("a slow GM's tab adds no second defence, and overturns no undo", async ({ table }) => {
  const { gm: slow, hound: wolf, nara, player } = await riftFight(table);
  const full = vidaOf(wolf);
  slow.holdWrites();
  player.loadDice(...dice(6, 6, 6, 6));
  const card = await use(table, player, nara, "Hook", wolf);
  const second = await table.join("gm");
  expect(vidaOf(second.find(wolf))).toBe(full - 14);
  await second.click(card, "undo");
  await slow.releaseWrites();
  expect([vidaOf(wolf), countOf(player, "riftReaction"), countOf(player, "order")]).toEqual([full, 1, 2]);

  const { targets, seen } = player.game.messages.find(({ system }) => system.automatic === true).toObject().system;
  const late = { verb: "apply", automatic: true, status: "pending", replyTo: card.id, targets, seen };
  await slow.window.ChatMessage.create({ type: "order", system: late });
  await table.settle();
  expect(vidaOf(wolf)).toBe(full);
  expect(player.game.messages.filter(({ system }) => system.status === "refused")).toEqual([]);
});

test("with no GM online an attack waits, and is played when one arrives", async ({ table }) => {
  const { gm, ilka, wolf, player } = await luaFight(table);
  await setUsual(gm, wolf, "passive");
  await gm.leave();
  player.loadDice([20, 10]);
  const card = await use(table, player, ilka, "Cut", wolf);
  expect(await player.read(card)).toContain("Waiting for a GM to answer.");
  expect(vidaOf(player.find(wolf))).toBe(100);
  await table.join("gm");
  expect([vidaOf(player.find(wolf)), energiaOf(player.find(ilka))]).toEqual([92, 96]);
});

test("turning a setting on plays no card that was posted before", async ({ table }) => {
  const { gm, wolf, cut } = await luaFight(table);
  await gm.game.settings.set(SYSTEM, "applyAtOnce", false);
  const card = await cut();
  await gm.game.settings.set(SYSTEM, "applyAtOnce", true);
  await table.join("gm");
  expect([vidaOf(wolf), await buttonsOn(gm, card)]).toEqual([100, expect.arrayContaining(["apply"])]);
});

test("a card that its sheet does not give, and a blind one, wait for the GM [missing permission]", async ({
  table,
}) => {
  const { gm, wolf, player, cut } = await luaFight(table);
  const { system } = (await cut()).toObject();
  gm.loadDice([20, 2]);
  const use = { ...system.use, damageDealt: 50 };
  const forged = await player.window.ChatMessage.create({
    type: "luaTechnique",
    system: { ...system, use, status: "pending" },
  });
  await table.settle();
  expect([vidaOf(wolf), await gm.read(forged)]).toEqual([92, expect.stringContaining("does not match this card")]);

  await setChatMode(player, "blind");
  const blind = await cut();
  expect([vidaOf(wolf), latest(gm, "luaDefence").blind]).toEqual([92, true]);
  await gm.click(blind, "apply");
  expect(vidaOf(wolf)).toBe(84);
});

test("a hidden attacker and a hidden target stay out of a folded card [leaked secret]", async ({ table }) => {
  const { gm, ilka, wolf, player } = await luaFight(table);
  const shade = await table.place({ name: "Shade", type: "luaNpc" }, { at: [2, 0], token: { hidden: true } });
  await wolf.update({ hidden: true });
  await setUsual(player, ilka, "passive");
  gm.loadDice([20, 10], [20, 2]);
  const card = await use(table, gm, wolf, "Cut", ilka, shade);
  expect([vidaOf(ilka), vidaOf(shade)]).toEqual([92, 92]);
  expect(await summaryOf(player, card)).toMatch(/^Cut Someone Hit Ilka/);
  expect((await player.render(card)).outerHTML).not.toMatch(/Wolf|Shade/);
});

test("a player is asked until they pin a reaction, and again when it is gone", async ({ table }) => {
  const { gm, nara, player, bite } = await riftFight(table);
  const hook = player.find(nara).actor.items.getName("Hook");
  const first = await bite();
  expect([vidaOf(nara), await summaryOf(player, first)]).toEqual([20, undefined]);
  player.loadDice(...dice(6, 1, 1, 2));
  await player.click(first, "makeUsual", { choice: hook.id });
  expect(vidaOf(nara)).toBe(15);

  await bite();
  expect(latest(gm, "riftReaction").system).toMatchObject({ title: "Hook", actor: { name: "Nara" } });
  expect(countOf(gm, "riftReaction")).toBe(2);
  await hook.delete();
  expect(await buttonsOn(player, await bite())).toContain("react");
  await update(table, nara, { vida: { value: 0 } });
  await bite();
  expect(latest(gm, "riftReaction").system.passive).toBe(true);
});

test("a usual reaction is paid for, and never used beyond what its user can pay", async ({ table }) => {
  const { gm, ilka, wolf, player } = await luaFight(table);
  await setUsual(player, ilka, ilka.actor.items.getName("Ward").id);
  await update(table, ilka, { energia: { value: 70 } });
  await gm.game.settings.set(SYSTEM, "applyAtOnce", false);
  gm.target(ilka);
  const cut = () => gm.api.combat.use(wolf.actor.items.getName("Cut"), { skipDialog: true });
  const cards = await Promise.all([cut(), cut(), cut()]);
  await table.settle();
  expect([energiaOf(ilka), countOf(gm, "luaDefence")]).toEqual([10, 2]);
  const asking = await Promise.all(cards.map(async (card) => (await buttonsOn(player, card)).includes("defend")));
  expect(asking.filter(Boolean)).toHaveLength(1);
});

test("a veiled attack hurts nobody until all have chosen, and an opponent set to ask does [leaked secret]", async ({
  table,
}) => {
  const { gm, ilka, wolf, player } = await luaFight(table);
  const boss = await table.place({ name: "Boss", type: "luaNpc" }, { at: [0, 1] });
  await setUsual(gm, boss, "ask");
  player.loadDice([20, 10]);
  gm.loadDice([20, 2]);
  const card = await use(table, player, ilka, "Cut", wolf, boss);
  expect([countOf(gm, "luaDefence"), vidaOf(wolf)]).toEqual([1, 100]);
  await gm.click(card, "defend", { choice: "passive" });
  expect([vidaOf(wolf), vidaOf(boss)]).toEqual([92, 92]);
});

test("healing and conditions are applied at once too", async ({ table }) => {
  const effects = [{ type: "condition", condition: { name: "Blessed" } }];
  const mend = technique("Mend", { kind: "heal", cost: 2, dice: "10", effects });
  const { gm, ilka, player } = await luaFight(table, [mend]);
  await update(table, ilka, { vida: { value: 50 } });
  const card = await use(table, player, ilka, "Mend", ilka);
  expect([vidaOf(ilka), conditionsOn(ilka)]).toEqual([60, ["Blessed"]]);
  expect(await summaryOf(gm, card)).toBe("Mend Ilka Ilka · Healing 10 · Also applies: Blessed");
});

test("the last potion heals a friend with no click, and undo gives it back", async ({ table }) => {
  const { gm, ilka, player } = await luaFight(table, [potion()]);
  const teo = await table.place({ name: "Teo", type: "luaCharacter" }, { owner: "player2", at: [0, 1] });
  await update(table, teo, { vida: { value: 50 } });
  const state = () => [vidaOf(teo), ilka.actor.items.getName("Potion").system.usesLeft];
  const card = await use(table, player, ilka, "Potion", teo);
  expect(state()).toEqual([55, 0]);
  await gm.click(card, "undo", { uuid: undefined });
  expect(state()).toEqual([50, 1]);
});

test("nothing follows from 3D dice until they stop", async ({ table }) => {
  const { gm, wolf, cut } = await luaFight(table);
  const inTheAir = [];
  gm.game.modules.set("dice-so-nice", { id: "dice-so-nice", active: true });
  gm.game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((land) => inTheAir.push(land)) };
  await cut();
  expect([inTheAir.length, vidaOf(wolf)]).toEqual([1, 100]);
  inTheAir[0](true);
  await expect.poll(() => vidaOf(wolf)).toBe(92);
});

test("an opponent's secret turn leaves no trace in a player's chat [leaked secret]", async ({ table }) => {
  const { gm, wolf, player } = await luaFight(table);
  await update(table, wolf, { vida: { value: 50 } });
  const turn = await runTurn(table, gm, wolf, ...dice(6, 1, 2));
  expect([turn.visible, player.find(turn).visible]).toEqual([true, false]);
  expect(await summaryOf(gm, turn)).toMatch(/^Wolf .*\+3 Health$/);
});

test("a player whose chat is out of sight is told until they have reacted", async ({ table }) => {
  const { gm, player, bite } = await riftFight(table);
  for (const tab of [gm, player]) tab.window.ui.chat.active = false;
  const card = await bite();
  const told = ["Waiting for Nara to react to Hound. Click to see the attack."];
  await expect.poll(() => player.notifications).toEqual(told);
  expect(gm.notifications).toEqual([]);
  await player.leave();
  await expect.poll(() => gm.notifications).toEqual(told);
  await gm.click(card, "skipReaction");
  await expect.poll(() => gm.notifications).toEqual([]);
});

test("a player whose computer's clock is hours ahead is told too", async ({ table }) => {
  const { player, bite } = await riftFight(table);
  player.window.Date.now = () => Date.now() + 3 * 60 * 60_000;
  player.window.ui.chat.active = false;
  await bite();
  await expect.poll(() => player.notifications[0]).toContain("Waiting for Nara");
});

test("a turn that has paid for an Ativa folds, and says what it paid and what bled", async ({ table }) => {
  const { gm, ilka, player } = await luaFight(table);
  await gm.api.conditions.apply(ilka.actor, { name: "Aura", duration: { type: "active", cost: "4 Energia" } });
  await gm.api.conditions.apply(ilka.actor, { name: "Bleeding", perTurn: { vida: "-3" } });
  const turn = await runTurn(table, gm, ilka);
  expect(await summaryOf(player, turn)).toContain("−3 Health (Bleeding) · Aura on Ilka · Paid 4 Energy");
  await player.click(turn, "answerUpkeep", { verb: "stop" });
  expect(conditionsOn(ilka)).toEqual(["Bleeding"]);

  await gm.api.conditions.apply(ilka.actor, { name: "Chains", duration: { type: "active", cost: "an action" } });
  expect((await player.render(await runTurn(table, gm, ilka))).querySelector(".fl-fold")).toBeNull();
});

test("what a blind roll does for its own user waits for the GM too [leaked secret]", async ({ table }) => {
  const mend = technique("Mend", { kind: "heal", cost: 4, dice: "2d4", to: "user" });
  const guard = technique("Guard", { kind: "effect", activation: "stance", effects: [{ type: "condition" }] });
  const { gm, ilka, player } = await luaFight(table, [mend, guard]);
  await update(table, ilka, { vida: { value: 50 } });
  await setChatMode(player, "blind");
  await use(table, player, ilka, "Guard");
  player.loadDice(...dice(4, 3, 4));
  const card = await use(table, player, ilka, "Mend");
  expect([vidaOf(ilka), energiaOf(ilka), conditionsOn(ilka)]).toEqual([50, 96, ["Guard"]]);
  await gm.click(card, "applyOwn");
  expect([vidaOf(ilka), energiaOf(ilka)]).toEqual([57, 96]);
});

test("L27: the dying, who cannot defend, take a blow without being asked", async ({ table }) => {
  const { gm, ilka, wolf } = await luaFight(table);
  await update(table, ilka, { vida: { value: 0 } });
  await use(table, gm, wolf, "Cut", ilka);
  expect(latest(gm, "luaDefence")?.system.defence).toBe("passive");
});

test("the notice goes when the one who had to react is deleted [deleted source]", async ({ table }) => {
  const { nara, player, bite } = await riftFight(table);
  player.window.ui.chat.active = false;
  await bite();
  await expect.poll(() => player.notifications).toHaveLength(1);
  await nara.actor.delete();
  await expect.poll(() => player.notifications).toEqual([]);
});
