import { ClockData } from "../data/actor/clock.ts";
import { CounterData } from "../data/actor/counter.ts";
import { FraturaData } from "../data/actor/fratura.ts";
import { LuaCharacterData } from "../data/actor/lua-character.ts";
import { LuaNpcData } from "../data/actor/lua-npc.ts";
import { PartyData } from "../data/actor/party.ts";
import { RiftCharacterData } from "../data/actor/rift-character.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import { ConditionData } from "../data/item/condition.ts";
import { ConsumableData } from "../data/item/consumable.ts";
import { GearData } from "../data/item/gear.ts";
import { LootData } from "../data/item/loot.ts";
import { LuaClassData } from "../data/item/lua-class.ts";
import { LuaWeaponData } from "../data/item/lua-weapon.ts";
import { RiftAbilityData } from "../data/item/rift-ability.ts";
import { RiftWeaponData } from "../data/item/rift-weapon.ts";
import { TechniqueData } from "../data/item/technique.ts";
import { TraitData } from "../data/item/trait.ts";

// These types are written out, because inferring them would be circular: a model's type refers to its document's.
export interface ActorModels {
  riftCharacter: typeof RiftCharacterData;
  riftCreature: typeof RiftCreatureData;
  luaCharacter: typeof LuaCharacterData;
  luaNpc: typeof LuaNpcData;
  party: typeof PartyData;
  fratura: typeof FraturaData;
  clock: typeof ClockData;
  counter: typeof CounterData;
}

export interface ItemModels {
  trait: typeof TraitData;
  riftWeapon: typeof RiftWeaponData;
  riftAbility: typeof RiftAbilityData;
  luaClass: typeof LuaClassData;
  technique: typeof TechniqueData;
  luaWeapon: typeof LuaWeaponData;
  gear: typeof GearData;
  loot: typeof LootData;
  consumable: typeof ConsumableData;
  condition: typeof ConditionData;
}

export const ACTOR_MODELS: ActorModels = {
  riftCharacter: RiftCharacterData,
  riftCreature: RiftCreatureData,
  luaCharacter: LuaCharacterData,
  luaNpc: LuaNpcData,
  party: PartyData,
  fratura: FraturaData,
  clock: ClockData,
  counter: CounterData,
};

export const ITEM_MODELS: ItemModels = {
  trait: TraitData,
  riftWeapon: RiftWeaponData,
  riftAbility: RiftAbilityData,
  luaClass: LuaClassData,
  technique: TechniqueData,
  luaWeapon: LuaWeaponData,
  gear: GearData,
  loot: LootData,
  consumable: ConsumableData,
  condition: ConditionData,
};
