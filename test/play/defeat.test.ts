import { describe } from "vitest";
import { expect, test } from "./harness/index.ts";

const skull = (actor, active) => actor.toggleStatusEffect("dead", { active, overlay: true });

function stateOf({ actor, combatant }) {
  const skulls = actor.effects.filter(({ statuses }) => statuses.has("dead")).length;
  return { vida: actor.system.vida.value, dead: actor.system.dead, skulls, tracker: combatant?.defeated };
}

describe.each([13, 14])("on v%i, the skull, the tracker and the sheet agree", (generation) => {
  test("L27: the skull kills the dying, and taking it off undoes the death", async ({ table }) => {
    table.generation = generation;
    const gm = await table.start("lua");
    const other = await table.place({ name: "Bento", type: "luaCharacter" });
    const iara = await table.place({ name: "Iara", type: "luaCharacter" }, { owner: "player1" });
    await table.startCombat(other, iara);
    const [gm2, player] = [await table.join("gm2"), await table.join("player1")];
    const after = async (change) => {
      await change;
      await table.settle();
      return stateOf(iara);
    };
    const dying = { vida: 0, dead: false, skulls: 0, tracker: false };
    const dead = { vida: 0, dead: true, skulls: 1, tracker: true };

    expect(await after(iara.actor.update({ "system.vida.value": 0 }))).toEqual(dying);
    expect(await after(skull(player.find(iara).actor, true))).toEqual(dying);
    expect(await after(skull(gm2.find(iara).actor, true))).toEqual(dead);
    expect(await after(skull(player.find(iara).actor, false))).toEqual(dead);
    expect(player.notifications[0]).toContain("Only the GM");
    expect(await after(skull(iara.actor, false))).toEqual(dying);
    expect(await after(iara.combatant.update({ defeated: true }))).toEqual(dead);
    expect(await after(gm.api.conditions.setDead(iara.actor, false))).toEqual(dying);
    const told = gm.game.messages.filter(({ type }) => type === "dyingOrder").map(({ system }) => system.verb);
    expect(told).toEqual(["fell", "killed", "revived", "killed", "revived"]);
  });

  test("R20: the skull follows 0 Vida, and taking it off leaves 1", async ({ table }) => {
    table.generation = generation;
    const gm = await table.start("rift");
    const wolf = await table.place({ name: "Wolf", type: "riftCreature" });
    await table.startCombat(wolf);
    const { isDefeated } = await gm.import("data/actor/defeat.ts");
    const after = async (change) => {
      await change;
      await table.settle();
      return { ...stateOf(wolf), defeated: isDefeated(wolf.actor) };
    };
    const [down, up] = [true, false].map((is) => ({ skulls: Number(is), tracker: is, defeated: is }));

    expect(await after(wolf.actor.update({ "system.vida.value": 0 }))).toEqual({ vida: 0, ...down });
    expect(await after(wolf.combatant.update({ defeated: false }))).toEqual({ vida: 1, ...up });
    // A foe who flees keeps its Vida, and a later wound does not take the GM's mark away.
    expect(await after(skull(wolf.actor, true))).toEqual({ vida: 1, ...down });
    expect(await after(wolf.actor.update({ "system.vida.value": 9 }))).toEqual({ vida: 9, ...down });
    expect(await after(wolf.actor.update({ "system.vida.value": 0 }))).toEqual({ vida: 0, ...down });
    expect(await after(wolf.actor.update({ "system.vida.value": 5 }))).toEqual({ vida: 5, ...up });
  });
});

test("R20: with no GM online, a player's own skull still follows, both ways [no GM online]", async ({ table }) => {
  const gm = await table.start("rift");
  const token = await table.place({ name: "Nara", type: "riftCharacter" }, { owner: "player1" });
  const [player, otherTab] = [await table.join("player1"), await table.join("player1")];
  await gm.leave();
  await player.find(token).actor.update({ "system.vida.value": 0 });
  await table.settle();
  expect(stateOf(otherTab.find(token))).toMatchObject({ vida: 0, skulls: 1 });
  await skull(player.find(token).actor, false);
  await table.settle();
  expect(stateOf(otherTab.find(token))).toMatchObject({ vida: 1, skulls: 0 });
});

test.for([
  ["rift", { name: "Wolf", type: "riftCreature" }],
  ["lua", { name: "Shade", type: "luaNpc", system: { diesAtZero: true } }],
])(
  "in %s, 0 Vida on the directory's actor leaves its copies standing [wrong actor]",
  async ([game, data], { table }) => {
    const gm = await table.start(game);
    const unhurt = await table.place(data);
    const wounded = await table.place(unhurt.baseActor);
    await wounded.actor.update({ "system.vida.value": 7 });
    const before = [unhurt, wounded].map(stateOf);

    await unhurt.baseActor.update({ "system.vida.value": 0 });
    await table.settle();
    expect(unhurt.baseActor.system.vida.value).toBe(0);
    expect([unhurt, wounded].map(stateOf)).toEqual(before);
    expect(gm.game.messages.size).toBe(0);
    for (const { actor } of [unhurt, wounded]) await actor.modifyTokenAttribute("vida", -2, true);
    await unhurt.baseActor.update({ "system.vida.value": 3 });
    await table.settle();
    expect([unhurt, wounded].map(stateOf)).toEqual(before.map((state) => ({ ...state, vida: state.vida - 2 })));
  },
);

test("a module is told of a death once, and can prevent it", async ({ table }) => {
  const gm = await table.start("lua");
  const shade = await table.place({ name: "Shade", type: "luaNpc", system: { diesAtZero: true } });
  const [{ Hooks }, deaths] = [gm.window, []];
  Hooks.on("fratura-e-lua.death", (actor) => deaths.push(actor.name));
  const veto = Hooks.on("fratura-e-lua.preDeath", () => false);
  await gm.api.conditions.setDead(shade.actor);
  await skull(shade.actor, true);
  await shade.actor.update({ "system.vida.value": 0 });
  await table.settle();
  expect(stateOf(shade)).toMatchObject({ dead: false, skulls: 0 });

  Hooks.off("fratura-e-lua.preDeath", veto);
  await skull(shade.actor, true);
  await table.settle();
  expect(deaths).toEqual(["Shade"]);
});
