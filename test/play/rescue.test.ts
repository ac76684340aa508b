import { expect, test } from "./harness/index.ts";

const character = (name) => ({ name, type: "luaCharacter" });
const last = (tab, type) => tab.game.messages.filter((message) => message.type === type).at(-1);

async function setVida(table, { actor }, value) {
  await actor.update({ "system.vida.value": value });
  await table.settle();
}

/** Tries a rescue that fails if it is rolled, and gives the obstacles that made it a request to the GM instead. */
async function tryRescue(table, player, rescuer, fallen) {
  player.loadDice([20, 1]);
  await player.api.conditions.rescue(fallen.uuid, { rescuer: rescuer.uuid, skipDialog: true });
  await table.settle();
  const { system } = player.game.messages.contents.at(-1);
  return system.status === "refused" ? system.refusal.key : [...(system.obstacles ?? [])];
}

async function moveToNewScene(table, gm) {
  const scene = await gm.window.Scene.create({ name: "Next", padding: 0, tokenVision: false, active: false });
  await gm.game.scenes.active.update({ active: false });
  await scene.activate();
  await table.settle();
}

test("L28: a fight left open on another scene counts for neither rounds nor distance [wrong actor]", async ({
  table,
}) => {
  const gm = await table.start("lua");
  await gm.game.settings.set("fratura-e-lua", "houseRules", { lua: { rescue: { retryNeedsGm: true } } });
  const left = [await table.place(character("Iara")), await table.place(character("Bento"), { owner: "player1" })];
  const [iara, bento] = left.map(({ actor }) => actor);
  await table.startCombat(...left);
  await moveToNewScene(table, gm);
  const tokens = [await table.place(iara), await table.place(bento, { at: [1, 1] })];
  const player = await table.join("player1");
  await setVida(table, tokens[0], 0);
  expect(await gm.read(last(gm, "dyingOrder"))).toContain("Start the turn order");

  const combat = await table.startCombat(...tokens);
  expect(await tryRescue(table, player, bento, iara)).toEqual([]);
  expect(await tryRescue(table, player, bento, iara)).toEqual(["retry"]);
  await combat.nextRound();
  await table.settle();
  expect(await tryRescue(table, player, bento, iara)).toEqual([]);
  await tokens[1].update({ x: 200 });
  await combat.nextRound();
  await table.settle();
  expect(await tryRescue(table, player, bento, iara)).toEqual(["far"]);
});

test("L28: the nearest rescuer is offered first, and one with no token is not there", async ({ table }) => {
  const gm = await table.start("lua");
  const iara = await table.place(character("Iara"));
  const absent = await table.place(character("Ana"), { owner: "player1" });
  const ana = absent.actor;
  await absent.delete();
  await table.place(character("Bento"), { owner: "player1", at: [5, 0] });
  await table.place(character("Zuri"), { owner: "player1", at: [2, 0] });
  const player = await table.join("player1");
  await setVida(table, iara, 0);
  expect(await tryRescue(table, player, ana, iara.actor)).toEqual(["far"]);

  const { rescuersOf } = await player.import("actions/dying/rescue.ts");
  expect(rescuersOf(player.find(iara).actor.system).map(({ name }) => name)).toEqual(["Zuri", "Bento", "Ana"]);
  await iara.delete();
  await table.settle();
  expect(await tryRescue(table, player, ana, gm.game.actors.getName("Iara"))).toEqual([]);
});
