import { templatePath } from "../../platform/system.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

export class TraitSheet extends SystemItemSheet {
  static override PARTS = { main: { template: templatePath("sheets/trait") } };
}
