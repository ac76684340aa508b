import { chain, HERO, makeClock, seeded, triggerCards, undoMove } from "./clock-steps.ts";
import { expect, test } from "./harness/index.ts";

async function fill(table, tab, clock, segments) {
  const moved = await tab.api.clocks.fill(clock.uuid, segments);
  await table.settle();
  return moved;
}

/** The GM asks two characters for an extended test on a clock. */
async function extendedTest(table, gm, clock) {
  const actors = [await table.place(HERO), await table.place({ ...HERO, name: "Téo" })].map(({ actor }) => actor);
  const { participantOf, postExtended } = await gm.import("actions/checks/post-request.ts");
  const { testGame } = await gm.import("rolls/test-games.ts");
  const { isTaskOver } = await gm.import("cards/clock-links.ts");
  const asked = actors.map((actor) => participantOf(actor, ["impeto", "graca"], 10));
  const card = await postExtended(testGame("rift"), asked, { tie: { progress: clock.uuid, threat: "" } }, 4);
  const request = card.parent;
  return {
    request,
    isOver: () => isTaskOver(request.system),
    roll(tab, who, faces) {
      tab.loadDice(...faces.map((face) => [6, face]));
      return tab.click(request, "roll", { uuid: actors[who].uuid, shiftKey: true });
    },
    async voidRoll(place) {
      const { post } = await gm.import("cards/post.ts");
      const { RulingCard } = await gm.import("data/message/roll-request.ts");
      const { id } = gm.game.messages.filter(({ type }) => type === "riftTest").at(place);
      await post(RulingCard, { voids: id, status: "pending" }, { replyTo: request.system });
      await table.settle();
    },
  };
}

test("R21: a chain carries its surplus over a restart, and its card tells what really moved", async ({ table }) => {
  const gm = await table.start("rift");
  const cause = await makeClock(table, gm, "Cause", { size: 2, restarts: true });
  const tide = await makeClock(table, gm, "Tide", { filled: 3, restarts: true });
  await chain(gm, cause, tide, 3);
  await fill(table, gm, cause, 2);
  expect(tide.system.filled).toBe(2);

  const wall = await makeClock(table, gm, "Wall", { filled: 3 });
  await chain(gm, cause, wall, 2);
  await fill(table, gm, cause, 4);
  const [first, second, third] = triggerCards(gm).filter(({ system }) => system.actor.name === "Cause");
  expect(await gm.read(first)).toContain("Tide: +3");
  expect(await gm.read(second)).toContain("Wall: +1, which is all of +2 that fitted");
  expect(await gm.read(third)).toContain("Wall was already full");
  await undoMove(table, gm, tide, tide.system.history.at(-1));
  expect([tide.system.filled, await gm.read(first)]).toEqual([3, expect.stringContaining("was undone")]);
});

test("R22: a two-hour clock that restarts fires 12 times in a day, and says when it passes the limit", async ({
  table,
}) => {
  const gm = await table.start("rift");
  const watch = await makeClock(table, gm, "Watch", { size: 2, kind: "tempo", pace: "hour", restarts: true });
  await gm.api.clocks.passTime("day");
  await table.settle();
  expect([triggerCards(gm).length, watch.system.filled, gm.notifications]).toEqual([12, 0, []]);

  await gm.game.time.advance(200 * 3600);
  await table.settle();
  expect(triggerCards(gm)).toHaveLength(62);
  expect(gm.notifications).toEqual(["Watch can complete at most 50 times at once. Segments left out: 99."]);
  expect(Object.keys(watch.system.receipts).length).toBeLessThanOrEqual(31);
}, 30_000);

test("R21: moves, laps, chains and undoing conserve segments", { timeout: 30_000 }, async ({ table }) => {
  const gm = await table.start("rift");
  for (const seed of [1, 2, 3]) {
    const random = seeded(seed);
    const [size, nextSize, link] = [2 + random(4), 2 + random(4), 1 + random(5)];
    const first = await makeClock(table, gm, `First ${seed}`, { size, restarts: true });
    const next = await makeClock(table, gm, `Next ${seed}`, { size: nextSize, restarts: true });
    await chain(gm, first, next, link);
    const own = new Map([first, next].map((clock) => [clock, 0]));
    const held = ({ system }) => (system.completions - system.takenBack) * system.size + system.filled;

    for (let count = 0; count < 16; count++) {
      const clock = random(3) ? first : next;
      const undoable = clock.system.history.filter(({ undone, by }) => !undone && ["hand", "chain"].includes(by));
      const entry = !random(3) && undoable[random(undoable.length)];
      const segments = entry ? -entry.change : 1 + random(7);
      await (entry ? undoMove(table, gm, clock, entry) : fill(table, gm, clock, segments));
      own.set(clock, own.get(clock) + segments);
      const fired = triggerCards(gm).filter(({ system }) => system.actor.uuid === first.uuid).length;
      expect([held(first), held(next)]).toEqual([own.get(first), own.get(next) + fired * link]);
    }
  }
});

