import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die. */
export type Die = (sides: number) => number;

export interface SeededDice {
  die: Die;
  /** Goes to the start of one of the seed's streams, which never overlap. */
  startStream(stream: number): void;
}

const SPAN = 1 << 30;
const STEP = 1 / SPAN;

export function seededDice(seed: number): SeededDice {
  // Seeds that are close would start with similar numbers, so even the first stream is a jump away.
  let [start, jumps] = [xoroshiro128plus(seed), 0];
  let generator = start;
  function startStream(stream: number): void {
    if (jumps > stream + 1) [start, jumps] = [xoroshiro128plus(seed), 0];
    for (; jumps <= stream; jumps++) start.jump();
    generator = start.clone();
  }
  // This is Lemire's method on the generator's 30 best bits. It is exactly fair, and almost never divides.
  function die(sides: number): number {
    for (;;) {
      const bits = generator.next() >>> 2;
      const fraction = Math.imul(bits, sides) & (SPAN - 1);
      if (fraction >= sides || fraction >= SPAN % sides) return ((bits * sides * STEP) | 0) + 1;
    }
  }
  startStream(0);
  return { die, startStream };
}

/** Rolls every place of `faces` again, so that a fight allocates no arrays. */
export function reroll(faces: number[], sides: number, die: Die): number[] {
  for (let place = 0; place < faces.length; place++) faces[place] = die(sides);
  return faces;
}
