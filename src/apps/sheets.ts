/** The sheet of each type of document. Its body loads when the first one opens, which keeps a world's start light. */
import type { ActorModels, ItemModels } from "../data/models.ts";
import type { ActorSheetBody } from "./base/actor-sheet.ts";
import type { ItemSheetBody } from "./base/item-sheet.ts";
import type { SheetFrame } from "./base/sheet-body.ts";

export interface SheetKind<Document, Body> {
  /** Under `templates/sheets/`. */
  template: string;
  width: number;
  height?: number;
  load(): Promise<new (document: Document, frame: SheetFrame) => Body>;
}

export const ACTOR_SHEETS: Record<keyof ActorModels, SheetKind<Actor.Implementation, ActorSheetBody>> = {
  riftCharacter: {
    template: "rift-character",
    width: 620,
    height: 640,
    load: async () => (await import("./rift/character-sheet.ts")).RiftCharacterSheet,
  },
  riftCreature: {
    template: "rift-creature",
    width: 540,
    height: 580,
    load: async () => (await import("./rift/creature-sheet.ts")).RiftCreatureSheet,
  },
  luaCharacter: {
    template: "lua-character",
    width: 760,
    height: 760,
    load: async () => (await import("./lua/character-sheet.ts")).LuaCharacterSheet,
  },
  luaNpc: {
    template: "lua-npc",
    width: 760,
    height: 760,
    load: async () => (await import("./lua/npc-sheet.ts")).LuaNpcSheet,
  },
  clock: { template: "clock", width: 500, load: async () => (await import("./clocks/sheet.ts")).ClockSheet },
  counter: {
    template: "counter",
    width: 440,
    load: async () => (await import("./conditions/counter-sheet.ts")).CounterSheet,
  },
};

export const ITEM_SHEETS: Record<keyof ItemModels, SheetKind<Item.Implementation, ItemSheetBody>> = {
  trait: { template: "trait", width: 440, load: async () => (await import("./base/item-sheet.ts")).ItemSheetBody },
  riftWeapon: {
    template: "rift-weapon",
    width: 440,
    load: async () => (await import("./combat/weapon-sheet.ts")).RiftWeaponSheet,
  },
  luaClass: {
    template: "lua-class",
    width: 640,
    load: async () => (await import("./lua/item-sheets.ts")).LuaClassSheet,
  },
  technique: {
    template: "technique",
    width: 500,
    load: async () => (await import("./techniques/sheet.ts")).TechniqueSheet,
  },
  luaWeapon: {
    template: "lua-weapon",
    width: 440,
    load: async () => (await import("./lua/item-sheets.ts")).LuaWeaponSheet,
  },
  gear: { template: "gear", width: 500, load: async () => (await import("./lua/item-sheets.ts")).GearSheet },
  condition: {
    template: "condition",
    width: 480,
    load: async () => (await import("./conditions/condition-sheet.ts")).ConditionSheet,
  },
};
