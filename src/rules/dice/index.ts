export { chanceAtLeast, convolve, type Distribution, distribution, expectation } from "./distribution.ts";
export { roll, total } from "./faces.ts";
export { diceCount, type DiceTerm, format, type Formula, FORMULA_LIMITS, mean, parse, plus } from "./formula.ts";
