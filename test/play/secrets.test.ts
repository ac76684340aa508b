import { expect, test } from "./harness/index.ts";
import {
  addClock,
  ask,
  askOpposed,
  d6,
  gatherParty,
  HOUND,
  logOf,
  openDialog,
  PAIR,
  rollOn,
  setChatMode,
} from "./party.ts";

const HIDDEN = { token: { hidden: true } };
const skipDialog = true;

test.for([false, true])(
  "a hidden creature is Someone until its token is revealed (linked: %s)",
  async (actorLink, { table }) => {
    const { gm, player, nara } = await gatherParty(table);
    const token = await table.place(HOUND, { token: { hidden: true, actorLink } });
    const request = await askOpposed(gm, nara, token.actor);
    expect(await gm.read(request)).toMatch(/Hound.*% to win/);
    expect(await player.read(request)).toContain("Someone");
    expect(await logOf(player, table)).not.toMatch(/hound|%/i);

    await rollOn(gm, request, token.actor, d6(6, 6, 5));
    await rollOn(player, request, nara, d6(1, 2, 3));
    const own = await gm.api.tests.roll(token.actor, PAIR, { skipDialog });
    expect(await player.read(request)).toContain("Someone wins");
    expect(own.speaker).toMatchObject({ actor: null, token: null });

    await token.update({ name: "Stray" });
    expect(await logOf(player, table)).not.toMatch(/hound|stray/i);
    await token.update({ hidden: false });
    expect(await player.read(request)).toContain("Stray wins");
    expect(await logOf(player, table)).not.toContain("Hound");

    await token.update({ hidden: true });
    await token.delete();
    // Another token of the same actor is another appearance, and does not say who was hiding.
    await table.place(gm.game.actors.getName("Hound"), { token: { actorLink } });
    for (const tab of [player, await table.join("player1")])
      expect(await logOf(tab, table)).not.toMatch(/hound|stray/i);
    expect(await gm.read(request)).toContain("Hound wins");
  },
);

test("a creature that players have seen keeps the name on its token, and an invisible hero keeps theirs", async ({
  table,
}) => {
  const { gm, player, bento, tokens } = await gatherParty(table);
  const token = await table.place(HOUND, { token: { actorLink: true, name: "Stray" } });
  await tokens[1].update({ hidden: true });
  const request = await askOpposed(gm, bento, token.actor);
  await token.update({ hidden: true });
  expect(await player.read(request)).toMatch(/Bento.*Stray/);
});

test("a hidden creature is not named as a test's target, in a refusal or by its private rolls", async ({ table }) => {
  const { gm, player, nara, tokens } = await gatherParty(table);
  const token = await table.place(HOUND, HIDDEN);
  gm.target(token);
  const against = await gm.api.tests.roll(nara, PAIR, { skipDialog });
  expect(await player.read(against)).toContain("Against Someone");

  // A token that is hidden after it joins a fight stays in the tracker, and its initiative must still not be public.
  const combat = await table.startCombat(tokens[0], token);
  await combat.rollInitiative([combat.combatants.find(({ tokenId }) => tokenId === token.id).id]);
  await setChatMode(gm, "gm");
  const own = await gm.api.tests.roll(token.actor, PAIR, { skipDialog });
  await table.settle();
  expect(player.game.messages.size).toBeGreaterThan(2);
  expect(player.game.messages.filter(({ visible }) => visible).map(({ id }) => id)).toEqual([against.id]);
  expect(own.visible).toBe(true);

  await against.update({ "system.refusal": { key: "FL.Refusal.actorGone", data: { name: "Hound" } } });
  await table.settle();
  expect(player.find(against).system.refusal.data.name).toBe("Someone");
});

test("a hidden creature is not named by a condition that it offers, or that ends when it falls", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const { actor: hound } = await table.place(HOUND, { token: { hidden: true, actorLink: true } });
  // With no canvas, a user's character stands in for the selected token.
  await gm.game.user.update({ character: hound.id });
  const fear = await gm.api.conditions.apply(nara, { name: "Fear", duration: { type: "active" } }, { payer: hound });
  const { offerCondition } = await gm.import("actions/conditions/give.ts");
  await offerCondition(fear.system.spec);
  await hound.update({ "system.vida.value": 0 });
  await expect.poll(() => logOf(player, table)).toMatch(/someone fell, and Fear ended on Nara/i);
  expect(player.game.messages.map(({ system }) => system.actor.uuid)).toEqual([hound.uuid, hound.uuid]);
  expect(await logOf(player, table)).not.toMatch(/hound/i);
});

test("a public clock's history does not say which hidden creature moved it", async ({ table }) => {
  const { gm, nara } = await gatherParty(table);
  const { actor: hound } = await table.place(HOUND, HIDDEN);
  const door = await addClock(gm, "Door", { kind: "progresso", size: 6 });
  const request = await ask(gm, [hound, nara], { "link.progress": door.uuid });
  for (const roller of [hound, nara]) await rollOn(gm, request, roller, d6(6, 6, 5));
  expect(door.system.history.map(({ name }) => name).sort()).toEqual(["", "Nara"]);
});

