import { finite, integer } from "../common/check.ts";
import { format, FORMULA_LIMITS } from "../dice/formula.ts";
import type { ConditionSpec } from "../durations/conditions.ts";
import { type ErrorData, RuleError } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { findEntry, requireEntry } from "../house/entries.ts";
import type { TierEntry } from "../house/types.ts";
import { clamp, scaleDown } from "../common/numbers.ts";
import { includesName } from "../common/names.ts";

export const TECHNIQUE_KINDS = ["attack", "heal", "effect"] as const;
export type TechniqueKind = (typeof TECHNIQUE_KINDS)[number];
export const ORIGINS = ["kit", "basic", "free", "automatic"] as const;
export type Origin = (typeof ORIGINS)[number];
/** L12: labels on a use of Energia, never pools of their own. */
export const DENSITIES = ["essencial", "inicial", "espectral", "cinzenta"] as const;

/** L13. Text that is absent is "". */
export interface Technique {
  name: string;
  /** The names of the classes that may have it; none means any. */
  classes: string[];
  kind: TechniqueKind;
  origin: Origin;
  skill: string;
  tier: string;
  density: string;
  /** In Energia, frozen. */
  cost: number;
  dice: string;
  mental: boolean;
  /** Deals its dice alone: no attack roll, cost or weapon is added. */
  flat: boolean;
  level: number;
  /** The last level at which it can be taken. */
  maxLevel: number | null;
  /** The name of the weapon that it requires. */
  weapon: string;
  condition: ConditionSpec | null;
  description: string;
}

/** A technique with every field that is not given at its default. */
export function technique(fields: Partial<Technique>): Technique {
  return {
    name: "",
    classes: [],
    kind: "effect",
    origin: "kit",
    skill: "",
    tier: "",
    density: "",
    cost: 0,
    dice: "",
    mental: false,
    flat: false,
    level: 1,
    maxLevel: null,
    weapon: "",
    condition: null,
    description: "",
    ...fields,
  };
}

/** L13 */
export function basicAttack(skill: string, house = DEFAULT_HOUSE_RULES): Technique {
  return technique({ name: "Ataque Básico", kind: "attack", origin: "basic", skill, dice: house.lua.basicAttack });
}

/** L18: the placeholder that the Domador has instead of an Ataque Básico. */
export function domadorAttack(house = DEFAULT_HOUSE_RULES): Technique {
  return technique({
    name: "Ataque do Domador",
    classes: ["Domador"],
    kind: "attack",
    flat: true,
    ...house.lua.domador,
  });
}

/** L14: rounds to the nearest even number; an odd whole number rounds up. */
export function techniqueCost(maxEnergia: number, percent: number): number {
  return 2 * scaleDown(integer(maxEnergia, "maxEnergia", 0) * finite(percent, "percent", 0, 100) + 100, 1 / 200);
}

export function findTier(id: string, house = DEFAULT_HOUSE_RULES): TierEntry | undefined {
  return findEntry(house.lua.tiers, id);
}

/** L14: a tier's band in percent, and in Energia for someone with this maximum. */
export function tierBand(
  tier: string,
  maxEnergia: number,
  house = DEFAULT_HOUSE_RULES,
): TierEntry & { minCost: number; maxCost: number } {
  const band = requireEntry(house.lua.tiers, tier, "unknownTier");
  return { ...band, minCost: techniqueCost(maxEnergia, band.min), maxCost: techniqueCost(maxEnergia, band.max) };
}

/** L15: the dice that a cost is worth, or "" for no cost. Only free techniques use the universal conversion. */
export function suggestDice(cost: number, origin: Origin, house = DEFAULT_HOUSE_RULES): string {
  if (integer(cost, "cost", 0) === 0) return "";
  const { die, energia } = house.lua.conversion[origin === "free" ? "free" : "kit"];
  const count = clamp(scaleDown(cost, 1 / energia), 1, FORMULA_LIMITS.dice);
  return format({ dice: [{ count, sides: die, sign: 1 }], constant: 0 });
}

/** L14, L15: the cost to freeze for a new technique, and dice to suggest. */
export function designTechnique(
  design: { tier: string; percent: number; maxEnergia: number; origin?: Origin },
  house = DEFAULT_HOUSE_RULES,
): { cost: number; dice: string } {
  const { min, max } = tierBand(design.tier, design.maxEnergia, house);
  const cost = techniqueCost(design.maxEnergia, design.percent);
  if (design.percent < min || design.percent > max)
    throw new RuleError("outsideBand", { min, max, value: design.percent });
  return { cost, dice: suggestDice(cost, design.origin ?? "free", house) };
}

/** Something that a technique asks for and its user lacks. `data` has `need`, and `have` where it is a number. */
export interface UnmetRequirement {
  code: "class" | "level" | "maxLevel" | "weapon" | "energia";
  data: ErrorData;
}

/** A null class or level, as an opponent may have, meets any requirement. */
export interface Learner {
  className: string | null;
  level: number | null;
}

/** L13, L20: what stands in the way of taking a technique. */
export function lacksToLearn(
  wanted: Pick<Technique, "classes" | "level" | "maxLevel">,
  who: Learner,
): UnmetRequirement[] {
  const lacks: UnmetRequirement[] = [];
  if (who.className !== null && wanted.classes.length > 0 && !includesName(wanted.classes, who.className)) {
    lacks.push({ code: "class", data: { need: wanted.classes.join(", ") } });
  }
  if (who.level === null) return lacks;
  if (who.level < wanted.level) lacks.push({ code: "level", data: { need: wanted.level, have: who.level } });
  if (wanted.maxLevel !== null && who.level > wanted.maxLevel) {
    lacks.push({ code: "maxLevel", data: { need: wanted.maxLevel, have: who.level } });
  }
  return lacks;
}

/** What stands in the way of using a technique. One taken in time is kept past its last level. */
export function lacksToUse(
  used: Pick<Technique, "classes" | "level" | "weapon" | "cost">,
  who: Learner & { weapons: readonly string[]; energia: number },
): UnmetRequirement[] {
  const lacks = lacksToLearn({ classes: used.classes, level: used.level, maxLevel: null }, who);
  if (used.weapon && !includesName(who.weapons, used.weapon))
    lacks.push({ code: "weapon", data: { need: used.weapon } });
  if (!canPay(used, who)) lacks.push({ code: "energia", data: { need: used.cost, have: who.energia } });
  return lacks;
}

export function canPay({ cost }: { cost: number }, { energia }: { energia: number }): boolean {
  return energia >= cost;
}
