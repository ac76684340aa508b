import { buttonsOn, conditionsOn, dice, energiaOf, latest, NO_REGENERATION, runTurn, setRules } from "./fight.ts";
import { technique, update, use, vidaOf } from "./fight.ts";
import { expect, test } from "./harness/index.ts";
import { press, textOf } from "./harness/windows.ts";

const ability = (name, system) => ({ name, type: "riftAbility", system });
const gives = (name, condition = {}, effect = {}) => ({
  type: "condition",
  condition: { name, ...condition },
  ...effect,
});
const raises = (target, formula, key = "") => ({ modifiers: [{ target, key, formula }] });

/** Ilka owns these techniques, and an opponent stands beside her. */
async function luaFight(table, own, opponents = []) {
  const gm = await table.start("lua");
  await setRules(gm, NO_REGENERATION);
  const ilka = await table.place({ name: "Ilka", type: "luaCharacter", items: own }, { owner: "player1" });
  const wolf = await table.place({ name: "Wolf", type: "luaNpc", items: opponents }, { at: [1, 0] });
  return { gm, ilka, wolf, player: await table.join("player1") };
}

/** Nara has 20 Vida and the boss 60. */
async function riftFight(table, bossItems, { system = {}, items = [] } = {}) {
  const gm = await table.start("rift");
  const nara = await table.place({ name: "Nara", type: "riftCharacter", items }, { owner: "player1" });
  const data = { name: "Boss", type: "riftCreature", system: { role: "boss", ...system }, items: bossItems };
  return { gm, nara, boss: await table.place(data, { at: [1, 0] }), player: await table.join("player1") };
}

test("the same condition again refreshes, unless it stacks", async ({ table }) => {
  const curse = (name, stacks) =>
    technique(name, { kind: "effect", effects: [gives(name, { stacks, duration: { type: "clock", size: 3 } })] });
  const { gm, ilka, wolf, player } = await luaFight(table, [curse("Hex", false), curse("Venom", true)]);
  const cast = async (name) => {
    const card = await use(table, player, ilka, name, wolf);
    await player.click(card, "apply");
    return card;
  };
  const filled = () => wolf.actor.items.getName("Hex").system.duration.filled;
  await cast("Hex");
  await runTurn(table, gm, wolf);
  const again = await cast("Hex");
  expect([filled(), await player.read(again)]).toEqual([0, expect.stringContaining("Renewed: Hex")]);
  await player.click(again, "undo");
  expect(filled()).toBe(1);
  await cast("Venom");
  await cast("Venom");
  await gm.api.conditions.apply(wolf.actor, { name: "hex" });
  expect(conditionsOn(wolf)).toEqual(["Venom", "Venom", "hex"]);
});

test("healing an enemy asks first, and No spends nothing", async ({ table }) => {
  const { ilka, wolf, player } = await luaFight(table, [technique("Mend", { kind: "heal", cost: 4, dice: "5" })]);
  player.target(wolf);
  for (const [answer, energia] of [
    ["no", 100],
    ["yes", 96],
  ]) {
    const used = player.api.combat.use(player.find(ilka).actor.items.getName("Mend"));
    expect(await textOf(player, "dialog")).toContain("Mend would heal the other side: Wolf.");
    await press(table, player, `dialog [data-action=${answer}]`);
    await used;
    await table.settle();
    expect(energiaOf(ilka)).toBe(energia);
  }
});

test("an attack's other effects reach the user and allies, always or only on a hit", async ({ table }) => {
  const effects = [
    gives("Focus", raises("skill", "3", "luta"), { to: "user", onHit: false }),
    { type: "energia", formula: "-6", to: "targets" },
    { type: "healing", formula: "4", to: "allies" },
    gives("Marked", {}, { onHit: false }),
  ];
  const { gm, ilka, wolf, player } = await luaFight(table, [technique("Rally", { dice: "5", to: "enemies", effects })]);
  await update(table, ilka, { vida: { value: 50 } });
  player.loadDice([20, 10]);
  const miss = await use(table, player, ilka, "Rally", wolf);
  expect(conditionsOn(ilka)).toEqual(["Focus"]);
  gm.loadDice([20, 20]);
  await gm.click(miss, "defend", { choice: "reflexos" });
  await player.click(miss, "apply");
  expect([vidaOf(wolf), energiaOf(wolf), conditionsOn(wolf), vidaOf(ilka)]).toEqual([100, 100, ["Marked"], 50]);

  await ilka.actor.items.getName("Focus").delete();
  await table.settle();
  player.loadDice([20, 10]);
  const hit = await use(table, player, ilka, "Rally", wolf);
  await gm.click(hit, "defend", { choice: "passive" });
  // The card was rolled before its own Focus, and must still count as matching the sheet.
  await player.click(hit, "apply", { uuid: undefined });
  expect([vidaOf(wolf), energiaOf(wolf), vidaOf(ilka)]).toEqual([95, 94, 54]);
});

