/** Registers the cards of items that are shown, handed over or offered. */
import { answerHandOver, claim, returnRest, split, stashRest, undoClaim } from "../../actions/inventory/orders.ts";
import { defineCard } from "../../cards/registry.ts";
import { HandOverCard, ItemCard, LootOrderCard, RewardCard } from "../../data/message/inventory-cards.ts";
import { handOverSteps, lootOrderSteps, rewardSteps } from "../../play/inventory/steps.ts";
import { redrawWhere } from "../redraw.ts";
import { handOverView, itemCardView, rewardView } from "../views/inventory.ts";

export function defineInventoryCards(): void {
  defineCard("item", ItemCard, { draw: { template: "item", view: itemCardView } });
  defineCard("handOver", HandOverCard, {
    draw: { template: "hand-over", view: handOverView },
    buttons: (card) => ({ accept: () => answerHandOver(card, "accept"), undo: () => answerHandOver(card, "undo") }),
    steps: handOverSteps,
  });
  defineCard("reward", RewardCard, {
    draw: { template: "reward", view: rewardView },
    buttons: (card) => ({
      claim: ({ dataset }, { shiftKey }) => claim(card, dataset.lot, { ask: shiftKey }),
      split: ({ dataset }) => split(card, dataset.lot),
      undo: ({ dataset }) => undoClaim(card, dataset.claim),
      stash: () => stashRest(card),
      giveBack: () => returnRest(card),
    }),
    steps: rewardSteps,
  });
  defineCard("lootOrder", LootOrderCard, { steps: lootOrderSteps });
}

/** These cards show who still exists, who owns whom, and how far a hand-over that waits has got. */
export function keepInventoryCardsCurrent(): void {
  const redrawAll = (): void => redrawWhere((card) => card instanceof HandOverCard || card instanceof RewardCard);
  for (const hook of ["deleteActor", "deleteToken", "userConnected"] as const) Hooks.on(hook, redrawAll);
  Hooks.on("updateActor", (_actor, changes) => {
    if ("ownership" in changes) redrawAll();
    else if (!game.users.activeGM) redrawWhere((card) => card instanceof HandOverCard && card.status === "pending");
  });
}
