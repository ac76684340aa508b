import { buttonsOn, setRules, update, use, vidaOf } from "./fight.ts";
import { expect, test } from "./harness/index.ts";
import { give, offer, potion, rope, stored, twoFriends, VEST } from "./inventory-steps.ts";
import { logOf, openDialog, setChatMode } from "./party.ts";

const COINS = { lot: "currency-moedas" };

test.for([13, 14])("v%i: a hand-over moves part of a stack once, and is undone", async (version, { table }) => {
  table.generation = version;
  const { gm, one, two, nara, bento } = await twoFriends(table, [rope(5), VEST], { coins: 10 });
  const first = await give(table, one, nara, "Rope", bento, 2);
  await give(table, one, nara, "Rope", bento);
  const vest = await give(table, one, nara, "Vest", bento);
  await one.api.inventory.pay(nara.uuid, bento.uuid, "moedas", 4);
  expect(await two.read(first)).toMatch(/2 × Rope Nara to Bento · delivered/);
  await gm.render(first);
  expect(gm.find(first).export()).toContain("Nara to Bento");
  expect([stored(nara), stored(bento)]).toEqual([{ coins: 6 }, { coins: 4, Rope: 5, Vest: 1 }]);
  expect(bento.items.size).toBe(2);
  expect([nara, bento].map(({ system }) => system.vida.max)).toEqual([20, 20]);

  gm.holdWrites();
  for (const tab of [one, two]) {
    const { answerHandOver } = await tab.import("actions/inventory/orders.ts");
    await answerHandOver(tab.find(first).system, "undo");
  }
  await gm.releaseWrites();
  await two.click(vest, "undo");
  expect(stored(nara)).toEqual({ coins: 6, Rope: 2, Vest: 1 });
  expect(stored(bento)).toEqual({ coins: 4, Rope: 3 });
  expect(nara.system.vida.max).toBe(24);
  expect(await buttonsOn(one, first)).toEqual([]);
});

test.for([false, true])(
  "an undo gives an item back under its own id (late deletion: %s)",
  async (isLate, { table }) => {
    const { gm, one, nara, bento } = await twoFriends(table, [rope(3), VEST]);
    const held = () => [...one.find(nara).items].map(({ id, name }) => `${name} ${id}`).sort();
    const before = held();
    if (isLate) gm.window.Hooks.once("preDeleteItem", () => void gm.holdWrites());
    const cards = [await give(table, one, nara, "Rope", bento), await give(table, one, nara, "Vest", bento)];
    if (isLate) await table.join("gm");
    for (const card of cards) await one.click(card, "undo");
    await gm.releaseWrites();
    expect([nara, bento].map((actor) => stored(one.find(actor)))).toEqual([{ Rope: 3, Vest: 1 }, {}]);
    expect(held()).toEqual(before);
  },
);

test("a hidden member of the party is offered to no player as a receiver [leaked secret]", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table, [rope(2)]);
  const data = { name: "Stalker", type: "riftCreature", prototypeToken: { actorLink: true } };
  const { actor: stalker } = await table.place(data, { token: { hidden: true } });
  await gm.api.party.create({ members: [nara, bento, stalker] });
  await table.settle();
  const { handOverItem } = await one.import("actions/inventory/hand-over.ts");
  const dialog = await openDialog(one, () => handOverItem(one.find(nara).items.getName("Rope")));
  expect(dialog.text()).toContain("Bento");
  expect(dialog.text()).not.toContain("Stalker");
});

test("a reward whose recipients are all deleted is open to any character", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table);
  const card = await offer(table, gm, { items: [rope()], recipients: [bento] });
  expect(await buttonsOn(one, card)).toEqual([]);
  await bento.delete();
  await one.click(card, "claim");
  expect(stored(nara)).toEqual({ Rope: 1 });
});

test("an undo is refused while the receiver no longer has the item", async ({ table }) => {
  const { one, two, nara, bento } = await twoFriends(table, [rope()]);
  const { actor: third } = await table.place({ name: "Ana", type: "riftCharacter" }, { owner: "player2" });
  const card = await give(table, one, nara, "Rope", bento);
  await give(table, two, bento, "Rope", third);
  await one.click(card, "undo");
  expect(await one.read(card)).toContain("Bento no longer has Rope.");
  await give(table, two, third, "Rope", bento);
  await one.click(card, "undo");
  expect([nara, bento, third].map(stored)).toEqual([{ Rope: 1 }, {}, {}]);
});

