import { canRead, mayActFor } from "../../cards/access.ts";
import { repliesTo } from "../../cards/replies.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { type ConditionOfferCard, ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { conditionView } from "../../ui/condition.ts";

/** The targets and whoever else took it, each by their latest answer. */
function recipientsOf(card: ConditionOfferCard): (ActorRef & { applied: boolean })[] {
  const bearers = new Map(card.targets.map((target) => [target.uuid, { ...target, applied: false }]));
  for (const order of repliesTo(card, ConditionOrderCard)) {
    if (order.status !== "done" || !canRead(order)) continue;
    bearers.set(order.actor.uuid, { ...order.actor, applied: order.verb === "apply" });
  }
  return [...bearers.values()];
}

export function offerView(card: ConditionOfferCard): object {
  return {
    condition: conditionView(card.condition),
    standsAlone: game.user.isGM && card.condition.duration.type === "counter",
    bearers: recipientsOf(card).map((bearer) => ({ ...bearer, name: nameFor(bearer), mine: mayActFor(bearer) })),
  };
}
