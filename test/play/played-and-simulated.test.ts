/** The lab must simulate the game that is played: the same faces have to give the same fight, turn by turn. */
import { afterEach, vi } from "vitest";
import { SeededDice } from "../../src/rules/lab/dice.ts";
import { Fight } from "../../src/rules/lab/fight.ts";
import { LuaRules } from "../../src/rules/lab/lua-rules.ts";
import { Tactician } from "../../src/rules/lab/tactics.ts";
import { LUA_FIGHTS, RIFT_FIGHTS } from "./compared-fights.ts";
import { expect, test } from "./harness/index.ts";

const TACTICS = { target: "weakest", clash: true, rescue: true };
const MOST_TURNS = 70;
const plain = (value) => JSON.parse(JSON.stringify(value));

afterEach(() => vi.restoreAllMocks());

/**
 * Deals both fights the same faces. Play collects every reaction before it applies any damage, and the lab goes target
 * by target, so each kind of die has a list of its own, and every turn starts new lists.
 */
class SharedDice {
  #dice;
  #faces = {};
  taken = {};

  constructor(seed) {
    this.#dice = new SeededDice(seed);
  }

  newTurn() {
    [this.#faces, this.taken] = [{}, { lab: {}, play: {} }];
  }

  roll(reader, sides) {
    const place = (this.taken[reader][sides] = (this.taken[reader][sides] ?? -1) + 1);
    return ((this.#faces[sides] ??= [])[place] ??= this.#dice.die(sides));
  }
}

/** The lab's dice, rolled face by face. */
const byFaces = (die) => ({ die, roll: ({ sides, resultOf }) => resultOf(sides.map((one) => die(one))) });

const durationText = (name, { type, die, filled }) => `${name} ${{ counter: die, clock: filled }[type] ?? type}`;
// A consumable has no id in the lab, and its uses are counted on the item.
const isSpent = ([id, spent]) => id !== undefined && Object.values(spent).some(Boolean);

function simulatedState({ vitals, conditions, limits, kit, damageDealt, damageTaken, defesaTotal }) {
  return {
    vitals: { ...vitals },
    guard: { defesaTotal, damageTaken },
    damageDealt,
    conditions: conditions.map(({ condition, duration }) => durationText(condition.spec.name, duration.state)).sort(),
    spent: Object.fromEntries(
      limits
        .map(({ state: { isReady: _, ...spent } }, slot) => [kit.profile.abilities[slot].id, spent])
        .filter(isSpent),
    ),
  };
}

function playedState({ system, itemTypes }) {
  const total = (wanted) => system.modifiers.reduce((sum, { target, value }) => sum + (target === wanted) * value, 0);
  const { value: vida, max: maxVida } = system.vida;
  return plain({
    vitals: system.vitals ?? { vida, maxVida, energia: 0, maxEnergia: 0, dyingTurns: 0, dead: false },
    guard: system.guard ?? { defesaTotal: 0, damageTaken: total("damageTaken") },
    damageDealt: total("damageDealt"),
    conditions: itemTypes.condition.map(({ name, system: { duration } }) => durationText(name, duration)).sort(),
    spent: Object.fromEntries(Object.entries(system.spent).filter(isSpent)),
  });
}

/** Gives each of a creature's places in the tracker the initiative that puts it where the lab has it. */
async function startCombat(table, gm, order, tokens) {
  const combat = await gm.window.CONFIG.Combat.documentClass.create({ scene: gm.game.scenes.active.id, active: true });
  const places = Object.values(tokens).map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", places);
  await table.settle();
  const left = [...combat.combatants];
  const initiatives = order.map(({ name }, place) => {
    const [{ id }] = left.splice(
      left.findIndex(({ tokenId }) => tokenId === tokens[name].id),
      1,
    );
    return { _id: id, initiative: 100 - place };
  });
  expect(left).toEqual([]);
  await combat.updateEmbeddedDocuments("Combatant", initiatives);
  return combat.startCombat();
}

/** Which move and which reaction to use are the lab's tactics, so play follows them. Each finds the best plain defence. */
async function playMove(gm, game, tokens, { user, move, caught, answers }) {
  const { actor } = tokens[user.name];
  const reachesUser = move.aim === "self" || (move.aim === "ally" && move.catches > 1);
  gm.target(...[...caught, ...(reachesUser ? [user] : [])].map(({ name }) => tokens[name]));
  const [item, options] = [
    actor.items.get(move.known.id) ?? actor.items.getName(move.known.ability.name),
    { skipDialog: true },
  ];
  const card = await (item ? gm.api.combat.use(item, options) : gm.api.combat.attack(actor, options));
  gm.target();
  await gm.table.settle();
  const react = await gm.import(game === "lua" ? "actions/combat/lua-defend.ts" : "actions/combat/rift-react.ts");
  const { targetResultsOf } = await gm.import("cards/target-results.ts");
  const { defenceOptions } = await gm.import("rolls/lua-defences.ts");
  const { reactionOptions } = await gm.import("rolls/rift-reactions.ts");
  for (const { target, reply } of answers) {
    const { uuid, system } = tokens[target.name].actor;
    if (reply) await (react.answerWith ?? react.react)(card.system, uuid, reply.known.id);
    else if (game === "lua") await react.defend(card.system, uuid, defenceOptions(card.system, system)[0].defence);
    else {
      const row = targetResultsOf(card.system).find((result) => result.target.uuid === uuid);
      const plainOptions = reactionOptions(card.system, row.target, system).filter(
        ({ move }) => move?.ability.attack ?? true,
      );
      const best = plainOptions.length > 0 && gm.api.rules.rift.bestReaction(plainOptions);
      await (best ? react.react(card.system, uuid, best.move?.item.id) : react.skipReaction(card.system, uuid));
    }
    await gm.table.settle();
  }
  await (await gm.import("actions/combat/orders.ts")).apply(card.system, "apply");
  await gm.table.settle();
}

/** Places the actors and runs both fights. Resolves to the names of all the abilities and conditions that came up. */
async function compareFights(table, game, { party, foes, rules = {} }, seed) {
  const gm = await table.start(game);
  await gm.game.settings.set("fratura-e-lua", "houseRules", rules);
  const tokens = {};
  for (const [place, actor] of [...party, ...foes].entries()) {
    const token = { disposition: party.includes(actor) ? 1 : -1 };
    tokens[actor.name] = await table.place(actor, { at: [place % 2, Math.floor(place / 2)], token });
  }
  const dice = new SharedDice(seed);
  gm.window.foundry.dice.terms.Die.prototype.mapRandomFace = function () {
    return dice.roll("play", this.faces);
  };
  const { labEncounterOf } = await gm.import("rolls/lab-fighters.ts");
  const side = (actors) => actors.map(({ name }) => ({ name, actor: tokens[name].actor }));
  const asTheyAre = (die) => {
    const encounter = labEncounterOf(game, { party: side(party), foes: side(foes) });
    return new Fight(plain(encounter), TACTICS, byFaces(die), plain(gm.api.houseRules.current()));
  };
  const statesIn = (order, read) => Object.fromEntries(order.map((one) => [one.name, read(one)]));
  const [choose, caught, answer] = ["choose", "caught", "answer"].map((name) => vi.spyOn(Tactician.prototype, name));
  // A rescue test is no part of a turn at the table.
  vi.spyOn(LuaRules.prototype, "rescue").mockReturnValue(0);

  dice.newTurn();
  const fight = asTheyAre((sides) => dice.roll("lab", sides));
  const order = [...fight.start()];
  const seen = new Set();
  let combat;
  for (let turn = 0; turn < MOST_TURNS && fight.party.standing > 0 && fight.foes.standing > 0; turn++) {
    const user = order[turn % order.length];
    dice.newTurn();
    for (const spy of [choose, caught, answer]) spy.mockClear();
    fight.takeTurn(user, 1 + Math.floor(turn / order.length));
    const move = choose.mock.results[0]?.value.plan?.move;
    const answers = answer.mock.results.map(({ value }, call) => ({
      target: answer.mock.calls[call].at(-1),
      reply: value.move,
    }));
    if (combat) await combat.nextTurn();
    else combat = await startCombat(table, gm, order, tokens);
    await table.settle();
    if (move)
      await playMove(gm, game, tokens, {
        user,
        move,
        answers,
        caught: caught.mock.results.flatMap(({ value }) => value),
      });

    const about = `turn ${turn + 1}: ${user.name} uses ${move?.known.ability.name}`;
    const simulated = statesIn(order, simulatedState);
    expect(
      statesIn(order, ({ name }) => playedState(tokens[name].actor)),
      about,
    ).toEqual(simulated);
    expect(dice.taken.play, `the dice of ${about}`).toEqual(dice.taken.lab);
    expect(statesIn(asTheyAre(() => 1).start(), simulatedState), `a new fight after ${about}`).toEqual(simulated);
    if (move) seen.add(move.known.ability.name);
    for (const { reply } of answers) if (reply) seen.add(reply.strike ? "a clash" : reply.known.ability.name);
    for (const { passives, vitals, name } of order) {
      for (const { condition } of passives) seen.add(condition.spec.name);
      if (vitals.dead || vitals.dyingTurns > 0) seen.add(`${name} ${vitals.dead ? "dead" : "dying"}`);
    }
  }
  return [...seen];
}

const cases = Object.entries({ rift: RIFT_FIGHTS, lua: LUA_FIGHTS }).flatMap(([game, fights]) =>
  Object.entries(fights).map(([title, fight]) => ({ game, title, fight })),
);

test.for(cases)("$game: $title", { timeout: 240_000 }, async ({ game, fight }, { table }) => {
  const seen = await compareFights(table, game, fight, fight.seed);
  // The fight must have reached the rules that it is here to compare.
  expect(fight.reaches.filter((name) => !seen.includes(name))).toEqual([]);
});
