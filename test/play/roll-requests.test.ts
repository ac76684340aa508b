import { expect, test } from "./harness/index.ts";
import {
  addClock,
  ask,
  d6,
  gatherParty,
  HOUND,
  openDialog,
  PAIR,
  rollOn,
  setHouseRules,
  setScene,
  textOf,
  voidOn,
} from "./party.ts";

const skipDialog = true;

test("R6 R12 R13 R14: an extended test, with help in a Cena de Tensão and none in combat", async ({ table }) => {
  const { gm, player, nara, bento, tokens } = await gatherParty(table);
  const guards = await addClock(gm, "Guards", { kind: "ameaca", size: 6 });
  const request = await ask(gm, [nara, bento], { "link.threat": guards.uuid }, { size: 3, purpose: "Open the safe" });
  const safe = gm.game.actors.getName("Open the safe");
  const part = async (selector) => (await player.render(request)).querySelector(selector);
  const latest = async () => textOf(await part(".fl-latest .fl-verdict"));
  const sheet = async () => textOf((await player.find(nara).sheet.render({ force: true })).element);

  const combat = await table.startCombat(...tokens);
  expect((await part("[data-button=help]")).disabled).toBe(true);
  expect(await player.read(request)).toContain("Joint Action");
  await setScene(gm, { tension: true });
  await rollOn(player, request, bento, d6(6, 5, 4), "help");
  expect(textOf(await part(".fl-help"))).toContain("Round spent");
  expect(await sheet()).toContain("Round spent");
  await rollOn(gm, request, bento, d6(5, 4, 3));
  expect(await latest()).toBe("Success 15 vs 15");
  await player.click(request, "help");
  expect(player.notifications[0]).toContain("Nara has spent this round");
  await combat.nextRound();
  await table.settle();
  expect(await sheet()).not.toContain("Round spent");

  // The +2 is spent, and the failures in a row belong to the task, whoever rolls.
  await rollOn(gm, request, bento, d6(5, 4, 3));
  expect(await latest()).toBe("Failure 13 vs 15");
  expect(textOf(await part(".fl-streak"))).toMatch(/1 of 3 The next has disadvantage/);
  await rollOn(player, request, nara, d6(6, 1, 2, 3));
  expect(await latest()).toBe("Failure 12 vs 18");
  expect(await player.read(request)).toMatch(/Open the safe.*1\/3.*Guards.*2\/6/);
  await rollOn(player, request, nara, d6(1, 1, 2, 3));
  expect(await player.read(request)).toContain("Approach closed");
  expect(await part("[data-button]")).toBeNull();

  await voidOn(gm, request);
  expect(textOf(await part(".fl-streak"))).toContain("2 of 3");
  expect(guards.system.filled).toBe(2);
  const dialog = await openDialog(gm, () => gm.click(request, "approach"));
  await dialog.set({ approach: "Find the combination", first: "astucia" });
  await dialog.submit();
  await expect.poll(() => player.read(request)).toMatch(/Cunning \+ free.*1\/3.*Find the combination.*0 of 3/);
  await rollOn(player, request, nara, d6(1, 1, 1));
  expect(await player.read(request)).toContain("Done");
  expect(safe.system.filled).toBe(3);
  expect(await part("[data-button]")).toBeNull();
});

test("R11 R12 R22: a request's state follows its replies, and a void gives back the help and the segments", async ({
  table,
}) => {
  const { gm, player, nara, bento } = await gatherParty(table);
  const helper = await table.join("player2");
  const door = await addClock(gm, "Door", { kind: "progresso", size: 6 });
  const request = await ask(gm, [nara, bento], { "link.progress": door.uuid });
  const { RequestState } = await gm.import("cards/request-state.ts");
  function stateOf({ uuid }) {
    const state = new RequestState(request.system);
    const participant = state.find(uuid);
    const { total = null } = state.answerOf(participant)?.outcome ?? {};
    return { awaited: state.awaits(participant), helps: state.helpsFor(participant).length, total };
  }

  await rollOn(helper, request, nara, d6(4, 4, 4), "help");
  expect(stateOf(nara)).toEqual({ awaited: true, helps: 1, total: null });
  await rollOn(player, request, nara, d6(2, 2, 2));
  expect(stateOf(nara)).toEqual({ awaited: false, helps: 0, total: 14 });
  expect(stateOf(bento)).toEqual({ awaited: true, helps: 0, total: null });
  expect(door.system.filled).toBe(2);

  await voidOn(gm, request);
  await table.settle();
  expect(stateOf(nara)).toEqual({ awaited: true, helps: 1, total: null });
  expect(door.system.filled).toBe(0);
  await rollOn(player, request, nara, d6(3, 4, 3));
  expect(stateOf(nara)).toEqual({ awaited: false, helps: 0, total: 18 });
  expect(door.system.filled).toBe(1);
});

