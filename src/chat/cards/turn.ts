import type { TurnCard } from "../../data/message/turn.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { CardKind } from "../registry.ts";
import { dyingButtons } from "./dying.ts";

export const turnKind: CardKind<TurnCard> = {
  draw: { template: "turn", view: async (card) => (await import("../views/turn.ts")).turnView(card) },
  buttons: (card) => ({
    answerUpkeep: async ({ dataset }) => {
      const { answerUpkeep } = await import("../../actions/conditions/give.ts");
      await answerUpkeep(card, Number(dataset.index), dataset.verb === "stop" ? "stop" : "keep");
    },
    ...dyingButtons(card, card.actor),
  }),
  steps: (card) => {
    if (!card.parent.author?.isGM) throw new Refusal("FL.Refusal.gmOnly");
    const actor = findActor(card.actor.uuid);
    if (!actor) return [];
    const steps = card.ticks.map((tick) => ({
      changes: actor,
      run: async (): Promise<object | undefined> =>
        (await import("../../actions/turns/turn-steps.ts")).moveDuration(card, actor, tick),
    }));
    if (!card.window && !card.vida.formula && !card.energia.formula) return steps;
    return [
      { changes: actor, run: async () => (await import("../../actions/turns/turn-steps.ts")).moveVitals(card, actor) },
      ...steps,
    ];
  },
};