test("with no GM, the item leaves at once, and arrives when its receiver accepts or a GM returns", async ({
  table,
}) => {
  const { gm, one, two, nara, bento } = await twoFriends(table, [rope(3)]);
  await gm.leave();
  const cards = [await give(table, one, nara, "Rope", bento, 1), await give(table, one, nara, "Rope", bento, 1)];
  const held = () => [nara, bento].map((actor) => stored(one.find(actor)));
  expect(held()).toEqual([{ Rope: 1 }, {}]);
  expect(await one.read(cards[0])).toContain("on its way");
  await two.click(cards[0], "accept");
  expect(held()).toEqual([{ Rope: 1 }, { Rope: 1 }]);
  await table.join("gm");
  await expect.poll(held).toEqual([{ Rope: 1 }, { Rope: 2 }]);
});

test("what is on its way to an actor who is deleted goes back", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table, [VEST]);
  gm.window.Hooks.on("fratura-e-lua.preTransfer", () => void bento.delete());
  const card = await give(table, one, nara, "Vest", bento);
  expect(await one.read(card)).toContain("Bento no longer exists in this world.");
  expect(stored(nara)).toEqual({ Vest: 1 });
});

test("an item that a module refuses to create goes back, and a card on its way cannot be deleted", async ({
  table,
}) => {
  const { gm, one, nara, bento } = await twoFriends(table, [VEST]);
  gm.window.Hooks.on("preCreateItem", ({ actor }) => actor.name !== "Bento");
  gm.holdWrites();
  const card = await give(table, one, nara, "Vest", bento);
  await card.delete();
  await gm.releaseWrites();
  expect(await one.read(card)).toContain("A module or macro cancelled this.");
  expect([stored(nara), stored(bento)]).toEqual([{ Vest: 1 }, {}]);
});

test("a slow tab's writes, landing after a takeover, bring nothing back and erase nothing", async ({ table }) => {
  const { gm, one, two, nara, bento } = await twoFriends(table, [rope(5)]);
  gm.holdWrites();
  const card = await give(table, one, nara, "Rope", bento, 2);
  const second = await table.join("gm");
  await give(table, one, nara, "Rope", bento, 1);
  await two.click(card, "undo");
  await gm.releaseWrites();
  expect([nara, bento].map((actor) => stored(second.find(actor)))).toEqual([{ Rope: 4 }, { Rope: 1 }]);
});

test("of two who claim the last potion, one gets it and the other is told", async ({ table }) => {
  const { gm, one, two, nara, bento } = await twoFriends(table);
  const card = await offer(table, gm, { items: [potion()] });
  gm.holdWrites();
  await one.click(card, "claim");
  await two.click(card, "claim");
  await gm.releaseWrites();
  expect([stored(nara), stored(bento)]).toEqual([{ Potion: 1 }, {}]);
  expect(await two.read(card)).toContain("Someone got there first: no Potion is left.");
  expect(await buttonsOn(two, card)).toEqual([]);

  await one.click(card, "undo");
  await two.click(card, "claim");
  expect([stored(nara), stored(bento)]).toEqual([{}, { Potion: 1 }]);
});

test("a split shares evenly, once, leaves the rest on the card, and is undone", async ({ table }) => {
  const { gm, one, two, nara, bento } = await twoFriends(table, [], { game: "lua" });
  const card = await offer(table, gm, { currency: { moedas: 11 } });
  gm.holdWrites();
  for (const tab of [one, two]) await tab.click(card, "split", COINS);
  await gm.releaseWrites();
  expect([stored(nara), stored(bento)]).toEqual([{ coins: 5 }, { coins: 5 }]);
  expect(await one.read(card)).toMatch(/Coins ×1 .*Bento and Nara: 5 Coins each/);
  expect(await buttonsOn(two, card)).toEqual(["claim"]);
  await one.click(card, "undo");
  expect([stored(nara), stored(bento)]).toEqual([{}, {}]);

  await bento.delete();
  const dialog = await openDialog(one, () => one.click(card, "claim", COINS));
  await dialog.set({ quantity: "7" });
  await dialog.submit();
  await expect.poll(() => stored(nara)).toEqual({ coins: 7 });
});

