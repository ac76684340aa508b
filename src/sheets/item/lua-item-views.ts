/** Builds what the sheets of classes, weapons and gear show. */
import type { GearData } from "../../data/item/gear.ts";
import { classNames } from "../../data/item/lua-catalog.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import type { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, t } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";
import { choose, none, type Option, terms } from "../../ui/choices.ts";
import { skillLabel } from "../../ui/labels.ts";
import { poteViews } from "../../ui/lua-budgets.ts";
import { classView, weaponView } from "../../ui/lua-items.ts";

/** An affinity only ever helps, so gear leaves out damage taken. This game has no Vantagem. */
const PLAIN_TARGETS = ["defesaTotal", "allTests", "damageDealt", "maxVida", "maxEnergia"];

const skillOptions = (): Option[] => terms("Skill", lua.skills(houseRules()));

export function classSheetView(luaClass: LuaClassData): object {
  const row = (id: string): { id: string; name: string; points: number } => ({
    id,
    name: skillLabel(id),
    points: lua.pointsIn(luaClass.points, id),
  });
  const unlisted = Object.keys(luaClass.points).filter((id) => !lua.findSkill(id, houseRules()));
  const potes = poteViews({}, 1, ({ id }) => row(id));
  potes.common.skills = [...potes.common.skills, ...unlisted.map(row).filter(({ points }) => points)].sort(byName);
  return { luaClass: classView(luaClass), potes, rule: houseRules().lua.classPoints };
}

export async function weaponSheetView(weapon: LuaWeaponData): Promise<object> {
  const skills = [none(), ...skillOptions()];
  const classes = new Set([...(await classNames()), weapon.className].filter(Boolean));
  return {
    weapon: weaponView(weapon),
    kinds: choose(terms("Lua.Weapon.kind", lua.WEAPON_KINDS), weapon.kind),
    classes: weapon.isStarting && choose([none(), ...[...classes].map((id) => ({ id, label: id }))], weapon.className),
    buffs: weapon.kind === "buff" && {
      first: choose(skills, weapon.buffs.first),
      second: choose(skills, weapon.buffs.second),
    },
    attackSkills: lua.hasOwnDamage(weapon.weapon) && choose(terms("Skill", lua.WEAPON_SKILLS), weapon.skill),
  };
}

export function gearSheetView({ bonuses }: GearData): object {
  const axes = terms("Axis", houseRules().lua.axes);
  const keyed = (target: string, options: Option[]): Option[] =>
    options.map(({ id, label }) => ({ id: `${target}.${id}`, label: `${t(`FL.ModifierTarget.${target}`)}: ${label}` }));
  const subjects = [
    ...terms("ModifierTarget", PLAIN_TARGETS),
    ...keyed("attribute", terms("Attribute", lua.ATTRIBUTES)),
    ...keyed("skill", skillOptions()),
  ];
  return {
    bonuses: bonuses.map(({ subject, floor, affinities }, index) => ({
      index,
      path: `system.bonuses.${index}`,
      floor,
      subjects: choose(subjects, subject),
      affinities: affinities.map((affinity, place) => ({
        ...affinity,
        place,
        path: `system.bonuses.${index}.affinities.${place}`,
        axes: choose(axes, affinity.axis),
      })),
    })),
  };
}
