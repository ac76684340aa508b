import { dice, latest, setRules, vidaOf } from "./fight.ts";
import { expect, test } from "./harness/index.ts";
import { askOpposed, gatherParty, PAIR, rollOn } from "./party.ts";

const NARA = { name: "Nara", type: "riftCharacter", system: { attributes: { impeto: 4, graca: 2 } } };
const WOLF = { name: "Wolf", type: "riftCreature" };
const TWO_D10 = { rift: { dice: { count: 2, sides: 10, tripleSize: 2 } } };

async function diceOn(tab, message) {
  const shown = (await tab.render(message)).querySelectorAll(".fl-die");
  return [...shown].map((die) => `d${die.dataset.sides}=${die.textContent}${die.dataset.tone ? "!" : ""}`);
}

async function seat(table) {
  const gm = await table.start("rift");
  const nara = await table.place(NARA, { owner: "player1" });
  const wolf = await table.place(WOLF, { at: [1, 0] });
  const player = await table.join("player1");
  async function attack(...faces) {
    player.target(wolf);
    player.loadDice(...faces, [4, 3]);
    const message = await player.api.combat.attack(nara.actor.uuid, { skipDialog: true });
    await table.settle();
    return message;
  }
  return { gm, nara, wolf, player, attack };
}

test("R4, R6: attacks, reactions and initiative roll the table's dice, and pass the audit", async ({ table }) => {
  const { gm, nara, wolf, player, attack } = await seat(table);
  await setRules(gm, TWO_D10);
  await table.settle();
  const card = await attack(...dice(10, 1, 1));
  gm.loadDice(...dice(10, 10, 9));
  await gm.click(card, "react");
  expect(await diceOn(gm, card)).toEqual(["d10=1!", "d10=1!", "d10=10", "d10=9"]);
  await player.click(card, "apply");
  expect(vidaOf(wolf)).toBe(15 - 2 * 3);

  const combat = await table.startCombat(nara);
  expect(combat.combatants.contents[0].getInitiativeRoll().formula).toBe("2d10 + 2");
});

test("an attack keeps its dice when the rules change, and its reaction rolls them too", async ({ table }) => {
  const { gm, wolf, attack } = await seat(table);
  const card = await attack(...dice(6, 6, 6, 4));
  await setRules(gm, TWO_D10);
  await table.settle();
  gm.loadDice(...dice(6, 1, 2, 3));
  await gm.click(card, "react");
  expect(await diceOn(gm, card)).toEqual(["d6=6", "d6=6", "d6=4", "d6=1", "d6=2", "d6=3"]);
  await gm.click(card, "apply");
  expect(vidaOf(wolf)).toBe(15 - 3);
});

test("a card that stores no dice was rolled with 3d6", async ({ table }) => {
  const { gm, nara } = await seat(table);
  await setRules(gm, TWO_D10);
  const roll = { pair: ["impeto", "graca"], addends: [], edge: "advantage", faces: [2, 2, 1, 2] };
  const system = { actor: { uuid: nara.actor.uuid, name: "Nara" }, roll };
  const card = await gm.window.ChatMessage.create({ type: "riftTest", system });
  expect(await diceOn(gm, card)).toEqual(["d6=2!", "d6=2!", "d6=1", "d6=2!"]);
});

test("a player's attack with dice of their own waits for the GM", async ({ table }) => {
  const { gm, wolf, player, attack } = await seat(table);
  const { type, system } = (await attack(...dice(6, 1, 2, 3))).toObject();
  system.roll = { ...system.roll, dice: { ...system.roll.dice, sides: 20 }, faces: [20, 19, 18] };
  const card = await player.window.ChatMessage.create({ type, system });
  await table.settle();
  gm.loadDice(...dice(20, 1, 2, 3));
  await gm.click(card, "react");
  await player.click(card, "apply");
  expect(vidaOf(wolf)).toBe(15);
  expect(latest(gm, "order").system.status).toBe("refused");
});

test("R15: both sides of an opposed test roll the dice of whoever rolled first", async ({ table }) => {
  const { gm, nara, bento } = await gatherParty(table);
  const request = await askOpposed(gm, nara, bento);
  await rollOn(gm, request, nara, dice(6, 1, 2, 3));
  await setRules(gm, TWO_D10);
  await rollOn(gm, request, bento, dice(6, 4, 5, 6));
  expect(latest(gm, "riftTest").system.roll).toMatchObject({ faces: [4, 5, 6], dice: { count: 3, sides: 6 } });
});

test("R6: a card says what its Trinca was worth when it was rolled", async ({ table }) => {
  const { gm, player, nara } = await gatherParty(table);
  const cards = [];
  for (const tripleMultiplier of [3, 1]) {
    await setRules(gm, { rift: { tripleMultiplier } });
    await table.settle();
    player.loadDice([6, 2], [6, 2], [6, 2]);
    cards.push(await player.api.tests.roll(nara.uuid, PAIR, { skipDialog: true, difficulty: 15 }));
  }
  expect(await player.read(cards[0])).toContain("Triple: counts ×3");
  expect(await player.read(cards[1])).not.toContain("counts");
});
