import { describe, vi } from "vitest";
import { isOpen, MAP_SQUARES, MAPS, squaresOf, wallsOf } from "../../src/data/maps.ts";
import { expect, test, testWith } from "./harness/index.ts";
import { press } from "./harness/windows.ts";
import { give, rope, stored, twoFriends } from "./inventory-steps.ts";
import { entryOf, readyParty, withWorkers } from "./lab-steps.ts";
import { addClock, HOUND, logOf, PAIR, setScene, textOf } from "./party.ts";

const create = (gm, data) => gm.window.CONFIG.Actor.documentClass.create(data);
const newFratura = (gm, system = {}, data = {}) => create(gm, { name: "The Pit", type: "fratura", system, ...data });
const linkTo = ({ uuid, name }, count?) => ({ uuid, name, count });

test("R9: its scenes take its Rank, for players too, until it is gone", async ({ table }) => {
  const gm = await table.start("rift");
  const [hero] = await readyParty(gm, "rift");
  await setScene(gm, { rank: "E" });
  const scenes = [{ name: "Hall", sceneId: gm.game.scenes.active.id }];
  const fratura = await newFratura(gm, { rank: "D", scenes }, { ownership: { default: 3 } });
  const player = await table.join("player1");
  const difficulty = async () => {
    await table.settle();
    return (await player.api.tests.roll(hero.uuid, PAIR, { skipDialog: true })).system.difficulty;
  };
  expect(await difficulty()).toBe(18);
  await fratura.update({ "system.rank": "C" });
  expect(await difficulty()).toBe(21);

  expect(player.find(fratura)).toMatchObject({ visible: false, isOwner: false });
  await expect(player.api.fraturas.close(fratura.uuid)).rejects.toThrow(/GM/);
  await player.api.tests.openScene();
  expect(textOf(player.window.document.body)).not.toContain("The Pit");

  await fratura.delete();
  expect(await difficulty()).toBe(15);
});

test("its forecasts test healing against its own Rank, whichever scene is in view", async ({ table }) => {
  const gm = withWorkers(await table.start("rift"));
  await readyParty(gm, "rift");
  await setScene(gm, { rank: "S" });
  const sent = vi.spyOn(gm.window.Worker.prototype, "postMessage");
  const opponents = [linkTo(await create(gm, HOUND), 1)];
  const fratura = await newFratura(gm, { rank: "D", scenes: [{ name: "Nest", opponents }] });
  await fratura.sheet.render(true);
  await expect.poll(() => JSON.parse(sent.mock.lastCall[0].task).setup.sceneRank).toBe("D");
  await fratura.sheet.close();
});

