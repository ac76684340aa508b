import { RuleError, show } from "../common/errors.ts";
import { asFormula, diceCount, type Formula } from "./formula.ts";

export function checkFace(face: number, sides: number): number {
  if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
  throw new RuleError("badFace", { sides, value: show(face) });
}

export function checkCount(faces: readonly number[], expected: number): void {
  if (Array.isArray(faces) && faces.length === expected) return;
  throw new RuleError("faceCount", { expected, value: `${faces?.length ?? 0} (${show(faces)})` });
}

/** The total of a formula, given the faces of its dice in the order that it lists them. */
export function total(formula: Formula | string, faces: readonly number[]): number {
  const parsed = asFormula(formula);
  checkCount(faces, diceCount(parsed));
  let next = 0;
  return roll(parsed, (sides) => checkFace(faces[next++] ?? NaN, sides));
}

/** The total of a formula, asking `die` for each face in turn. */
export function roll({ dice, constant }: Formula, die: (sides: number) => number): number {
  let result = constant;
  for (const { count, sides, sign } of dice) {
    for (let rolled = 0; rolled < count; rolled++) result += sign * die(sides);
  }
  return result;
}
