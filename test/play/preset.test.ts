/** The preset must make a game of the ready characters and the example opponents. Every simulation here is seeded. */
import { changedSettings } from "../../src/rules/house/editor.ts";
import { DEFAULT_HOUSE_RULES, house, lua, rift } from "../../src/rules/index.ts";
import { simulate } from "../../src/rules/lab/index.ts";
import { expect, test, testWith } from "./harness/index.ts";
import { entryOf } from "./lab-steps.ts";

const inNewWorld = testWith({});
const RULES = house.resolve(house.PRESET);
const RANKS = RULES.rift.ranks.map(({ id }) => id);

async function fightersIn(gm, pack) {
  const { labFighterOf } = await gm.import("rolls/lab-fighters.ts");
  const actors = await entryOf(gm, pack);
  return actors.map((actor) => ({ level: actor.system.level, ...JSON.parse(JSON.stringify(labFighterOf(actor))) }));
}

const within = (low, high) => expect.toSatisfy((value) => value >= low && value <= high, `from ${low} to ${high}`);

inNewWorld("a new world starts with the preset, in which a Boss takes two turns", async ({ table }) => {
  const gm = await table.start("rift");
  expect(JSON.parse(JSON.stringify(gm.api.houseRules.current()))).toEqual(RULES);
  const boss = await table.place({ name: "Boss", type: "riftCreature", system: { rank: "C", role: "boss" } });
  expect(boss.actor.system.damageFormula).toBe("3d6 + 8");
  expect((await table.startCombat(boss)).combatants.size).toBe(2);
});

test("a world that already has its rules keeps them", async ({ table }) => {
  const gm = await table.start("rift");
  expect(JSON.parse(JSON.stringify(gm.api.houseRules.current()))).toEqual(DEFAULT_HOUSE_RULES);
});

test("it changes only numbers of our own", () => {
  expect([...new Set(changedSettings(RULES, DEFAULT_HOUSE_RULES).map(({ source }) => source))]).toEqual(["H"]);
});

inNewWorld("at every Rank, a Boss is a likely win, and one a letter above is an even fight", async ({ table }) => {
  const gm = await table.start("rift");
  const ready = await fightersIn(gm, "rift-characters");
  const examples = (await fightersIn(gm, "rift-creatures")).filter(({ role }) => role === "boss");
  const plain = RANKS.map((rank) => ({
    kind: "creature",
    name: "A plain Boss",
    rank,
    role: "boss",
    specialty: "impeto",
    weakness: "encanto",
  }));
  expect(examples.map(({ rank }) => rank).sort()).toEqual(RANKS.toSorted());
  for (const boss of [...examples, ...plain]) {
    for (const [gap, wins] of [within(0.85, 0.97), within(0.35, 0.65)].entries()) {
      const rank = RANKS[RANKS.indexOf(boss.rank) - gap];
      if (!rank) continue;
      const party = ready.map((character) => rift.advanceTo(character, rank, RULES));
      const report = simulate({ game: "rift", party, foes: [boss], fights: 2000 }, RULES);
      const found = { wins: report.wins.value, rounds: report.rounds.value };
      expect.soft(found, `Rank ${rank} against ${boss.name} ${boss.rank}`).toEqual({ wins, rounds: within(3, 6) });
    }
  }
});

/** A level 1 character who has spent each later level as they spent the first. */
function atLevel(character, level) {
  const { attributes, training, classPoints } = character;
  const [first, last] = [1, level].map((at) => lua.maxResources(at, lua.classK(classPoints), RULES));
  const [best] = Object.keys(attributes).sort((a, b) => attributes[b] - attributes[a]);
  return {
    ...character,
    vida: character.vida + last.vida - first.vida,
    energia: character.energia + last.energia - first.energia,
    attributes: { ...attributes, [best]: attributes[best] + Math.floor(level / RULES.lua.attributeEvery) },
    training: Object.fromEntries(Object.entries(training).map(([skill, points]) => [skill, points * level])),
  };
}

inNewWorld("in A Dança da Lua, a fight against up to six opponents of the party's level ends", async ({ table }) => {
  const gm = await table.start("lua");
  const ready = await fightersIn(gm, "lua-characters");
  for (const opponent of await fightersIn(gm, "lua-opponents")) {
    const party = ready.map((character) => atLevel(character, opponent.level));
    for (const [count, clash] of [1, 4, 6].flatMap((count) => [false, true].map((clash) => [count, clash]))) {
      const foes = Array(count).fill(opponent);
      const { draws, rounds } = simulate(
        { game: "lua", party, foes, fights: 200, maxRounds: 20, tactics: { clash } },
        RULES,
      );
      const found = { unfinished: draws.value, rounds: rounds.value };
      expect.soft(found, `${count} × ${opponent.name}`).toEqual({ unfinished: within(0, 0.02), rounds: within(1, 10) });
    }
  }
});
