import { type GameId, gameOf, isForBothGames } from "../../platform/game-choice.ts";
import { type SheetOptions, SystemSheetMixin } from "./document-sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

/** The base of every item's sheet. Its parts stand one above another, and scroll together. */
export abstract class SystemItemSheet extends SystemSheetMixin(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["fl-stacked"], position: { width: 440 } };

  /** An item that serves both games follows the actor that carries it. */
  protected override get theme(): GameId {
    const { type, actor } = this.item;
    return gameOf(actor && isForBothGames(type) ? actor.type : type);
  }

  override get title(): string {
    return this.item.name;
  }
}
