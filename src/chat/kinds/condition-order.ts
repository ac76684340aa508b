import { orderAsGM } from "../../actions/combat/orders.ts";
import { isStanding, receiptOn } from "../../cards/applied.ts";
import type { CardKind } from "../../cards/registry.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import type { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { t } from "../../platform/i18n.ts";
import { conditionOrderSteps, fallReceiptRef } from "../../play/combat/condition-steps.ts";
import { undoneText } from "../views/outcome.ts";

interface ConditionOrderView {
  text: string;
  canUndo: boolean;
  undone: string | null;
}

function view(card: ConditionOrderCard): ConditionOrderView {
  const { verb, actor, bearer, condition } = card;
  const receipt = receiptOn(bearer.uuid, fallReceiptRef(card));
  return {
    text: t(`FL.Upkeep.ended.${verb !== "fall" ? "stop" : actor.uuid ? "fall" : "gone"}`, {
      payer: nameFor(actor),
      bearer: nameFor(bearer),
      name: condition.name,
    }),
    undone: receipt?.undone ? undoneText(receipt) : null,
    canUndo: game.user.isGM && actor.uuid !== "" && isStanding(receipt),
  };
}

export const conditionOrderKind: CardKind<ConditionOrderCard> = {
  draw: { template: "condition-order", view },
  buttons: (card) => ({ undo: () => orderAsGM(card, "undo") }),
  steps: conditionOrderSteps,
};
