import { expect, test } from "./harness/index.ts";
import { addClock, d6, gatherParty, HOUND, openDialog, PAIR, setChatMode, setHouseRules, setScene } from "./party.ts";

test("a test dialog follows the scene's Rank, the sheet and the house rules, and rolls what it shows", async ({
  table,
}) => {
  const { gm, player, nara } = await gatherParty(table);
  await setScene(gm, { rank: "E" });
  await table.settle();
  const dialog = await openDialog(player, () => player.api.tests.roll(nara.uuid, PAIR));
  const difficulty = () => dialog.find("[name=difficulty]").value;
  expect(difficulty()).toBe("15");

  await setScene(gm, { rank: "D" });
  await expect.poll(difficulty).toBe("18");
  expect(dialog.text()).toMatch(/38\.9%.*3d6 \+6/);
  await nara.update({ "system.attributes.graca": 4 });
  await expect.poll(dialog.text).toMatch(/63\.9%.*3d6 \+8/);
  await setHouseRules(gm, { rift: { difficulties: [0, 1, 2, 3, 4, 10, 13, 21, 24, 27, 30] } });
  await expect.poll(difficulty).toBe("13");

  player.loadDice(...d6(1, 2, 3));
  expect(await player.read(await dialog.submit())).toContain("Success 14 vs 13");
});

test("a dialog is not accepted in the instant between a change and its redraw", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const dialog = await openDialog(player, () => player.api.tests.roll(nara.uuid, PAIR));
  player.window.Hooks.once("updateScene", () => void dialog.submit());
  await setScene(gm, { rank: "C" });
  await expect.poll(() => player.notifications[0]).toContain("has just changed");
  expect(player.game.messages.size).toBe(0);
  expect(dialog.find("[name=difficulty]").value).toBe("21");
  expect(await player.read(await dialog.submit())).toContain("vs 21");
});

test.for([13, 14])("the request dialog follows the chat mode (v%i)", async (generation, { table }) => {
  table.generation = generation;
  const { gm, nara } = await gatherParty(table);
  await setChatMode(gm, "blind");
  const dialog = await openDialog(gm, () => gm.api.tests.request([nara], PAIR));
  expect(dialog.text()).toContain("only the GM sees the results");
  await setChatMode(gm, "public");
  await expect.poll(dialog.text).not.toContain("only the GM");
  expect((await dialog.submit()).system.mode).toBe("public");
});

test("a clock or a rival that is hidden while the dialog is open is neither shown nor used", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const door = await addClock(gm, "Door", { kind: "progresso", size: 4 });
  const hound = await table.place(HOUND);
  player.target(hound);
  const dialog = await openDialog(player, () => player.api.tests.roll(nara.uuid, PAIR));
  await dialog.set({ "link.progress": door.uuid, kind: "opposed" });
  await expect.poll(dialog.text).toMatch(/Who reacts.*Hound/);
  await hound.update({ hidden: true });
  await door.update({ "system.visibility": "hidden" });
  await expect.poll(dialog.text).not.toContain("Hound");
  void dialog.submit();
  await expect.poll(() => player.notifications[0]).toContain("no longer here");

  await dialog.set({ kind: "simple" });
  await expect.poll(dialog.text).toContain("to succeed");
  expect(dialog.text()).not.toMatch(/Door|Hound/);
  expect((await dialog.submit()).system.tie.progress).toBe("");
});

test("an attack's dialog follows the sheet too, and a test's closes when its actor is deleted", async ({ table }) => {
  const { player, nara } = await gatherParty(table);
  player.target(await table.place(HOUND, { at: [1, 0] }));
  const attack = await openDialog(player, () => player.api.combat.attack(nara.uuid));
  const bonus = () => Number(/3d6 \+(\d+)/.exec(attack.text())[1]);
  const before = bonus();
  await nara.update({ "system.attributes.impeto": 5 });
  await expect.poll(bonus).toBe(before + 1);
  player.loadDice(...d6(1, 2, 3));
  expect((await attack.submit()).rolls[0].total).toBe(6 + before + 1);
  await table.settle();

  const dialog = await openDialog(player, () => player.api.tests.roll(nara.uuid, PAIR));
  await nara.delete();
  expect(await dialog.result).toBeNull();
  expect(player.notifications[0]).toContain("Nara");
});

test("a healing test follows the scene's Rank until a number is typed", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  for (const [typed, judged] of [
    [{}, 21],
    [{ difficulty: 9 }, 9],
  ]) {
    await setScene(gm, { rank: "D" });
    const dialog = await openDialog(player, () => player.api.combat.heal(nara.uuid));
    await dialog.set(typed);
    await setScene(gm, { rank: "C" });
    await table.settle();
    await expect.poll(() => dialog.find("[name=difficulty]").value).toBe(String(judged));
    expect((await dialog.submit()).system.difficulty).toBe(judged);
    await expect.poll(dialog.text).toBeUndefined();
  }
});

test("a list of actors to pick drops one that is hidden while it is open", async ({ table }) => {
  const { player } = await gatherParty(table);
  const hound = await table.place(HOUND);
  const { pickActors } = await player.import("dialogs/pick-actors.ts");
  const { candidatesFor } = await player.import("rolls/targets.ts");
  const dialog = await openDialog(player, () =>
    pickActors(candidatesFor(null), { purpose: "aim", preselect: () => true }),
  );
  expect(dialog.text()).toContain("Hound");
  await hound.update({ hidden: true });
  await expect.poll(dialog.text).not.toContain("Hound");
  expect((await dialog.submit()).map(({ fighter }) => fighter.parent.name)).toEqual(["Bento", "Nara"]);
});

test("a sheet shows an item that arrived while it was opening", async ({ table }) => {
  const gm = await table.start("rift");
  const { actor } = await table.place({ name: "Juca", type: "riftCharacter" });
  const { sheet } = actor;
  sheet._preFirstRender = () => actor.createEmbeddedDocuments("Item", [{ name: "Plated Vest", type: "gear" }]);
  await sheet.render(true);
  await expect.poll(() => gm.window.document.getElementById(sheet.id).textContent).toContain("Plated Vest");
});
