import { offerCondition } from "../../actions/conditions/give.ts";
import { fightersInPlay } from "../../data/actor/in-play.ts";
import { isConcealed, nameFor } from "../../data/actor/secrets.ts";
import { dataOf } from "../../data/data-of.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { byName, t } from "../../platform/i18n.ts";
import type { Actions } from "../../ui/actions.ts";
import { type Choice, choose } from "../../ui/choices.ts";
import { conditionEditor, conditionEditorActions } from "../../ui/condition-editor.ts";
import { conditionView } from "../../ui/condition.ts";
import { ItemSheetBody } from "../base/item-sheet.ts";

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

export class ConditionSheet extends ItemSheetBody {
  get #condition(): ConditionData {
    return dataOf(this.item, ConditionData);
  }

  protected override view(): object {
    const { duration, modifiers, payer } = this.#condition;
    const { actor, name } = this.item;
    return {
      editor: conditionEditor(this.#condition, "system", gameOf(actor?.type ?? "")),
      summary: conditionView({ name, text: "", duration, modifiers }),
      payers: actor && duration.type === "active" && payers(payer),
      fills: actor && duration.type === "clock",
    };
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      ...conditionEditorActions(
        () => this.#condition.modifiers,
        (modifiers) => this.item.update({ system: { modifiers } }),
      ),
      offer: async () => {
        await offerCondition(this.#condition.spec, { img: this.item.img ?? "" });
      },
    };
  }
}
