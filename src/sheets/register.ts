import { SYSTEM_ID } from "../platform/system.ts";
import { ClockSheet } from "./actor/clock.ts";
import { CounterSheet } from "./actor/counter.ts";
import { FraturaSheet } from "./actor/fratura.ts";
import { LuaCharacterSheet } from "./actor/lua-character.ts";
import { LuaNpcSheet } from "./actor/lua-npc.ts";
import { PartySheet } from "./actor/party.ts";
import { RiftCharacterSheet } from "./actor/rift-character.ts";
import { RiftCreatureSheet } from "./actor/rift-creature.ts";
import { ConditionSheet } from "./item/condition.ts";
import { ConsumableSheet } from "./item/consumable.ts";
import { GearSheet } from "./item/gear.ts";
import { LootSheet } from "./item/loot.ts";
import { LuaClassSheet } from "./item/lua-class.ts";
import { LuaWeaponSheet } from "./item/lua-weapon.ts";
import { RiftAbilitySheet } from "./item/rift-ability.ts";
import { RiftWeaponSheet } from "./item/rift-weapon.ts";
import { TechniqueSheet } from "./item/technique.ts";
import { TraitSheet } from "./item/trait.ts";

/** Registers one sheet class for each type of actor and of item. Foundry names a sheet's hooks after its class. */
export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { label: "FL.Common.sheetName", makeDefault: true };
  Actors.registerSheet(SYSTEM_ID, RiftCharacterSheet, { ...options, types: ["riftCharacter"] });
  Actors.registerSheet(SYSTEM_ID, RiftCreatureSheet, { ...options, types: ["riftCreature"] });
  Actors.registerSheet(SYSTEM_ID, LuaCharacterSheet, { ...options, types: ["luaCharacter"] });
  Actors.registerSheet(SYSTEM_ID, LuaNpcSheet, { ...options, types: ["luaNpc"] });
  Actors.registerSheet(SYSTEM_ID, PartySheet, { ...options, types: ["party"] });
  Actors.registerSheet(SYSTEM_ID, FraturaSheet, { ...options, types: ["fratura"] });
  Actors.registerSheet(SYSTEM_ID, ClockSheet, { ...options, types: ["clock"] });
  Actors.registerSheet(SYSTEM_ID, CounterSheet, { ...options, types: ["counter"] });
  Items.registerSheet(SYSTEM_ID, TraitSheet, { ...options, types: ["trait"] });
  Items.registerSheet(SYSTEM_ID, RiftWeaponSheet, { ...options, types: ["riftWeapon"] });
  Items.registerSheet(SYSTEM_ID, RiftAbilitySheet, { ...options, types: ["riftAbility"] });
  Items.registerSheet(SYSTEM_ID, LuaClassSheet, { ...options, types: ["luaClass"] });
  Items.registerSheet(SYSTEM_ID, TechniqueSheet, { ...options, types: ["technique"] });
  Items.registerSheet(SYSTEM_ID, LuaWeaponSheet, { ...options, types: ["luaWeapon"] });
  Items.registerSheet(SYSTEM_ID, GearSheet, { ...options, types: ["gear"] });
  Items.registerSheet(SYSTEM_ID, LootSheet, { ...options, types: ["loot"] });
  Items.registerSheet(SYSTEM_ID, ConsumableSheet, { ...options, types: ["consumable"] });
  Items.registerSheet(SYSTEM_ID, ConditionSheet, { ...options, types: ["condition"] });
}
