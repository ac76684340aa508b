import type { ConditionOfferCard } from "../../data/message/condition-cards.ts";
import { requireActor } from "../../platform/lookup.ts";
import type { CardKind } from "../registry.ts";

export const conditionOfferKind: CardKind<ConditionOfferCard> = {
  draw: {
    template: "condition-offer",
    view: async (card) => (await import("../views/condition-offer.ts")).offerView(card),
  },
  buttons: (card) => ({
    answer: async ({ dataset: { verb, uuid = "", name = "" } }) => {
      const { answerOffer } = await import("../../actions/conditions/give.ts");
      await answerOffer(card, verb === "apply" ? verb : "remove", requireActor({ uuid, name }));
    },
    applyToSelected: async () => (await import("../../actions/conditions/give.ts")).takeOffer(card),
    standAlone: async () => (await import("../../actions/conditions/give.ts")).standAlone(card.condition),
  }),
};