test("the party takes the rest of a reward, and a player who only reads its sheet takes from it", async ({ table }) => {
  const { gm, one, two, nara, bento } = await twoFriends(table, [rope(2)]);
  const party = await gm.api.party.create();
  await party.update({ "ownership.default": 2 });
  const card = await offer(table, gm, { items: [potion(3)], currency: { moedas: 1 } });
  await one.click(card, "stash");
  await give(table, one, nara, "Rope", party);
  await give(table, two, party, "Potion", bento, 2);
  expect(await give(table, two, party, "Rope", nara)).toBeNull();
  expect([nara, bento, party].map(stored)).toEqual([{}, { Potion: 2 }, { coins: 1, Potion: 1, Rope: 2 }]);

  await one.click(card, "undo");
  expect(await one.read(card)).toContain("has only 1 × Potion");
  expect(stored(party)).toEqual({ coins: 1, Potion: 1, Rope: 2 });
});

test("each unlinked copy carries its own loot, which moves to the card and back", async ({ table }) => {
  const { gm, one, nara } = await twoFriends(table);
  const source = { name: "Goblin", type: "riftCreature", items: [potion(2)], system: { currency: { moedas: 3 } } };
  const first = await table.place(source, { token: { hidden: true } });
  const model = gm.game.actors.get(first.actorId);
  const [second, third] = [await table.place(model), await table.place(model)];
  await setChatMode(gm, "blind");
  const card = await offer(table, gm, { from: [first.actor, second.actor] });
  const full = { coins: 3, Potion: 2 };
  expect([first.actor, second.actor, third.actor, model].map(stored)).toEqual([{}, {}, full, full]);
  expect(await one.read(card)).toMatch(/Potion ×4 .*Coins ×6/);
  expect(await logOf(one, table)).not.toContain("Goblin");

  await one.click(card, "claim");
  await card.delete();
  expect(gm.notifications[0]).toContain("put the rest back");
  await gm.click(card, "giveBack");
  expect([nara, first.actor, second.actor].map(stored)).toEqual([{ Potion: 1 }, full, { coins: 3, Potion: 1 }]);
  expect(await buttonsOn(gm, card)).not.toContain("giveBack");
  await card.delete();
  expect(gm.game.messages.has(card.id)).toBe(false);
});

test.for(["rift", "lua"])("%s: a consumable spends a use, and undo gives it back", async (game, { table }) => {
  const { gm, one, nara, tokens } = await twoFriends(table, [potion(2, { uses: 2 })], { game });
  const left = () => nara.items.getName("Potion").system.usesLeft;
  for (const token of tokens) await update(table, token, { vida: { value: 3 } });
  const card = await use(table, one, tokens[0], "Potion", tokens[1]);
  await one.click(card, "apply");
  expect([left(), vidaOf(tokens[1])]).toEqual([3, 8]);
  expect(nara.items.getName("Potion").toObject().system).toMatchObject({ quantity: 2, used: 1 });
  await one.click(card, "undo");
  expect([left(), vidaOf(tokens[1])]).toEqual([4, 3]);

  let last;
  for (let count = 0; count < 4; count++) last = await use(table, one, tokens[0], "Potion");
  await gm.api.combat.rest(nara);
  expect(await use(table, one, tokens[0], "Potion")).toBeNull();
  expect(one.notifications[0]).toBe("Nara has no Potion left to use.");
  const { inventoryView } = await one.import("sheets/sections/inventory.ts");
  const listed = (isEditing) => inventoryView(one.find(nara), isEditing).groups[0].rows.length;
  expect([listed(false), listed(true)]).toEqual([0, 1]);
  await one.click(last, "undo");
  expect(listed(false)).toBe(1);
  expect(stored(nara)).toEqual({ Potion: 1 });
  expect(left()).toBe(1);
});

test("a renamed or removed currency keeps its coins", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table, [], { coins: 9 });
  const { inventoryView } = await one.import("sheets/sections/inventory.ts");
  const purse = () => inventoryView(one.find(nara)).coins.map(({ name, amount }) => `${name} ${amount}`);
  await setRules(gm, { rift: { currencies: [{ id: "moedas", label: "Won" }] } });
  await expect.poll(purse).toEqual(["Won 9"]);
  await setRules(gm, { rift: { currencies: [{ id: "gems", label: "Gems" }] } });
  await expect.poll(purse).toEqual(["Gems 0", expect.stringMatching(/^moedas .* 9$/)]);
  await one.api.inventory.pay(nara.uuid, bento.uuid, "moedas", 2);
  await table.settle();
  expect(await gm.api.inventory.coins(bento)).toEqual({ gems: 0, moedas: 2 });
});