test("neither odds nor titles give away a creature's Especialidade and Fraqueza, except to an Observer", async ({
  table,
}) => {
  const { gm, player, nara } = await gatherParty(table);
  const token = await table.place(HOUND);
  player.target(token);
  const dialog = await openDialog(player, () => player.api.tests.roll(nara.uuid));
  await dialog.set({ kind: "opposed", "rival.first": "astucia" });
  await expect.poll(dialog.text).toContain("only the GM knows");
  expect(dialog.find(".fl-odds")).toBeNull();
  player.loadDice(...d6(4, 4, 3));
  const request = player.game.messages.get((await dialog.submit()).system.replyTo);
  const weak = await gm.api.tests.roll(token.actor, ["astucia", "livre"], { skipDialog });
  expect(await gm.read(weak)).toContain("Cunning");
  expect(await logOf(player, table)).not.toMatch(/Cunning|%/);

  await gm.game.actors.getName("Hound").update({ "ownership.default": 2 });
  expect(await player.read(request)).toMatch(/Hound\s*Cunning.*% to win/);
  expect(await player.read(weak)).toContain("Cunning");
});

test("once a creature has rolled in the open, its rival sees their own odds", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const { actor: hound } = await table.place(HOUND);
  const request = await askOpposed(gm, hound, nara);
  expect(await player.read(request)).not.toContain("%");
  await rollOn(gm, request, hound, d6(1, 2, 3));
  expect(await player.read(request)).toMatch(/Nara.*% to win/);
});

test("a blind extended test tells the player of each roll, and of no result", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  await setChatMode(gm, "blind");
  const request = await gm.api.tests.request([nara], PAIR, { size: 6, skipDialog });
  await rollOn(player, request, nara, d6(6, 6, 5));
  expect(await player.read(request)).toContain("Latest attempt: Nara Rolled in secret");
  await rollOn(player, request, nara, d6(1, 1, 2));
  expect(await player.read(request)).toContain("Earlier attempts (1)");
  expect(await player.read(request)).not.toMatch(/Success|Failure/);
});

test("a blind help counts, though neither the card nor the odds tell of it", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const helper = await table.join("player2");
  await setChatMode(gm, "blind");
  const request = await ask(gm, undefined);
  await rollOn(helper, request, nara, d6(6, 6, 5), "help");
  expect(await player.read(request)).toMatch(/Bento tried to help(?! and)/);
  const dialog = await openDialog(player, () => player.click(request, "roll"));
  expect(dialog.text()).toMatch(/38\.9%.*3d6 \+6/);
  player.loadDice(...d6(5, 3, 2));
  await dialog.submit();
  await expect.poll(() => gm.read(request)).toMatch(/Success 18/);
  expect(await player.read(request)).toContain("Rolled in secret");
  for (const tab of [player, helper]) expect(await logOf(tab, table)).not.toMatch(/fl-verdict|fl-die|dice-total">\d/);
});

test.for([13, 14])(
  "every kind of test in every chat mode, as GM, roller and bystander (v%i)",
  async (generation, { table }) => {
    table.generation = generation;
    const { gm, player: roller, nara } = await gatherParty(table);
    const { actor: hound } = await table.place(HOUND);
    const tabs = { gm, roller, bystander: await table.join("player2") };

    /** Only the readers have a verdict or a die in their log. Then the log is cleared. */
    async function expectReaders(readers, verdicts) {
      for (const [name, tab] of Object.entries(tabs)) {
        const log = await logOf(tab, table);
        expect(log.match(/class="fl-verdict"/g) ?? [], name).toHaveLength(readers.includes(name) ? verdicts : 0);
        if (!readers.includes(name)) expect(log, name).not.toMatch(/fl-die|fl-streak|dice-total">\d|"void"/);
      }
      await gm.window.ChatMessage.deleteDocuments([...gm.game.messages.keys()]);
    }

    const everyone = Object.keys(tabs);
    for (const [mode, ofOwnTest, ofAnswer] of [
      ["public", everyone, everyone],
      ["gm", ["gm", "roller"], ["gm", "roller"]],
      ["blind", ["gm"], ["gm"]],
      ["self", ["roller"], ["gm", "roller"]],
    ]) {
      await setChatMode(roller, mode);
      await roller.api.tests.roll(nara.uuid, undefined, { skipDialog });
      await expectReaders(ofOwnTest, 1);
      await setChatMode(roller, "public");

      await setChatMode(gm, mode);
      for (const size of [undefined, 4]) {
        const request = await gm.api.tests.request([nara], PAIR, { size, skipDialog });
        await rollOn(roller, request, nara, d6(1, 2, 3));
        expect(tabs.bystander.find(request).visible).toBe(mode === "public");
        if (size) expect((await logOf(roller, table)).includes("fl-clock-line")).toBe(mode === "public");
        await expectReaders(ofAnswer, 1);
      }
      const opposed = await askOpposed(gm, hound, nara);
      await rollOn(gm, opposed, hound, d6(6, 6, 5));
      await rollOn(roller, opposed, nara, d6(1, 2, 3));
      await expectReaders(ofAnswer, 3);
    }
  },
);
