import { houseRules } from "../platform/house-rules.ts";

const RADIUS = 40;
/** The smallest lit share of the moon, so that the first level's crescent can be seen. */
const THINNEST = 0.12;

/** For `fl-lua-moon`: the moon waxes with the level, and is full at the last. */
export function moonOf(level: number): { level: number; lit: string } {
  const share = THINNEST + (1 - THINNEST) * Math.min(1, level / houseRules().lua.maxLevel);
  const terminator = `${(RADIUS * Math.abs(1 - 2 * share)).toFixed(2)} ${RADIUS} 0 0 ${share < 0.5 ? 0 : 1}`;
  return { level, lit: `M0 -${RADIUS}A${RADIUS} ${RADIUS} 0 0 1 0 ${RADIUS}A${terminator} 0 -${RADIUS}` };
}
