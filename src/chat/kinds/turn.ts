import { orderAsGM } from "../../actions/combat/orders.ts";
import { answerUpkeep } from "../../actions/conditions/give.ts";
import type { CardKind } from "../../cards/registry.ts";
import type { TurnCard } from "../../data/message/turn.ts";
import { turnSteps } from "../../play/turns/turn-steps.ts";
import { turnView } from "../views/turn.ts";
import { dyingButtons } from "./dying.ts";

export const turnKind: CardKind<TurnCard> = {
  draw: { template: "turn", view: turnView },
  buttons: (card) => ({
    answerUpkeep: async ({ dataset }) => {
      await answerUpkeep(card, Number(dataset.index), dataset.verb === "stop" ? "stop" : "keep");
    },
    undo: () => orderAsGM(card, "undo"),
    apply: () => orderAsGM(card, "apply"),
    ...dyingButtons(card, card.actor),
  }),
  steps: turnSteps,
};
