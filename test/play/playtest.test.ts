/** What the executor records of play, and the recap that ends a fight. */
import { exportCsv, importCsv } from "../../src/rules/playtest/csv.ts";
import { importRecord, replay, study } from "../../src/rules/playtest/index.ts";
import { makeClock, undoMove } from "./clock-steps.ts";
import { dice, latest, NO_REGENERATION, runTurn, setRules, technique, update, use } from "./fight.ts";
import { expect, test, testWith } from "./harness/index.ts";
import { potion } from "./inventory-steps.ts";
import { askOpposed, d6, gatherParty, HOUND, PAIR, rollOn, setChatMode, voidOn } from "./party.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const weapon = (name) => ({
  name,
  type: "riftWeapon",
  system: { pair: { first: "impeto", second: "graca" }, formula: "1d8" },
});
const NARA = {
  name: "Nara",
  type: "riftCharacter",
  system: { attributes: { impeto: 4, graca: 2 } },
  items: [weapon("Facão"), weapon("Arco")],
};
const WOLF = { name: "Wolf", type: "riftCreature" };

async function reportOf(table, gm, scope = undefined) {
  await table.settle();
  return plain(await gm.api.playtest.report(scope));
}

const rowOf = (rows, wanted) => rows.find(({ name }) => name === wanted);

async function roll(table, tab, actor, faces, options = {}) {
  tab.loadDice(...d6(...faces));
  const card = await tab.api.tests.roll(actor.uuid, PAIR, { skipDialog: true, difficulty: 15, ...options });
  await table.settle();
  return card;
}

/** Nara's 6 + 15 beats the Reação's 5 + 6. */
async function strike(table, player, gm, [nara, wolf], damage) {
  player.loadDice(...d6(6, 5, 4), [8, damage]);
  const card = await use(table, player, nara, "Facão", wolf);
  player.target();
  gm.loadDice(...d6(1, 2, 3));
  await gm.click(card, "react");
  await gm.click(card, "apply");
  return card;
}

async function duel(table) {
  const gm = await table.start("rift");
  const tokens = [await table.place(NARA, { owner: "player1" }), await table.place(WOLF, { at: [1, 0] })];
  return { gm, tokens, player: await table.join("player1") };
}

test("tests are recorded with their odds, a voided one drops out, and clearing the chat loses nothing", async ({
  table,
}) => {
  const { gm, player, nara } = await gatherParty(table);
  await roll(table, player, nara, [6, 5, 4]);
  await roll(table, player, nara, [1, 2, 3]);
  const voided = await roll(table, player, nara, [6, 6, 5]);
  // 3d6 reaches 9 in 160 ways of 216, and two more Trincas succeed anyway.
  expect((await reportOf(table, gm)).luck.party).toMatchObject({
    rolls: 3,
    successes: 2,
    expected: 2.25,
    verdict: "few",
  });

  await voidOn(gm, voided);
  await table.settle();
  await gm.window.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
  expect((await reportOf(table, gm)).luck.party).toMatchObject({ rolls: 2, successes: 1, expected: 1.5 });
  expect(await player.api.playtest.report()).toBeNull();
  expect(player.game.packs.get("world.playtest").visible).toBe(false);
});

test("a fight is recorded, an undone blow drops out, and its end posts a recap", async ({ table }) => {
  const { gm, player, tokens } = await duel(table);
  const combat = await table.startCombat(...tokens);
  await strike(table, player, gm, tokens, 8);
  const undone = await strike(table, player, gm, tokens, 5);
  await gm.click(undone, "undo");
  await combat.nextRound();
  await strike(table, player, gm, tokens, 8);
  await combat.nextRound();
  await table.settle();
  await combat.delete();
  await tokens[1].delete();

  const report = await reportOf(table, gm, { fight: combat.id });
  expect(rowOf(report.characters, "Nara")).toMatchObject({ side: "party", uses: 2, dealt: 16 });
  expect(rowOf(report.characters, "Wolf")).toMatchObject({ side: "foes", taken: 16, falls: 1 });
  expect(report.abilities).toMatchObject([{ name: "Facão", uses: 2, rolls: 2, successes: 2, damage: 16, falls: 1 }]);
  expect(report.unused).toEqual([{ name: "Arco", side: "party", owners: ["Nara"] }]);
  expect(report.fights).toMatchObject([
    { outcome: "won", rounds: 2, falls: 0, damage: { foes: [8, 8] }, isAsItBegan: true },
  ]);
  expect(await player.read(latest(gm, "recap"))).toMatch(
    /Victory 2 rounds.*Nara hit 2 of 2 16 0 Hardest blow: 8, by Nara with Facão/,
  );

  const text = await gm.api.playtest.export();
  for (const { id, name } of gm.game.users) expect(text).not.toMatch(new RegExp(`${id}|${name}`));
  expect(text).not.toContain(tokens[0].actorId);
  const { record } = importRecord(text);
  expect(importCsv(exportCsv(record, "pt-BR"))).toEqual({ ok: true, record });
  // The Wolf had its 15 Vida when the fight began, and is still simulated now that its token is gone.
  const tougher = { rift: { roles: [{ id: "standard", roll: 0, vida: 200, damage: "1d6" }] } };
  const [{ played, draft }] = Object.values(replay([record], tougher).forecasts);
  expect(played.outlook.wins.value).toBeGreaterThan(0.8);
  expect(draft.outlook.wins.value).toBeLessThan(0.01);
});

