import { expect, test } from "./driver/index.ts";
import {
  addClock,
  ask,
  cardOf,
  d6,
  dialogOf,
  filled,
  gatherParty,
  rollOn,
  rowOf,
  settled,
  openWorld,
  voidOn,
} from "./tests-cast.ts";

test.use({ world: "empty" });

const clearChat = (gm) => gm.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));

test("every card in every mode, as GM, roller and bystander [leaked secret] @v13", async ({ table }) => {
  const gm = await openWorld(table, "rift");
  const party = await gatherParty(gm);
  const hound = await gm.setup.createActor({ name: "Cão", type: "riftCreature" });
  const seats = { gm, roller: await table.join("player1"), bystander: await table.join("player2") };
  const { roller } = seats;

  /** Only the readers have a verdict or a die in their log. Then the log is cleared. */
  async function expectReaders(readers, verdicts) {
    // Messages are drawn in order, so once this one shows, so has everything before it.
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "fim" })));
    for (const [name, seat] of Object.entries(seats)) {
      await expect(seat.chat.last).toContainText("fim");
      const log = seat.page.locator("#chat .chat-log");
      await expect(log.locator(".fl-verdict"), name).toHaveCount(readers.includes(name) ? verdicts : 0);
      if (!readers.includes(name))
        expect(await log.innerHTML(), name).not.toMatch(/fl-die|fl-streak|dice-total">\d|"void"/);
    }
    await clearChat(gm);
    for (const seat of Object.values(seats)) await expect(seat.chat.messages).toHaveCount(0);
  }

  const everyone = Object.keys(seats);
  for (const [mode, own, asked] of [
    ["public", everyone, everyone],
    ["gm", ["gm", "roller"], ["gm", "roller"]],
    ["blind", ["gm"], ["gm"]],
    ["self", ["roller"], ["gm", "roller"]],
  ]) {
    await roller.chat.setMode(mode);
    await roller.evaluate(
      async (uuid) => void (await game.system.api.tests.roll(uuid, undefined, { skipDialog: true })),
      party.nara,
    );
    await expectReaders(own, 1);
    await roller.chat.setMode("public");

    await gm.chat.setMode(mode);
    for (const size of [undefined, 4]) {
      await gm.evaluate(
        async ([uuid, size]) =>
          void (await game.system.api.tests.request([uuid], ["impeto", "graca"], { size, skipDialog: true })),
        [party.nara, size],
      );
      const type = size ? "extendedTest" : "request";
      await rollOn(roller, cardOf(roller, type), "Nara", d6(1, 2, 3));
      await expect(cardOf(seats.bystander, type)).toHaveCount(mode === "public" ? 1 : 0);
      if (size) await expect(cardOf(roller, type).locator(".fl-clock-line")).toHaveCount(mode === "public" ? 1 : 0);
      await settled(gm, 2);
      await expectReaders(asked, 1);
    }
    await ask(gm, "", async (dialog) => {
      await dialog.getByLabel("Oposto").check();
      await dialog.getByLabel("Quem age").selectOption(`Actor.${hound}`);
      await dialog.locator("[name='rival.uuid']").selectOption(party.nara);
    });
    await rollOn(gm, cardOf(gm, "opposedTest"), "Cão", d6(6, 6, 5));
    await rollOn(roller, cardOf(roller, "opposedTest"), "Nara", d6(1, 2, 3));
    await expectReaders(asked, 3);
  }

  // A blind help counts, though neither the card nor the odds tell of it.
  await gm.chat.setMode("blind");
  await ask(gm, "impeto graca");
  const card = cardOf(roller, "request");
  await rollOn(seats.bystander, cardOf(seats.bystander, "request"), "Nara", d6(6, 6, 5), "help");
  await expect(card.locator(".fl-help")).toHaveText("Bento tentou ajudar");
  await rowOf(card, "Nara").getByRole("button", { name: "Rolar" }).click();
  await expect(dialogOf(roller).locator(".fl-odds")).toContainText("38,9%");
  await roller.dice.load(...d6(5, 3, 2));
  await dialogOf(roller).getByRole("button", { name: "Rolar 3d6 +6" }).click();
  await expect(cardOf(gm, "request").locator(".fl-verdict")).toHaveText(/Sucesso\s*18/);
  await expect(card).toContainText("Rolou em segredo");
  await expectReaders(["gm"], 1);
});

