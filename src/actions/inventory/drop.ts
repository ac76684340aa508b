/** An item dropped on a sheet or a token. One that an actor carries is handed over, and any other is copied. */
import { actorAt } from "../../canvas/actor-at.ts";
import { hasInventory } from "../../data/actor/inventory.ts";
import { countOf, isCarried, isStack } from "../../data/item/count.ts";
import { itemLot, likenessOf } from "../../data/actor/lots.ts";
import type { Point } from "../../platform/grid.ts";
import { findActor, findDocument } from "../../platform/lookup.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { addByHand, stackLike } from "../../play/inventory/counts.ts";
import { requireRoom } from "../../play/inventory/transfer.ts";
import { handOverItem } from "./hand-over.ts";

type Actor = Actor.Implementation;
type Item = Item.Implementation;

/** Whether a drop moves the item. Ctrl or Alt copies it instead, as it does a file. */
export function isMoved(item: Item, event: DragEvent): boolean {
  return isCarried(item) && findActor(item.actor?.uuid) !== null && !event.ctrlKey && !event.altKey;
}

/** Gives an actor a copy of an item, on the stack of its like if there is one. */
export async function addCopy(actor: Actor, item: Item): Promise<void> {
  requireOwner(actor);
  const lot = itemLot(item);
  requireRoom(actor, actor.name, [lot]);
  const stack = isStack(item) ? stackLike(actor, likenessOf(item)) : undefined;
  if (stack?.id) await addByHand(actor, stack.id, countOf(item));
  else await actor.createEmbeddedDocuments("Item", [JSON.parse(lot.data)]);
}

export async function dropOnToken(uuid: string, point: Point, event: DragEvent): Promise<void> {
  const [item, to] = [await findDocument(uuid), actorAt(point, hasInventory)];
  if (!(item instanceof Item) || !isCarried(item) || !to || item.actor?.uuid === to.uuid) return;
  await (isMoved(item, event) ? handOverItem(item, { to, skipDialog: event.shiftKey }) : addCopy(to, item));
}
