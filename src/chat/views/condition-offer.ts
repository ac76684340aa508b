import { nameFor } from "../../actions/conditions/bearers.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { ConditionOrderCard, type ConditionOfferCard } from "../../data/message/condition-cards.ts";
import { canRead, mayActFor } from "../access.ts";
import { repliesTo } from "../thread.ts";
import { conditionView } from "./condition.ts";

/** The targets and whoever else took it, each by their latest answer. */
function bearersOf(card: ConditionOfferCard): (ActorRef & { applied: boolean })[] {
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
    bearers: bearersOf(card).map((bearer) => ({ ...bearer, name: nameFor(bearer), mine: mayActFor(bearer) })),
  };
}
