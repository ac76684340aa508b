import { Dice, Parser } from "@dice-roller/rpg-dice-roller";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Setup, simulate, Simulation, sparringFighter } from "../../src/rules/lab/index.ts";
import { POOL_SIDES } from "../../src/rules/lua/pools.ts";
import { medianSeconds, type Section } from "./measure.ts";

/** The tier ladder's fighter against their twin, at level 1 with a Normal technique, which rolls the fewest dice. */
export function duel(fights: number): Setup {
  const fighter = sparringFighter(1, 2);
  return { game: "lua", party: [fighter], foes: [fighter], fights };
}

/** Every roll of that duel, longest first: a pool, the weapon, Vida's regeneration, initiative, and a single d4. */
const ROLLS = ["3d20kh1", "3d4", "2d6", "1d20", "1d4"];

/** The sides of every die that some duels roll, in order. */
function recordDice(fights: number): { rolled: number[]; rounds: number } {
  const rolled: number[] = [];
  const simulation = new Simulation(duel(fights), undefined, rolled);
  simulation.step(fights);
  return { rolled, rounds: simulation.report().totalRounds };
}

/** The die that only breaks ties of initiative is the lab's own expense. */
const isGameDie = (sides: number): boolean => sides <= POOL_SIDES;

/** The same dice as the peer's formulas, each parsed once. */
function peerFormulas(rolled: number[]): Dice.StandardDice[] {
  const parsed = ROLLS.flatMap((notation) => Parser.parse(notation)).filter(
    (dice) => dice instanceof Dice.StandardDice,
  );
  const formulas = [];
  for (let place = 0; place < rolled.length;) {
    const dice = parsed.find(
      ({ qty, sides }) => rolled.slice(place, place + qty).filter((die) => die === sides).length === qty,
    );
    if (dice) formulas.push(dice);
    else if (isGameDie(rolled[place] ?? 0)) throw new Error(`The duel rolled a d${rolled[place]} that the peer lacks.`);
    place += dice?.qty ?? 1;
  }
  return formulas;
}

function drawBare(tape: Uint8Array, passes: number): number {
  const generator = xoroshiro128plus(1);
  let total = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (let place = 0; place < tape.length; place++) total += uniformInt(generator, 1, tape[place] ?? 1);
  }
  return total;
}

const RECORDED_FIGHTS = 200;
const PASSES = 50;

export function labSpeed(): Section {
  const { rolled, rounds } = recordDice(RECORDED_FIGHTS);
  const tape = Uint8Array.from(rolled.filter(isGameDie));
  const formulas = peerFormulas(rolled);
  let labRounds = 0;
  const [labSeconds = NaN, peerSeconds = NaN, floorSeconds = NaN] = medianSeconds(
    () => (labRounds = simulate(duel(RECORDED_FIGHTS * PASSES)).totalRounds),
    () => formulas.reduce((total, dice) => total + dice.roll().value, 0),
    () => drawBare(tape, PASSES),
  );
  const lab = Math.round(labRounds / labSeconds);
  const peer = Math.round(rounds / peerSeconds);
  const floor = Math.round((rounds * PASSES) / floorSeconds);
  return {
    title: `Simulated Lua duels, ${(tape.length / rounds).toFixed(1)} dice a round`,
    figures: [
      { name: "The lab", value: lab, unit: "rounds/s" },
      { name: "rpg-dice-roller, dice only", value: peer, unit: "rounds/s" },
      { name: "pure-rand, dice only", value: floor, unit: "rounds/s" },
      { name: "Lab over rpg-dice-roller", value: lab / peer, unit: "×", atLeast: 10 },
      { name: "Lab over pure-rand", value: lab / floor, unit: "×", atLeast: 0.25 },
    ],
    summary: { labRoundsPerSecond: lab, peerRoundsPerSecond: peer, floorRoundsPerSecond: floor },
  };
}
