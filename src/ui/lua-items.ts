/** Classes, weapons and gear, in words. */
import { type GearBonus, judgeBonus } from "../data/item/gear.ts";
import type { LuaClassData } from "../data/item/lua-class.ts";
import type { LuaWeaponData } from "../data/item/lua-weapon.ts";
import { houseRules } from "../platform/house-rules.ts";
import { listOf, signed, t, termLabel } from "../platform/i18n.ts";
import { asRefusal } from "../platform/refusal.ts";
import { house, lua } from "../rules/index.ts";
import { skillLabel } from "./labels.ts";

export function axisLabel(id: string): string {
  return termLabel("Axis", id, house.findEntry(houseRules().lua.axes, id)?.label);
}

interface ItemView {
  id: string | null;
  name: string;
  img: string | null;
  description: string;
  example: boolean;
}

export interface ClassView extends ItemView {
  shape: string;
  points: string[];
  growth: string | false;
  problem: string | null | undefined;
}

export function classView({
  parent: { id, name, img },
  points,
  description,
  example,
  problem,
}: LuaClassData): ClassView {
  const k = lua.classK(points);
  const { maxLevel } = houseRules().lua;
  const growth = maxLevel > 1 && lua.levelGains(2, k, houseRules());
  const given = Object.entries(points).filter(([, value]) => value > 0);
  return {
    id,
    name,
    img,
    description,
    example,
    shape: t(`FL.Lua.Class.${lua.classShape(points)}`),
    points: given.map(([skill, value]) => `${skillLabel(skill)} ${signed(value)}`),
    growth: growth && t("FL.Lua.Class.growth", { vida: growth.vida, energia: growth.energia }),
    problem: problem && asRefusal(problem).message,
  };
}

export interface WeaponView extends ItemView {
  effect: string;
  kind: string;
}

export function weaponView({ parent: { id, name, img }, weapon, description, example }: LuaWeaponData): WeaponView {
  const { dano, buff } = houseRules().lua.weapon;
  const effect = t(`FL.Lua.Weapon.effect.${weapon.kind}`, {
    dano,
    buff: signed(buff),
    skills: listOf(weapon.skills?.map(skillLabel) ?? []) || "—",
    damage: weapon.damage ?? "",
    skill: skillLabel(weapon.skill ?? ""),
  });
  return { id, name, img, description, example, effect, kind: t(`FL.Lua.Weapon.kind.${weapon.kind}`) };
}

export interface BonusView {
  name: string;
  total: string;
  floor: string;
  affinities: { text: string; matched: boolean }[];
}

/** L31: a bonus with its floor and each affinity, matched by this wearer or not. */
export function bonusView(bonus: GearBonus, wearer: lua.WearerAxes): BonusView {
  const [target = "", key = ""] = bonus.subject.split(".");
  const judged = judgeBonus(bonus, wearer);
  const keyLabel = target === "skill" ? skillLabel(key) : termLabel("Attribute", key);
  return {
    name: key ? keyLabel : termLabel("ModifierTarget", target),
    total: signed(judged.total),
    floor: signed(bonus.floor),
    affinities: judged.affinities.map(({ axis, value, bonus, matched }) => ({
      text: `${axisLabel(axis)}: ${value || "—"} ${signed(bonus)}`,
      matched,
    })),
  };
}
