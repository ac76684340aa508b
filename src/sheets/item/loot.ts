import { part } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

export class LootSheet extends SystemItemSheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/loot"),
    description: part("description"),
  };
}
