import { usesEnglish } from "../../platform/packs.ts";
import { Refusal } from "../../platform/refusal.ts";
import { sameName } from "../../rules/common/names.ts";
import { offeredClasses, offeredWeapons, startingWeapons } from "./lua-catalog.ts";
import type { LuaClassData } from "./lua-class.ts";
import type { LuaWeaponData } from "./lua-weapon.ts";
import { type Library, readLibrary } from "./technique-library.ts";

export interface ClassChoice {
  className: string;
  weaponName: string;
}

const named = (name: string) => (item: LuaClassData | LuaWeaponData) => sameName(item.parent.name, name);

/** The classes and starting weapons that one dialog chooses among. */
export class ClassOffer {
  constructor(
    readonly classes: readonly LuaClassData[],
    private readonly weapons: readonly LuaWeaponData[],
    readonly library: Library,
  ) {}

  classOf({ className }: ClassChoice): LuaClassData | undefined {
    return this.classes.find(named(className));
  }

  weaponsFor({ className }: ClassChoice): LuaWeaponData[] {
    return className ? startingWeapons(this.weapons, className) : [];
  }

  weaponOf(choice: ClassChoice): LuaWeaponData | undefined {
    return this.weaponsFor(choice).find(named(choice.weaponName));
  }

  /** Refuses a class or a weapon that is not on offer, and a class that breaks L10. */
  require(choice: ClassChoice): { luaClass: LuaClassData; weapon: LuaWeaponData | undefined } {
    const luaClass = this.classOf(choice);
    const name = choice.className;
    if (!luaClass) throw new Refusal(name ? "FL.Lua.Refusal.unknownClass" : "FL.Lua.Refusal.noClass", { name });
    if (luaClass.problem) throw luaClass.problem;
    const weapon = this.weaponOf(choice);
    if (choice.weaponName && !weapon) throw new Refusal("FL.Lua.Refusal.unknownWeapon", { name: choice.weaponName });
    return { luaClass, weapon };
  }
}

/**
 * A class that someone dropped on a sheet takes the place of any other of its name. Our entries come in the language of
 * `className`, so that a macro gets the same ones whoever runs it.
 */
export async function classOffer(dropped?: LuaClassData, className = dropped?.parent.name ?? ""): Promise<ClassOffer> {
  const english = usesEnglish(className);
  const [classes, weapons, library] = await Promise.all([
    offeredClasses(english),
    offeredWeapons(english),
    readLibrary(className),
  ]);
  if (dropped) {
    const place = classes.findIndex(named(dropped.parent.name));
    classes[place < 0 ? classes.length : place] = dropped;
  }
  return new ClassOffer(classes, weapons, library);
}
