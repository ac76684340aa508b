/** What the tests of inventories share. */

export const rope = (quantity = 1) => ({ name: "Rope", type: "loot", system: { quantity } });
export const potion = (quantity = 1, system = {}) => ({
  name: "Potion",
  type: "consumable",
  system: { quantity, effects: [{ type: "healing", formula: "5" }], ...system },
});
export const VEST = { name: "Vest", type: "gear", system: { bonuses: [{ subject: "maxVida", floor: 4 }] } };

/** What an actor stores, as quantities by name. */
export function stored(actor) {
  const { items, system } = actor.toObject();
  const held = system.currency.moedas ? { coins: system.currency.moedas } : {};
  for (const item of items) held[item.name] = (held[item.name] ?? 0) + (item.system.quantity ?? 1);
  return held;
}

/** Nara is the first player's, and carries these. Bento is the second's. */
export async function twoFriends(table, items = [], { game = "rift", coins = 0 } = {}) {
  const gm = await table.start(game);
  const type = `${game}Character`;
  const system = { currency: { moedas: coins } };
  const tokens = [
    await table.place({ name: "Nara", type, items, system }, { owner: "player1" }),
    await table.place({ name: "Bento", type }, { owner: "player2", at: [1, 0] }),
  ];
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const [nara, bento] = tokens.map(({ actor }) => actor);
  return { gm, one, two, nara, bento, tokens };
}

export async function give(table, tab, from, name, to, quantity = undefined) {
  const card = await tab.api.inventory.give(tab.find(from).items.getName(name), to.uuid, quantity);
  await table.settle();
  return card;
}

export async function offer(table, gm, reward) {
  const card = await gm.api.inventory.reward(reward, { skipDialog: true });
  await table.settle();
  return card;
}
