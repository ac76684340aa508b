import type { LuaBaseData } from "../../data/actor/lua-base.ts";
import type { GearData } from "../../data/item/gear.ts";
import type { LuaClassData } from "../../data/item/lua-class.ts";
import type { LuaWeaponData } from "../../data/item/lua-weapon.ts";

export function copyOf({ parent }: LuaClassData | LuaWeaponData, system: object = {}): Item.CreateData {
  const { name, type, img, flags, system: own } = parent.toObject();
  return { name, type, img, flags, system: { ...own, ...system } };
}

/** L29: a weapon arrives in hand, unless that would be a second starting weapon. */
export async function carryWeapon(fighter: LuaBaseData, weapon: LuaWeaponData): Promise<void> {
  const equipped = !weapon.isStarting || !fighter.wielded.some(({ isStarting }) => isStarting);
  await fighter.parent.createEmbeddedDocuments("Item", [copyOf(weapon, { equipped })]);
}

export async function toggleGear(gear: GearData): Promise<void> {
  await gear.parent.update({ system: { equipped: !gear.equipped } });
}

/** L29: taking up a Dano or a Buff weapon puts away any other of those. */
export async function toggleWeapon(fighter: LuaBaseData, weapon: LuaWeaponData): Promise<void> {
  const equipped = !fighter.wielded.includes(weapon);
  const moved = weapon.isStarting ? fighter.carriedWeapons.filter(({ isStarting }) => isStarting) : [weapon];
  const updates = moved.map((other) => ({ _id: other.parent.id, system: { equipped: equipped && other === weapon } }));
  await fighter.parent.updateEmbeddedDocuments("Item", updates);
}
