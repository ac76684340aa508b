import { isOneOf } from "../common/check.ts";
import { type Modifier, modifierAddends } from "../durations/modifiers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { findEntry, requireEntry } from "../house/entries.ts";
import type { SkillEntry } from "../house/types.ts";
import { type Addend, type Sum, sumOf } from "../common/numbers.ts";
import { ATTACK_SKILLS, CLEAN_ROLLS, DEFENCE_SKILLS, type LuaAttribute, type Pote } from "../common/terms.ts";
import type { Pool } from "./pools.ts";

export type Attributes = Record<LuaAttribute, number>;
/** Points by skill id. A skill that is absent has none. */
export type Training = Readonly<Record<string, number>>;

export function byAttribute(value: (attribute: LuaAttribute) => number): Attributes {
  return {
    agilidade: value("agilidade"),
    intelecto: value("intelecto"),
    vigor: value("vigor"),
    presenca: value("presenca"),
    forca: value("forca"),
  };
}

export interface Skill extends SkillEntry {
  pote: Pote;
}

/** L3, L4: every trainable skill, Pote by Pote. */
export function skills(house = DEFAULT_HOUSE_RULES): Skill[] {
  const { combatSkills, commonSkills } = house.lua;
  return [
    ...ATTACK_SKILLS.map((id): Skill => ({ id, attribute: combatSkills[id], pote: "attack" })),
    ...DEFENCE_SKILLS.map((id): Skill => ({ id, attribute: combatSkills[id], pote: "defence" })),
    ...commonSkills.map((skill): Skill => ({ ...skill, pote: "common" })),
  ];
}

export function findSkill(id: string, house = DEFAULT_HOUSE_RULES): Skill | undefined {
  return findEntry(skills(house), id);
}

export function pointsIn(training: Training, skill: string): number {
  return Object.hasOwn(training, skill) ? (training[skill] ?? 0) : 0;
}

/** L1: Atual = Base + Mod, where Mod is what was typed plus gear and conditions. */
export function attributeValue(
  { base, mod = 0 }: { base: number; mod?: number },
  attribute: LuaAttribute,
  modifiers: readonly Modifier[] = [],
): Sum<"base" | "mod" | "modifier"> {
  return sumOf<"base" | "mod" | "modifier">(
    [{ key: "base", value: base }],
    [{ key: "mod", value: mod }, ...modifierAddends(modifiers, "attribute", attribute)],
  );
}

/** The numbers that decide someone's skill rolls. */
export interface SkillStats {
  /** The current values, with modifiers already added. */
  attributes: Attributes;
  training: Training;
  classPoints?: Training;
  /** The skills that a Buff weapon raises. */
  buffed?: readonly string[];
  modifiers?: readonly Modifier[];
}

export type SkillAddend = "training" | "class" | "halved" | "weapon" | "modifier";
export type SkillPool = Pool & { addends: Addend<SkillAddend>[] };

function poolOf(who: SkillStats, id: string, halved: boolean, house = DEFAULT_HOUSE_RULES): SkillPool {
  if (isOneOf(CLEAN_ROLLS, id)) return { attribute: 1, bonus: 0, addends: [] };
  const skill = requireEntry(skills(house), id === "tankar" ? "fortitude" : id, "unknownSkill");
  const { training, classPoints = {}, buffed = [], modifiers = [] } = who;
  const [trained, fromClass] = [pointsIn(training, skill.id), pointsIn(classPoints, skill.id)];
  const { total, addends } = sumOf<SkillAddend>(
    [{ key: "training", value: trained }],
    [
      { key: "class", value: fromClass },
      { key: "halved", value: halved ? -Math.ceil((trained + fromClass) / 2) : 0 },
      { key: "weapon", value: buffed.includes(skill.id) ? house.lua.weapon.buff : 0 },
      ...modifierAddends(modifiers, "skill", skill.id),
      ...modifierAddends(modifiers, "allTests"),
    ],
  );
  return { attribute: who.attributes[skill.attribute], bonus: total, addends };
}

/** L2, L5: the pool for a skill, for `tankar`, or for a clean d20. */
export function skillPool(who: SkillStats, skill: string, house = DEFAULT_HOUSE_RULES): SkillPool {
  return poolOf(who, skill, false, house);
}

/** L7: the pool for a skill that opposes another. Against an attack skill, Vontade counts half its training. */
export function resistPool(who: SkillStats, skill: string, against: string, house = DEFAULT_HOUSE_RULES): SkillPool {
  return poolOf(who, skill, skill === "vontade" && house.lua.halveVontade && isOneOf(ATTACK_SKILLS, against), house);
}
