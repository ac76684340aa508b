import { canRead, mayActFor } from "../../cards/access.ts";
import { repliesTo } from "../../cards/replies.ts";
import { nameFor } from "../../data/actor/secrets.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { type ConditionOfferCard, ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { conditionView } from "../../ui/condition.ts";

interface OfferView {
  condition: ReturnType<typeof conditionView>;
  /** The GM may make a free-standing counter of it. */
  standsAlone: boolean;
  recipients: (ActorRef & { applied: boolean; mine: boolean })[];
}

/** The targets and whoever else took it, each by their latest answer. */
function recipientsOf(card: ConditionOfferCard): (ActorRef & { applied: boolean })[] {
  const recipients = new Map(card.targets.map((target) => [target.uuid, { ...target, applied: false }]));
  for (const order of repliesTo(card, ConditionOrderCard)) {
    if (order.status !== "done" || !canRead(order)) continue;
    recipients.set(order.actor.uuid, { ...order.actor, applied: order.verb === "apply" });
  }
  return [...recipients.values()];
}

export function offerView(card: ConditionOfferCard): OfferView {
  return {
    condition: conditionView(card.condition),
    standsAlone: game.user.isGM && card.condition.duration.type === "counter",
    recipients: recipientsOf(card).map((one) => ({ ...one, name: nameFor(one), mine: mayActFor(one) })),
  };
}
