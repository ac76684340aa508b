/** A consumable's use is its card's price. It is spent, and given back, in the update that writes that receipt. */
import type { SpentChange } from "../../data/actor/spent.ts";
import { recording } from "../../data/inventory-receipts.ts";
import { countOf } from "../../data/item/count.ts";
import type { CombatCard } from "../../data/message/action.ts";
import type { Receipt } from "../../data/receipts.ts";
import { Refusal } from "../../platform/refusal.ts";

type Actor = Actor.Implementation;

const CONSUMED = "consumed_";

/** `askedBy` is the card itself, or the order that applies it again after an undo. */
export function spendingUse(actor: Actor, card: CombatCard, askedBy: ChatMessage.Implementation): SpentChange {
  const { itemId, title } = card;
  const item = actor.items.get(itemId);
  if (item?.type !== "consumable" || countOf(item) === 0) {
    throw new Refusal("FL.Inventory.Refusal.usedUp", { name: card.actor.name, item: title });
  }
  const receipt = { kind: "use", move: `use ${askedBy.id}`, amounts: { [itemId]: -1 }, card: askedBy } as const;
  return { amounts: { [CONSUMED + itemId]: 1 }, update: recording(actor, receipt) };
}

/** The update that gives back the use that a receipt spent. It is empty if it spent none. */
export function returningUse(actor: Actor, { amounts, by }: Receipt): Record<string, unknown> {
  const item = actor.items.find(({ id }) => Boolean(amounts[CONSUMED + id]));
  return item?.id ? recording(actor, { kind: "use", move: `undo ${by}`, amounts: { [item.id]: 1 } }) : {};
}
