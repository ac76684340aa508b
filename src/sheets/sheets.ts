/** The sheet of each type of document. */
import { ClockSheet } from "./actor/clock.ts";
import { CounterSheet } from "./actor/counter.ts";
import { LuaCharacterSheet } from "./actor/lua-character.ts";
import { LuaNpcSheet } from "./actor/lua-npc.ts";
import { RiftCharacterSheet } from "./actor/rift-character.ts";
import { RiftCreatureSheet } from "./actor/rift-creature.ts";
import type { ActorSheetBody } from "./base/actor-sheet.ts";
import { ItemSheetBody } from "./base/item-sheet.ts";
import type { SheetFrame } from "./base/sheet-body.ts";
import { ConditionSheet } from "./item/condition.ts";
import { GearSheet, LuaClassSheet, LuaWeaponSheet } from "./item/lua-items.ts";
import { RiftWeaponSheet } from "./item/rift-weapon.ts";
import { TechniqueSheet } from "./item/technique.ts";

export interface SheetKind<Document, Body> {
  /** Under `templates/sheets/`. */
  template: string;
  width: number;
  height?: number;
  body: new (document: Document, frame: SheetFrame) => Body;
}

export const ACTOR_SHEETS: Record<string, SheetKind<Actor.Implementation, ActorSheetBody>> = {
  riftCharacter: {
    template: "rift-character",
    width: 620,
    height: 640,
    body: RiftCharacterSheet,
  },
  riftCreature: {
    template: "rift-creature",
    width: 540,
    height: 580,
    body: RiftCreatureSheet,
  },
  luaCharacter: {
    template: "lua-character",
    width: 760,
    height: 760,
    body: LuaCharacterSheet,
  },
  luaNpc: {
    template: "lua-npc",
    width: 760,
    height: 760,
    body: LuaNpcSheet,
  },
  clock: { template: "clock", width: 500, body: ClockSheet },
  counter: {
    template: "counter",
    width: 440,
    body: CounterSheet,
  },
};

export const ITEM_SHEETS: Record<string, SheetKind<Item.Implementation, ItemSheetBody>> = {
  trait: { template: "trait", width: 440, body: ItemSheetBody },
  riftWeapon: {
    template: "rift-weapon",
    width: 440,
    body: RiftWeaponSheet,
  },
  luaClass: {
    template: "lua-class",
    width: 640,
    body: LuaClassSheet,
  },
  technique: {
    template: "technique",
    width: 500,
    body: TechniqueSheet,
  },
  luaWeapon: {
    template: "lua-weapon",
    width: 440,
    body: LuaWeaponSheet,
  },
  gear: { template: "gear", width: 500, body: GearSheet },
  condition: {
    template: "condition",
    width: 480,
    body: ConditionSheet,
  },
};
