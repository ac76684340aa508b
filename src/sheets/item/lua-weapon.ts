import { dataOf } from "../../data/data-of.ts";
import { classNames } from "../../data/item/lua-catalog.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { sameName } from "../../rules/common/names.ts";
import { lua } from "../../rules/index.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { weaponView, type WeaponView } from "../../ui/lua-items.ts";
import { part, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

interface LuaWeaponView {
  weapon: WeaponView;
  kinds: Choice[];
  classes: Choice[] | false;
  buffs: { first: Choice[]; second: Choice[] } | false;
  attackSkills: Choice[] | false;
}

async function weaponSheetView(weapon: LuaWeaponData): Promise<LuaWeaponView> {
  const skills = [none(), ...terms("Skill", lua.skills(houseRules()))];
  const offered = (await classNames()).map((name) => (sameName(name, weapon.className) ? weapon.className : name));
  const classes = new Set([...offered, weapon.className].filter(Boolean));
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

export class LuaWeaponSheet extends SystemItemSheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/lua-weapon"),
    description: part("description"),
  };

  protected override async view(): Promise<SheetView & LuaWeaponView> {
    return { ...(await super.view()), ...(await weaponSheetView(dataOf(this.item, LuaWeaponData))) };
  }
}