test("R11: a hand-written answer, help, ruling or tie changes nothing that the player could not ask for", async ({
  table,
}) => {
  const gm = await openWorld(table, "rift");
  const { nara, bento } = await gatherParty(gm);
  const door = await addClock(gm, "Porta", { kind: "progresso", size: 6, open: false });
  await addClock(gm, "Alarme", { kind: "ameaca", size: 6, open: false });
  const tale = await addClock(gm, "Lenda", { kind: "narrativa", size: 6 });
  const player = await table.join("player1");
  await ask(gm, "impeto graca", async (dialog) => {
    await dialog.getByLabel("Sucesso avança").selectOption({ label: "Porta" });
    await dialog.getByLabel("Falha avança").selectOption({ label: "Alarme" });
  });
  const card = cardOf(player, "request");
  const replyTo = await gm.evaluate(() => game.messages.contents[0].id);
  const write = (type, system) =>
    player.evaluate(async (data) => (await ChatMessage.create(data)).id, {
      type,
      system: { status: "pending", ...system },
    });
  const roll = (faces, pair = ["impeto", "graca"]) => ({ pair, faces, addends: [], edge: "normal" });
  const as = (uuid) => ({ uuid, name: "Nara" });
  const triple = roll([6, 6, 6]);

  await write("riftTest", { replyTo, actor: as(bento), roll: triple });
  await write("riftTest", { replyTo, actor: as(nara), roll: roll([6, 6, 6], ["conexao", "graca"]) });
  await write("riftTest", { replyTo, actor: as(nara), roll: roll([9, 9, 9]) });
  for (const helper of [nara, bento, "Actor.nobodyNobody0000"])
    await write("help", { replyTo, actor: as(helper), ally: nara, roll: triple });
  for (const progress of [door, tale])
    await write("riftTest", { actor: as(nara), roll: triple, difficulty: 3, tie: { progress } });
  await settled(gm, 9);
  await expect(card.locator(".fl-verdict, .fl-help")).toHaveCount(0);

  // The request's Dificuldade and clocks count, not the answer's.
  const answer = await write("riftTest", { replyTo, actor: as(nara), roll: roll([1, 2, 3]), difficulty: 3 });
  await expect(card.locator(".fl-verdict")).toHaveText(/Falha\s*6\s*contra 18/);
  await write("ruling", { replyTo, actor: as(nara), voids: answer });
  await write("riftTest", { replyTo, actor: as(nara), roll: triple });
  await settled(gm, 12);
  await expect(card.locator(".fl-verdict")).toHaveText(/Falha\s*6/);
  await player.evaluate(async (id) => void (await game.messages.get(id).delete()), answer);
  await player.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  await write("riftTest", { replyTo, actor: as(nara), roll: triple });
  const own = await write("request", {
    actor: as(nara),
    asked: [{ ...as(nara), formula: ["impeto", "graca"], difficulty: 3 }],
    tie: { progress: door },
  });
  await write("riftTest", { replyTo: own, actor: as(nara), roll: triple });
  await settled(gm, 13);
  expect([await filled(gm, "Porta"), await filled(gm, "Alarme"), await filled(gm, "Lenda")]).toEqual([0, 1, 0]);

  // A table may let rollers void their own tests.
  await gm.setup.setSetting("houseRules", { rift: { onlyGmVoids: false } });
  await player.reload();
  await voidOn(player, player.page.locator("#chat .fl-card[data-card=request]").first());
  await expect.poll(() => filled(gm, "Alarme")).toBe(0);
});

test("R11 R12: old cards stand when the house rules or an actor's owners change", async ({ table }) => {
  const gm = await openWorld(table, "rift");
  const { nara } = await gatherParty(gm);
  await gm.setup.setSetting("houseRules", { rift: { onlyGmVoids: false } });
  const [player, helper] = [await table.join("player1"), await table.join("player2")];
  await gm.evaluate(async (nara) => {
    await game.system.api.tests.request([nara], ["impeto", "graca"], { difficulty: 10, skipDialog: true });
  }, nara);
  await rollOn(player, cardOf(player, "request"), "Nara", d6(1, 1, 2));
  await voidOn(player, cardOf(player, "request"));
  await settled(gm, 3);
  await rollOn(helper, cardOf(helper, "request"), "Nara", d6(6, 5, 4), "help");
  await expect(cardOf(player, "request")).toContainText("+2");
  await rollOn(player, cardOf(player, "request"), "Nara", d6(6, 6, 5));
  await expect(cardOf(gm, "request")).toContainText("25");
  const told = await cardOf(gm, "request").innerText();

  await gm.setup.setSetting("houseRules", { rift: { helpBonus: 7 } });
  await gm.evaluate(async () => {
    for (const actor of game.actors)
      await actor.update({ ownership: { default: 0 } }, { diff: false, recursive: false });
  });
  await gm.reload();
  await expect(cardOf(gm, "request")).toHaveText(told, { useInnerText: true });

  // What the former owner posts from now on does not count.
  await gm.evaluate(async (nara) => {
    await game.system.api.tests.request([nara], ["impeto", "graca"], { difficulty: 10, skipDialog: true });
  }, nara);
  await expect.poll(() => player.evaluate(() => game.messages.size)).toBe(6);
  await player.evaluate(async () => {
    const { system } = game.messages.find(({ type }) => type === "riftTest").toObject();
    await ChatMessage.create({ type: "riftTest", system: { ...system, replyTo: game.messages.contents.at(-1).id } });
  });
  await settled(gm, 7);
  await gm.reload();
  await expect(cardOf(gm, "request").locator("[data-button=roll]")).toBeVisible();
});