test("a reaction can hurt the attacker, and one forbidden to react only takes the blow", async ({ table }) => {
  const effects = [{ type: "damage", formula: "7" }, gives("Braced", {}, { to: "user" })];
  const thorns = technique("Thorns", {
    kind: "effect",
    activation: "reaction",
    cost: 2,
    dice: "3",
    cooldown: 1,
    effects,
  });
  const { gm, ilka, wolf, player } = await luaFight(table, [thorns], [technique("Bite", { dice: "10" })]);
  gm.loadDice([20, 10]);
  const card = await use(table, gm, wolf, "Bite", ilka);
  await player.click(card, "react");
  expect([energiaOf(ilka), conditionsOn(ilka)]).toEqual([98, ["Braced"]]);
  await player.click(card, "apply");
  expect([vidaOf(ilka), vidaOf(wolf)]).toEqual([93, 93]);
  expect(await buttonsOn(player, await use(table, gm, wolf, "Bite", ilka))).not.toContain("react");
  await gm.click(card, "undo");
  expect([vidaOf(ilka), vidaOf(wolf), energiaOf(ilka), conditionsOn(ilka)]).toEqual([100, 100, 100, []]);

  await gm.api.conditions.apply(ilka.actor, { name: "Netted", forbids: ["react"] });
  const second = await use(table, gm, wolf, "Bite", ilka);
  expect([await buttonsOn(player, second), await player.read(second)]).toEqual([
    ["defend"],
    expect.stringContaining("Cannot react: Netted."),
  ]);
});

test("a reaction that stuns its target stuns the attacker, and keeps its ward [wrong actor]", async ({ table }) => {
  const effects = [gives("Stunned", { forbids: ["act"] }), gives("Warded", raises("defesaTotal", "2"))];
  const riposte = technique("Riposte", { kind: "effect", activation: "reaction", effects });
  const { gm, ilka, wolf, player } = await luaFight(table, [riposte], [technique("Bite", { dice: "1d4" })]);
  const card = await use(table, gm, wolf, "Bite", ilka);
  await player.click(card, "react");
  await gm.click(card, "apply");
  expect([ilka, wolf].map(conditionsOn)).toEqual([["Warded"], ["Stunned"]]);
});

test("with no GM a stance takes hold at once, and a drain waits with its blow [no GM online]", async ({ table }) => {
  const stance = technique("Bull", { kind: "effect", activation: "stance", cost: 4, effects: [gives("Bull")] });
  const { gm, ilka, wolf, player } = await luaFight(table, [stance, technique("Thirst", { dice: "20", drain: 100 })]);
  await update(table, ilka, { vida: { value: 50 } });
  player.loadDice([20, 1]);
  const card = await use(table, player, ilka, "Thirst", wolf);
  await gm.click(card, "defend", { choice: "passive" });
  await gm.leave();
  await use(table, player, ilka, "Bull");
  await player.click(card, "apply");
  const state = () => [conditionsOn(player.find(ilka)), vidaOf(player.find(ilka)), vidaOf(player.find(wolf))];
  expect(state()).toEqual([["Bull"], 50, 100]);
  await table.join("gm");
  await table.join("gm2");
  expect(state()).toEqual([["Bull"], 61, 89]);
});

test("two uses that arrive together spend one last use once [duplicate automation]", async ({ table }) => {
  const once = technique("Wind", { kind: "heal", to: "user", cost: 5, dice: "9", uses: 1 });
  const { gm, ilka, player } = await luaFight(table, [once]);
  await update(table, ilka, { vida: { value: 50 } });
  gm.holdWrites();
  await use(table, player, ilka, "Wind");
  const second = await use(table, player, ilka, "Wind");
  await gm.releaseWrites();
  expect([vidaOf(ilka), energiaOf(ilka)]).toEqual([59, 95]);
  expect(await player.read(second)).toContain("cannot use Wind again yet");
});

