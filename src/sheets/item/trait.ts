import { t } from "../../platform/i18n.ts";
import { part, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

interface TraitView extends SheetView {
  descriptionHint: string;
}

export class TraitSheet extends SystemItemSheet {
  static override PARTS = {
    header: part("item/header"),
    details: part("item/trait"),
    description: part("description"),
  };

  protected override async view(): Promise<TraitView> {
    return { ...(await super.view()), descriptionHint: t("FL.Rift.traitHint") };
  }
}
