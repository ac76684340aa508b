import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die. */
export type Die = (sides: number) => number;

const SPAN = 1 << 30;
const STEP = 1 / SPAN;

/** `diceLog`, if given, receives the sides of every die rolled. */
export function seededDie(seed: number, diceLog?: number[]): Die {
  const generator = xoroshiro128plus(seed);
  // Seeds that are close would start with similar numbers, and a jump sets them apart.
  generator.jump();
  // This is Lemire's method on the generator's 30 best bits. It is exactly fair, and almost never divides.
  return (sides) => {
    diceLog?.push(sides);
    for (;;) {
      const bits = generator.next() >>> 2;
      const fraction = Math.imul(bits, sides) & (SPAN - 1);
      if (fraction >= sides || fraction >= SPAN % sides) return ((bits * sides * STEP) | 0) + 1;
    }
  };
}

/** Rolls every place of `faces` again, so that a fight allocates no arrays. */
export function reroll(faces: number[], sides: number, die: Die): number[] {
  for (let place = 0; place < faces.length; place++) faces[place] = die(sides);
  return faces;
}