test("R11: a hand-written answer, help, ruling or clock link changes nothing that the player could not ask for", async ({
  table,
}) => {
  const { gm, player, nara, bento } = await gatherParty(table);
  const door = await addClock(gm, "Door", { kind: "progresso", size: 6, open: false });
  const alarm = await addClock(gm, "Alarm", { kind: "ameaca", size: 6, open: false });
  const tale = await addClock(gm, "Tale", { kind: "narrativa", size: 6 });
  const request = await ask(gm, [nara, bento], { "link.progress": door.uuid, "link.threat": alarm.uuid });
  const replyTo = request.id;
  async function write(type, system) {
    const message = await player.window.ChatMessage.create({ type, system: { status: "pending", ...system } });
    await table.settle();
    return message;
  }
  const roll = (faces, pair = PAIR) => ({ pair, faces, addends: [], edge: "normal" });
  const as = ({ uuid }) => ({ uuid, name: "Nara" });
  const triple = roll([6, 6, 6]);

  await write("riftTest", { replyTo, actor: as(bento), roll: triple });
  await write("riftTest", { replyTo, actor: as(nara), roll: roll([6, 6, 6], ["conexao", "graca"]) });
  await write("riftTest", { replyTo, actor: as(nara), roll: roll([9, 9, 9]) });
  for (const helper of [nara, bento, { uuid: "Actor.nobodyNobody0000" }])
    await write("help", { replyTo, actor: as(helper), ally: nara.uuid, roll: triple });
  for (const { uuid } of [door, tale])
    await write("riftTest", { actor: as(nara), roll: triple, difficulty: 3, tie: { progress: uuid } });
  expect((await player.render(request)).querySelector(".fl-verdict, .fl-help")).toBeNull();

  // The request's Dificuldade and clocks count, not the answer's.
  const answer = await write("riftTest", { replyTo, actor: as(nara), roll: roll([1, 2, 3]), difficulty: 3 });
  await write("ruling", { replyTo, actor: as(nara), voids: answer.id });
  const second = await write("riftTest", { replyTo, actor: as(nara), roll: triple });
  expect(await player.read(request)).toContain("Failure 6 vs 18");

  // Even with both answers deleted, a request moves its clocks once for each roller.
  await gm.window.ChatMessage.deleteDocuments([answer.id, second.id]);
  await write("riftTest", { replyTo, actor: as(nara), roll: triple });
  const asked = [{ ...as(nara), formula: PAIR, difficulty: 3 }];
  const own = await write("request", { actor: as(nara), asked, tie: { progress: door.uuid } });
  await write("riftTest", { replyTo: own.id, actor: as(nara), roll: triple });
  expect([door, alarm, tale].map(({ system }) => system.filled)).toEqual([0, 1, 0]);

  // A table may let rollers void their own tests.
  await setHouseRules(gm, { rift: { onlyGmVoids: false } });
  await voidOn(player, request);
  await expect.poll(() => alarm.system.filled).toBe(0);
});

test("R11 R12: old cards stand when the house rules or an actor's owners change", async ({ table }) => {
  const { gm, player, nara, bento } = await gatherParty(table);
  const helper = await table.join("player2");
  await setHouseRules(gm, { rift: { onlyGmVoids: false } });
  const request = await gm.api.tests.request([nara], PAIR, { difficulty: 10, skipDialog });
  await rollOn(player, request, nara, d6(1, 1, 2));
  await voidOn(player, request);
  await rollOn(helper, request, nara, d6(6, 5, 4), "help");
  await rollOn(player, request, nara, d6(6, 6, 5));
  const before = await gm.read(request);
  expect(before).toMatch(/\+2.*Success 25/);

  await setHouseRules(gm, { rift: { helpBonus: 7 } });
  for (const actor of [nara, bento])
    await actor.update({ ownership: { default: 0 } }, { diff: false, recursive: false });
  expect(await (await table.join("gm")).read(request)).toBe(before);

  // What the former owner posts from now on does not count.
  const next = await gm.api.tests.request([nara], PAIR, { difficulty: 10, skipDialog });
  const { system } = player.game.messages.find(({ type }) => type === "riftTest").toObject();
  await player.window.ChatMessage.create({ type: "riftTest", system: { ...system, replyTo: next.id } });
  expect((await gm.render(next)).querySelector("[data-button=roll]")).not.toBeNull();
});

test("each way to roll a test calls its two hooks once, and `preTest` can cancel it", async ({ table }) => {
  const { gm, player, nara, bento } = await gatherParty(table);
  player.target(await table.place(HOUND));
  const request = await gm.api.tests.request([nara, bento], PAIR, { skipDialog });
  const ways = [
    () => player.api.tests.roll(nara.uuid, PAIR, { skipDialog }),
    () => rollOn(player, request, bento, [], "help"),
    () => rollOn(player, request, nara, []),
    async () => {
      const dialog = await openDialog(player, () => player.api.tests.roll(nara.uuid, PAIR));
      await dialog.set({ kind: "opposed" });
      await dialog.submit();
    },
  ];
  const calls = [];
  let allowed = false;
  player.window.Hooks.on("fratura-e-lua.preTest", ({ name }) => calls.push(`before ${name}`) && allowed);
  player.window.Hooks.on("fratura-e-lua.test", ({ name }, { type }) => void calls.push(`${type} ${name}`));

  for (const way of ways) await way();
  expect(calls.splice(0)).toEqual(ways.map(() => "before Nara"));
  expect(player.game.messages.size).toBe(1);

  allowed = true;
  for (const way of ways) await way();
  expect(calls).toEqual(
    ["riftTest", "help", "riftTest", "riftTest"].flatMap((type) => ["before Nara", `${type} Nara`]),
  );
});
