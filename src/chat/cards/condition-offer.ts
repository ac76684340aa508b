import { nameFor } from "../../actions/conditions/bearers.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { ConditionOrderCard, type ConditionOfferCard } from "../../data/message/condition-cards.ts";
import { requireActor } from "../../platform/lookup.ts";
import { canRead, mayActFor } from "../access.ts";
import type { CardKind } from "../registry.ts";
import { repliesTo } from "../thread.ts";
import { conditionView } from "../views/condition.ts";

/** The targets and whoever else took it, each by their latest answer. */
function bearersOf(card: ConditionOfferCard): (ActorRef & { applied: boolean })[] {
  const bearers = new Map(card.targets.map((target) => [target.uuid, { ...target, applied: false }]));
  for (const order of repliesTo(card, ConditionOrderCard)) {
    if (order.status !== "done" || !canRead(order)) continue;
    bearers.set(order.actor.uuid, { ...order.actor, applied: order.verb === "apply" });
  }
  return [...bearers.values()];
}

export const conditionOfferKind: CardKind<ConditionOfferCard> = {
  draw: {
    template: "condition-offer",
    view: (card) => ({
      condition: conditionView(card.condition),
      standsAlone: game.user.isGM && card.condition.duration.type === "counter",
      bearers: bearersOf(card).map((bearer) => ({ ...bearer, name: nameFor(bearer), mine: mayActFor(bearer) })),
    }),
  },
  buttons: (card) => {
    const answer = (verb: "apply" | "remove") => async (button: HTMLElement) => {
      const bearer = bearersOf(card).find(({ uuid }) => uuid === button.dataset.uuid);
      if (bearer)
        await (await import("../../actions/conditions/give.ts")).answerOffer(card, verb, requireActor(bearer));
    };
    return {
      apply: answer("apply"),
      remove: answer("remove"),
      applyToSelected: async () => (await import("../../actions/conditions/give.ts")).takeOffer(card),
      standAlone: async () => (await import("../../actions/conditions/give.ts")).standAlone(card.condition),
    };
  },
};
