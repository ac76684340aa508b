import { expect, test } from "./harness/index.ts";
import { press, textOf, type } from "./harness/windows.ts";
import { addClock, gatherParty, HOUND, openDialog, PAIR } from "./party.ts";

const namesOf = (actors) => [...actors].map(({ name }) => name);
const create = (gm, data) => gm.window.CONFIG.Actor.documentClass.create(data);

async function openSheet(tab, party) {
  await tab.find(party).sheet.render(true);
  return () => textOf(tab, ".fl-party [data-tab=members].fl-body");
}

test("the sheet follows its members, and tells a player only what they may know", async ({ table }) => {
  const { gm, nara, player } = await gatherParty(table);
  const hound = await table.place({ ...HOUND, prototypeToken: { actorLink: true } }, { at: [3, 3] });
  const party = await gm.api.party.create();
  const clocks = [await addClock(gm, "Rations", {}), await addClock(gm, "Ambush", { visibility: "hidden" })];
  await gm.api.party.add(party, [hound.actor, ...clocks]);
  await table.settle();
  const [forGM, forPlayer] = [await openSheet(gm, party), await openSheet(player, party)];
  expect(await forGM()).toMatch(/Hound Rank D D Health 18 \/ 18.*Ambush.*Rations/);
  expect(await forPlayer()).toMatch(/Hound Only the GM sees this sheet Nara .*Health 20 \/ 20 \+7 Drive \+ Connection/);
  expect(await forPlayer()).toMatch(/Rations/);
  expect(await forPlayer()).not.toMatch(/Ambush/);

  await nara.update({ name: "Nara Reis", "system.vida.value": 7 });
  const modifiers = [{ target: "allTests", formula: "-2" }];
  await gm.api.conditions.apply(nara, { name: "Dazed", duration: { type: "counter", die: 6 }, modifiers });
  await hound.update({ hidden: true });
  await expect.poll(forPlayer).toMatch(/Nara Reis .*Health 7 \/ 20 Dazed · Ct6 \+5 Drive \+ Connection/);
  await expect.poll(forPlayer).not.toMatch(/Hound/);
  expect(await textOf(player, ".fl-party-banner")).toMatch(/2 members/);
  expect(namesOf(player.api.party.members())).toEqual(["Bento", "Nara Reis"]);
});

test("a member who is deleted, or of the other game, is named to the GM and left out", async ({ table }) => {
  const { gm, bento, player } = await gatherParty(table);
  const party = await gm.api.party.create({ name: "Dockers" });
  const [forGM, forPlayer] = [await openSheet(gm, party), await table.settle().then(() => openSheet(player, party))];
  await bento.update({ name: "Bento Sá" });
  await bento.delete();
  await expect.poll(forGM).toMatch(/Bento Sá was deleted/);
  await expect.poll(forPlayer).not.toMatch(/Bento/);
  await press(table, gm, ".fl-party [data-action=rest]");
  expect(namesOf(gm.game.messages.contents.at(-1).system.targets)).toEqual(["Nara"]);
  await press(table, gm, ".fl-absent [data-action=leaveParty]");
  expect(Object.values(party.system.roster)).toEqual(["Nara"]);

  await gm.game.settings.set(gm.game.system.id, "game", "lua");
  await expect.poll(forGM).toMatch(/Nara belongs to the other game/);
  await press(table, gm, ".fl-party [data-action=requestTest]");
  expect(gm.notifications[0]).toBe("Dockers has no members who play this game.");
  expect(gm.api.party.current()).toBeNull();
});

test("only the GM changes who belongs, and whoever cannot join is refused with the reason", async ({ table }) => {
  const { gm, nara, bento, player } = await gatherParty(table);
  const party = await gm.api.party.create({ members: [] });
  const [mage, hound] = [await create(gm, { name: "Iara", type: "luaCharacter" }), await create(gm, HOUND)];
  await expect(gm.api.party.add(party, [nara, mage])).rejects.toThrow("Iara belongs to the game that");
  await expect(gm.api.party.add(party, hound)).rejects.toThrow("Each token of Hound has its own Health");
  await expect(gm.api.party.add(party, party)).rejects.toThrow("cannot join a party");
  await expect(gm.api.party.add(nara, bento)).rejects.toThrow("not the kind of actor");
  expect(party.system.roster).toEqual({});

  await openSheet(gm, party);
  await type(table, gm, "joining", nara.uuid);
  const theirs = player.find(party);
  await expect(player.api.party.add(theirs, bento.uuid)).rejects.toThrow("Only a GM");
  await theirs.update({ [`system.roster.${bento.id}`]: "Bento" });
  await theirs.delete();
  await theirs.update({ "system.notes": "<p>We owe the ferryman.</p>" });
  await table.settle();
  expect([namesOf(party.system.members), party.system.notes]).toEqual([["Nara"], "<p>We owe the ferryman.</p>"]);
});

test("requests and rests start from the default party, and from the players without one", async ({ table }) => {
  const { gm, nara, bento } = await gatherParty(table);
  const asked = async () => namesOf((await gm.api.tests.request(undefined, PAIR, { skipDialog: true })).system.asked);
  expect(await asked()).toEqual(["Bento", "Nara"]);
  const guide = await create(gm, { name: "Guide", type: "riftCharacter" });
  await gm.api.party.create({ name: "Empty", members: [] });
  await gm.api.party.create({ name: "Vanguard", members: [nara, guide] });
  const second = await gm.api.party.create({ name: "Rearguard", members: [bento] });
  expect(await asked()).toEqual(["Guide", "Nara"]);
  const rest = await (await openDialog(gm, () => gm.api.combat.rest())).submit();
  expect(namesOf(rest.system.targets)).toEqual(["Guide", "Nara"]);

  await openSheet(gm, second);
  await press(table, gm, ".fl-party [data-action=makeDefault]");
  expect(await asked()).toEqual(["Bento"]);
  await second.delete();
  expect(gm.api.party.current().name).toBe("Vanguard");
});

test("placing puts each member once in a free space of the scene", async ({ table }) => {
  const { gm, nara } = await gatherParty(table);
  const party = await gm.api.party.create();
  await gm.api.party.add(party, await create(gm, { name: "Guide", type: "riftCharacter" }));
  const scene = await gm.window.Scene.create({
    name: "Ledge",
    width: 200,
    height: 100,
    padding: 0,
    grid: { size: 100 },
  });
  await expect(gm.api.party.place(party, { scene, x: 50, y: 50 })).rejects.toThrow("no free space for Nara");
  expect([...scene.tokens].map(({ name, x, y }) => `${name} ${x} ${y}`)).toEqual(["Bento 0 0", "Guide 100 0"]);
  await scene.update({ height: 200 });
  expect(namesOf(await gm.api.party.place(party, { scene }))).toEqual([nara.name]);
  expect(await gm.api.party.place(party, { scene })).toHaveLength(0);
  await expect(gm.api.party.place(party, { x: 3 })).rejects.toThrow("y must be a number");
});

test("a member's test opens while the same test of another member is open [wrong actor]", async ({ table }) => {
  const { gm, nara, bento } = await gatherParty(table);
  await bento.update({ "system.attributes": nara.toObject().system.attributes });
  await openSheet(gm, await gm.api.party.create());
  for (const { id } of [nara, bento, bento]) await press(table, gm, `[data-actor-id="${id}"] [data-action=memberTest]`);
  expect(gm.window.document.querySelectorAll(".fl-prompt")).toHaveLength(2);
});
