import { integer, whole } from "../common/check.ts";
import { checkCount, checkFace } from "../dice/faces.ts";
import { DEFAULT_HOUSE_RULES, DICE_LIMITS } from "../house/defaults.ts";
import type { TestDice } from "../house/types.ts";

const DICE_NUMBERS = Object.keys(DICE_LIMITS) as (keyof typeof DICE_LIMITS)[];

/** Whether a roll has Vantagem, Desvantagem or neither. */
export const EDGES = ["normal", "advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

/** How many sources of Vantagem and of Desvantagem there are. */
export interface EdgeSources {
  advantages?: number;
  disadvantages?: number;
}

/** All that decides which dice a test rolls. */
export interface RollDice extends EdgeSources {
  /** A roll that was made under earlier rules brings the dice of its time, which replace the house rules'. */
  dice?: TestDice;
}

/** A roll whose bonus has already been added up into one number. */
export interface FlatRoll extends RollDice {
  bonus: number;
}

export interface Score {
  total: number;
  triple: boolean;
}

export interface RollResult extends Score {
  edge: Edge;
  kept: number[];
  /** The position, among the faces, of the first die that does not count. */
  dropped: number | null;
  /** The positions of all the dice that do not count, and of those that make the Trinca. */
  droppedAt: number[];
  tripleAt: number[];
  diceTotal: number;
}

/** R7: Vantagem and Desvantagem do not stack, and any amount of one cancels any amount of the other. */
export function edgeOf({ advantages = 0, disadvantages = 0 }: EdgeSources): Edge {
  const up = integer(advantages, "advantages", 0) > 0;
  const down = integer(disadvantages, "disadvantages", 0) > 0;
  if (up === down) return "normal";
  return up ? "advantage" : "disadvantage";
}

export function edgeSources(edge: Edge): Required<EdgeSources> {
  return { advantages: Number(edge === "advantage"), disadvantages: Number(edge === "disadvantage") };
}

/** The dice that a roll brings with it, or else those of the house rules. */
export function diceOf({ dice: own }: RollDice, house = DEFAULT_HOUSE_RULES): TestDice {
  const dice = own ?? house.rift.dice;
  for (const key of DICE_NUMBERS) integer(dice[key], key, DICE_LIMITS[key][0], DICE_LIMITS[key][1]);
  return dice;
}

export function testDiceCount(roll: RollDice, house = DEFAULT_HOUSE_RULES): number {
  const { count, extra } = diceOf(roll, house);
  return edgeOf(roll) === "normal" ? count : count + extra;
}

/** The dice of a test in Foundry's notation. */
export function testFormula(roll: RollDice, house = DEFAULT_HOUSE_RULES): string {
  const { count, sides } = diceOf(roll, house);
  const rolled = testDiceCount(roll, house);
  const keep = edgeOf(roll) === "advantage" ? "kh" : "kl";
  return `${rolled}d${sides}${rolled > count ? keep + count : ""}`;
}

// The lab calls the next functions millions of times a second, so a set of positions is the bits of one number.

const isIn = (positions: number, position: number): boolean => (positions & (1 << position)) !== 0;

/** R7: the positions of the dice past `count`, which are the lowest with Vantagem and the highest with Desvantagem. */
function droppedIn(faces: readonly number[], edge: Edge, count: number): number {
  const sign = edge === "advantage" ? 1 : -1;
  let dropped = 0;
  for (let left = faces.length; left > count; left--) {
    let worst = Infinity;
    let found = 0;
    for (let at = 0; at < faces.length; at++) {
      const worth = sign * (faces[at] ?? 0);
      if (worth >= worst || isIn(dropped, at)) continue;
      worst = worth;
      found = at;
    }
    dropped |= 1 << found;
  }
  return dropped;
}

/** R6: the positions of the dice that make a Trinca, or 0 if none do. */
function tripleIn(faces: readonly number[], dropped: number, dice: TestDice): number {
  const ignored = dice.tripleKeptOnly ? dropped : 0;
  for (let first = 0; first <= faces.length - dice.tripleSize; first++) {
    const face = faces[first] ?? 0;
    if (face < dice.tripleFrom) continue;
    let positions = 0;
    let equal = 0;
    for (let at = first; at < faces.length; at++) {
      if (faces[at] !== face || isIn(ignored, at)) continue;
      positions |= 1 << at;
      equal++;
    }
    if (equal >= dice.tripleSize) return positions;
  }
  return 0;
}

/** What the faces alone score. It checks nothing, unlike `resolveRoll`. */
export function scoreFaces(faces: readonly number[], edge: Edge, dice: TestDice): Score {
  const dropped = droppedIn(faces, edge, dice.count);
  let total = 0;
  for (let at = 0; at < faces.length; at++) if (!isIn(dropped, at)) total += faces[at] ?? 0;
  return { total, triple: tripleIn(faces, dropped, dice) !== 0 };
}

/** R4, R6, R7: drops the extra dice, adds up the others and the bonus, and looks for a Trinca. */
export function resolveRoll(roll: FlatRoll, faces: readonly number[], house = DEFAULT_HOUSE_RULES): RollResult {
  const [edge, dice] = [edgeOf(roll), diceOf(roll, house)];
  checkCount(faces, testDiceCount(roll, house));
  for (const face of faces) checkFace(face, dice.sides);
  const listed = (positions: number): number[] => [...faces.keys()].filter((at) => isIn(positions, at));
  const dropped = droppedIn(faces, edge, dice.count);
  const { total: diceTotal, triple } = scoreFaces(faces, edge, dice);
  return {
    total: diceTotal + whole(roll.bonus, "bonus"),
    triple,
    edge,
    kept: faces.filter((_, at) => !isIn(dropped, at)),
    dropped: listed(dropped)[0] ?? null,
    droppedAt: listed(dropped),
    tripleAt: listed(tripleIn(faces, dropped, dice)),
    diceTotal,
  };
}
