import { oneOf } from "../common/check.ts";
import { format } from "../dice/formula.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { ATTACK_SKILLS, type AttackSkill } from "../common/terms.ts";
import type { Technique } from "./techniques.ts";

/**
 * L29's starting weapons: `dano` adds dice to every hit, `buff` raises two skills.
 * L30's: `access` only unlocks techniques, `damage` attacks with its own formula, `accessDamage` does both.
 */
export const WEAPON_KINDS = ["dano", "buff", "access", "damage", "accessDamage"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];
export const WEAPON_SKILLS = ["luta", "pontaria"] as const;

/** A wielded weapon. `skills` is for a Buff weapon, and `damage` and `skill` are for one with its own damage. */
export interface Weapon {
  name: string;
  kind: WeaponKind;
  skills?: readonly string[];
  damage?: string;
  skill?: string;
}

/** An attack before any die is rolled, whether it comes from a technique or a weapon. */
export interface Strike {
  skill: AttackSkill;
  mental: boolean;
  /** These two are canonical formulas, or "0" when there is nothing to roll. */
  dice: string;
  weaponDice: string;
  cost: number;
  flat: boolean;
  canClash: boolean;
}

export function checkWeaponKind(kind: string): WeaponKind {
  return oneOf(WEAPON_KINDS, kind, "kind");
}

export function hasOwnDamage({ kind }: Pick<Weapon, "kind">): boolean {
  return kind === "damage" || kind === "accessDamage";
}

/** L29: the skills that these weapons raise. Two weapons never raise one skill twice. */
export function buffedSkills(weapons: readonly Weapon[]): string[] {
  return [...new Set(weapons.flatMap(({ kind, skills = [] }) => (kind === "buff" ? skills : [])))];
}

/** L29, L30: the names that meet a technique's requirement. A weapon that only has its own damage unlocks nothing. */
export function unlockingWeapons(weapons: readonly Weapon[]): string[] {
  return weapons.filter(({ kind }) => kind !== "damage").map(({ name }) => name);
}

/** L18, L23, L29: an attack technique as used by someone holding these weapons. */
export function techniqueStrike(
  used: Pick<Technique, "skill" | "mental" | "dice" | "cost" | "flat">,
  weapons: readonly Pick<Weapon, "kind">[] = [],
  house = DEFAULT_HOUSE_RULES,
): Strike {
  const skill = oneOf(ATTACK_SKILLS, used.skill, "skill");
  const addsWeapon = (!used.flat || house.lua.weapon.addsToFlat) && weapons.some(({ kind }) => kind === "dano");
  return {
    skill,
    mental: used.mental && skill === "magia",
    dice: format(used.dice || "0"),
    weaponDice: addsWeapon ? format(house.lua.weapon.dano) : "0",
    cost: used.cost,
    flat: used.flat,
    canClash: true,
  };
}

/** L30: a weapon's own damage, used instead of a technique's. */
export function weaponStrike(weapon: Pick<Weapon, "damage" | "skill">): Strike {
  const skill = oneOf(WEAPON_SKILLS, weapon.skill, "skill");
  return {
    skill,
    mental: false,
    dice: format(weapon.damage ?? ""),
    weaponDice: "0",
    cost: 0,
    flat: true,
    canClash: false,
  };
}
