import { addCopy, isMoved } from "../../actions/inventory/drop.ts";
import { handOverCoins, handOverItem } from "../../actions/inventory/hand-over.ts";
import { offerReward } from "../../actions/inventory/reward.ts";
import { typeQuantity } from "../../actions/inventory/quantity.ts";
import { showItem } from "../../actions/inventory/show.ts";
import { toggleGear } from "../../actions/lua/equip.ts";
import { mayTakeFrom } from "../../cards/transfers.ts";
import { dataOf } from "../../data/data-of.ts";
import { isCarried } from "../../data/item/count.ts";
import { GearData } from "../../data/item/gear.ts";
import { deleteAfterAsking } from "../../dialogs/confirm.ts";
import { useOf } from "../../platform/hotbar.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { contextMenuEntry, type MenuAction } from "../../platform/version.ts";
import type { Edits } from "../../ui/fields.ts";
import { SystemActorSheet } from "../base/actor-sheet.ts";
import { sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { moveItem } from "../base/item-order.ts";
import { itemTooltips } from "../../ui/item-tooltip.ts";
import { inventoryView, type InventoryView } from "../sections/inventory.ts";

export interface InventorySheetView extends SheetView {
  inventory: InventoryView;
  /** The HTML of each item's tooltip, by the item's id. */
  tooltips: Record<string, string>;
}

const ITEM_ROW = ".draggable[data-item-id]";
const QUANTITY = "inventory.";

function rowBeside(row: HTMLElement, step: -1 | 1): HTMLElement | undefined {
  const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(ITEM_ROW) ?? [])];
  return rows[rows.indexOf(row) + step];
}

/** The base of every sheet that holds items: their rows, their menu, drops, and `fl-inventory`. */
export abstract class InventorySheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: sheetActions<InventorySheet>({
      addItem(_event, { dataset }) {
        const type = Item.TYPES.find((known) => known === dataset.type);
        if (!type) return;
        return this.actor.createEmbeddedDocuments("Item", [{ type, name: t(`TYPES.Item.${type}`) }], {
          renderSheet: true,
        });
      },
      openItem(_event, target) {
        return this.itemOf(target).sheet?.render(true);
      },
      deleteItem(_event, target) {
        return deleteAfterAsking(this.itemOf(target));
      },
      useItem({ shiftKey }, target) {
        const item = this.itemOf(target);
        return useOf(item)?.(item, { skipDialog: shiftKey });
      },
      toggleGear(_event, target) {
        return toggleGear(dataOf(this.itemOf(target), GearData));
      },
      showItem(_event, target) {
        return showItem(this.itemOf(target));
      },
      handOver(_event, target) {
        return handOverItem(this.itemOf(target));
      },
      handOverCoins(_event, { dataset }) {
        return handOverCoins(this.actor, dataset.currency ?? "");
      },
      offerLoot({ shiftKey }) {
        return offerReward({ from: [this.actor] }, { skipDialog: shiftKey });
      },
    }),
  };

  /** The v13 definitions know only v13's entries. Draw Steel 1.0 passes v14's, in `sheets/actor-sheet.mjs`. */
  declare protected _createContextMenu: (
    entries: () => object[],
    selector: string,
    options: foundry.applications.api.ApplicationV2.CreateContextMenuOptions,
  ) => foundry.applications.ux.ContextMenu | null;

  protected override async view(): Promise<InventorySheetView> {
    return {
      ...(await super.view()),
      inventory: inventoryView(this.actor, this.editing),
      tooltips: await itemTooltips(this.actor),
    };
  }

  /** A control named `inventory.<key>` holds the quantity of an item or of a currency. */
  protected override async save(edits: Edits): Promise<void> {
    const others: Edits = {};
    for (const [name, value] of Object.entries(edits)) {
      if (name.startsWith(QUANTITY)) await typeQuantity(this.actor, name.slice(QUANTITY.length), value);
      else others[name] = value;
    }
    await super.save(others);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const options = {
      hookName: "getItemRowContextOptions",
      parentClassHooks: false,
      fixed: true,
      jQuery: false,
    } as const;
    this._createContextMenu(() => this.#itemMenu().map(contextMenuEntry), ITEM_ROW, options);
  }

  /** The item of the row that holds an element. */
  protected itemOf(element: HTMLElement): Item.Implementation {
    const item = this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    if (!item) throw new Refusal("FL.Refusal.itemGone");
    return item;
  }

  #itemMenu(): MenuAction[] {
    const onItem = (action: (item: Item.Implementation, row: HTMLElement) => unknown) => (row: HTMLElement) =>
      attempt(() => action(this.itemOf(row), row));
    const move = (label: string, icon: string, step: -1 | 1): MenuAction => ({
      label,
      icon,
      visible: (row) => this.isEditable && rowBeside(row, step) !== undefined,
      onClick: onItem((item, row) => moveItem(item, this.itemOf(rowBeside(row, step) ?? row))),
    });
    return [
      { label: "FL.Sheet.open", icon: "fa-up-right-from-square", onClick: onItem((item) => item.sheet?.render(true)) },
      { label: "FL.Inventory.show", icon: "fa-comment", onClick: onItem(showItem) },
      {
        label: "FL.Inventory.handOver",
        icon: "fa-hand-holding",
        visible: (row) => !this.actor.pack && mayTakeFrom(this.actor) && isCarried(this.itemOf(row)),
        onClick: onItem((item) => handOverItem(item)),
      },
      move("FL.Sheet.moveUp", "fa-arrow-up", -1),
      move("FL.Sheet.moveDown", "fa-arrow-down", 1),
      {
        label: "FL.Common.delete",
        icon: "fa-trash",
        visible: () => this.isEditable,
        onClick: onItem(deleteAfterAsking),
      },
    ];
  }

  protected override _canDragStart(selector: string): boolean {
    return super._canDragStart(selector) || mayTakeFrom(this.actor);
  }

  /** Anyone may hand something to this actor. Every other drop checks that the sheet is editable. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (actor.pack || item.actor?.uuid === actor.uuid || !isMoved(item, event)) return super._onDropItem(event, item);
    await attempt(() => handOverItem(item, { to: actor, skipDialog: event.shiftKey }));
    return null;
  }

  protected override async _onSortItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation[]> {
    const row = [...this.element.querySelectorAll<HTMLElement>(ITEM_ROW)].find((one) =>
      one.contains(event.target as Node),
    );
    return row ? moveItem(item, this.itemOf(row)) : [];
  }

  protected override takeItem(item: Item.Implementation, copyIn: () => Promise<unknown>): Promise<unknown> {
    return isCarried(item) ? addCopy(this.actor, item) : super.takeItem(item, copyIn);
  }
}
