import { lua } from "../../src/rules/index.ts";
import { chain, HERO, makeClock, seeded, triggerCards } from "./clock-steps.ts";
import { expect, test } from "./harness/index.ts";

const SYSTEM = "fratura-e-lua";
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const vidaOn = (tabs, actor) => tabs.map((tab) => tab.find(actor).system.vida.value);

/** An attack by the GM's creature that hits for a fixed amount, and waits to be applied. */
async function blow(table, gm, target, damage) {
  const wolf = await table.place({ name: "Wolf", type: "riftCreature", system: { damage: String(damage) } });
  gm.target(target);
  gm.loadDice([6, 6], [6, 6], [6, 5]);
  const attack = await gm.api.combat.attack(wolf.actor.uuid, { skipDialog: true });
  await table.settle();
  gm.loadDice([6, 1], [6, 1], [6, 2]);
  await gm.click(attack, "react", { shiftKey: true });
  return attack;
}

/** Changes Vida as a card's step does, for any message. */
async function step(tab, actor, message, vida, askedBy = undefined) {
  const { changeOnce, undoOnce } = await tab.import("play/vitals.ts");
  const request = { message: tab.find(message), verb: "blow", askedBy: askedBy && tab.find(askedBy) };
  const fighter = tab.find(actor).system;
  return vida
    ? changeOnce(fighter, request, (before) => lua.changeVitals(before, { vida }))
    : undoOnce(fighter, request);
}

async function messages(table, gm, count) {
  const made = await gm.window.ChatMessage.createDocuments(Array.from({ length: count }, () => ({ content: "Blow" })));
  await table.settle();
  return made;
}

test("a write that lands after a takeover erases nothing, and leaves no error on a card", async ({ table }) => {
  const first = await table.start("rift");
  const nara = await table.place(HERO, { owner: "player1" });
  const player = await table.join("player1");
  const blows = [await blow(table, first, nara, 15), await blow(table, first, nara, 15)];

  first.holdWrites();
  for (const attack of blows) await player.click(attack, "apply");
  const second = await table.join("gm");
  expect(vidaOn([player], nara.actor)).toEqual([70]);
  await first.releaseWrites();

  expect(vidaOn([first, second, player], nara.actor)).toEqual([70, 70, 70]);
  expect(nara.actor.toObject().system.vida.value).toBe(70);
  expect(first.game.messages.filter(({ system }) => system.status === "refused")).toEqual([]);
});

test.for([13, 14])(
  "v%i: changes by hand add up with a card's, on linked and unlinked tokens",
  async (version, { table }) => {
    table.generation = version;
    const gm = await table.start("rift");
    const player = await table.join("player1");
    for (const actorLink of [true, false]) {
      const { actor } = await table.place(HERO, { owner: "player1", token: { actorLink } });
      const [card] = await messages(table, gm, 1);
      player.holdWrites();
      void player.find(actor).modifyTokenAttribute("vida", -5, true);
      await step(gm, actor, card, -33);
      await player.releaseWrites();
      expect(vidaOn([gm, player], actor)).toEqual([62, 62]);
      expect(gm.game.actors.get(actor.id).system.vida.value).toBe(actorLink ? 62 : 100);
    }
  },
);

test("a macro's outright value keeps a blow that it had not seen, and two such values do not add up", async ({
  table,
}) => {
  const gm = await table.start("rift");
  const { actor } = await table.place(HERO, { owner: "player1" });
  const player = await table.join("player1");
  const [card] = await messages(table, gm, 1);
  const set = (tab, value) => tab.find(actor).update({ "system.vida.value": value });

  player.holdWrites();
  void set(player, 80);
  await step(gm, actor, card, -15);
  await player.releaseWrites();
  expect(vidaOn([gm], actor)).toEqual([65]);

  await Promise.all([set(player, 50), set(gm, 50)]);
  await table.settle();
  expect(vidaOn([gm], actor)).toEqual([50]);

  await Promise.all([set(gm, 20), set(gm, 30)]);
  await table.settle();
  expect(vidaOn([gm, player], actor)).toEqual([30, 30]);
});

