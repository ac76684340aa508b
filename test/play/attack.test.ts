import { expect, test } from "./harness/index.ts";

const NARA = { name: "Nara", type: "riftCharacter", system: { attributes: { impeto: 4, graca: 2 } } };
const WOLF = { name: "Wolf", type: "riftCreature" };

test("an attack waits for a reaction, and its damage is applied once and undone", async ({ table }) => {
  const gm = await table.start("rift");
  const nara = await table.place(NARA, { owner: "player1" });
  const wolf = await table.place(WOLF, { at: [1, 0] });
  const player = await table.join("player1");
  const { targetResultsOf } = await gm.import("cards/target-results.ts");

  player.target(wolf);
  player.loadDice([6, 6], [6, 5], [6, 4], [4, 3]);
  const attack = await player.api.combat.attack(nara.actor.uuid, { skipDialog: true });
  await table.settle();
  expect(targetResultsOf(gm.find(attack).system)).toMatchObject([{ waiting: true }]);

  gm.loadDice([6, 1], [6, 2], [6, 3]);
  await gm.click(attack, "react");
  expect(await player.read(attack)).toContain("Hit");

  await player.click(attack, "apply");
  expect(wolf.actor.system.vida.value).toBe(12);
  await expect(gm.click(attack, "apply")).rejects.toThrow("no such button");
  await gm.click(attack, "undo");
  expect(wolf.actor.system.vida.value).toBe(15);
});
