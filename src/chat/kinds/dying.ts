import { allowRescue, replyAsGM, rescue } from "../../actions/dying/rescue.ts";
import { undoDeath } from "../../actions/dying/rule-death.ts";
import { startTurnOrder } from "../../actions/dying/start-order.ts";
import type { Buttons, CardKind } from "../../cards/registry.ts";
import type { ActorRef, Card } from "../../data/message/card.ts";
import type { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { carryOutRescue, undoRescue } from "../../play/dying/rescue-steps.ts";
import { dyingOrderView, rescueView } from "../views/rescue.ts";

/** The buttons of any card about someone who is down. */
export function dyingButtons(card: Card, fallen: ActorRef): Buttons {
  return {
    rescue: (_button, event) => rescue(requireActor(fallen), { skipDialog: event.shiftKey }),
    undoRescue: () => replyAsGM("undo", card),
    revive: () => undoDeath(requireActor(fallen)),
    startOrder: () => startTurnOrder(requireActor(fallen)),
  };
}

export const dyingOrderKind: CardKind<DyingOrderCard> = {
  draw: {
    template: "dying",
    game: "lua",
    view: dyingOrderView,
  },
  buttons: (card) => ({
    ...dyingButtons(card, card.fallen),
    allow: () => allowRescue(card),
    deny: () => replyAsGM("deny", card),
  }),
  steps: (card) => (card.verb === "undo" ? [{ changes: null, run: () => undoRescue(card) }] : []),
};

export const rescueKind: CardKind<RescueCard> = {
  draw: { template: "dying", game: "lua", view: rescueView },
  buttons: (card) => dyingButtons(card, card.fallen),
  steps: (card) => [
    {
      changes: findActor(card.fallen.uuid),
      run: () => carryOutRescue(card),
    },
  ],
};
