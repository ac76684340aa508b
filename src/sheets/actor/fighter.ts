import { likelyPayer } from "../../actions/conditions/give.ts";
import { runTurn } from "../../actions/conditions/run-turn.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { dragRolls } from "../../platform/hotbar.ts";
import { applyCondition } from "../../play/conditions/apply.ts";
import { postUpkeepOrder, upkeepOf } from "../../play/conditions/upkeep.ts";
import { sheetActions, type SheetOptions } from "../base/document-sheet.ts";
import { conditionsView, type ConditionsView } from "../sections/conditions.ts";
import { effectsView, type EffectsView } from "../sections/effects.ts";
import { InventorySheet, type InventorySheetView } from "./inventory.ts";
import { usualReactionView, type UsualReactionView } from "../sections/usual-reaction.ts";

type Tabs = Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration>;

export interface FighterView extends InventorySheetView, ConditionsView, EffectsView, UsualReactionView {}

/** A sheet's `TABS`. Each tab is also a part with the same id, and is labelled by `FL.Tab.<id>`. */
export function tabs(...ids: string[]): Tabs {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "FL.Tab" } };
}

/** What the sheets of characters, creatures and opponents share: tabs, conditions and effects. */
export abstract class FighterSheet extends InventorySheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    actions: sheetActions<FighterSheet>({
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

  protected override editing = false;
  /** The types of item that are copied in as they are when dropped on the sheet, besides those that anyone carries. */
  protected abstract readonly itemTypes: readonly string[];

  protected override async view(): Promise<FighterView> {
    return {
      ...(await super.view()),
      ...conditionsView(this.actor),
      ...effectsView(this.actor),
      ...usualReactionView(this.actor),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    dragRolls(this.element, this.actor);
  }

  protected override takeItem(item: Item.Implementation, copyIn: () => Promise<unknown>): Promise<unknown> {
    const system: object = item.system;
    if (system instanceof ConditionData) {
      return applyCondition(this.actor, system.spec, { img: item.img ?? "", payer: likelyPayer([this.actor])?.uuid });
    }
    return this.itemTypes.includes(item.type) ? copyIn() : super.takeItem(item, copyIn);
  }
}