test("opponents are placed hidden and once, and the fight reveals them", async ({ table }) => {
  const gm = await table.start("rift");
  await readyParty(gm, "rift");
  const rat = await entryOf(gm, "rift-creatures", "Glass Rat");
  const hound = await create(gm, HOUND);
  const opponents = [linkTo(rat, 3), linkTo(hound, 1)];
  const fratura = await newFratura(gm, { rank: "E", scenes: [{ name: "Nest", map: "nest", opponents }] });
  const { placeOpponents, startFight } = gm.api.fraturas;
  const before = gm.game.scenes.active;

  const [tokens] = await Promise.all([placeOpponents(fratura, 1), placeOpponents(fratura, "Nest")]);
  const scene = tokens[0].parent;
  expect(scene.tokens.map(({ hidden }) => hidden)).toEqual([true, true, true, true]);
  expect(gm.game.scenes.active).toBe(before);

  const combat = await startFight(fratura, 1);
  await startFight(fratura, 1);
  await table.settle();
  expect([scene.active, combat.started, gm.game.combats.size, combat.combatants.size]).toEqual([true, true, 1, 8]);
  expect(combat.combatants.filter(({ initiative, hidden }) => initiative === null || hidden)).toEqual([]);
  expect(scene.tokens.filter(({ hidden }) => hidden)).toEqual([]);
  expect(new Set(scene.tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(8);
  expect(gm.game.actors.filter(({ name }) => name === "Glass Rat")).toHaveLength(1);
});

test("reinforcements neither reveal an opponent who has hidden nor bring a fallen one back to the tracker", async ({
  table,
}) => {
  const gm = await table.start("rift");
  await readyParty(gm, "rift");
  const hound = await create(gm, HOUND);
  const fratura = await newFratura(gm, { scenes: [{ name: "Nest", opponents: [linkTo(hound, 2)] }] });
  const combat = await gm.api.fraturas.startFight(fratura, 1);
  const hounds = () => combat.combatants.filter(({ actorId }) => actorId === hound.id);
  const [fallen, lurking] = hounds();
  await fallen.actor.update({ "system.vida.value": 0 });
  await lurking.token.update({ hidden: true });
  await table.settle();
  await fallen.delete();

  const { addActor } = await gm.import("actions/fratura/edit.ts");
  await addActor(fratura.system, hound, fratura.system.scenes[0].id);
  await gm.api.fraturas.startFight(fratura, 1);
  await table.settle();
  expect(hounds().map(({ token }) => token.hidden)).toEqual([true, false]);
});

test("a hidden ally stays hidden on the next scene and in its fight [leaked secret]", async ({ table }) => {
  const gm = await table.start("rift");
  const spy = { ...HOUND, name: "Spy", prototypeToken: { actorLink: true, disposition: 1 } };
  const { actor } = await table.place(spy, { token: { hidden: true } });
  const party = await gm.api.party.create({ members: [...(await readyParty(gm, "rift")), actor] });
  const hiddenAmong = (documents) => documents.filter(({ hidden }) => hidden).map(({ name }) => name);
  const camp = await gm.window.Scene.create({ name: "Camp", width: 1000, height: 1000 });
  await gm.api.party.place(party, { scene: camp });
  expect(hiddenAmong(camp.tokens)).toEqual(["Spy"]);

  const fratura = await newFratura(gm, { scenes: [{ name: "Nest", opponents: [linkTo(await create(gm, HOUND), 1)] }] });
  const { scene, combatants } = await gm.api.fraturas.startFight(fratura, 1);
  expect([hiddenAmong(scene.tokens), hiddenAmong(combatants)]).toEqual([["Spy"], ["Spy"]]);
});

test("bad input is named, and places nothing", async ({ table }) => {
  const gm = await table.start("rift");
  const [hound, gone] = [await create(gm, HOUND), await create(gm, { ...HOUND, name: "Ghost" })];
  const scenes = [
    { name: "Kennel", opponents: [linkTo(hound, 1), linkTo(gone, 1)] },
    { name: "Lost", sceneId: "nowhere" },
  ];
  const fratura = await newFratura(gm, { scenes });
  await gone.delete();
  const { startFight, goToScene, draft } = gm.api.fraturas;
  await expect(startFight(fratura, 1)).rejects.toThrow(/Ghost/);
  await expect(startFight(fratura, 2)).rejects.toThrow("“Lost” has no opponents.");
  await expect(goToScene(fratura, 2)).rejects.toThrow(/The map of “Lost” was deleted/);
  await expect(goToScene(fratura, 3)).rejects.toThrow(/no scene “3”/);
  await expect(goToScene(hound, 1)).rejects.toThrow(/Hound is not/);
  await expect(draft(fratura)).rejects.toThrow(/no party of Dungeon Rift/);
  await fratura.update({ "system.scenes": [{ name: "Kennel", opponents: [linkTo(hound, -2)] }] });
  expect(gm.notifications[0]).toMatch(/-2/);
  expect([fratura.system.scenes.length, gm.game.scenes.size]).toEqual([2, 1]);
});

test("scenes that share a Scene each start their own Time clock, and a paused one stays paused", async ({ table }) => {
  const gm = await table.start("rift");
  const clocks = [await addClock(gm, "Now", { kind: "tempo" }), await addClock(gm, "Later", { kind: "tempo" })];
  const sceneId = gm.game.scenes.active.id;
  const scenes = clocks.map((clock) => ({ name: clock.name, sceneId, clocks: [linkTo(clock)] }));
  const fratura = await newFratura(gm, { scenes });
  const pausedAfter = async (scene) => {
    await gm.api.fraturas.goToScene(fratura, scene);
    return clocks.map(({ system }) => system.paused);
  };
  expect(await pausedAfter(1)).toEqual([false, true]);
  await clocks[0].update({ "system.paused": true });
  expect(await pausedAfter(1)).toEqual([true, true]);
  expect(await pausedAfter(2)).toEqual([true, false]);
});

test("a Time clock that is prepared for later counts no rounds until its scene", async ({ table }) => {
  const gm = await table.start("rift");
  const { addActor } = await gm.import("actions/fratura/edit.ts");
  const fratura = await newFratura(gm, { scenes: [{ name: "Next week" }] });
  const timeClock = (name, filled = 0) => addClock(gm, name, { kind: "tempo", filled });
  const clocks = [await timeClock("Fuse"), await timeClock("Tide"), await timeClock("Rations", 1)];
  const filledAfterRound = async () => {
    await gm.api.clocks.passTime("round");
    await table.settle();
    return clocks.map(({ system }) => system.filled);
  };
  const [{ id }] = fratura.system.scenes;
  for (const [place, clock] of clocks.entries()) await addActor(fratura.system, clock, place ? "" : id);
  expect(await filledAfterRound()).toEqual([0, 0, 2]);

  await gm.api.fraturas.goToScene(fratura, 1);
  clocks.push(await timeClock("Improvised"));
  await addActor(fratura.system, clocks[3], id);
  expect(await filledAfterRound()).toEqual([1, 1, 3, 1]);
});

test("only the Time clocks of the scene in play run, and closing gives the loot once", async ({ table }) => {
  const gm = await table.start("rift");
  await readyParty(gm, "rift");
  const [fuse, tide] = [await addClock(gm, "Fuse", { kind: "tempo" }), await addClock(gm, "Tide", { kind: "tempo" })];
  const scenes = [{ name: "One", clocks: [linkTo(fuse)] }, { name: "Two" }];
  const items = [{ name: "Gem", type: "loot" }];
  const fratura = await newFratura(gm, { clocks: [linkTo(tide)], scenes, currency: { moedas: 8 } }, { items });
  const filledAfterRound = async () => {
    await gm.api.clocks.passTime("round");
    await table.settle();
    return [fuse.system.filled, tide.system.filled];
  };
  await gm.api.fraturas.goToScene(fratura, 1);
  expect(await filledAfterRound()).toEqual([1, 1]);
  await gm.api.fraturas.goToScene(fratura, 2);
  expect(await filledAfterRound()).toEqual([1, 2]);

  const card = await gm.api.fraturas.close(fratura, { skipDialog: true });
  expect(await filledAfterRound()).toEqual([1, 2]);
  expect(await (await table.join("player1")).read(card)).toMatch(/The Pit.*Gem/);
  expect(await gm.api.fraturas.close(fratura, { skipDialog: true })).toBeNull();
});

describe.each(["rift", "lua"])("in a new world of %s", (game) => {
  const test = testWith({});
  const verdictsOf = async (gm, { system }) => {
    const fights = system.scenes.filter(({ opponents }) => opponents.length);
    const run = ({ opponents }) =>
      gm.api.forecast.run({ opponents: opponents.map(({ uuid, count }) => ({ actor: uuid, count })) });
    const forecasts = await Promise.all(fights.map(run));
    return forecasts.map(({ verdict }) => verdict);
  };

  test("a draft rises from easy to hard, with a clock and loot", { timeout: 60_000 }, async ({ table }) => {
    const gm = withWorkers(await table.start(game));
    await readyParty(gm, game);
    const fratura = await gm.api.fraturas.draft(await newFratura(gm), { seed: 1 });
    expect(await verdictsOf(gm, fratura)).toEqual(["easy", "fair", "hard"]);
    expect(fratura.system).toMatchObject({ game, ...(game === "rift" ? { rank: "E" } : { level: 1 }) });
    expect([fratura.system.clocks.length, fratura.system.currency.moedas]).toEqual([1, 100]);
    expect(fratura.items.size).toBeGreaterThan(0);
  });

  test("the ready one plays from its first scene to its reward", { timeout: 60_000 }, async ({ table }) => {
    const gm = withWorkers(await table.start(game));
    const fratura = await gm.api.fraturas.setUpReady();
    await fratura.sheet.close();
    expect(await verdictsOf(gm, fratura)).toEqual(["easy", "fair", "hard"]);
    for (const { name, opponents, clocks, map } of fratura.system.scenes) {
      const scene = await gm.api.fraturas.goToScene(fratura, name);
      const combat = opponents.length ? await gm.api.fraturas.startFight(fratura, name) : null;
      await table.settle();
      expect(combat?.combatants.some(({ initiative }) => initiative === null) ?? false, name).toBe(false);
      const fighters = scene.tokens.filter(({ actor }) => actor.type !== "clock");
      expect(fighters).toHaveLength(opponents.reduce((total, { count }) => total + count, 4));
      expect(fighters.filter(({ x, y }) => !isOpen(MAPS[map], { column: x / 100, row: y / 100 }))).toEqual([]);
      expect(scene.tokens.size - fighters.length).toBe(1 + clocks.length);
    }
    expect(await gm.read(await gm.api.fraturas.close(fratura, { skipDialog: true }))).toContain(fratura.name);

    const counts = () => [gm.game.actors.size, gm.game.scenes.size];
    const before = counts();
    await (await gm.api.fraturas.setUpReady()).sheet.close();
    expect(counts()).toEqual(before);
  });

  test.for(["en", "pt-BR"])("every link in the ready one's %s text works", async (lang, { table }) => {
    const gm = await table.join("gm", { lang });
    const pack = gm.game.packs.get(`fratura-e-lua.${game}-adventures${lang === "en" ? "-en" : ""}`);
    const [{ system }] = await pack.getDocuments({ type: "fratura" });
    const text = [system, ...system.scenes].map(({ notes }) => notes).join("");
    const html = await gm.window.foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
    expect(html.match(/fl-link/g).length).toBeGreaterThan(10);
    expect(html).not.toMatch(/\[\[|@UUID|disabled|broken/);
  });
});

test.for(Object.entries(MAPS))("the map %s is whole, and its two sides can reach each other", ([, map]) => {
  expect(map.rows.map(({ length }) => length)).toEqual(Array(MAP_SQUARES.height).fill(MAP_SQUARES.width));
  const reached = new Map(squaresOf(map, "P").map((square) => [JSON.stringify(square), square]));
  for (const { column, row } of reached.values()) {
    const around = [-1, 1].flatMap((step) => [
      { column: column + step, row },
      { column, row: row + step },
    ]);
    for (const square of around) if (isOpen(map, square)) reached.set(JSON.stringify(square), square);
  }
  expect([...reached.values()]).toContainEqual(squaresOf(map, "F")[0]);
});

test("walls run between what is solid and what is not, joined along a row", () => {
  const walls = wallsOf({ rows: ["....", ".#o.", "...."] });
  expect(walls.map(String).sort()).toEqual([
    "100,100,100,200",
    "100,100,300,100",
    "100,200,300,200",
    "300,100,300,200",
  ]);
});

test("loot that is shown or handed over from it does not name it to players [leaked secret]", async ({ table }) => {
  const { gm, one, nara } = await twoFriends(table);
  const fratura = await newFratura(gm, {}, { items: [rope(3)], ownership: { default: 3 } });
  await gm.api.inventory.show(fratura.items.getName("Rope"));
  const card = await give(table, gm, fratura, "Rope", nara, 1);
  expect(stored(nara)).toEqual({ Rope: 1 });
  expect(await gm.read(card)).toContain("The Pit");
  expect(await logOf(one, table)).not.toContain("The Pit");
});

describe("its sheet", () => {
  async function editScenes(table, scenes) {
    const gm = withWorkers(await table.start("rift"));
    const fratura = await newFratura(gm, { scenes });
    await fratura.sheet.render(true);
    await press(table, gm, "[data-action=toggleEditing]");
    const control = (id, field) => fratura.sheet.element.querySelector(`[data-scene="${id}"] input[name$=".${field}"]`);
    const send = (input, type) => input.dispatchEvent(new gm.window.Event(type, { bubbles: true }));
    return { gm, fratura, control, send, names: () => fratura.system.scenes.map(({ name }) => name) };
  }
  const scenes = ["A", "B", "C"].map((name) => ({ id: name, name }));

  test("a name typed while a new scene is on its way erases neither [lost write]", async ({ table }) => {
    const { gm, control, send, names } = await editScenes(table, scenes);
    gm.holdWrites();
    await press(table, gm, "[data-action=addScene]");
    send(Object.assign(control("A", "name"), { value: "Hall" }), "change");
    await table.settle();
    await gm.releaseWrites();
    expect(names()).toEqual(["Hall", "B", "C", "Scene 4"]);
  });

  test("what is being typed stays with its row when another GM removes an earlier one [stale window]", async ({
    table,
  }) => {
    const opponents = ["Rat", "Wolf", "Bat"].map((name) => ({ uuid: `Actor.${name.padEnd(16, "0")}`, name, count: 1 }));
    const { fratura, control, send, names } = await editScenes(table, scenes.with(1, { ...scenes[1], opponents }));
    const wolves = () => fratura.sheet.element.querySelector(`[data-link="${opponents[1].uuid}"] input`);
    send(Object.assign(control("B", "name"), { value: "Bridge" }), "input");
    send(Object.assign(wolves(), { value: "3" }), "input");
    const [, second, third] = fratura.toObject().system.scenes;
    const other = await table.join("gm2");
    await other.find(fratura).update({ "system.scenes": [{ ...second, opponents: opponents.slice(1) }, third] });
    await expect.poll(() => control("A", "name")).toBeNull();
    for (const input of [control("B", "name"), wolves()]) send(input, "focusout");
    await table.settle();
    expect(names()).toEqual(["Bridge", "C"]);
    expect(fratura.system.scenes[0].opponents.map(({ count }) => count)).toEqual([3, 1]);
  });
});
