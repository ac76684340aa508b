import { likelyPayer } from "../../actions/conditions/give.ts";
import { runTurn } from "../../actions/conditions/run-turn.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { deleteAfterAsking } from "../../dialogs/confirm.ts";
import { dragRolls } from "../../platform/hotbar.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { contextMenuEntry, type MenuAction } from "../../platform/version.ts";
import { applyCondition } from "../../play/conditions/apply.ts";
import { postUpkeepOrder, upkeepOf } from "../../play/conditions/upkeep.ts";
import { SystemActorSheet } from "../base/actor-sheet.ts";
import { sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { moveItem } from "../base/item-order.ts";
import { itemTooltip } from "../base/item-tooltip.ts";
import { conditionsView, type ConditionsView } from "../sections/conditions.ts";
import { effectsView, type EffectsView } from "../sections/effects.ts";
import { usualReactionView, type UsualReactionView } from "../sections/usual-reaction.ts";

type Tabs = Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;

export interface FighterView extends SheetView, ConditionsView, EffectsView, UsualReactionView {
  /** The HTML of each item's tooltip, by the item's id. */
  tooltips: Record<string, string>;
}

const ITEM_ROW = ".draggable[data-item-id]";

/** A sheet's `TABS`. Each tab is also a part with the same id, and is labelled by `FL.Tab.<id>`. */
export function tabs(...ids: string[]): Tabs {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "FL.Tab" } };
}

function rowBeside(row: HTMLElement, step: -1 | 1): HTMLElement | undefined {
  const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(ITEM_ROW) ?? [])];
  return rows[rows.indexOf(row) + step];
}

/** What the sheets of characters, creatures and opponents share: tabs, lists of items, and conditions. */
export abstract class FighterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: sheetActions<FighterSheet>({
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
      // For a button outside the row of tabs, which Foundry's `tab` action would mark as a tab.
      showTab(_event, { dataset }) {
        this.changeTab(dataset.tabId ?? "", "primary");
      },
      runTurn() {
        return runTurn(this.actor);
      },
      deleteEffect(_event, target) {
        return this.actor.effects
          .get(target.closest<HTMLElement>("[data-effect-id]")?.dataset.effectId ?? "")
          ?.delete();
      },
      removeSkull() {
        return this.actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: false });
      },
      async stopPaying(_event, { dataset }) {
        const upkeep = upkeepOf(this.actor).find(({ condition }) => condition.parent.uuid === dataset.uuid);
        if (upkeep) await postUpkeepOrder("stop", this.actor, upkeep);
      },
    }),
  };

  /** The v13 definitions know only v13's entries. Draw Steel 1.0 passes v14's, in `sheets/actor-sheet.mjs`. */
  declare protected _createContextMenu: (
    entries: () => object[],
    selector: string,
    options: foundry.applications.api.ApplicationV2.CreateContextMenuOptions,
  ) => foundry.applications.ux.ContextMenu | null;

  protected override editing = false;
  /** The types of item that are copied in as they are when dropped on the sheet. */
  protected abstract readonly itemTypes: readonly string[];

  protected override async view(): Promise<FighterView> {
    const tooltips = await Promise.all(this.actor.items.map(async (item) => [item.id, await itemTooltip(item)]));
    return {
      ...(await super.view()),
      ...conditionsView(this.actor),
      ...effectsView(this.actor),
      ...usualReactionView(this.actor),
      tooltips: Object.fromEntries(tooltips),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    dragRolls(this.element, this.actor);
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

  protected override async _onSortItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation[]> {
    const row = [...this.element.querySelectorAll<HTMLElement>(ITEM_ROW)].find((one) =>
      one.contains(event.target as Node),
    );
    return row ? moveItem(item, this.itemOf(row)) : [];
  }

  protected override takeItem(item: Item.Implementation, copyIn: () => Promise<unknown>): Promise<unknown> {
    const system: object = item.system;
    if (system instanceof ConditionData) {
      return applyCondition(this.actor, system.spec, { img: item.img ?? "", payer: likelyPayer([this.actor])?.uuid });
    }
    return this.itemTypes.includes(item.type) ? copyIn() : super.takeItem(item, copyIn);
  }
}
