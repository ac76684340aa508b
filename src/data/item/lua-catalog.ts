/** The classes and starting weapons on offer: the world's items and those of every Item compendium in sight. */
import { byName } from "../../platform/i18n.ts";
import { readerPacks } from "../../platform/packs.ts";
import { nameKey, sameName } from "../../rules/common/names.ts";
import { LuaClassData } from "./lua-class.ts";
import { LuaWeaponData } from "./lua-weapon.ts";

async function packedItems(type: Item.SubType, english?: boolean): Promise<Item.Implementation[]> {
  const packs = readerPacks(english).filter((pack) => pack.documentName === "Item" && pack.visible);
  // The system's own compendia come first, so that later ones override their entries.
  packs.sort((a, b) => Number(b.metadata.packageType === "system") - Number(a.metadata.packageType === "system"));
  const found = await Promise.all(packs.map((pack) => pack.getDocuments({ type })));
  return found.flat().filter((document) => document instanceof Item);
}

/** When items share a name, the world's item is offered. */
async function offered<Model extends { parent: Item.Implementation }>(
  type: Item.SubType,
  model: abstract new (...args: never) => Model,
  english?: boolean,
): Promise<Model[]> {
  const systems: object[] = [...(await packedItems(type, english)), ...game.items.contents].map(({ system }) => system);
  const all = systems.filter((system): system is Model => system instanceof model);
  const named = new Map(all.map((system) => [nameKey(system.parent.name), system]));
  return [...named.values()].sort((a, b) => byName(a.parent, b.parent));
}

export function offeredClasses(english?: boolean): Promise<LuaClassData[]> {
  return offered("luaClass", LuaClassData, english);
}

export async function classNames(): Promise<string[]> {
  return (await offeredClasses()).map(({ parent }) => parent.name);
}

export function offeredWeapons(english?: boolean): Promise<LuaWeaponData[]> {
  return offered("luaWeapon", LuaWeaponData, english);
}

/** L29: the weapons that a class may start with, Dano first. */
export function startingWeapons(weapons: readonly LuaWeaponData[], className: string): LuaWeaponData[] {
  return weapons
    .filter((weapon) => weapon.isStarting && sameName(weapon.className, className))
    .sort((a, b) => b.kind.localeCompare(a.kind));
}
