import { seeded } from "./clock-steps.ts";
import { expect, test } from "./harness/index.ts";
import { offer, potion, rope, stored, twoFriends, VEST } from "./inventory-steps.ts";

const ALL = { Rope: 4 + 3, Potion: 3 + 2, Vest: 1 + 2, Coins: 20 + 15 };

test.for([1, 2, 3])(
  "seed %i: items and coins are conserved under random claims, hand-overs, undos and held writes [lost update]",
  { timeout: 120_000 },
  async (seed, { table }) => {
    const random = seeded(seed);
    const pick = (options) => options[random(options.length)];
    const { gm, one, two, nara, bento } = await twoFriends(table, [rope(4), potion(3), VEST], { coins: 20 });
    const items = [rope(3), potion(2), { item: VEST, quantity: 2 }];
    const reward = await offer(table, gm, { items, currency: { moedas: 15 } });
    const gms = [gm];

    /** Presses any button of a card, but not one that asks how many coins. */
    async function pressAny(tab, card) {
      const buttons = [...(await tab.render(card)).querySelectorAll("[data-button]")].map(({ dataset }) => ({
        ...dataset,
      }));
      const pressed = pick(buttons.filter(({ button, lot }) => button !== "claim" || !lot.startsWith("currency")));
      if (pressed) await tab.click(card, pressed.button, pressed);
    }
    const acts = [
      (tab, own, other) =>
        own.items.size && tab.api.inventory.give(pick(own.items.contents), other.uuid, pick([1, undefined])),
      (tab, own, other) => tab.api.inventory.pay(own, other.uuid, "moedas", pick([1, 4, 9])),
      (tab) => pressAny(tab, reward),
      (tab) => pressAny(tab, pick([reward, ...tab.game.messages.filter(({ type }) => type === "handOver").slice(-3)])),
    ];
    async function play(count) {
      for (let act = 0; act < count; act++) {
        const [tab, own, other] = pick([
          [one, nara, bento],
          [two, bento, nara],
        ]);
        await pick(acts)(tab, tab.find(own), other);
        await table.settle();
      }
    }
    async function totals() {
      const { lotsLeftOn } = await one.import("cards/transfers.ts");
      const held = [nara, bento].flatMap((actor) => Object.entries(stored(one.find(actor))));
      const left = lotsLeftOn(one.find(reward).system).map(({ name, amount }) => [name, amount]);
      const found = { Rope: 0, Potion: 0, Vest: 0, Coins: 0 };
      for (const [name, amount] of [...held, ...left]) found[name === "coins" ? "Coins" : name] += amount;
      return found;
    }

    for (let round = 0; round < 3; round++) {
      // The executor stalls at some write of a transfer, and that write lands long after another tab has taken over.
      const slow = gms.at(-1);
      let writes = random(8);
      const stall = () => void (writes-- === 0 && slow.holdWrites());
      for (const hook of [
        "preUpdateActor",
        "preUpdateChatMessage",
        "preCreateItem",
        "preUpdateItem",
        "preDeleteItem",
      ]) {
        slow.window.Hooks.on(hook, stall);
      }
      await play(5);
      writes = -1;
      gms.push(await table.join("gm"));
      await play(5);
      await slow.releaseWrites();
      await expect.poll(totals, { timeout: 10_000 }).toEqual(ALL);
      await slow.leave();
    }

    const orders = one.game.messages.filter(({ type }) => type !== "reward").map(({ system }) => system);
    expect(orders.filter(({ status }) => status === "pending")).toEqual([]);
    expect(orders.filter(({ refusal }) => refusal.key === "FL.Refusal.unexpected")).toEqual([]);
    const done = new Set(orders.flatMap(({ status, verb = "give" }) => (status === "done" ? verb : [])));
    expect([...done]).toEqual(expect.arrayContaining(["give", "claim", "undo"]));
  },
);