test("with no GM online, two owners' changes add up at once, and a GM's tab later stores the sum", async ({
  table,
}) => {
  const gm = await table.start("lua");
  const data = { name: "Lia", type: "luaNpc", ownership: { default: 3 }, system: { baseVida: 50, baseEnergia: 50 } };
  const { actor } = await table.place(data, { token: { actorLink: true } });
  const clock = await makeClock(table, gm, "Alarm", { filled: 2 });
  const players = [await table.join("player1"), await table.join("player2")];
  await gm.leave();

  const [one, other] = players.map((tab) => tab.find(actor));
  await Promise.all([
    one.modifyTokenAttribute("energia", -5, true),
    other.modifyTokenAttribute("vida", -7, true),
    other.modifyTokenAttribute("energia", -9, true),
    ...players.map((tab) => tab.api.clocks.fill(clock.uuid)),
  ]);
  await table.settle();
  expect(one.system).toMatchObject({ vida: { value: 43 }, energia: { value: 36 } });
  expect(players[0].find(clock).system).toMatchObject({ filled: 4, history: [{ filled: 4 }, { filled: 3 }] });

  const later = await table.join("gm");
  expect(later.find(actor).toObject().system).toMatchObject({ vida: { value: 43 }, energia: { value: 36 } });
  expect(triggerCards(later)).toHaveLength(1);
});

test("a late copy of a blow does not overturn its undo, and a receipt says what was left to take", async ({
  table,
}) => {
  const gm = await table.start("lua");
  const slow = await table.join("gm2");
  const { actor } = await table.place({ name: "Rat", type: "luaNpc", system: { baseVida: 20 } });
  const [card, undo, other, third] = await messages(table, gm, 4);

  slow.holdWrites();
  void step(slow, actor, card, -15);
  await step(gm, actor, card, -15);
  await step(gm, actor, card, 0, undo);
  await slow.releaseWrites();
  expect(actor.system.vida.value).toBe(20);
  expect(Object.values(actor.toObject().system.receipts)).toMatchObject([{ undone: true }]);

  await Promise.all([step(slow, actor, other, -15), step(gm, actor, third, -15)]);
  await table.settle();
  const standing = Object.values(actor.system.receipts).filter(({ undone }) => !undone);
  expect(standing.map(({ amounts }) => amounts.vida).sort((a, b) => a - b)).toEqual([-15, -5]);
  expect(actor.system.vida.value).toBe(0);
});

test("the log stays short, and a write that is older than all of it still counts exactly once", async ({ table }) => {
  const gm = await table.start("rift");
  const slow = await table.join("gm2");
  const { actor } = await table.place(HERO);
  const [card] = await messages(table, gm, 1);
  await actor.modifyTokenAttribute("vida", -1, true);
  const saved = actor.toObject();
  await actor.modifyTokenAttribute("vida", 1, true);
  await table.settle();

  slow.holdWrites();
  void step(slow, actor, card, -10);
  await table.settle();
  void slow.find(actor).modifyTokenAttribute("vida", -3, true);
  await step(gm, actor, card, -10);
  for (let count = 0; count < 45; count++) await actor.modifyTokenAttribute("vida", -1, true);
  await slow.releaseWrites();
  expect(actor.system.vida.value).toBe(42);

  await actor.update({ "system.vida.value": 41 });
  expect(Object.keys(actor.system.changeLog)).toHaveLength(30);
  const copy = await gm.window.CONFIG.Actor.documentClass.create({ ...actor.toObject(), _id: null });
  await copy.modifyTokenAttribute("vida", -1, true);
  expect([copy.system.vida.value, Object.keys(copy.system.changeLog).length]).toEqual([40, 1]);

  // A macro that writes back an old copy of the actor gets that copy's Vida.
  await actor.update({ system: saved.system });
  await table.settle();
  expect(actor.system.vida.value).toBe(99);
});

test("a module can change or cancel damage, and hears once of what was dealt", async ({ table }) => {
  const gm = await table.start("rift");
  const { actor } = await table.place(HERO);
  const [halved, cancelled] = await messages(table, gm, 2);
  const heard = [];
  gm.window.Hooks.on(`${SYSTEM}.damage`, (_, { amount }) => heard.push(amount));
  gm.window.Hooks.on(`${SYSTEM}.preDamage`, (_, damage) => {
    damage.amount /= 2;
    return damage.message !== cancelled;
  });
  await step(gm, actor, halved, -15);
  await step(gm, actor, halved, -15);
  await expect(step(gm, actor, cancelled, -15)).rejects.toThrow();
  expect([actor.system.vida.value, heard]).toEqual([93, [7]]);
});

