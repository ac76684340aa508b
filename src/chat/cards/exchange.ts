/** The cards of both games' exchanges. What draws them and what their buttons do loads on first use. */
import type * as Orders from "../../actions/exchange/orders.ts";
import { answerSteps, costSteps, immediateSteps, orderSteps } from "../../actions/exchange/steps.ts";
import type * as Defences from "../../actions/lua/defend.ts";
import type * as Reactions from "../../actions/rift/react.ts";
import { isOpening, OrderCard, type Opening } from "../../data/message/exchange.ts";
import { LuaDefenceCard, LuaTechniqueCard } from "../../data/message/lua-technique.ts";
import { RestCard } from "../../data/message/rest.ts";
import { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { onItemChange } from "../../platform/item-hooks.ts";
import { RuleError } from "../../rules/index.ts";
import { boutsOf, type Bout } from "../exchange/bouts.ts";
import type * as RiftView from "../exchange/rift-view.ts";
import { redrawWhere } from "../redraw.ts";
import { defineCard, type Buttons } from "../registry.ts";
import { allReplies } from "../thread.ts";

const orders = (): Promise<typeof Orders> => import("../../actions/exchange/orders.ts");
const reactions = (): Promise<typeof Reactions> => import("../../actions/rift/react.ts");
const defences = (): Promise<typeof Defences> => import("../../actions/lua/defend.ts");
const riftView = (): Promise<typeof RiftView> => import("../exchange/rift-view.ts");

/** A button names its target in `data-uuid`. One that names none is for them all. */
function sharedButtons(card: Opening): Buttons {
  return {
    apply: async ({ dataset }) => (await orders()).apply(card, "apply", dataset.uuid),
    half: async ({ dataset }) => (await orders()).apply(card, "half", dataset.uuid),
    heal: async ({ dataset }) => (await orders()).apply(card, "heal", dataset.uuid),
    undo: async ({ dataset }) => (await orders()).undo(card, dataset.uuid),
    release: async ({ dataset }) => (await orders()).release(card, dataset.uuid),
    addTargets: async () => (await orders()).addTargets(card),
    locate: async ({ dataset }) => (await import("../../canvas/show-token.ts")).showToken(dataset.uuid),
  };
}

export function defineExchangeCards(): void {
  defineCard("riftAttack", RiftAttackCard, {
    draw: { template: "exchange", game: "rift", view: async (card) => (await riftView()).attackView(card) },
    buttons: (card) => ({
      ...sharedButtons(card),
      react: async ({ dataset }, { shiftKey }) =>
        (await reactions()).react(card, dataset.uuid, dataset.choice, shiftKey),
      takeTheBlow: async ({ dataset }) => (await reactions()).takeTheBlow(card, dataset.uuid),
      answerAll: async () => (await reactions()).reactForOpponents(card),
    }),
  });
  defineCard("riftReaction", RiftReactionCard, {});
  defineCard("riftHealing", RiftHealingCard, {
    draw: { template: "exchange", game: "rift", view: async (card) => (await riftView()).healingView(card) },
    buttons: sharedButtons,
  });
  defineCard("luaTechnique", LuaTechniqueCard, {
    draw: {
      template: "exchange",
      game: "lua",
      view: async (card) => (await import("../exchange/lua-view.ts")).techniqueView(card),
    },
    buttons: (card) => ({
      ...sharedButtons(card),
      defend: async ({ dataset }, { shiftKey }) =>
        (await defences()).defend(card, dataset.uuid, dataset.choice, shiftKey),
      clash: async ({ dataset }) => (await defences()).clash(card, dataset.uuid, dataset.choice),
      answerAll: async () => (await defences()).defendForOpponents(card),
    }),
    steps: (card) => costSteps(card),
  });
  defineCard("luaDefence", LuaDefenceCard, { steps: answerSteps });
  defineCard("rest", RestCard, {
    draw: { template: "rest", view: async (card) => (await import("../exchange/view.ts")).exchangeView(card) },
    buttons: sharedButtons,
    steps: immediateSteps,
  });
  defineCard("order", OrderCard, { steps: orderSteps });
}

/** Whether a card waits for the executor, or for an answer from this actor or, with none given, from anyone. */
function isLive(card: Opening, actor?: Actor.Implementation | null): boolean {
  const awaits = ({ waiting, target }: Bout): boolean =>
    waiting && (actor === undefined || target.uuid === actor?.uuid);
  try {
    return allReplies(card).some(({ status }) => status === "pending") || boutsOf(card).some(awaits);
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

/** Choices and odds follow the sheets, and what a card waits for follows who is online. */
export function keepExchangesCurrent(): void {
  const refresh = (actor?: Actor.Implementation | null): void =>
    redrawWhere((card) => isOpening(card) && isLive(card, actor));
  Hooks.on("updateActor", refresh);
  Hooks.on("userConnected", () => refresh());
  onItemChange((item) => refresh(item.actor));
}
