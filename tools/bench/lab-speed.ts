import { Dice, Parser } from "@dice-roller/rpg-dice-roller";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { range, sum } from "../../src/rules/common/numbers.ts";
import { DEFAULT_HOUSE_RULES } from "../../src/rules/house/defaults.ts";
import { type Dice as LabDice, SeededDice } from "../../src/rules/lab/dice.ts";
import { Fight } from "../../src/rules/lab/fight.ts";
import { type Setup, simulate } from "../../src/rules/lab/index.ts";
import { runOf } from "../../src/rules/lab/run.ts";
import { POOL_SIDES } from "../../src/rules/lua/pools.ts";
import { duel, partyFight } from "./lab-fights.ts";
import { medianSeconds, type Section } from "./measure.ts";

/** The sides of the dice of each roll that some fights make. The die that only breaks ties is the lab's own expense. */
function recordRolls(setup: Setup): { rolls: (readonly number[])[]; rounds: number } {
  const { fights, seed, tactics, maxRounds } = runOf(setup);
  const seeded = new SeededDice(seed);
  const rolls: (readonly number[])[] = [];
  const dice: LabDice = {
    roll(roll) {
      rolls.push(roll.sides);
      return seeded.roll(roll);
    },
    die(sides) {
      if (sides <= POOL_SIDES) rolls.push([sides]);
      return seeded.die(sides);
    },
  };
  const fight = new Fight(setup, tactics, dice, DEFAULT_HOUSE_RULES);
  return { rolls, rounds: sum(range(1, fights).map(() => fight.run(maxRounds).rounds)) };
}

/** The same rolls as the peer's formulas, each parsed once. */
function peerFormulas(rolls: (readonly number[])[]): Dice.StandardDice[] {
  const parsed = new Map<string, Dice.StandardDice[]>();
  return rolls.flatMap((roll) =>
    [...new Set(roll)].flatMap((sides) => {
      const count = roll.filter((die) => die === sides).length;
      const notation = `${count}d${sides}${sides === POOL_SIDES && count > 1 ? "kh1" : ""}`;
      const dice = parsed.get(notation) ?? Parser.parse(notation).filter((part) => part instanceof Dice.StandardDice);
      parsed.set(notation, dice);
      return dice;
    }),
  );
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

/** `keys` name the lab's, the peer's and the bare loop's rates under `--json`. */
function speedOf(title: string, fight: (fights: number) => Setup, keys: [string, string, string]): Section {
  const { rolls, rounds } = recordRolls(fight(RECORDED_FIGHTS));
  const tape = Uint8Array.from(rolls.flat());
  const formulas = peerFormulas(rolls);
  const setup = fight(RECORDED_FIGHTS * PASSES);
  let labRounds = 0;
  const [labSeconds = NaN, peerSeconds = NaN, floorSeconds = NaN] = medianSeconds(
    () => (labRounds = simulate(setup).totalRounds),
    () => formulas.reduce((total, dice) => total + dice.roll().value, 0),
    () => drawBare(tape, PASSES),
  );
  const lab = Math.round(labRounds / labSeconds);
  const peer = Math.round(rounds / peerSeconds);
  const floor = Math.round((rounds * PASSES) / floorSeconds);
  return {
    title: `${title}, ${(tape.length / rounds).toFixed(1)} dice a round`,
    figures: [
      { name: "The lab", value: lab, unit: "rounds/s" },
      { name: "rpg-dice-roller, dice only", value: peer, unit: "rounds/s" },
      { name: "pure-rand, dice only", value: floor, unit: "rounds/s" },
      { name: "Lab over rpg-dice-roller", value: lab / peer, unit: "×", atLeast: 10 },
      { name: "Lab over pure-rand", value: lab / floor, unit: "×", atLeast: 0.25 },
    ],
    summary: { [keys[0]]: lab, [keys[1]]: peer, [keys[2]]: floor },
  };
}

export function duelSpeed(): Section {
  return speedOf("Simulated Lua duels", duel, ["labRoundsPerSecond", "peerRoundsPerSecond", "floorRoundsPerSecond"]);
}

export function partySpeed(): Section {
  return speedOf("Four against six, with full kits and clashes", partyFight, [
    "partyRoundsPerSecond",
    "partyPeerRoundsPerSecond",
    "partyFloorRoundsPerSecond",
  ]);
}