test("R21: a loop of clocks that restart stops", async ({ table }) => {
  const gm = await table.start("rift");
  const [one, other] = [
    await makeClock(table, gm, "One", { size: 2, restarts: true }),
    await makeClock(table, gm, "Other", { size: 2, restarts: true }),
  ];
  await chain(gm, one, other, 5);
  await chain(gm, other, one, 3);
  await fill(table, gm, one, 4);
  expect([one.system.completions, other.system.completions]).toEqual([2, 5]);
  expect(await gm.read(triggerCards(gm).at(-1))).toContain("looped back to One");
});

test("R14: an extended test on a clock that restarts ends, and voiding its last success takes that back", async ({
  table,
}) => {
  const gm = await table.start("rift");
  const clock = await makeClock(table, gm, "Tide", { restarts: true });
  await fill(table, gm, clock, 7);
  const task = await extendedTest(table, gm, clock);
  expect(task.isOver()).toBe(false);
  await task.roll(gm, 0, [6, 6, 5]);
  expect([clock.system.filled, task.isOver()]).toEqual([0, true]);
  expect((await gm.render(task.request)).querySelector("[data-button=roll]")).toBeNull();
  await task.voidRoll(0);
  expect([clock.system.filled, task.isOver()]).toEqual([3, false]);
});

test("R14: a success that found the clock full counts once an earlier one is voided", async ({ table }) => {
  const gm = await table.start("rift");
  const other = await table.join("gm2");
  const clock = await makeClock(table, gm, "Seal", { filled: 2 });
  const task = await extendedTest(table, gm, clock);
  other.holdWrites();
  await task.roll(other, 1, [6, 6, 5]);
  await task.roll(gm, 0, [4, 4, 4]);
  await other.releaseWrites();
  expect([clock.system.filled, task.isOver()]).toEqual([4, true]);

  await task.voidRoll(0);
  expect([clock.system.filled, task.isOver()]).toEqual([3, false]);
  await task.voidRoll(1);
  expect(clock.system.filled).toBe(2);
});

test("R14: a finished extended test stays finished when its clock is emptied", async ({ table }) => {
  const gm = await table.start("rift");
  const clock = await makeClock(table, gm, "Seal", { filled: 3 });
  const task = await extendedTest(table, gm, clock);
  await task.roll(gm, 0, [6, 6, 5]);
  await clock.update({ "system.filled": 0 });
  expect(task.isOver()).toBe(true);
  expect((await gm.render(task.request)).querySelector("[data-button=roll]")).toBeNull();
  expect((await extendedTest(table, gm, clock)).isOver()).toBe(false);
});

test("a copy of a clock has no history, and a move that is voided before it is made is never made", async ({
  table,
}) => {
  const gm = await table.start("rift");
  const clock = await makeClock(table, gm, "Seal");
  const { moveClockOnce, undoClockMove } = await gm.import("play/clocks/move-clock.ts");
  const ref = { message: await gm.window.ChatMessage.create({ content: "Test" }), verb: "test" };
  await undoClockMove(clock.system, ref);
  expect(await moveClockOnce(clock.system, ref, 2, { by: "test" })).toBe(0);
  await fill(table, gm, clock, 1);
  expect(clock.system.history).toMatchObject([{ by: "hand", change: 1 }]);
  const copy = await gm.window.CONFIG.Actor.documentClass.create({ ...clock.toObject(), _id: null });
  expect([copy.system.filled, copy.system.history.length]).toEqual([1, 0]);
});

test("the table refuses a receipt that is not written whole, as Foundry's server does", async ({ table }) => {
  const gm = await table.start("rift");
  const clock = await makeClock(table, gm, "Seal");
  await clock.update({ "system.receipts.key": { at: 1, by: "card", undone: true } });
  expect(table.errors.splice(0)).toEqual([expect.stringContaining("lacks system.receipts.key.amounts")]);
  expect(Object.keys(clock.system.receipts)).toEqual([]);
});