test("a gatilho that two tabs run posts one card, moves its chain once and reports once", async ({ table }) => {
  const first = await table.start("rift");
  const player = await table.join("player1");
  const [tide, flood] = [await makeClock(table, first, "Tide"), await makeClock(table, first, "Flood")];
  await chain(first, tide, flood, 2);
  const heard = [];
  first.window.Hooks.on(`${SYSTEM}.clockCompleted`, () => heard.push("first"));

  first.holdWrites();
  await player.api.clocks.fill(tide.uuid, 4);
  await table.join("gm");
  await first.releaseWrites();
  expect([triggerCards(player).length, flood.system.filled, heard]).toEqual([1, 2, []]);
  expect(first.notifications.filter((text) => !text.startsWith("The _id"))).toEqual([]);
});

test.for([1, 2, 3])(
  "seed %i: under held writes and takeovers, Vida and clocks always match their receipts",
  { timeout: 60_000 },
  async (seed, { table }) => {
    table.generation = seed % 2 ? 14 : 13;
    const random = seeded(seed);
    const gm = await table.start("rift");
    const tabIds = [gm.game.user.getFlag(SYSTEM, "tab")];
    const body = { ...HERO, system: { baseVida: 5000, vida: { value: 2500 } } };
    const target = await table.place(body, { owner: "player1", token: { actorLink: seed === 1 } });
    const { actor } = target;
    const [tide, flood] = [
      await makeClock(table, gm, "Tide", { size: 5, restarts: true }),
      await makeClock(table, gm, "Flood", { size: 60 }),
    ];
    await chain(gm, tide, flood, 1);
    const blows = [];
    for (const damage of [7, 15, 33]) blows.push(await blow(table, gm, target, damage));
    const tabs = [gm, await table.join("gm"), await table.join("player1"), await table.join("player2")];
    tabIds.push(gm.game.user.getFlag(SYSTEM, "tab"));
    const [, , player, witness] = tabs;
    const held = new Set();
    const asked = { vida: 0, segments: 0 };
    const underWay = [];

    const events = {
      hold: (tab) => void (held.add(tab) && tab.holdWrites()),
      release: (tab) => held.delete(tab) && tab.releaseWrites(),
      takeOver: (_, place) => place < 2 && underWay.push(tabs[place].game.user.setFlag(SYSTEM, "tab", tabIds[place])),
      type(tab) {
        const amount = random(19) - 12;
        asked.vida += amount;
        underWay.push(tab.find(actor).modifyTokenAttribute("vida", amount, true));
      },
      fill(tab) {
        const segments = 1 + random(3);
        asked.segments += segments;
        underWay.push(tab.api.clocks.fill(tide.uuid, segments));
      },
      async press() {
        const attack = blows[random(blows.length)];
        const offersUndo = (await player.render(attack)).querySelector("[data-button=undo]");
        if (!held.has(player)) await player.click(attack, offersUndo ? "undo" : "apply").catch(() => {});
      },
    };
    const kinds = [...Object.values(events), events.hold, events.type, events.fill, events.press, events.press];
    const receiptsOf = (document) => Object.values(witness.find(document).system.receipts);
    const dealt = () => sum(receiptsOf(actor).map(({ undone, amounts }) => (undone ? 0 : amounts.vida)));

    for (let round = 0; round < 5; round++) {
      for (let count = 0; count < 14; count++) {
        const place = random(3);
        await kinds[random(kinds.length)](tabs[place], place);
        if (random(3)) await table.settle();
      }
      for (const tab of tabs) await events.release(tab);
      await Promise.all(underWay);
      await table.settle();

      expect(vidaOn(tabs, actor)).toEqual(tabs.map(() => 2500 + asked.vida + dealt()));
      expect(actor.toObject().system.vida.value).toBe(2500 + asked.vida + dealt());
      const laps = Math.floor(asked.segments / 5);
      const counts = [tide.system.filled, triggerCards(witness).length, flood.system.filled];
      expect(counts).toEqual([asked.segments % 5, laps, laps]);
      expect(sum(receiptsOf(flood).map(({ amounts }) => amounts.segments))).toBe(laps);
      expect(witness.game.messages.filter(({ system }) => ["pending", "refused"].includes(system.status))).toEqual([]);
    }
    expect(receiptsOf(actor)).toHaveLength(blows.length);
  },
);
