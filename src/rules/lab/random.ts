import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die. */
export type Die = (sides: number) => number;

export function seededDie(seed: number): Die {
  const generator = xoroshiro128plus(seed);
  // Close seeds start with close numbers; a jump sets them apart.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

/** Rolls every place of `faces` again, so that a fight allocates no arrays. */
export function reroll(faces: number[], sides: number, die: Die): number[] {
  for (let place = 0; place < faces.length; place++) faces[place] = die(sides);
  return faces;
}
