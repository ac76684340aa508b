import { SheetBody } from "./sheet-body.ts";

/** An item's sheet. Unless a subclass says otherwise, it is always open for editing. */
export class ItemSheetBody extends SheetBody<Item.Implementation> {
  protected get item(): Item.Implementation {
    return this.document;
  }
}