test("a move from format version 1 is still listed, and is undone once", async ({ table }) => {
  const gm = await table.start("rift");
  const clock = await makeClock(table, gm, "Seal", { filled: 2 });
  const old = { id: "old", at: 1, by: "hand", name: "GM", source: "", change: 2, filled: 2, undone: false };
  await clock.update({ "system.history": [old] });
  await fill(table, gm, clock, 1);
  await undoMove(table, gm, clock, old);
  await undoMove(table, gm, clock, old);
  expect(clock.system.history).toMatchObject([{ by: "undo", change: -2, filled: 1 }, { change: 1 }, { undone: true }]);
});

test("modules can cancel a clock's move, and hear of one that is made", async ({ table }) => {
  const gm = await table.start("rift");
  const clock = await makeClock(table, gm, "Watch", { kind: "tempo", pace: "hour" });
  const heard = [];
  gm.window.Hooks.on("fratura-e-lua.clock", ({ name }, { segments }) => heard.push([name, segments]));
  const cancelling = gm.window.Hooks.on("fratura-e-lua.preClock", () => false);
  await expect(gm.api.clocks.fill(clock.uuid)).rejects.toThrow();
  await gm.api.clocks.passTime("hour");
  await table.settle();
  expect([clock.system.filled, heard]).toEqual([0, []]);

  gm.window.Hooks.off("fratura-e-lua.preClock", cancelling);
  await gm.api.clocks.passTime("hour");
  await table.settle();
  await fill(table, gm, clock, 9);
  expect(heard).toEqual([
    ["Watch", 1],
    ["Watch", 3],
  ]);
});

test("/clock reads the options that follow the size [leaked secret]", async ({ table }) => {
  const gm = await table.start("rift");
  for (const [typed, name, visibility, kind] of [
    ["Rl6 hidden Ambush", "Ambush", "hidden", "progresso"],
    ["Rl6 threat Oculto a patrulha", "a patrulha", "hidden", "ameaca"],
    ["Rl6 secret time Tide", "Tide", "secret", "tempo"],
    ["Rl6 time bomb", "time bomb", "public", "progresso"],
    ["Rl6 Day of wrath", "Day of wrath", "public", "progresso"],
    ['Rl6 "Hidden temple"', "Hidden temple", "public", "progresso"],
  ]) {
    gm.window.Hooks.call("chatMessage", null, `/clock ${typed}`, {});
    await table.settle();
    expect(gm.game.actors.getName(name)?.system, typed).toMatchObject({ visibility, kind, size: 6 });
  }
});

test.for(["clock", "counter"])(
  "a %s and its tokens hide and show together [leaked secret]",
  async (type, { table }) => {
    await table.start("rift");
    const player = await table.join("player1");
    const token = await table.place({ name: "Ambush", type });
    const twin = await table.place(token.actor);
    const { actor } = token;
    const toggle = async () => {
      await token.update({ hidden: !token.hidden });
      await table.settle();
      return [player.find(actor).visible, twin.hidden];
    };
    expect([await toggle(), await toggle(), await toggle()]).toEqual([
      [false, true],
      [true, false],
      [false, true],
    ]);
    const third = await table.place(actor);
    // Format version 1 left a hidden clock's tokens unhidden.
    await twin.update({ hidden: false }, { noHook: true });
    await actor.delete();
    await table.settle();
    expect([token, twin, third].map((one) => player.find(one).hidden)).toEqual([true, true, true]);
  },
);

test("R23: a hidden counter's roll shows players nothing at all [leaked secret]", async ({ table }) => {
  const gm = await table.start("rift");
  const player = await table.join("player1");
  await table.place({ name: "Ambush", type: "counter", system: { die: 12, hidden: true } });
  await gm.api.clocks.passTime("round");
  await table.settle();
  const [turn] = gm.game.messages.filter(({ type }) => type === "turn");
  expect([turn.visible, player.find(turn).visible]).toEqual([true, false]);
});

test("R23: a counter whose last token is deleted stops rolling until it has another", async ({ table }) => {
  const gm = await table.start("rift");
  const token = await table.place({ name: "Fog", type: "counter", system: { die: 12 } });
  const { actor } = token;
  const turnsAfterRound = async () => {
    gm.loadDice([12, 7]);
    await gm.api.clocks.passTime("round");
    await table.settle();
    return gm.game.messages.filter(({ type }) => type === "turn").length;
  };
  expect(await turnsAfterRound()).toBe(1);
  await token.delete();
  await table.settle();
  expect(await turnsAfterRound()).toBe(1);
  await table.place(actor);
  expect(await turnsAfterRound()).toBe(2);
});