test("bad quantities are refused by name, and change nothing", async ({ table }) => {
  const { gm, one, two, nara, bento } = await twoFriends(table, [rope(2), { name: "Sly", type: "trait" }], {
    coins: 1,
  });
  const mine = one.find(nara);
  const refusals = [
    [one, () => mine.items.getName("Rope").update({ "system.quantity": -1 }), "Rope cannot be negative (-1)"],
    [one, () => mine.update({ "system.currency.moedas": -4 }), "Coins cannot be negative (-4)"],
    [one, () => give(table, one, nara, "Rope", bento, -2), "Rope cannot be negative (-2)"],
    [one, () => give(table, one, nara, "Rope", bento, 1.5), "Rope must be a whole number"],
    [one, () => give(table, one, nara, "Rope", bento, 3), "Nara has only 2 × Rope"],
    [one, () => give(table, one, nara, "Sly", bento), "Sly is not something that can change hands"],
    [two, () => give(table, two, nara, "Rope", bento), "You do not control Nara"],
    [gm, () => offer(table, gm, { items: [{ item: rope(), quantity: -3 }] }), "Rope cannot be negative (-3)"],
    [gm, () => offer(table, gm, { currency: { gold: 3 } }), "“gold” is not a currency"],
    [gm, () => offer(table, gm, {}), "The reward is empty"],
  ];
  for (const [tab, act, reason] of refusals) {
    await act();
    expect(tab.notifications[0]).toContain(reason);
  }
  expect(stored(nara)).toEqual({ coins: 1, Rope: 2, Sly: 1 });
  expect(gm.game.messages.size).toBe(0);
});

test("hooks tell of each transfer, and can cancel one", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table, [rope(3)]);
  const told = [];
  gm.window.Hooks.on("fratura-e-lua.preTransfer", ({ lots }) => lots[0].quantity < 2);
  gm.window.Hooks.on("fratura-e-lua.transfer", ({ from, to, lots }) => told.push([from.name, to.name, lots[0].name]));
  const refused = await give(table, one, nara, "Rope", bento, 2);
  await give(table, one, nara, "Rope", bento, 1);
  expect(await one.read(refused)).toContain("A module or macro cancelled this.");
  expect(told).toEqual([["Nara", "Bento", "Rope"]]);
  expect(stored(nara)).toEqual({ Rope: 2 });
});

test("an item shown in chat keeps its secrets", async ({ table }) => {
  const description = '<p>Bitter.</p><section class="secret"><p>Poison.</p></section>';
  const { one, two, nara } = await twoFriends(table, [potion(1, { description })]);
  const card = await one.api.inventory.show(one.find(nara).items.getName("Potion"));
  expect(await two.read(card)).toMatch(/Potion Consumable .*5.* Bitter\.$/);
  expect(JSON.stringify(card.toObject())).not.toContain("Poison");
});

test("an item shown in blind mode is read by the GM and by whoever showed it", async ({ table }) => {
  const { one, two, nara } = await twoFriends(table, [potion()]);
  await setChatMode(one, "blind");
  const card = await one.api.inventory.show(one.find(nara).items.getName("Potion"));
  expect(await one.read(card)).toContain("Potion");
  expect(await two.read(card)).not.toContain("Potion");
});

test("an item that is edited while a dialog is open moves as it is now [stale window]", async ({ table }) => {
  const { gm, nara, bento } = await twoFriends(table, [rope(2)]);
  const { handOverItem } = await gm.import("actions/inventory/hand-over.ts");
  const giving = await openDialog(gm, () => handOverItem(nara.items.getName("Rope"), { to: bento }));
  await nara.items.getName("Rope").update({ name: "Silk rope" });
  await giving.submit();
  await table.settle();
  expect([stored(nara), stored(bento)]).toEqual([{}, { "Silk rope": 2 }]);

  const offering = await openDialog(gm, () => gm.api.inventory.reward({ from: [bento] }));
  await bento.items.getName("Silk rope").update({ name: "Cursed rope" });
  expect(await gm.read(await offering.submit())).toContain("Cursed rope ×2");
});

