import type { CardKind } from "../../cards/registry.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import type { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { t } from "../../platform/i18n.ts";
import { conditionOrderSteps } from "../../play/conditions/order-steps.ts";

export const conditionOrderKind: CardKind<ConditionOrderCard> = {
  draw: {
    template: "condition-order",
    view: ({ verb, actor, bearer, condition }) => ({
      text: t(`FL.Upkeep.ended.${verb !== "fall" ? "stop" : actor.uuid ? "fall" : "gone"}`, {
        payer: nameFor(actor),
        bearer: nameFor(bearer),
        name: condition.name,
      }),
    }),
  },
  steps: conditionOrderSteps,
};
