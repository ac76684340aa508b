/**
 * How much of an item there is. A consumable is counted in uses, a plain item by its quantity, and anything else is one.
 *
 * An item stores its count together with the total of its actor's receipts that this count includes. The two are always
 * written together, so the receipts that it lacks can be added, whichever write landed last.
 */
import { SYSTEM_ID } from "../../platform/system.ts";
import { receiptsOf, totalMoved } from "../inventory-receipts.ts";

type Item = Item.Implementation;

const COUNTED = `flags.${SYSTEM_ID}.counted`;
const CARRIED_TYPES = ["loot", "consumable", "gear", "riftWeapon", "luaWeapon"];

/** Whether an item is a thing that can change hands, as a Traço, a technique or a condition cannot. */
export function isCarried({ type }: { type: string }): boolean {
  return CARRIED_TYPES.includes(type);
}

export function isStack({ type }: { type: string }): boolean {
  return type === "loot" || type === "consumable";
}

function stored(item: Item, path: string): unknown {
  return foundry.utils.getProperty(item._source, path);
}

/** How much one of it adds to its count. */
export function unitOf(item: Item): number {
  return item.type === "consumable" ? Math.max(1, Number(stored(item, "system.uses"))) : 1;
}

function storedCount(item: Item): number {
  if (!isStack(item)) return 1;
  const used = Math.min(Number(stored(item, "system.used") ?? 0), unitOf(item) - 1);
  return Math.max(0, Number(stored(item, "system.quantity")) * unitOf(item) - used);
}

function moved({ actor, id }: Item): number {
  return actor && id ? totalMoved(receiptsOf(actor), id) : 0;
}

/** What the receipts say has come or gone since the count was stored. A copy of an item starts afresh. */
export function uncounted(item: Item): number {
  const isOwn = stored(item, `${COUNTED}.uuid`) === item.uuid;
  return moved(item) - (item.actor && isOwn ? Number(stored(item, `${COUNTED}.total`)) : 0);
}

export function countOf(item: Item): number {
  return Math.max(0, storedCount(item) + uncounted(item));
}

/** How many there are, one that is partly used included. */
export function quantityOf(item: Item): number {
  return Math.ceil(countOf(item) / unitOf(item));
}

/** The fields of `system` that store a count. */
export function countFields(item: { type: string }, count: number, unit: number): object {
  const quantity = Math.ceil(count / unit);
  return item.type === "consumable" ? { quantity, used: quantity * unit - count } : isStack(item) ? { quantity } : {};
}

function allCounted(item: Item): Record<string, unknown> {
  return { [COUNTED]: { uuid: item.uuid, total: moved(item) } };
}

/** The update that stores the present count. */
export function storingCount(item: Item): Record<string, unknown> {
  return { system: countFields(item, countOf(item), unitOf(item)), ...allCounted(item) };
}

/** For `_preCreate`: a new item has the count that it is given, even if an earlier item had its id. */
export function startCount(item: Item): void {
  if (uncounted(item) !== 0) item.updateSource(allCounted(item));
}
