/** Registers the cards of a fight in both games: their templates, buttons and steps. */
import { answerWith, defend, luaAnswers } from "../../actions/combat/lua-defend.ts";
import { addTargets, apply, applyOwnResults, release, undo } from "../../actions/combat/orders.ts";
import { answerAsUsual, answerForOpponents } from "../../actions/combat/reactions.ts";
import { react, riftAnswers, skipReaction } from "../../actions/combat/rift-react.ts";
import { showToken } from "../../canvas/show-token.ts";
import { type Buttons, defineCard } from "../../cards/registry.ts";
import { firstCardOf } from "../../cards/replies.ts";
import { type ActionCard, OrderCard } from "../../data/message/action.ts";
import { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import { ConsumableCard } from "../../data/message/consumable.ts";
import { LuaDefenceCard, LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RestCard } from "../../data/message/rest.ts";
import { RiftAbilityCard, RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { TurnCard } from "../../data/message/turn.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { orderSteps, reactionSteps, restSteps, useSteps } from "../../play/combat/steps.ts";
import { undoFallSteps } from "../../play/combat/condition-steps.ts";
import { turnOrderSteps } from "../../play/turns/turn-steps.ts";
import { redraw } from "../redraw.ts";
import { abilityView } from "../views/ability.ts";
import { actionView } from "../views/action.ts";
import { summarised } from "../views/action-summary.ts";
import { techniqueView } from "../views/lua-technique.ts";
import { attackView, healingView, untestedView } from "../views/rift-attack.ts";
import { toggleUnfolded } from "../views/unfolded.ts";

/** A button names its target in `data-uuid`. A button without it acts on all targets. */
function sharedButtons(card: ActionCard): Buttons {
  return {
    apply: ({ dataset }) => apply(card, "apply", dataset.uuid),
    half: ({ dataset }) => apply(card, "half", dataset.uuid),
    heal: ({ dataset }) => apply(card, "heal", dataset.uuid),
    undo: ({ dataset }) => undo(card, dataset.uuid),
    release: ({ dataset }) => release(card, dataset.uuid),
    applyOwn: () => applyOwnResults(card),
    unfold: ({ dataset }) => {
      toggleUnfolded(card, dataset.uuid, dataset.choice);
      redraw(card);
    },
    addTargets: () => addTargets(card),
    locate: ({ dataset }) => showToken(dataset.uuid),
  };
}

/** A character's dialog opens first, and a creature rolls at once. Shift does the opposite, as on their sheets. */
function opensDialog(uuid: string | undefined, shift: boolean): boolean {
  return shift === (findActor(uuid)?.type === "riftCreature");
}

export function defineCombatCards(): void {
  defineCard("riftAttack", RiftAttackCard, {
    draw: { template: "action", game: "rift", view: (card) => summarised(attackView(card)) },
    buttons: (card) => ({
      ...sharedButtons(card),
      react: ({ dataset }, { shiftKey }) =>
        react(card, dataset.uuid, dataset.choice, { ask: opensDialog(dataset.uuid, shiftKey) }),
      makeUsual: ({ dataset }) => answerAsUsual(riftAnswers(card), dataset.uuid, dataset.choice),
      skipReaction: ({ dataset }) => skipReaction(card, dataset.uuid),
      answerAll: () => answerForOpponents(riftAnswers(card)),
    }),
    steps: useSteps,
  });
  defineCard("riftReaction", RiftReactionCard, { steps: reactionSteps });
  defineCard("riftHealing", RiftHealingCard, {
    draw: { template: "action", game: "rift", view: (card) => summarised(healingView(card)) },
    buttons: sharedButtons,
    steps: useSteps,
  });
  defineCard("riftAbility", RiftAbilityCard, {
    draw: { template: "action", game: "rift", view: (card) => summarised(untestedView(card)) },
    buttons: sharedButtons,
    steps: useSteps,
  });
  defineCard<LuaTechniqueCard>("luaTechnique", LuaTechniqueCard, {
    draw: { template: "action", game: "lua", view: (card) => summarised(techniqueView(card)) },
    buttons: (card) => ({
      ...sharedButtons(card),
      defend: ({ dataset }, { shiftKey }) => defend(card, dataset.uuid, dataset.choice, shiftKey),
      clash: ({ dataset }) => answerWith(card, dataset.uuid, dataset.choice),
      react: ({ dataset }) => answerWith(card, dataset.uuid, dataset.choice),
      makeUsual: ({ dataset }) => answerAsUsual(luaAnswers(card), dataset.uuid, dataset.choice),
      answerAll: () => answerForOpponents(luaAnswers(card)),
    }),
    steps: useSteps,
  });
  defineCard("luaDefence", LuaDefenceCard, { steps: reactionSteps });
  defineCard<ConsumableCard>("consumable", ConsumableCard, {
    draw: { template: "action", view: (card) => summarised(abilityView(card, actionView(card))) },
    buttons: sharedButtons,
    steps: useSteps,
  });
  defineCard("rest", RestCard, {
    draw: {
      template: "rest",
      view: (card) => summarised({ ...actionView(card), head: { title: t("FL.Combat.rest") } }),
    },
    buttons: sharedButtons,
    steps: restSteps,
  });
  defineCard("order", OrderCard, {
    steps: (order) => {
      const first = firstCardOf(order);
      if (first instanceof ConditionOrderCard) return undoFallSteps(first, order);
      return first instanceof TurnCard ? turnOrderSteps(first, order) : orderSteps(order);
    },
  });
}
