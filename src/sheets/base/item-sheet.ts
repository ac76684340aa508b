import { showItem } from "../../actions/inventory/show.ts";
import { type GameId, gameOf, isForBothGames } from "../../platform/game-choice.ts";
import { attempt } from "../../platform/refusal.ts";
import { type SheetOptions, SystemSheetMixin } from "./document-sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

/** The base of every item's sheet. Its parts stand one above another, and scroll together. */
export abstract class SystemItemSheet extends SystemSheetMixin(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["fl-stacked"],
    position: { width: 440 },
    window: { controls: [{ action: "showInChat", icon: "fa-solid fa-comment", label: "FL.Inventory.show" }] },
    actions: {
      showInChat(this: SystemItemSheet): void {
        void attempt(() => showItem(this.item));
      },
    },
  };

  /** An item that serves both games follows the actor that carries it. */
  protected override get theme(): GameId {
    const { type, actor } = this.item;
    return gameOf(actor && isForBothGames(type) ? actor.type : type);
  }

  override get title(): string {
    return this.item.name;
  }
}
