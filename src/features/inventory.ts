import { use } from "../actions/combat/api.ts";
import { inventoryApi } from "../actions/inventory/api.ts";
import { dropOnToken } from "../actions/inventory/drop.ts";
import { returnsOf } from "../actions/inventory/orders.ts";
import { offerSpoils } from "../actions/inventory/reward.ts";
import { cardOf } from "../cards/registry.ts";
import { defineCommand } from "../chat/commands/registry.ts";
import { defineInventoryCards, keepInventoryCardsCurrent } from "../chat/kinds/inventory.ts";
import { HandOverCard, RewardCard } from "../data/message/inventory-cards.ts";
import { addToApi } from "../platform/api.ts";
import { defineItemUse } from "../platform/hotbar.ts";
import { t } from "../platform/i18n.ts";
import { attempt, notify, showingRefusals } from "../platform/refusal.ts";
import { addTokenTools } from "../platform/scene-tools.ts";
import { keepCountsStored } from "../play/inventory/counts.ts";

function onCanvasDrop(data: { x: number; y: number; type?: unknown; uuid?: unknown }, event: DragEvent): void {
  const { type, uuid, x, y } = data;
  if (type === "Item" && typeof uuid === "string") void attempt(() => dropOnToken(uuid, { x, y }, event));
}

/** A card holds whatever has left its giver and reached nobody, and deleting it would lose that. */
function keepCardsThatHoldItems(message: ChatMessage.Implementation): boolean {
  const card = cardOf(message);
  if (card instanceof HandOverCard && card.status === "pending") notify("warn", t("FL.Inventory.Refusal.inTransit"));
  else if (card instanceof RewardCard && returnsOf(card).length) notify("warn", t("FL.Inventory.Refusal.holdsLoot"));
  else return true;
  return false;
}

export function registerInventory(): void {
  defineInventoryCards();
  keepInventoryCardsCurrent();
  keepCountsStored();
  defineItemUse("consumable", showingRefusals(use));
  Hooks.on("preDeleteChatMessage", keepCardsThatHoldItems);
  Hooks.on("dropCanvasData", (_canvas, data, event) => onCanvasDrop(data, event));
  addTokenTools(() => [
    { name: "offerReward", title: "FL.Reward.offer", icon: "fa-gift", run: offerSpoils, gmOnly: true },
  ]);
  defineCommand({
    names: ["recompensa", "reward"],
    icon: "fa-gift",
    describe: ({ label }) => label || t("FL.Reward.title"),
    run: () => offerSpoils(),
  });
  addToApi({ inventory: inventoryApi });
}