testWith({})("a new world records a group's attack, automatic defenses and the last potion", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = await table.place({ ...NARA, items: [potion()] }, { owner: "player1" });
  const first = await table.place({ name: "Rat", type: "riftCreature", system: { role: "minion" } }, { at: [1, 0] });
  const rats = [first, await table.place(first.baseActor, { at: [0, 1] })];
  const combat = await table.startCombat(...rats, nara);
  await combat.updateEmbeddedDocuments(
    "Combatant",
    combat.turns.slice(0, 2).map(({ id }) => ({ _id: id, initiative: 99 })),
  );
  await update(table, nara, { vida: { value: 10 } });
  await use(table, gm, nara, "Potion", nara);
  gm.target(nara);
  const [card] = await gm.api.groups.attack(first.actor, "");
  await gm.click(card, "react", { shiftKey: true });
  await gm.click(card, "react", { shiftKey: true });
  gm.target(first);
  await gm.api.combat.attack(nara.actor, { skipDialog: true });

  const { characters, abilities, luck } = await reportOf(table, gm);
  expect([luck.groups.attacks.rolls, luck.groups.defences.rolls, rowOf(characters, "Rat").uses]).toEqual([1, 2, 2]);
  expect(rowOf(abilities, "Potion")).toMatchObject({ uses: 1, healing: 5 });
  expect(importRecord(await gm.api.playtest.export()).ok).toBe(true);
});

test("a parry is a defense, and no use of its weapon", async ({ table }) => {
  const { gm, player, tokens } = await duel(table);
  const [nara, wolf] = tokens;
  gm.target(nara);
  const card = await gm.api.combat.attack(wolf.actor, { skipDialog: true });
  await player.click(card, "react", { choice: nara.actor.items.getName("Facão").id, shiftKey: true });
  const { abilities, luck } = await reportOf(table, gm);
  expect([abilities, luck.groups.defences.rolls]).toMatchObject([[{ name: "", side: "foes", uses: 1 }], 1]);
});

test("the recap tells of no hidden opponent and of no secret roll", async ({ table }) => {
  const { gm, player, tokens } = await duel(table);
  const lurker = await table.place({ ...WOLF, name: "Lurker" }, { at: [0, 1], token: { hidden: true } });
  const combat = await table.startCombat(...tokens, lurker);
  await strike(table, player, gm, tokens, 7);
  await setChatMode(player, "blind");
  await strike(table, player, gm, tokens, 8);
  await combat.delete();
  await table.settle();

  const recap = plain(latest(gm, "recap").toObject());
  expect(recap.system).toMatchObject({ winner: "party", lines: [{ dealt: 7, best: 7, attacks: 1 }] });
  expect(JSON.stringify(recap)).not.toContain("Lurker");
  const report = await reportOf(table, gm);
  expect([rowOf(report.characters, "Nara").dealt, report.fights[0].outcome]).toEqual([15, "undecided"]);
});

test("an opponent who fights and then hides is not beaten, and a hidden copy stays a secret", async ({ table }) => {
  const { gm, player, tokens } = await duel(table);
  const winnerOf = async (combat) => {
    await combat.delete();
    await table.settle();
    return latest(gm, "recap").system.winner;
  };
  const escape = await table.startCombat(...tokens);
  await strike(table, player, gm, tokens, 7);
  await tokens[1].update({ hidden: true });
  expect(await winnerOf(escape)).toBe("");

  await tokens[1].update({ hidden: false });
  const twin = await table.place(tokens[1].baseActor, { at: [0, 1], token: { hidden: true } });
  const rematch = await table.startCombat(...tokens, twin);
  await strike(table, player, gm, tokens, 8);
  await tokens[1].delete();
  expect(await winnerOf(rematch)).toBe("party");
});