test("an ability moves a clock, and a player's needs the GM for one that is closed to them", async ({ table }) => {
  const chant = ability("Chant", { effects: [{ type: "clock", name: "ritual", formula: "2" }] });
  const { gm, nara, boss, player } = await riftFight(table, [chant], { items: [chant] });
  const missing = await use(table, gm, boss, "Chant");
  expect(await gm.read(missing)).toContain("There is no clock named ritual");
  const system = { size: 6, open: false, visibility: "hidden" };
  const clock = await gm.window.CONFIG.Actor.documentClass.create({ name: "Ritual", type: "clock", system });
  for (const [button, filled] of [
    ["applyOwn", 2],
    ["undo", 0],
    ["applyOwn", 2],
  ]) {
    await gm.click(missing, button);
    expect(clock.system.filled).toBe(filled);
  }
  expect(await player.read(missing)).not.toMatch(/ritual/i);

  await clock.update({ system: { visibility: "public" } });
  expect(await player.read(await use(table, player, nara, "Chant"))).toContain("Waiting for the GM");
  await clock.update({ system: { open: true } });
  await table.settle();
  await use(table, player, nara, "Chant");
  expect(clock.system.filled).toBe(4);
});

test("a creature's ability recharges on a Contador, in secret, and a turn's undo takes the roll back", async ({
  table,
}) => {
  const breath = ability("Breath", { attack: true, recharge: 6, effects: [{ type: "damage", formula: "2", hits: 2 }] });
  const { gm, nara, boss, player } = await riftFight(table, [breath]);
  const recharge = () => Object.values(boss.actor.system.spent)[0].recharge;
  gm.loadDice(...dice(6, 2, 2, 2));
  const card = await use(table, gm, boss, "Breath", nara);
  await player.click(card, "skipReaction");
  await player.click(card, "apply");
  expect([vidaOf(nara), recharge()]).toEqual([20 - 8, 6]);

  const first = await runTurn(table, gm, boss, [6, 1]);
  expect([recharge(), player.find(first).isContentVisible]).toEqual([4, false]);
  const second = await runTurn(table, gm, boss, [4, 1]);
  expect([recharge(), await gm.read(second)]).toEqual([0, expect.stringContaining("Breath Ready again")]);
  expect(await buttonsOn(gm, first)).toEqual([]);
  await gm.click(second, "undo");
  await gm.click(first, "undo");
  expect(recharge()).toBe(6);
});

test("a passive and an ability come into play at a share of Vida", async ({ table }) => {
  const rage = ability("Rage", {
    activation: "passive",
    threshold: 50,
    effects: [gives("", raises("damageDealt", "3"))],
  });
  const roar = ability("Roar", {
    threshold: 50,
    area: "2",
    effects: [{ type: "damage", formula: "4", to: "enemies" }],
  });
  const { gm, nara, boss } = await riftFight(table, [rage, roar]);
  const { riftCombatView } = await gm.import("sheets/sections/rift-combat.ts");
  const state = () => [
    boss.actor.system.modifiers.length,
    riftCombatView(boss.actor.system).moves.flatMap(({ lacks }) => lacks).length,
  ];
  await update(table, boss, { vida: { value: 31 } });
  expect(state()).toEqual([0, 2]);
  await update(table, boss, { vida: { value: 30 } });
  expect(state()).toEqual([1, 0]);
  await gm.click(await use(table, gm, boss, "Roar"), "apply");
  expect(vidaOf(nara)).toBe(16);
});

test("a boss has a place for each extra turn, starts one turn a round, and recovers when the fight ends", async ({
  table,
}) => {
  const roar = ability("Roar", { uses: 1, usesPer: "combat", cooldown: 9 });
  const { gm, nara, boss } = await riftFight(table, [roar], { system: { extraTurns: 2 } });
  const spent = () => ({ ...Object.values(boss.actor.system.spent)[0] });
  const combat = await table.startCombat(nara, boss);
  expect(combat.turns.map(({ name }) => name)).toEqual(["Nara", "Boss", "Boss", "Boss"]);
  await use(table, gm, boss, "Roar");
  for (let turn = 0; turn < 4; turn++) await combat.nextTurn().then(() => table.settle());
  expect(spent()).toEqual({ uses: 1, cooldown: 8, recharge: 0 });
  await combat.delete();
  await table.settle();
  expect(spent()).toEqual({ uses: 0, cooldown: 0, recharge: 0 });

  const next = await table.startCombat(nara, boss);
  await next.turns[1].delete();
  await table.settle();
  expect(next.combatants.size).toBe(1);
});

