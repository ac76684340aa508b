import { answerOffer, standAlone, takeOffer } from "../../actions/conditions/give.ts";
import type { CardKind } from "../../cards/registry.ts";
import type { ConditionOfferCard } from "../../data/message/condition-cards.ts";
import { requireActor } from "../../platform/lookup.ts";
import { offerView } from "../views/condition-offer.ts";

export const conditionOfferKind: CardKind<ConditionOfferCard> = {
  draw: {
    template: "condition-offer",
    view: offerView,
  },
  buttons: (card) => ({
    answer: async ({ dataset: { verb, uuid = "", name = "" } }) => {
      await answerOffer(card, verb === "apply" ? verb : "remove", requireActor({ uuid, name }));
    },
    applyToSelected: () => takeOffer(card),
    standAlone: () => standAlone(card.condition),
  }),
};
