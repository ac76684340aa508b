import { type SheetOptions, SystemSheetMixin } from "./document-sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

/** The base of every item's sheet. Its parts stand one above another, and scroll together. */
export abstract class SystemItemSheet extends SystemSheetMixin(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["fl-stacked"], position: { width: 440 } };

  override get title(): string {
    return this.item.name;
  }
}