test("a boss's places follow a change to its extra turns, and are hidden together [leaked secret]", async ({
  table,
}) => {
  const { nara, boss } = await riftFight(table, [], { system: { extraTurns: 1 } });
  const combat = await table.startCombat(nara, boss);
  const hidden = () => combat.turns.filter(({ name }) => name === "Boss").map((place) => place.hidden);
  await combat.turns[2].update({ hidden: true });
  await update(table, { actor: boss.baseActor }, { extraTurns: 2 });
  expect(hidden()).toEqual([true, true, true]);
  await combat.turns[1].update({ hidden: false });
  await update(table, boss, { extraTurns: 1 });
  expect(hidden()).toEqual([false, false]);
});

test("a creature's places follow a change to its Papel, and to a Boss's turns in the house rules", async ({
  table,
}) => {
  const { gm, nara, boss } = await riftFight(table, [], { system: { role: "minion" } });
  const combat = await table.startCombat(nara, boss);
  const places = async (bossTurns) => {
    await setRules(gm, { rift: { creature: { bossTurns } } });
    await table.settle();
    return combat.turns.filter(({ name }) => name === "Boss").length;
  };
  expect(await places(1)).toBe(1);
  await update(table, boss, { role: "boss" });
  expect(combat.turns).toHaveLength(3);
  expect([await places(2), await places(0)]).toEqual([3, 1]);
});

test("a shield's effects come with its Reação, and the defeated only take the blow but may still act", async ({
  table,
}) => {
  const system = { kind: "shield", effects: [{ type: "reduction", formula: "1d4" }] };
  const { gm, nara, boss, player } = await riftFight(table, [], {
    items: [{ name: "Lid", type: "riftWeapon", system }],
  });
  const attack = async () => {
    gm.target(nara);
    gm.loadDice(...dice(6, 6, 6, 5, 4, 4));
    return gm.api.combat.attack(boss.actor, { skipDialog: true });
  };
  const card = await attack();
  expect(await player.read(card)).toContain("takes 1d4 off the damage");
  player.loadDice(...dice(6, 1, 1, 2), [4, 3]);
  await player.click(card, "react", { choice: nara.actor.items.getName("Lid").id, shiftKey: true });
  await player.click(card, "apply");
  expect(vidaOf(nara)).toBe(20 - 5);

  await update(table, nara, { vida: { value: 0 } });
  expect(await buttonsOn(player, await attack())).toEqual(["skipReaction"]);
  const own = await player.api.combat.attack(nara.actor.uuid, { skipDialog: true });
  expect(await gm.read(own)).toContain("Nara acts although defeated.");
});

test("a summon that the GM has shared needs no leave, and goes with its undo or its summoner", async ({ table }) => {
  const call = technique("Call", { kind: "effect", effects: [{ type: "summon", name: "Dog" }] });
  const { gm, ilka, player } = await luaFight(table, [call]);
  await gm.window.CONFIG.Actor.documentClass.create({ name: "Dog", type: "luaNpc", ownership: { default: 2 } });
  await table.settle();
  const dogs = () => gm.game.scenes.active.tokens.filter(({ name }) => name === "Dog").length;
  await player.click(await use(table, player, ilka, "Call"), "undo");
  expect(dogs()).toBe(0);
  await use(table, player, ilka, "Call");
  await use(table, player, ilka, "Call");
  expect(dogs()).toBe(1);
  await ilka.actor.delete();
  await table.settle();
  expect([dogs(), gm.game.actors.map(({ name }) => name).sort()]).toEqual([0, ["Dog", "Wolf"]]);
});

