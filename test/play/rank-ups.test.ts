import { expect, test } from "./harness/index.ts";
import { press, textOf } from "./harness/windows.ts";
import { gatherParty, HOUND, openDialog, setChatMode, setHouseRules } from "./party.ts";

const GAINS = { vida: 6, damage: 1, attributePoints: 1, traitPoints: 1, newTraits: 1 };
const NO_DIALOG = { skipDialog: true };
const lastCard = (tab) => tab.game.messages.contents.at(-1);
const traitsOf = ({ system }) => [...system.traits].map(({ parent, bonus }) => `${parent.name} ${bonus}`).sort();

async function start(table) {
  const world = await gatherParty(table);
  await setHouseRules(world.gm, { rift: { rankUp: GAINS } });
  await world.nara.createEmbeddedDocuments("Item", [{ name: "Docks", type: "trait" }]);
  await table.settle();
  return { ...world, hers: world.player.find(world.nara) };
}

test("a player takes a granted Rank-up from its card, and undo puts everything back", async ({ table }) => {
  const { gm, player, nara, hers } = await start(table);
  await nara.update({ "system.vida.value": 12 });
  const before = nara.toObject().system.attributes;
  const grant = await gm.api.advancement.grant();
  expect(await player.read(grant)).toMatch(/Bento Rank C Choosing Nara Rank D Choose$/);

  await setChatMode(player, "self");
  const dialog = await openDialog(player, () => player.api.advancement.take(hers));
  expect(dialog.text()).toMatch(/Rank E → D.*20 → 26/);
  await dialog.set({ "attributes.0": "encanto", "newTraits.0": "Rope work" });
  expect(await dialog.submit()).toBe(true);
  await table.settle();
  const { rank, attributes, vida } = nara.system;
  expect([rank, attributes.encanto, vida.value, vida.max]).toEqual(["D", 1, 18, 26]);
  expect(traitsOf(nara)).toEqual(["Docks 3", "Rope work 2"]);
  expect(await gm.read(lastCard(gm))).toMatch(
    /Nara Rose to Rank D D Health \+6 Damage \+1 Charm \+1 Docks \+1 New trait: Rope work \+2$/,
  );
  expect(await player.read(grant)).toMatch(/Nara Rank D Done$/);
  expect((await gm.api.combat.attack(nara, NO_DIALOG)).system.damageDealt).toBe(1);
  await expect(player.api.advancement.take(hers)).rejects.toThrow("has not granted Nara");

  const undoing = player.api.advancement.undo(hers);
  expect(await textOf(player, "dialog")).toMatch(/Go back to Rank E\? This takes away: Health \+6, /);
  await press(table, player, "dialog [data-action=yes]");
  expect(await undoing).toBe(true);
  await table.settle();
  expect([nara.system.rank, nara.system.vida.value, nara.system.vida.max]).toEqual(["E", 12, 20]);
  expect([nara.toObject().system.attributes, traitsOf(nara)]).toEqual([before, ["Docks 2"]]);
  expect(await gm.read(lastCard(gm))).toMatch(/Went back to Rank E/);
  await gm.click(grant, "withdrawGrant", { uuid: nara.uuid });
  expect(await player.read(grant)).toMatch(/Nara Rank D Withdrawn$/);
});

