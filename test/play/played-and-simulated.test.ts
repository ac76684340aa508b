/** The lab must simulate the game that is played: the same faces have to give the same fight, turn by turn. */
import { afterEach, vi } from "vitest";
import { LuaCombatant } from "../../src/rules/lab/lua-combatant.ts";
import { LuaFight } from "../../src/rules/lab/lua-fight.ts";
import { seededDie } from "../../src/rules/lab/random.ts";
import { RiftFight } from "../../src/rules/lab/rift-fight.ts";
import { expect, test } from "./harness/index.ts";

const TACTICS = { target: "weakest", clash: true, rescue: false };
const plain = (value) => JSON.parse(JSON.stringify(value));

afterEach(() => vi.restoreAllMocks());

/**
 * Deals both fights the same faces. Play rolls damage before it knows of a hit and the lab only afterwards, so each
 * kind of die has a list of its own, and every turn starts new lists.
 */
class SharedDice {
  #die;
  #faces = {};
  #taken = {};

  constructor(seed) {
    this.#die = seededDie(seed);
  }

  newTurn() {
    [this.#faces, this.#taken] = [{}, {}];
  }

  roll(reader, sides) {
    const key = `${reader} ${sides}`;
    const place = (this.#taken[key] = (this.#taken[key] ?? -1) + 1);
    return ((this.#faces[sides] ??= [])[place] ??= this.#die(sides));
  }
}

/** Places the actors and runs both fights. `attack` plays one attack, and `stateOf` picks what is compared. */
async function compareFights(table, gm, { game, Fight, seed, party, foes, attack, stateOf }) {
  const tokens = {};
  for (const [column, actor] of [...party, ...foes].entries()) {
    tokens[actor.name] = await table.place(actor, { at: [column % 2, Math.floor(column / 2)] });
  }
  const dice = new SharedDice(seed);
  gm.window.foundry.dice.terms.Die.prototype.mapRandomFace = function () {
    return dice.roll("play", this.faces);
  };
  const { encounterOf } = await gm.import("windows/lab/fighters.ts");
  const house = plain(gm.api.houseRules.current());
  const side = (actors) => actors.map(({ name }) => ({ name, actor: tokens[name].actor }));
  const encounter = plain(encounterOf(game, { party: side(party), foes: side(foes) }, false, house));
  const fight = new Fight(encounter, TACTICS, (sides) => dice.roll("lab", sides), house);
  const order = [...fight.start()];
  const stands = (team) => order.some((one) => one.team === team && one.vida > 0);
  const everyone = (read) => Object.fromEntries(order.map((one) => [one.name, read(one)]));

  const turns = [];
  let combat;
  while (stands("party") && stands("foes")) {
    const combatant = order[turns.length % order.length];
    dice.newTurn();
    const target = fight.takeTurn(combatant);
    if (combat) await combat.nextTurn();
    else combat = await table.startCombat(...order.map(({ name }) => tokens[name]));
    await table.settle();
    if (target) {
      gm.target(tokens[target.name]);
      const card = await attack(tokens[combatant.name].actor, tokens[target.name].actor);
      if ((await gm.render(card)).querySelector("[data-button=apply]")) await gm.click(card, "apply");
    }
    turns.push(everyone(stateOf.simulated));
    const played = everyone(({ name }) => stateOf.played(tokens[name].actor.system));
    expect(plain(played), `turn ${turns.length}, of ${combatant.name}`).toEqual(turns.at(-1));
  }
  return turns;
}

/** The GM's button that lets the opponents react, each in their best way. */
async function reactAtBest(gm, card, path, name) {
  await (await gm.import(path))[name](card.system);
}

const condition = (...modifiers) => ({
  name: "Condition",
  type: "condition",
  system: { modifiers: modifiers.map(([target, formula = "", key = ""]) => ({ target, formula, key })) },
});

test.for([1, 2])("Dungeon Rift, seed %i", { timeout: 120_000 }, async (seed, { table }) => {
  const gm = await table.start("rift");
  const gear = (kind, first, second, formula) => ({
    name: kind,
    type: "riftWeapon",
    system: { kind, pair: { first, second }, formula },
  });
  const character = (name, attributes, ...items) => ({
    name,
    type: "riftCharacter",
    system: { rank: "D", attributes },
    items,
  });
  // No damage die is a d6, so that the lists of faces stay in step.
  const creature = (name, system, ...items) => ({ name, type: "riftCreature", system, items });
  const turns = await compareFights(table, gm, {
    game: "rift",
    Fight: RiftFight,
    seed,
    party: [
      character(
        "Nara",
        { impeto: 4, astucia: 3 },
        gear("weapon", "impeto", "astucia", "2d8"),
        condition(["advantage"]),
      ),
      character(
        "Caio",
        { impeto: 3, encanto: 4, conexao: 4 },
        gear("shield", "encanto", "conexao", "1d4"),
        condition(["allTests", "2"], ["damageTaken", "-1"], ["attribute", "1", "impeto"]),
      ),
      creature("Hound", { rank: "B", role: "minion", specialty: "graca" }),
    ],
    foes: [
      creature("Ogre", { rank: "C", role: "elite", specialty: "impeto", weakness: "graca", baseVida: 22 }),
      creature("Imp", { rank: "E", role: "minion", damage: "1d10" }, condition(["damageDealt", "2"], ["disadvantage"])),
    ],
    async attack(actor) {
      const weapon = actor.items.getName("weapon");
      const options = { skipDialog: true };
      const card = await (weapon ? gm.api.combat.use(weapon, options) : gm.api.combat.attack(actor, options));
      await reactAtBest(gm, card, "actions/combat/rift-react.ts", "reactForOpponents");
      return card;
    },
    stateOf: { simulated: ({ vida }) => vida, played: ({ vida }) => vida.value },
  });
  expect(turns.length).toBeGreaterThan(8);
});

test.for([1, 2])("A Dança da Lua, seed %i", { timeout: 120_000 }, async (seed, { table }) => {
  const gm = await table.start("lua");
  const technique = (skill, dice, cost, more) => ({
    name: dice,
    type: "technique",
    system: { kind: "attack", skill, dice, cost, ...more },
  });
  const sword = { name: "Sword", type: "luaWeapon", system: { kind: "dano", equipped: true } };
  const fighter = (name, system, ...items) => ({
    name,
    type: "luaNpc",
    system: { baseVida: 45, baseEnergia: 24, ...system },
    items,
  });
  const [chosenAttack, chosenClash] = ["bestAttack", "bestClash"].map((name) => vi.spyOn(LuaCombatant.prototype, name));
  const lastChoice = (spy) => spy.mock.results.at(-1).value;
  const turns = await compareFights(table, gm, {
    game: "lua",
    Fight: LuaFight,
    seed,
    party: [
      fighter(
        "Iara",
        { baseVida: 120, training: { luta: 9, reflexos: 7 }, attributes: { forca: { base: 3 } } },
        ...[technique("luta", "8d4", 16), technique("luta", "1d4", 0), sword],
      ),
      fighter("Tamer", { baseVida: 12, training: { luta: 8 } }, technique("luta", "2d4", 0, { flat: true }), sword),
    ],
    foes: [
      fighter(
        "Witch",
        { baseVida: 90, training: { magia: 8, fortitude: 4, vontade: 9 }, attributes: { intelecto: { base: 2 } } },
        ...[technique("magia", "5d8", 12, { mental: true }), technique("magia", "1d4", 0)],
        condition(["damageDealt", "3"], ["defesaTotal", "2"]),
      ),
      fighter(
        "Shade",
        { diesAtZero: true, regenerates: false, training: { pontaria: 6, reflexos: 3 } },
        technique("pontaria", "2d10", 0),
      ),
    ],
    // Which technique to use is the lab's tactic, so play follows it. The defence is chosen by each on its own.
    async attack(actor, target) {
      const { strike } = lastChoice(chosenAttack).attack;
      const card = await gm.api.combat.use(actor.items.getName(strike.dice), { skipDialog: true });
      const answer = lastChoice(chosenClash)?.strike;
      if (answer) await gm.click(card, "unfold");
      if (answer) await gm.click(card, "clash", { choice: target.items.getName(answer.dice).id });
      else await reactAtBest(gm, card, "actions/combat/lua-defend.ts", "defendForOpponents");
      return card;
    },
    stateOf: { simulated: ({ vitals }) => ({ ...vitals }), played: ({ vitals }) => vitals },
  });
  // The fight must have reached the rules that it is here to compare.
  const clashes = chosenClash.mock.results.map(({ value }) => Boolean(value));
  expect([clashes.includes(true), clashes.includes(false)]).toEqual([true, true]);
  expect(turns.at(-1).Shade).toMatchObject({ dead: true, dyingTurns: 0 });
  expect(turns.some(({ Tamer }) => Tamer.dyingTurns > 0)).toBe(true);
});
