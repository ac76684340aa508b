import { SYSTEM_ID } from "../../platform/system.ts";

type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

const label = "FL.Common.sheetName";

export function registerActorSheet(sheet: SheetClass, ...types: Actor.SubType[]): void {
  foundry.documents.collections.Actors.registerSheet(SYSTEM_ID, sheet, { types, label, makeDefault: true });
}

export function registerItemSheet(sheet: SheetClass, ...types: Item.SubType[]): void {
  foundry.documents.collections.Items.registerSheet(SYSTEM_ID, sheet, { types, label, makeDefault: true });
}