test("a player cannot type a Rank, and the one that a GM types gives nothing", async ({ table }) => {
  const { gm, player, nara, hers } = await start(table);
  for (const system of [{ rank: "S" }, { rank: "E+" }, { granted: 6 }, { rankUps: [{ from: "E", to: "E" }] }]) {
    await hers.update({ system });
    expect(player.notifications[0]).toMatch(/Only a GM changes Nara's Rank/);
  }
  await hers.update({ name: "Nara Reis", system: hers.toObject().system });
  await table.settle();
  expect([nara.name, nara.system.rank, nara.system.granted, nara.system.vida.max]).toEqual(["Nara Reis", "E", 0, 20]);

  await nara.update({ "system.rank": "S" });
  expect([nara.system.rank, nara.system.vida.max, nara.system.modifiers.length]).toEqual(["S", 20, 0]);
  await expect(gm.api.advancement.grant(nara)).rejects.toThrow("no higher Rank to grant to Nara Reis");
  await expect(gm.api.advancement.undo(nara)).rejects.toThrow("no Rank-up or level-up to undo");
  await expect(player.api.advancement.grant(hers)).rejects.toThrow("Only a GM");
  await expect(gm.api.advancement.grant(nara, { steps: -1 })).rejects.toThrow("steps must be at least 1");
  await expect(gm.api.advancement.grant((await table.place(HOUND)).actor)).rejects.toThrow("Only characters rise");
});

test("the suggested Rank-ups give what advanceTo does, and follow the house rules", async ({ table }) => {
  const { gm, nara } = await start(table);
  const plain = { rank: "E", vida: 20, trait: 2, attributes: nara.toObject().system.attributes };
  await gm.api.advancement.grant(nara, { steps: 9 });
  for (let count = 0; count < 5; count++) await gm.api.advancement.take(nara, NO_DIALOG);
  const { rank, attributes, vida, traits } = nara.system;
  const played = { rank, attributes, vida: vida.max, trait: Math.max(...traits.map(({ bonus }) => bonus)) };
  expect(gm.api.rules.rift.advanceTo(plain, "S", gm.api.houseRules.current())).toMatchObject(played);
  expect([...gm.api.advancement.history(nara)].map(({ to }) => to)).toEqual([..."DCBAS"]);

  await setHouseRules(gm, { rift: { rankUp: { vida: 10 } } });
  expect(nara.system.vida.max).toBe(70);
  await nara.update({ "system.rank": "C" });
  expect([nara.system.vida.max, nara.system.granted]).toEqual([40, 0]);
});

test("a dialog left open closes, with the reason, when its Rank-up is withdrawn or taken", async ({ table }) => {
  const { gm, player, nara, hers } = await start(table);
  await gm.api.advancement.grant(nara);
  await table.settle();
  const withdrawn = await openDialog(player, () => player.api.advancement.take(hers));
  await gm.api.advancement.withdraw(nara);
  expect(await withdrawn.result).toBe(false);
  expect(player.notifications[0]).toMatch("has not granted");

  await gm.api.advancement.grant(nara, { steps: 2 });
  await table.settle();
  const late = await openDialog(player, () => player.api.advancement.take(hers));
  await gm.api.advancement.take(nara, NO_DIALOG);
  expect(await late.result).toBe(false);
  expect(player.notifications[0]).toMatch("Rank changed in the meantime");
  expect([nara.system.rank, nara.system.rankUps.length]).toEqual(["D", 1]);
});

test("the level hooks fire for a Rank-up, and false cancels it whole", async ({ table }) => {
  const { gm, nara } = await start(table);
  const heard = [];
  gm.window.Hooks.on("fratura-e-lua.preLevel", (_, { ranks }) => ranks.to !== "C");
  gm.window.Hooks.on("fratura-e-lua.level", (_, steps) => void heard.push(steps));
  await gm.api.advancement.grant(nara, { steps: 2 });
  expect(await gm.api.advancement.take(nara, NO_DIALOG)).toBe(true);
  const [cards, traits] = [gm.game.messages.size, traitsOf(nara)];
  expect(await gm.api.advancement.take(nara, NO_DIALOG)).toBe(false);
  expect([nara.system.rank, gm.game.messages.size, traitsOf(nara)]).toEqual(["D", cards, traits]);
  expect(heard).toEqual([{ from: 1, to: 2, ranks: { from: "E", to: "D" } }]);
});

test("granted levels are taken from the same card with no GM online, and enter the history", async ({ table }) => {
  const gm = await table.start("lua");
  const { actor } = await table.place({ name: "Iara", type: "luaCharacter" }, { owner: "player1" });
  const grant = await gm.api.advancement.grant(actor, { steps: 2 });
  await gm.leave();
  const player = await table.join("player1");
  await player.click(grant, "takeAdvance", { shiftKey: true });
  const hers = player.find(actor);
  expect(await player.read(lastCard(player))).toMatch(/Iara Rose to Level 3 Health \+20 Energy \+20/);
  const [{ at }] = player.api.advancement.history(hers);
  expect(await player.api.advancement.undo(hers, NO_DIALOG)).toBe(true);
  expect(player.api.advancement.history(hers)).toMatchObject([{ from: "1", to: "2", vida: 10, at }]);
  expect(at).toBeGreaterThan(0);
  expect(await player.read(grant)).toMatch(/Iara Level 3 Choose$/);
});

test("withdrawing a second grant leaves the first", async ({ table }) => {
  const gm = await table.start("rift");
  const { actor } = await table.place({ name: "Nara", type: "riftCharacter" }, { owner: "player1" });
  const [first, second] = [await gm.api.advancement.grant(actor), await gm.api.advancement.grant(actor)];
  await gm.click(second, "withdrawGrant");
  expect(await gm.read(second)).toMatch(/Withdrawn/);
  expect(await gm.read(first)).not.toMatch(/Withdrawn/);
  await gm.click(first, "withdrawGrant");
  await expect(gm.api.advancement.take(actor, { skipDialog: true })).rejects.toThrow(/Nara/);
});

test("removing a Rank from the ladder does not offer a Rank-up that was taken again", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = { name: "Nara", type: "riftCharacter", system: { rank: "D" } };
  const { actor } = await table.place(nara, { owner: "player1" });
  const card = await gm.api.advancement.grant(actor);
  await gm.api.advancement.take(actor, { skipDialog: true });
  const ranks = gm.api.houseRules.current().rift.ranks.filter(({ id }) => id !== "D");
  await gm.api.houseRules.save({ rift: { ranks } });
  await table.settle();
  await expect(gm.api.advancement.take(actor, { skipDialog: true })).rejects.toThrow(/Nara/);
  expect(await gm.read(card)).not.toMatch(/Withdrawn/);
});