test("summons act right after their summoner, whatever their ids", async ({ table }) => {
  const effects = Array(4).fill({ type: "summon", name: "Dog" });
  const { gm, ilka, player } = await luaFight(table, [technique("Pack", { kind: "effect", effects })]);
  await gm.window.CONFIG.Actor.documentClass.create({ name: "Dog", type: "luaNpc", ownership: { default: 2 } });
  const combat = await table.startCombat();
  const last = { _id: "zzzzzzzzzzzzzzzz", tokenId: ilka.id, sceneId: ilka.parent.id, actorId: ilka.actorId };
  await combat.createEmbeddedDocuments("Combatant", [{ ...last, initiative: 9 }], { keepId: true });
  await use(table, player, ilka, "Pack");
  for (const { game } of [gm, player]) {
    expect(game.combat.turns.map(({ name }) => name.slice(0, 3))).toEqual(["Ilk", "Dog", "Dog", "Dog", "Dog"]);
  }
});

test("a summon that the GM deletes leaves no token and no turn", async ({ table }) => {
  const call = technique("Call", { kind: "effect", effects: [{ type: "summon", name: "Dog" }] });
  const { gm, ilka, player } = await luaFight(table, [call]);
  const { Actor } = gm.window.CONFIG;
  const model = await Actor.documentClass.create({ name: "Dog", type: "luaNpc", ownership: { default: 2 } });
  const combat = await table.startCombat(ilka);
  await use(table, player, ilka, "Call");
  const dogs = () => [gm.game.scenes.active.tokens, combat.combatants].map((all) => all.getName("Dog")?.name);
  expect(dogs()).toEqual(["Dog", "Dog"]);
  await gm.game.actors.find((actor) => actor.name === "Dog" && actor !== model).delete();
  await table.settle();
  expect(dogs()).toEqual([undefined, undefined]);
});

test("an ability can summon two of one actor, who arrive unhurt and run out even if their summoner dies", async ({
  table,
}) => {
  const dog = { type: "summon", name: "Dog", duration: { type: "clock", size: 2 } };
  const { gm, ilka, player } = await luaFight(table, [technique("Pack", { kind: "effect", effects: [dog, dog] })]);
  const system = { vida: { value: 0 }, dead: true };
  await gm.window.CONFIG.Actor.documentClass.create({ name: "Dog", type: "luaNpc", system, ownership: { default: 2 } });
  await table.settle();
  const dogs = () =>
    gm.game.scenes.active.tokens
      .filter(({ name }) => name.startsWith("Dog"))
      .map((token) => [token.name, vidaOf(token), token.actor.statuses.size])
      .sort();
  await use(table, player, ilka, "Pack");
  await use(table, player, ilka, "Pack");
  expect(dogs()).toEqual([
    ["Dog (1)", 100, 0],
    ["Dog (2)", 100, 0],
  ]);

  await gm.api.conditions.apply(ilka.actor, { name: "Poison", duration: { type: "clock", size: 2 } });
  await gm.api.conditions.setDead(ilka.actor);
  await runTurn(table, gm, ilka);
  const last = await runTurn(table, gm, ilka);
  expect([dogs(), conditionsOn(ilka), ilka.actor.system.dead]).toEqual([[], ["Poison"], true]);
  await gm.click(last, "undo");
  expect([dogs().length, ilka.actor.system.dead]).toEqual([2, true]);
});

test("a summon takes a number that nobody in sight has [wrong actor; leaked secret]", async ({ table }) => {
  const summon = { type: "summon", name: "Rat", duration: { type: "clock", size: 4 } };
  const { gm, boss } = await riftFight(table, [ability("Call", { attack: false, effects: [summon, summon] })]);
  const rat = await table.place({ name: "Rat", type: "riftCreature" }, { at: [5, 0] });
  await table.place(rat.baseActor, { at: [5, 1] });
  await table.place(rat.baseActor, { at: [5, 2], token: { hidden: true } });
  const inSight = () => gm.game.scenes.active.tokens.filter(({ name, hidden }) => name.startsWith("Rat") && !hidden);
  for (let time = 0; time < 2; time++) {
    await use(table, gm, boss, "Call");
    expect([...inSight()].map(({ name }) => name).sort()).toEqual(["Rat (1)", "Rat (2)", "Rat (3)", "Rat (4)"]);
  }
});

