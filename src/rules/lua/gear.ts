import { integer, whole } from "../common/check.ts";
import { type Modifier, modifierTotal } from "../durations/modifiers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { sum, type Sum, sumOf } from "../common/numbers.ts";
import { includesName } from "../common/names.ts";

/** L31: an item gives `bonus` more to a wearer who has `value` on `axis`. */
export interface Affinity {
  axis: string;
  value: string;
  bonus: number;
}

/** A wearer's own values by axis, as a list or as typed with commas. */
export type WearerAxes = Readonly<Record<string, string | readonly string[]>>;

export function matchesAffinity({ axis, value }: Omit<Affinity, "bonus">, wearer: WearerAxes): boolean {
  const own = (Object.hasOwn(wearer, axis) && wearer[axis]) || [];
  return value.trim() !== "" && includesName(typeof own === "string" ? own.split(/[,;]/) : own, value);
}

/** L31: an item's printed bonus is a floor, and each affinity that matches adds its own on top. */
export function gearBonus<T extends Affinity>(
  floor: number,
  affinities: readonly T[],
  wearer: WearerAxes,
): { total: number; floor: number; affinities: (T & { matched: boolean })[] } {
  for (const { bonus } of affinities) integer(bonus, "bonus", 0);
  const judged = affinities.map((affinity) => ({ ...affinity, matched: matchesAffinity(affinity, wearer) }));
  const extra = sum(judged.map(({ bonus, matched }) => (matched ? bonus : 0)));
  return { total: whole(floor, "floor") + extra, floor, affinities: judged };
}

export interface Protection {
  /** The modifiers of worn gear, affinities included. */
  gear?: readonly Modifier[];
  conditions?: readonly Modifier[];
  /** The two numbers typed on the sheet. */
  outros?: number;
  mod?: number;
}

/** L24: Defesa Total, which reduces damage. It uses no attribute and never changes the chance to hit. */
export function defesaTotal(
  { gear = [], conditions = [], outros = 0, mod = 0 }: Protection,
  house = DEFAULT_HOUSE_RULES,
): Sum<"base" | "equip" | "outros" | "mod"> {
  return sumOf([
    { key: "base", value: house.lua.defesaBase },
    { key: "equip", value: modifierTotal(gear, "defesaTotal") },
    { key: "outros", value: whole(outros, "outros") },
    { key: "mod", value: whole(mod, "mod") + modifierTotal(conditions, "defesaTotal") },
  ]);
}
