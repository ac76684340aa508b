import { offerCondition } from "../../actions/conditions/give.ts";
import { fightersInPlay } from "../../data/actor/in-play.ts";
import { isConcealed, nameFor } from "../../data/actor/secrets.ts";
import { dataOf } from "../../data/data-of.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { byName, t } from "../../platform/i18n.ts";
import { type Choice, choose } from "../../ui/choices.ts";
import { actionsFor, buttonChanges, CONDITION_BUTTONS, conditionEditor } from "../../ui/condition-editor.ts";
import { type ConditionEditor, withModifierKeys } from "../../ui/condition-editor.ts";
import type { Edits } from "../../ui/fields.ts";
import { conditionView, type ConditionView } from "../../ui/condition.ts";
import { part, sheetActions, type SheetOptions, type SheetView } from "../base/document-sheet.ts";
import { SystemItemSheet } from "../base/item-sheet.ts";

/** A player is offered their own characters and whoever is in sight on the scene. */
function payers(chosen: string): Choice[] {
  const known = (actor: Actor.Implementation): boolean =>
    actor.visible || actor.uuid === chosen || (actor.isToken && !isConcealed(actor));
  const refs = fightersInPlay().filter(known).map(refTo).sort(byName);
  return choose(
    [{ id: "", label: t("FL.Upkeep.bearer") }, ...refs.map((ref) => ({ id: ref.uuid, label: nameFor(ref) }))],
    chosen,
  );
}

interface ConditionSheetView extends SheetView {
  editor: ConditionEditor;
  summary: ConditionView;
  payers: Choice[] | false;
  /** Whether it is on an actor and has a clock to fill. */
  fills: boolean;
}

export class ConditionSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    position: { width: 480 },
    actions: sheetActions<ConditionSheet>({
      ...actionsFor(
        CONDITION_BUTTONS,
        (button) =>
          async function (this: ConditionSheet, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
            // A whole list is sent, so what was just typed in it must be stored first.
            await this.fields.settle();
            await this.item.update(buttonChanges(button, this.item.toObject(), dataset));
          },
      ),
      offer() {
        return offerCondition(this.#condition.spec, { img: this.item.img ?? "" });
      },
    }),
  };
  static override PARTS = {
    header: part("item/header"),
    description: part("description"),
    details: part("item/condition"),
    footer: part("item/condition-footer"),
  };

  get #condition(): ConditionData {
    return dataOf(this.item, ConditionData);
  }

  protected override async view(): Promise<ConditionSheetView> {
    const { duration, modifiers, payer } = this.#condition;
    const { actor, name } = this.item;
    return {
      ...(await super.view()),
      editor: conditionEditor(this.#condition, "system", gameOf(actor?.type ?? "")),
      summary: conditionView({ name, text: "", duration, modifiers }),
      payers: actor !== null && duration.type === "active" && payers(payer),
      fills: actor !== null && duration.type === "clock",
    };
  }

  protected override save(edits: Edits): Promise<void> {
    return super.save(withModifierKeys(edits, gameOf(this.item.actor?.type ?? "")));
  }
}