test("L24: a player's recap does not give away an opponent's Defesa Total [leaked secret]", async ({ table }) => {
  const gm = await table.start("lua");
  const items = [technique("Cut", { cost: 4, dice: "30" })];
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc" }, { at: [1, 0] });
  const player = await table.join("player1");
  const combat = await table.startCombat(ilka, wolf);
  player.loadDice([20, 13]);
  const card = await use(table, player, ilka, "Cut", wolf);
  await gm.click(card, "defend", { choice: "passive" });
  await gm.click(card, "apply");
  await combat.delete();
  await table.settle();
  expect(await gm.read(latest(gm, "recap"))).toContain("Hardest blow: 37");
  expect(await player.read(latest(gm, "recap"))).toMatch(/1 round Took Ilka 0$/);
});

test("a fight that was played wholly in secret has a recap for the GM alone", async ({ table }) => {
  const { gm, tokens } = await duel(table);
  const combat = await table.startCombat(...tokens);
  await setChatMode(gm, "gm");
  await strike(table, gm, gm, tokens, 7);
  await combat.delete();
  await table.settle();
  expect([...latest(gm, "recap").whisper]).toContain(gm.game.user.id);
});

test("a newcomer counts as having joined, even if they leave the tracker before the end", async ({ table }) => {
  const { gm, player, tokens } = await duel(table);
  const combat = await table.startCombat(...tokens);
  await strike(table, player, gm, tokens, 7);
  const late = await table.place({ ...WOLF, name: "Late" }, { at: [0, 1] });
  const place = { tokenId: late.id, sceneId: late.parent.id, actorId: late.actorId };
  const [combatant] = await combat.createEmbeddedDocuments("Combatant", [place]);
  await table.settle();
  await combatant.delete();
  await combat.delete();
  const [fight] = (await reportOf(table, gm)).fights;
  expect(fight.isAsItBegan).toBe(false);
  expect((await reportOf(table, gm, { fight: fight.id })).fights).toEqual([fight]);
  const { record } = importRecord(await gm.api.playtest.export());
  expect(importCsv(exportCsv(record, "en"))).toEqual({ ok: true, record });
});

test("a record that was created but not yet hidden is hidden before anything is written", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const metadata = { name: "playtest", label: "Playtest", type: "JournalEntry" };
  await gm.window.foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  await roll(table, player, nara, [6, 5, 4]);
  expect([(await reportOf(table, gm)).rolls, player.game.packs.get("world.playtest").visible]).toEqual([1, false]);
});

test("play with no GM is recorded once when one comes, and a slow tab cannot bring back what was voided", async ({
  table,
}) => {
  const { gm, player, nara } = await gatherParty(table);
  await roll(table, player, nara, [6, 5, 4]);
  await gm.leave();
  await roll(table, player, nara, [1, 2, 4]);
  const slow = await table.join("gm");
  expect((await reportOf(table, slow)).rolls).toBe(2);

  slow.holdWrites();
  const [kept, voided] = [await roll(table, player, nara, [3, 4, 5]), await roll(table, player, nara, [2, 4, 5])];
  const next = await table.join("gm");
  await voidOn(next, kept);
  await table.settle();
  await slow.releaseWrites();
  const { entries } = await next.api.playtest.record();
  expect(
    entries
      .filter(({ facts }) => facts.length)
      .map(({ id }) => id)
      .slice(2),
  ).toEqual([voided.id]);
  expect((await reportOf(table, next)).rolls).toBe(3);
});

test("each entry keeps the rules that it was played under, and replays against them", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const hound = await table.place(HOUND, { at: [1, 0] });
  const first = await askOpposed(gm, nara, hound.actor);
  await rollOn(player, first, nara, d6(4, 4, 5));
  await setRules(gm, { rift: { helpBonus: 3 } });
  await rollOn(gm, first, hound.actor, d6(1, 2, 4));
  await setRules(gm, { rift: { helpBonus: 4 } });
  await roll(table, player, nara, [3, 4, 2]);

  const record = plain(await gm.api.playtest.record());
  expect(study([record]).map(({ changes }) => changes.rift.helpBonus)).toEqual([3, 4]);
  // Nara's 19 beat the Hound's 7 + 5 + 2 + 3 for its Rank, and would not beat 3 more.
  const { rolls } = replay([record], { rift: { creature: { perRank: 6 } } });
  expect(rolls.reversals).toMatchObject([{ played: { total: 19, target: 17 }, draft: { target: 20, success: false } }]);
});

