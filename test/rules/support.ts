import { expect } from "vitest";
import { refusalOf } from "../../src/rules/common/errors.ts";
import { resolve } from "../../src/rules/house/overrides.ts";

export const riftRules = (rift) => resolve({ rift });
export const luaRules = (lua) => resolve({ lua });

/** Every way that dice with these sides can fall. */
export function everyRoll(sides) {
  return sides.reduce(
    (rolls, die) => rolls.flatMap((faces) => Array.from({ length: die }, (_, face) => [...faces, face + 1])),
    [[]],
  );
}

export const meanOf = (list, value) => list.reduce((total, one) => total + Number(value(one)), 0) / list.length;
export const addendsOf = ({ addends }) => addends.map(({ key, value }) => `${key} ${value}`);

export function expectRefusal(call, code, named = "") {
  const refusal = refusalOf(call);
  expect(refusal?.code).toBe(code);
  expect(refusal.message).toContain(named);
}
