import { expect, test } from "./harness/index.ts";

test.for([13, 14])("v%i: initiative follows a macro's formula, mode and updateTurn", async (version, { table }) => {
  table.generation = version;
  const gm = await table.start("rift");
  const nara = await table.place({ name: "Nara", type: "riftCharacter" }, { owner: "player1" });
  const rat = await table.place({ name: "Rat", type: "riftCreature", system: { role: "minion" } });
  const player = await table.join("player1");
  const combat = await table.startCombat(nara, rat);
  const roll = async (token, options) => {
    await combat.rollInitiative(token.combatant.id, options);
    await table.settle();
    return gm.game.messages.filter(({ type }) => type === "initiative").at(-1);
  };
  const gms = gm.game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

  const mode = version === 13 ? { messageOptions: { rollMode: "blindroll" } } : { messageMode: "blind" };
  const blind = await roll(nara, { formula: "7", ...mode });
  expect([blind.blind, ...blind.whisper]).toEqual([true, ...gms]);
  expect([nara.combatant.initiative, combat.turn, combat.combatant.name]).toEqual([7, 1, "Nara"]);

  const whisper = [player.game.user.id];
  const whispered = await roll(nara, { formula: "200", updateTurn: false, messageOptions: { whisper } });
  expect([whispered.blind, ...whispered.whisper]).toEqual([false, ...whisper]);
  expect([combat.turn, player.game.combat.combatant.name]).toEqual([1, "Rat"]);

  const late = await table.place(rat.baseActor, { token: { hidden: true } });
  await late.toggleCombatant();
  await late.combatant.update({ hidden: false });
  const secret = await roll(late, { formula: "3", messageOptions: { whisper } });
  expect([rat, late].map(({ combatant }) => combatant.initiative)).toEqual([99, 3]);
  expect([...secret.whisper]).toEqual(gms);
});

test("the card breaks a tie as the tracker does", async ({ table }) => {
  const gm = await table.start("rift");
  const tokens = [];
  for (const name of ["Nara", "Bento", "Teo"]) tokens.push(await table.place({ name, type: "riftCharacter" }));
  const combat = await table.startCombat(...tokens);
  await combat.rollInitiative(
    combat.turns.map(({ id }) => id),
    { formula: "7" },
  );
  await combat.rollInitiative(combat.turns.map(({ id }) => id).reverse(), { formula: "9" });
  const card = gm.game.messages.find(({ type }) => type === "initiative");
  expect((await gm.read(card)).match(/Nara|Bento|Teo/g)).toEqual(combat.turns.map(({ name }) => name));
});
