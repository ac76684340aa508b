/** The outline of each Contador's die in a box from -50 to 50, for the canvas and for SVG alike. */

export interface DieShape {
  /** Corners, as x and y in turn. */
  outline: number[];
  /** The face that holds the number. Edges run from its corners to the outline's. */
  face: number[];
}

const OUTLINES: Readonly<Record<number, number[]>> = {
  4: [0, -54, 52, 36, -52, 36],
  6: [-40, -40, 40, -40, 40, 40, -40, 40],
  8: [0, -50, 46, 0, 0, 50, -46, 0],
  10: [0, -50, 46, 4, 44, 22, 0, 48, -44, 22, -46, 4],
  12: [0, -48, 48, -13, 30, 43, -30, 43, -48, -13],
};
const FACE_SHARE = 0.76;

export function dieShape(die: number): DieShape {
  const outline = OUTLINES[die] ?? [];
  return { outline, face: outline.map((length) => length * FACE_SHARE) };
}
