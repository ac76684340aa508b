import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildFixture } from "../table/fixture/index.ts";
import { test as base, expect } from "./driver/index.ts";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  systemDir: async ({}, use, testInfo) => use(await buildFixture(testInfo.outputPath("fixture"))),
});

const takeLog = (seat) => seat.evaluate(() => log.splice(0));
const expectLog = (seat, ...entries) => expect.poll(() => seat.evaluate(() => log)).toEqual(entries);

test("start-up, updates and settings follow Foundry's order, in the right tabs @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  expect(await takeLog(gm)).toEqual(["init rift", "i18nInit false", "setup true", "ready true"]);
  await takeLog(player);
  const seen = await player.evaluate(async () => {
    const nara = game.user.character;
    const before = nara.system;
    await nara.update({
      "system.hp": -4,
      "system.notes.a.text": "<b>A</b><svg></svg>",
      "system.notes.b": { text: "B" },
    });
    await nara.update(game.release.generation === 13 ? { "system.notes.-=b": null } : { "system.notes.b": _del });
    await nara.setFlag("fixture", "mark", 1);
    await nara.unsetFlag("fixture", "mark");
    const unchanged = await nara.update({ name: "Nara" });
    return { ...nara.system, rebuilt: before !== nara.system, unchanged, flags: Object.keys(nara.flags.fixture) };
  });
  expect(seen).toEqual({
    life: 0,
    load: 1,
    bio: "",
    notes: { a: { text: "<b>A</b>" } },
    rebuilt: true,
    flags: ["example"],
  });
  await expectLog(gm, ...Array(4).fill("updateActor Nara"));

  await takeLog(player);
  await gm.evaluate(() => game.settings.set("fixture", "game", "lua"));
  await expectLog(player, "lua");
});

test("what Foundry would refuse is loud, and so is what the table lacks @v13", async ({ table }) => {
  const player = await table.join("player1");
  table.expectError(/life: must be a finite number/);
  const outcomes = await player.evaluate(async () => {
    const nara = game.user.character;
    const attempts = [
      () => nara.update({ "system.life": "abc" }),
      () => Actor.create({ name: "Mine", type: "hero" }),
      () => game.cards,
      () => (game.release.generation === 13 ? foundry.data.operators : CONFIG.Dice.rollModes),
      () => [crypto.randomUUID, crypto.subtle, navigator.locks, navigator.clipboard].filter(Boolean).length,
    ];
    return Promise.all(attempts.map((run) => Promise.resolve().then(run).then(String, String)));
  });
  const lacking = expect.stringMatching(/practice table lacks/);
  expect(outcomes).toEqual(["undefined", expect.stringMatching(/lacks permission/), lacking, lacking, "0"]);
});

test("an unlinked token's actor changes alone, follows its base and outlasts a restart @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await takeLog(gm);
  await gm.evaluate(async () => {
    const nara = game.actors.getName("Nara");
    const tokens = [await nara.getTokenDocument(), await nara.getTokenDocument()];
    const [{ actor }] = await game.scenes.active.createEmbeddedDocuments("Token", tokens);
    await (await fromUuid(actor.uuid)).update({ "system.life": 3 });
    await actor.items.getName("Rope").update({ name: "Cord" });
    await actor.items.getName("Cord").delete();
    await actor.createEmbeddedDocuments("Item", [{ name: "Axe", type: "gear" }]);
    await actor.toggleStatusEffect("dead");
    await nara.update({ "system.bio": "Base" });
  });
  expect((await takeLog(gm)).slice(1, 5)).toEqual([
    "updateActor Nara",
    "updateItem Cord",
    "deleteItem Cord",
    "createItem Axe",
  ]);
  const summary = () =>
    game.scenes.active.tokens.map(({ actor: { system, items, statuses } }) =>
      [system.life, system.bio, ...items.map(({ name }) => name), ...statuses].join(" "),
    );
  expect(await gm.evaluate(summary)).toEqual(["3 Base Axe dead", "10 Base Rope"]);
  await table.restart();
  expect(await gm.evaluate(summary)).toEqual(["3 Base Axe dead", "10 Base Rope"]);
});

test("turn events run in each tab of the designated GM, and never backwards @v13", async ({ table }) => {
  const seats = [await table.join("gm"), await table.join("gm"), await table.join("gm2")];
  for (const seat of seats) await takeLog(seat);
  const current = await seats[2].evaluate(async () => {
    const combat = await Combat.create({ active: true });
    const fighters = ["A", "B"].map((name, index) => ({ name, initiative: 9 - index }));
    await combat.createEmbeddedDocuments("Combatant", fighters);
    for (const step of ["startCombat", "nextTurn", "previousTurn", "nextRound"]) await combat[step]();
    await combat.createEmbeddedDocuments("Combatant", [{ name: "Late", initiative: 20 }]);
    return combat.combatant.name;
  });
  expect(current).toBe("A");
  for (const seat of seats.slice(0, 2))
    await expectLog(seat, "start A 1", "start B 1", "start B 1 skipped", "start A 2");
  await expect.poll(() => seats[2].evaluate(() => game.combat._source.turn)).toBe(1);
  await expectLog(seats[2]);
});

test("a blind roll hides from its author, and packs can be read and written @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.evaluate(async () => {
    const data = { rolls: [await new Roll("2d6").evaluate()] };
    if (game.release.generation === 13) ChatMessage.applyRollMode(data, "blindroll");
    else ChatMessage.applyMode(data, "blind");
    await ChatMessage.create(data);
  });
  const view = () =>
    game.messages.map(({ visible, isContentVisible, rolls }) => [visible, isContentVisible, rolls[0].formula]);
  expect(await player.evaluate(view)).toEqual([[true, false, "2d6"]]);
  await expect.poll(() => gm.evaluate(view)).toEqual([[true, true, "2d6"]]);

  const uuid = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Meus Heróis", type: "Actor" });
    const copy = await pack.importDocument(await fromUuid("Compendium.fixture.heroes.Actor.heroNara00000001"));
    return (await copy.items.getName("Rope").update({ name: "Cord" })).uuid;
  });
  expect(uuid).toMatch(/^Compendium\.world\.meus-herois\.Actor\./);
  await expect.poll(() => player.evaluate(async (uuid) => (await fromUuid(uuid))?.name, uuid)).toBe("Cord");
});

test("a stored document that fails validation is set aside until it is mended", async ({ table }) => {
  const broken = { _id: "heroBroken000001", name: "Broken", type: "hero", system: { life: "abc" } };
  await writeFile(join(table.host.dataDir, "actors", `${broken._id}.json`), JSON.stringify(broken));
  await table.restart();
  table.expectError(/Failed to initialize Actor heroBroken000001/);
  const gm = await table.join("gm");
  const state = () => [game.actors.map(({ name }) => name), [...game.actors.invalidDocumentIds]];
  expect(await gm.evaluate(state)).toEqual([["Nara"], [broken._id]]);
  await gm.evaluate(async (id) => void (await game.actors.getInvalid(id).update({ "system.life": 4 })), broken._id);
  expect(await gm.evaluate(state)).toEqual([["Nara", "Broken"], []]);
});