test("old receipts are added up, and a copy of an actor or an item starts from what is stored", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table, [rope(2)]);
  const { recording } = await gm.import("data/inventory-receipts.ts");
  const original = nara.items.getName("Rope").toObject();
  const card = await give(table, one, nara, "Rope", bento);
  await nara.createEmbeddedDocuments("Item", [original], { keepId: true });
  await table.settle();
  expect(stored(nara)).toEqual({ Rope: 2 });

  for (let count = 0; count < 101; count++) {
    const update = recording(bento, { kind: "edit", amounts: { "currency-moedas": 1 } });
    await bento.update(update);
  }
  await table.settle();
  expect(Object.keys(bento.system.inventoryReceipts).length).toBeLessThan(60);
  const copy = await gm.window.CONFIG.Actor.documentClass.create(bento.toObject());
  await give(table, gm, copy, "Rope", nara, 1);
  expect([bento, copy].map(stored)).toEqual([
    { coins: 101, Rope: 2 },
    { coins: 101, Rope: 1 },
  ]);
  await one.click(card, "undo");
  expect(await one.read(card)).toContain("too old");
});

test("a reward's tooltip shows an item's links, and its secrets to the GM alone", async ({ table }) => {
  const { gm, one, bento } = await twoFriends(table);
  const description = `<p>Made by @UUID[${bento.uuid}]{Teo}</p><section class="secret">Cursed</section>`;
  const card = await offer(table, gm, { items: [{ name: "Gem", type: "loot", system: { description } }] });
  const tooltip = async (tab) => (await tab.render(card)).querySelector(".fl-lot p").dataset.tooltipHtml;
  expect(await tooltip(one)).toMatch(/Made by <a .*Teo<\/a>/s);
  expect(await logOf(one, table)).not.toMatch(/@UUID|Cursed/);
  expect(await tooltip(gm)).toContain("Cursed");
});

test("cards say who undid a hand-over or a split, and that loot which was put back was not claimed", async ({
  table,
}) => {
  const { gm, one, two, nara, bento } = await twoFriends(table, [rope()]);
  const undone = `undone by ${one.game.user.name}`;
  const handOver = await give(table, one, nara, "Rope", bento);
  await one.click(handOver, "undo");
  expect(await two.read(handOver)).toContain(undone);

  const system = { currency: { moedas: 10 } };
  const { actor } = await table.place({ name: "Wolf", type: "riftCreature", system }, { at: [2, 0] });
  const reward = await offer(table, gm, { from: [actor] });
  await one.click(reward, "split", COINS);
  await one.click(reward, "undo");
  await gm.click(reward, "giveBack");
  expect(await two.read(reward)).toContain(`Back to Wolf: 10 Coins Bento and Nara: 5 Coins each · ${undone}`);
});

test("open dialogs drop a receiver who is hidden and a recipient who is deleted [stale window]", async ({ table }) => {
  const { gm, one, nara, bento } = await twoFriends(table, [rope(5)]);
  const wolf = await table.place({ name: "Wolf", type: "riftCreature" }, { at: [2, 0] });
  one.target(wolf);
  const { handOverItem } = await one.import("actions/inventory/hand-over.ts");
  const giving = await openDialog(one, () => handOverItem(one.find(nara).items.getName("Rope")));
  expect(giving.text()).toContain("Wolf");
  await wolf.update({ hidden: true });
  await expect.poll(giving.text).not.toContain("Wolf");
  void giving.submit();
  await table.settle();
  expect(stored(nara)).toEqual({ Rope: 5 });

  const offering = await openDialog(gm, () => gm.api.inventory.reward({ currency: { moedas: 4 } }));
  await bento.delete();
  await expect.poll(offering.text).not.toContain("Bento");
  expect(await one.read(await offering.submit())).toContain("For Nara");
});

test("a refused undo does not tell a player how much the GM's actor has [leaked secret]", async ({ table }) => {
  const { one, nara } = await twoFriends(table, [], { coins: 10 });
  const { actor } = await table.place({ name: "Innkeeper", type: "riftCreature" }, { at: [2, 0] });
  const card = await one.api.inventory.pay(nara.uuid, actor.uuid, "moedas", 6);
  await table.settle();
  await actor.update({ "system.currency.moedas": 2 });
  await one.click(card, "undo");
  expect(await one.read(card)).toMatch(/delivered Innkeeper no longer has enough to give back: Coins\.$/);
});
