import { expect, test } from "./harness/index.ts";

test("a token that is linked later breaks neither its cards nor anyone's turn", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = await table.place({ name: "Nara", type: "riftCharacter" });
  const wolf = await table.place({ name: "Wolf", type: "riftCreature" }, { at: [1, 0] });
  const { conditions, combat } = gm.api;
  const { uuid } = wolf.actor;
  const bite = await conditions.apply(wolf.actor, { name: "Bite" });
  await conditions.apply(nara.actor, { name: "Held", duration: { type: "active" } }, { payer: wolf.actor });
  await conditions.apply(nara.actor, { name: "Dazed", duration: { type: "clock", size: 4 } });
  gm.target(wolf);
  const attack = await combat.attack(nara.actor, { skipDialog: true });

  await wolf.update({ actorLink: true });
  expect(() => gm.window.fromUuidSync(uuid)).toThrow("not a valid embedded Document");
  expect(await (await gm.import("platform/lookup.ts")).findDocument(bite.uuid)).toBeNull();
  expect(await gm.read(attack)).toContain("Wolf");
  await table.startCombat(nara, wolf);
  // The token's own actor is gone, so what it paid for ends, as when a token is deleted.
  expect(nara.actor.items.map(({ name, system }) => [name, system.duration.filled])).toEqual([["Dazed", 1]]);
  expect(gm.notifications).toEqual([]);
});
