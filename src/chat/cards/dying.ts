import type { ActorRef, Card } from "../../data/message/card.ts";
import type { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import type { Buttons, CardKind } from "../registry.ts";

/** The buttons of any card about someone who is down. */
export function dyingButtons(card: Card, fallen: ActorRef): Buttons {
  return {
    rescue: async (_button, event) =>
      (await import("../../actions/dying/rescue.ts")).rescue(requireActor(fallen), { skipDialog: event.shiftKey }),
    undoRescue: async () => (await import("../../actions/dying/rescue.ts")).answerAsGM("undo", card),
    revive: async () => (await import("../../actions/dying/rule-death.ts")).undoDeath(requireActor(fallen)),
    startOrder: async () => (await import("../../actions/dying/start-order.ts")).startTurnOrder(requireActor(fallen)),
  };
}

export const dyingOrderKind: CardKind<DyingOrderCard> = {
  draw: {
    template: "dying",
    game: "lua",
    view: async (card) => (await import("../views/rescue.ts")).dyingOrderView(card),
  },
  buttons: (card) => ({
    ...dyingButtons(card, card.fallen),
    allow: async () => (await import("../../actions/dying/rescue.ts")).allowRescue(card),
    deny: async () => (await import("../../actions/dying/rescue.ts")).answerAsGM("deny", card),
  }),
  steps: (card) =>
    card.verb === "undo"
      ? [{ changes: null, run: async () => (await import("../../actions/dying/rescue-steps.ts")).takeBackRescue(card) }]
      : [],
};

export const rescueKind: CardKind<RescueCard> = {
  draw: { template: "dying", game: "lua", view: async (card) => (await import("../views/rescue.ts")).rescueView(card) },
  buttons: (card) => dyingButtons(card, card.fallen),
  steps: (card) => [
    {
      changes: findActor(card.fallen.uuid),
      run: async () => (await import("../../actions/dying/rescue-steps.ts")).carryOutRescue(card),
    },
  ],
};
