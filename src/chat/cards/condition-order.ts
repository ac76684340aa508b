import { applyCondition, removeCondition } from "../../actions/conditions/apply.ts";
import { nameFor } from "../../actions/conditions/bearers.ts";
import { ConditionData } from "../../data/item/condition.ts";
import type { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { t } from "../../platform/i18n.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { mayActFor } from "../access.ts";
import type { CardKind } from "../registry.ts";

async function carryOut(card: ConditionOrderCard): Promise<undefined> {
  const { verb, bearer, itemId, condition, payer, img } = card;
  const ownsBearer = mayActFor(bearer, card.parent.author);
  if (verb === "apply") {
    if (!ownsBearer) throw new Refusal("FL.Refusal.notOwner", { name: bearer.name });
    if (!/^[a-z\d]{16}$/i.test(itemId)) throw new Refusal("FL.Card.unreadable");
    await applyCondition(requireActor(bearer), condition, { id: itemId, payer, img });
    return;
  }
  const actor = findActor(bearer.uuid);
  const borne: object | undefined = actor?.items.get(itemId)?.system;
  if (!(borne instanceof ConditionData)) return;
  const pays = borne.duration.type === "active" && borne.payer === card.actor.uuid;
  if (!ownsBearer && !pays) throw new Refusal("FL.Refusal.notOwner", { name: bearer.name });
  await removeCondition(actor, itemId);
}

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
  steps: (card) => (card.verb === "keep" ? [] : [{ changes: findActor(card.bearer.uuid), run: () => carryOut(card) }]),
};
