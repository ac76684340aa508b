/**
 * The lab's dice. A roll of many dice is drawn at once, from the exact chances that the rules give it, which takes the
 * same time for 15d4 as for one die.
 */
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { sum } from "../common/numbers.ts";
import { type Distribution, distribution, expectation } from "../dice/distribution.ts";
import { total } from "../dice/faces.ts";
import { asFormula, format, type Formula } from "../dice/formula.ts";

/** The generator's best bits, and the number of values that they can hold. */
const BITS = 30;
const SPAN = 1 << BITS;
const STEP = 1 / SPAN;

/**
 * Walker's alias table. Each of its equally likely columns has three entries: how much of the column belongs to its own
 * result, that result, and the result that fills the rest.
 */
function aliasTable({ min, chances }: Distribution, columns: number): Int32Array {
  const height = SPAN / columns;
  const all = sum(chances);
  const table = new Int32Array(3 * columns);
  const left = Array.from({ length: columns }, (_, place) => ({ place, size: ((chances[place] ?? 0) / all) * SPAN }));
  const [short, tall] = [left.filter(({ size }) => size < height), left.filter(({ size }) => size >= height)];
  for (let column; (column = short.pop() ?? tall.pop());) {
    const filler = (column.size < height && tall.pop()) || column;
    table.set([Math.round(column.size), min + column.place, min + filler.place], 3 * column.place);
    if (filler === column) continue;
    filler.size -= height - column.size;
    (filler.size < height ? short : tall).push(filler);
  }
  return table;
}

/** Some dice and what they come to. */
export class Roll {
  readonly table: Int32Array;
  /** How many of a draw's bits are left once it has picked a column. */
  readonly shift: number;
  readonly mean: number;
  readonly variance: number;

  constructor(
    /** The sides of each die. */
    readonly sides: readonly number[],
    /** The rule that `results` follows from, for whoever has real faces. */
    readonly resultOf: (faces: number[]) => number,
    results: Distribution,
  ) {
    const columnBits = Math.ceil(Math.log2(results.chances.length));
    this.shift = BITS - columnBits;
    this.table = aliasTable(results, 2 ** columnBits);
    this.mean = expectation(results);
    this.variance = expectation(results, (result) => (result - this.mean) ** 2);
  }
}

const MOST_ROLLS_KEPT = 500;
const rolls = new Map<string, Roll>();

/** The roll of this name, which is made only if it is not at hand. */
export function namedRoll(name: string, make: () => Roll): Roll {
  if (rolls.size >= MOST_ROLLS_KEPT) rolls.clear();
  const roll = rolls.get(name) ?? make();
  rolls.set(name, roll);
  return roll;
}

export function formulaRoll(given: Formula | string): Roll {
  const formula = asFormula(given);
  const sides = formula.dice.flatMap((term) => new Array<number>(term.count).fill(term.sides));
  return namedRoll(format(formula), () => new Roll(sides, (faces) => total(formula, faces), distribution(formula)));
}

export interface Dice {
  roll(roll: Roll): number;
  die(sides: number): number;
}

export class SeededDice implements Dice {
  readonly #seed: number;
  #start: ReturnType<typeof xoroshiro128plus>;
  #generator: ReturnType<typeof xoroshiro128plus>;
  #jumps = 0;

  constructor(seed: number) {
    this.#seed = seed;
    this.#generator = this.#start = xoroshiro128plus(seed);
    this.startStream(0);
  }

  /** Goes to the start of one of the seed's streams, which never overlap. */
  startStream(stream: number): void {
    if (this.#jumps > stream + 1) [this.#start, this.#jumps] = [xoroshiro128plus(this.#seed), 0];
    // Seeds that are close would start with similar numbers, so even the first stream is a jump away.
    for (; this.#jumps <= stream; this.#jumps++) this.#start.jump();
    this.#generator = this.#start.clone();
  }

  /** It picks without a branch, because the processor cannot predict a random one. */
  roll({ table, shift }: Roll): number {
    const bits = this.#generator.next() >>> 2;
    const column = 3 * (bits >> shift);
    const isOwn = ((bits & ((1 << shift) - 1)) - (table[column] ?? 0)) >>> 31;
    return table[column + 2 - isOwn] ?? 0;
  }

  /** Lemire's method, which is exactly fair and almost never divides. */
  die(sides: number): number {
    for (;;) {
      const bits = this.#generator.next() >>> 2;
      const fraction = Math.imul(bits, sides) & (SPAN - 1);
      if (fraction >= sides || fraction >= SPAN % sides) return ((bits * sides * STEP) | 0) + 1;
    }
  }
}

/** The same dice, which also write the sides of each one into `log`. */
export function loggedDice(dice: Dice, log: number[]): Dice {
  return {
    roll(roll) {
      log.push(...roll.sides);
      return dice.roll(roll);
    },
    die(sides) {
      log.push(sides);
      return dice.die(sides);
    },
  };
}