test("clocks that fill and Contadores that run out are recorded, unless that is undone", async ({ table }) => {
  const { gm, tokens } = await duel(table);
  const [alarm, flood] = [await makeClock(table, gm, "Alarm"), await makeClock(table, gm, "Flood")];
  for (const clock of [alarm, flood]) await gm.api.clocks.fill(clock, 4);
  await table.settle();
  await undoMove(table, gm, flood, flood.system.history[0]);
  const poison = {
    name: "Poison",
    type: "condition",
    system: { duration: { type: "counter", die: 6 }, perTurn: { vida: "-2" } },
  };
  await tokens[0].actor.createEmbeddedDocuments("Item", [poison]);
  await runTurn(table, gm, tokens[0], [6, 1]);
  await gm.click(await runTurn(table, gm, tokens[0], [4, 3]), "undo");
  await runTurn(table, gm, tokens[0], [4, 1]);

  const report = await reportOf(table, gm);
  expect(report.clocks).toMatchObject([{ name: "Alarm", times: 1 }]);
  expect(report.counters).toEqual([{ name: "Poison", die: 6, lengths: [2], unfinished: [], mean: 2, expected: 10 }]);
  expect(report.abilities).toMatchObject([{ name: "Poison", side: null, damage: 4 }]);
});

test("A Dança da Lua: Energia, drain, a fall by hand, and maximums that follow a draft", async ({ table }) => {
  const gm = await table.start("lua");
  await setRules(gm, NO_REGENERATION);
  const items = [technique("Bite", { kind: "attack", skill: "luta", cost: 10, dice: "2d4", drain: 50 })];
  const jacira = await table.place({ name: "Jacira", type: "luaCharacter", items }, { owner: "player1" });
  const ghoul = await table.place({ name: "Ghoul", type: "luaNpc", system: { baseVida: 90 }, items }, { at: [1, 0] });
  await update(table, jacira, { vida: { value: 50 } });
  const combat = await table.startCombat(jacira, ghoul);
  gm.loadDice([20, 14], ...dice(4, 3, 3));
  const card = await use(table, gm, jacira, "Bite", ghoul);
  gm.loadDice([20, 2]);
  gm.target();
  await gm.click(card, "defend", { choice: "reflexos" });
  await gm.click(card, "apply");
  const dealt = 90 - ghoul.actor.system.vida.value;
  await update(table, jacira, { vida: { value: 0 } });
  await combat.delete();

  const report = await reportOf(table, gm);
  expect(dealt).toBe(20);
  expect(rowOf(report.characters, "Jacira")).toMatchObject({ dealt, healing: 10, energiaSpent: 10, falls: 1 });
  expect(report.luck.groups.attacks).toMatchObject({ rolls: 1, successes: 1, expected: 0.525 });
  expect(report.fights).toMatchObject([{ outcome: "lost", falls: 1, deaths: 0 }]);
  const record = importRecord(await gm.api.playtest.export()).record;
  const [{ played, draft }] = Object.values(replay([record], { lua: { resources: { base: 900 } } }).forecasts);
  // She began with 50 Vida against his typed 90, and the draft gives her alone 800 more.
  expect(played.outlook.wins.value).toBeLessThan(0.5);
  expect(draft.outlook.wins.value).toBeGreaterThan(0.9);
});

test("a full record drops its oldest page, and an old card that changes is corrected on the last", async ({
  table,
}) => {
  const { gm, player, nara } = await gatherParty(table);
  const { RECORD_LIMITS, pageNumbers } = await gm.import("play/playtest/pages.ts");
  Object.assign(RECORD_LIMITS, { page: 1, pages: 3 });
  const cards = [];
  for (const face of [1, 2, 3, 4]) cards.push(await roll(table, player, nara, [face, 5, 6]));
  expect([plain(pageNumbers()), (await reportOf(table, gm)).rolls]).toEqual([[2, 3, 4], 3]);
  expect(gm.notifications.join()).toContain("oldest part was dropped");

  await voidOn(gm, cards[2]);
  const report = await reportOf(table, gm);
  expect([plain(pageNumbers()), report.rolls, report.luck.characters[0].name]).toEqual([[3, 4, 5], 1, "Nara"]);
});

test("nothing is recorded while the setting is off, and a locked record catches up", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const setRecording = (value) =>
    gm.game.settings.set(gm.game.system.id, "recordsPlay", value).then(() => table.settle());
  await setRecording(false);
  await roll(table, player, nara, [1, 2, 3]);
  await setRecording(true);
  await roll(table, player, nara, [1, 2, 4]);
  const pack = gm.game.packs.get("world.playtest");
  await pack.configure({ locked: true });
  await roll(table, player, nara, [1, 2, 5]);
  expect([(await reportOf(table, gm)).rolls, gm.notifications.join()]).toEqual([1, expect.stringContaining("locked")]);
  await pack.configure({ locked: false });
  await roll(table, player, nara, [1, 2, 6]);
  expect((await reportOf(table, gm)).rolls).toBe(3);
});

test("a macro's draft is checked before it is replayed", async ({ table }) => {
  const gm = await table.start("rift");
  expect(await gm.api.playtest.replay({ rift: { dice: { count: 99 } } })).toBeNull();
  expect(gm.notifications[0]).toBe("rift.dice.count must be from 1 to 6, not 99.");
});
