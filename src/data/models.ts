import { ClockData } from "./actor/clock.ts";
import { CounterData } from "./actor/counter.ts";
import { LuaCharacterData } from "./actor/lua-character.ts";
import { LuaNpcData } from "./actor/lua-npc.ts";
import { RiftCharacterData } from "./actor/rift-character.ts";
import { RiftCreatureData } from "./actor/rift-creature.ts";
import { ConditionData } from "./item/condition.ts";
import { GearData } from "./item/gear.ts";
import { LuaClassData } from "./item/lua-class.ts";
import { LuaWeaponData } from "./item/lua-weapon.ts";
import { RiftWeaponData } from "./item/rift-weapon.ts";
import { TechniqueData } from "./item/technique.ts";
import { TraitData } from "./item/trait.ts";

// Spelled out, because a model's type mentions its document's, which is built from these.
export interface ActorModels {
  riftCharacter: typeof RiftCharacterData;
  riftCreature: typeof RiftCreatureData;
  luaCharacter: typeof LuaCharacterData;
  luaNpc: typeof LuaNpcData;
  clock: typeof ClockData;
  counter: typeof CounterData;
}

export interface ItemModels {
  trait: typeof TraitData;
  riftWeapon: typeof RiftWeaponData;
  luaClass: typeof LuaClassData;
  technique: typeof TechniqueData;
  luaWeapon: typeof LuaWeaponData;
  gear: typeof GearData;
  condition: typeof ConditionData;
}

export const ACTOR_MODELS: ActorModels = {
  riftCharacter: RiftCharacterData,
  riftCreature: RiftCreatureData,
  luaCharacter: LuaCharacterData,
  luaNpc: LuaNpcData,
  clock: ClockData,
  counter: CounterData,
};

export const ITEM_MODELS: ItemModels = {
  trait: TraitData,
  riftWeapon: RiftWeaponData,
  luaClass: LuaClassData,
  technique: TechniqueData,
  luaWeapon: LuaWeaponData,
  gear: GearData,
  condition: ConditionData,
};
