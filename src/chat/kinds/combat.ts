/** Registers the cards of a fight in both games: their templates, buttons and steps. */
import { clash, defend, defendForOpponents } from "../../actions/combat/lua-defend.ts";
import { addTargets, apply, release, undo } from "../../actions/combat/orders.ts";
import { react, reactForOpponents, skipReaction } from "../../actions/combat/rift-react.ts";
import { showToken } from "../../canvas/show-token.ts";
import { type Buttons, defineCard } from "../../cards/registry.ts";
import { allReplies } from "../../cards/replies.ts";
import { type TargetResult, targetResultsOf } from "../../cards/target-results.ts";
import { type ActionCard, isActionCard, OrderCard } from "../../data/message/action.ts";
import { LuaDefenceCard, LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RestCard } from "../../data/message/rest.ts";
import { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { onItemChange } from "../../platform/item-hooks.ts";
import { costSteps, immediateSteps, orderSteps, reactionSteps } from "../../play/combat/steps.ts";
import { RuleError } from "../../rules/index.ts";
import { redrawWhere } from "../redraw.ts";
import { actionView } from "../views/action.ts";
import { techniqueView } from "../views/lua-technique.ts";
import { attackView, healingView } from "../views/rift-attack.ts";

/** A button names its target in `data-uuid`. A button without it acts on all targets. */
function sharedButtons(card: ActionCard): Buttons {
  return {
    apply: ({ dataset }) => apply(card, "apply", dataset.uuid),
    half: ({ dataset }) => apply(card, "half", dataset.uuid),
    heal: ({ dataset }) => apply(card, "heal", dataset.uuid),
    undo: ({ dataset }) => undo(card, dataset.uuid),
    release: ({ dataset }) => release(card, dataset.uuid),
    addTargets: () => addTargets(card),
    locate: ({ dataset }) => showToken(dataset.uuid),
  };
}

export function defineCombatCards(): void {
  defineCard("riftAttack", RiftAttackCard, {
    draw: { template: "exchange", game: "rift", view: attackView },
    buttons: (card) => ({
      ...sharedButtons(card),
      react: ({ dataset }, { shiftKey }) => react(card, dataset.uuid, dataset.choice, shiftKey),
      skipReaction: ({ dataset }) => skipReaction(card, dataset.uuid),
      answerAll: () => reactForOpponents(card),
    }),
  });
  defineCard("riftReaction", RiftReactionCard, {});
  defineCard("riftHealing", RiftHealingCard, {
    draw: { template: "exchange", game: "rift", view: healingView },
    buttons: sharedButtons,
  });
  defineCard("luaTechnique", LuaTechniqueCard, {
    draw: {
      template: "exchange",
      game: "lua",
      view: techniqueView,
    },
    buttons: (card) => ({
      ...sharedButtons(card),
      defend: ({ dataset }, { shiftKey }) => defend(card, dataset.uuid, dataset.choice, shiftKey),
      clash: ({ dataset }) => clash(card, dataset.uuid, dataset.choice),
      answerAll: () => defendForOpponents(card),
    }),
    steps: (card) => costSteps(card),
  });
  defineCard("luaDefence", LuaDefenceCard, { steps: reactionSteps });
  defineCard("rest", RestCard, {
    draw: { template: "rest", view: actionView },
    buttons: sharedButtons,
    steps: immediateSteps,
  });
  defineCard("order", OrderCard, { steps: orderSteps });
}

/** Whether a card waits for the executor or for a reaction. With an actor, only that actor's reaction counts. */
function isLive(card: ActionCard, actor?: Actor.Implementation | null): boolean {
  const awaits = ({ waiting, target }: TargetResult): boolean =>
    waiting && (actor === undefined || target.uuid === actor?.uuid);
  try {
    return allReplies(card).some(({ status }) => status === "pending") || targetResultsOf(card).some(awaits);
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

/** Redraws waiting cards when a sheet changes their odds, or when a GM connects or leaves. */
export function keepCombatCardsCurrent(): void {
  const refresh = (actor?: Actor.Implementation | null): void =>
    redrawWhere((card) => isActionCard(card) && isLive(card, actor));
  Hooks.on("updateActor", refresh);
  Hooks.on("userConnected", () => refresh());
  onItemChange((item) => refresh(item.actor));
}