test("a turn's start is undone whole, by the GM alone, and applied again [inexact undo]", async ({ table }) => {
  const { gm, ilka, player } = await luaFight(table, []);
  await setRules(gm, {});
  await update(table, ilka, { vida: { value: 2 }, energia: { value: 50 } });
  await gm.api.conditions.apply(ilka.actor, {
    name: "Burning",
    duration: { type: "counter", die: 4 },
    perTurn: { vida: "-9" },
  });
  await gm.api.conditions.apply(ilka.actor, { name: "Poison", duration: { type: "counter", die: 8 } });
  const state = () => [
    vidaOf(ilka),
    energiaOf(ilka),
    conditionsOn(ilka),
    ilka.actor.items.getName("Poison").system.duration.die,
  ];
  const before = state();
  const card = await runTurn(table, gm, ilka, ...dice(6, 1, 2), [4, 3], [4, 1], [8, 1]);
  expect(state()).toEqual([0, 53, ["Poison"], 6]);
  expect(await player.read(card)).toMatch(/\+3 Health.*−5 Health Burning/);
  expect(await buttonsOn(player, card)).toEqual([]);
  await gm.click(card, "undo");
  expect([state(), await player.read(card)]).toEqual([
    before,
    expect.stringContaining(`Undone by ${gm.game.user.name}`),
  ]);
  await gm.click(card, "apply");
  expect(state()).toEqual([0, 53, ["Poison"], 6]);
});

test("an Ativa that ended with its payer's fall comes back once the blow is undone [inexact undo]", async ({
  table,
}) => {
  const { gm, ilka, wolf, player } = await luaFight(table, [], [technique("Maul", { dice: "200" })]);
  await gm.api.conditions.apply(ilka.actor, { name: "Aura", duration: { type: "active", cost: "4 Energia" } });
  const blow = await use(table, gm, wolf, "Maul", ilka);
  await gm.click(blow, "defend", { choice: "passive" });
  await gm.click(blow, "apply");
  const ended = latest(gm, "conditionOrder");
  await gm.click(ended, "undo");
  expect([conditionsOn(ilka), await gm.read(ended)]).toEqual([[], expect.stringContaining("Ilka is still down")]);

  await gm.click(blow, "undo");
  expect(await buttonsOn(player, ended)).toEqual([]);
  await gm.click(ended, "undo");
  expect([conditionsOn(ilka), await player.read(ended)]).toEqual([["Aura"], expect.stringContaining("Undone by")]);
  await gm.click(blow, "apply");
  expect(conditionsOn(ilka)).toEqual([]);
});

test("a free-standing counter's roll can be undone", async ({ table }) => {
  const gm = await table.start("rift");
  const actor = await gm.window.CONFIG.Actor.documentClass.create({ name: "Fog", type: "counter", system: { die: 4 } });
  const card = await runTurn(table, gm, { actor }, [4, 1]);
  for (const [button, die] of [
    ["undo", 4],
    ["apply", 0],
  ]) {
    await gm.click(card, button);
    expect(actor.system.die).toBe(die);
  }
});

test("the hooks of a technique, an attack and a condition fire once, and a false cancels", async ({ table }) => {
  const cut = technique("Cut", { cost: 4, dice: "20", effects: [gives("Bleeding")] });
  const { gm, ilka, wolf, player } = await luaFight(table, [cut]);
  const fired = [];
  let cancelled = "";
  for (const name of ["preTechnique", "preAttack", "technique", "attack", "preCondition", "condition"]) {
    for (const { window } of [gm, player])
      window.Hooks.on(`fratura-e-lua.${name}`, () => fired.push(name) && name !== cancelled);
  }
  for (cancelled of ["preTechnique", "preAttack"]) expect(await use(table, player, ilka, "Cut", wolf)).toBeNull();
  expect([energiaOf(ilka), latest(gm, "luaTechnique")]).toEqual([100, undefined]);

  for (const [name, last] of [
    ["preCondition", []],
    ["", ["condition"]],
  ]) {
    [cancelled, fired.length] = [name, 0];
    const card = await use(table, player, ilka, "Cut", wolf);
    await gm.click(card, "defend", { choice: "passive" });
    await gm.click(card, "apply");
    expect(fired).toEqual(["preTechnique", "preAttack", "technique", "attack", "preCondition", ...last]);
    expect(conditionsOn(wolf)).toHaveLength(last.length);
  }
});
