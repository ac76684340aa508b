import { conditionsApi } from "../actions/conditions/api.ts";
import { dropItemOnScene } from "../actions/conditions/give.ts";
import { badgeArt, counterArt, dyingArt } from "../canvas/duration-art.ts";
import { addTokenArt } from "../canvas/token-art.ts";
import { defineCard } from "../cards/registry.ts";
import { defineCounterCommand } from "../chat/commands/counter.ts";
import { conditionOfferKind } from "../chat/kinds/condition-offer.ts";
import { conditionOrderKind } from "../chat/kinds/condition-order.ts";
import { dyingOrderKind, rescueKind } from "../chat/kinds/dying.ts";
import { turnKind } from "../chat/kinds/turn.ts";
import { redrawWhere } from "../chat/redraw.ts";
import { luaFighterOf } from "../data/actor/fighter.ts";
import { combatantsOf } from "../data/actor/in-play.ts";
import { ConditionData } from "../data/item/condition.ts";
import { ConditionOfferCard, ConditionOrderCard } from "../data/message/condition-cards.ts";
import { DyingOrderCard, RescueCard } from "../data/message/dying-cards.ts";
import { TurnCard } from "../data/message/turn.ts";
import { addToApi } from "../platform/api.ts";
import { onItemChange } from "../platform/item-hooks.ts";
import { findActor } from "../platform/lookup.ts";
import { attempt } from "../platform/refusal.ts";
import { watchTurns } from "../play/turns/watch.ts";
import { decorateTracker } from "../windows/combat-tracker.ts";
import { registerStatuses } from "./statuses.ts";

function onCanvasDrop(data: { x: number; y: number; type?: unknown; uuid?: unknown }): void {
  const { type, uuid, x, y } = data;
  if (type !== "Item" || typeof uuid !== "string") return;
  void attempt(async () => dropItemOnScene(uuid, { x, y }));
}

function redrawDeathWindow(actor: Actor.Implementation): void {
  if (!luaFighterOf(actor)) return;
  redrawWhere((card) =>
    card instanceof TurnCard
      ? card.window > 0 && card.actor.uuid === actor.uuid
      : card instanceof DyingOrderCard && card.fallen.uuid === actor.uuid,
  );
  if (combatantsOf(actor).length) void ui.combat?.render();
}

/** A payer's sheet and turn card list conditions that are stored on someone else. */
function redrawUpkeep({ system }: { system: object }): void {
  if (!(system instanceof ConditionData) || !system.payer) return;
  for (const app of Object.values(findActor(system.payer)?.apps ?? {})) void app.render();
  redrawWhere((card) => card instanceof TurnCard && card.upkeep.length > 0);
}

function redrawCombatants(combat: Combat.Implementation): void {
  redrawWhere((card) => card instanceof DyingOrderCard);
  for (const { actor } of combat.combatants) for (const app of Object.values(actor?.apps ?? {})) void app.render();
}

export function registerConditions(): void {
  defineCard("turn", TurnCard, turnKind);
  defineCard("conditionOffer", ConditionOfferCard, conditionOfferKind);
  defineCard("conditionOrder", ConditionOrderCard, conditionOrderKind);
  defineCard("dyingOrder", DyingOrderCard, dyingOrderKind);
  defineCard("rescue", RescueCard, rescueKind);
  defineCounterCommand();
  addTokenArt(dyingArt);
  addTokenArt(badgeArt);
  addTokenArt(counterArt);
  registerStatuses();
  watchTurns();
  Hooks.on("dropCanvasData", (_canvas, data) => onCanvasDrop(data));
  Hooks.on("renderCombatTracker", (tracker, element) => decorateTracker(tracker.viewed, element));
  Hooks.on("userConnected", () => void ui.combat?.render());
  Hooks.on("updateActor", redrawDeathWindow);
  onItemChange(redrawUpkeep);
  Hooks.on("updateCombat", (combat, changes) => void ("round" in changes && redrawCombatants(combat)));
  Hooks.on("deleteCombat", redrawCombatants);
  addToApi({ conditions: conditionsApi });
}
