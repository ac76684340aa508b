import { byPlace } from "../../data/items-of.ts";

/** Foundry leaves this much room between `sort` values, so that a module can put an item between two others. */
const SORT_STEP = 100_000;

/**
 * Moves an item to another's place in their list. Foundry's own sorting compares `sort` values, which are all zero
 * until the first drag, so it could not move an item to the top.
 */
export async function moveItem(item: Item.Implementation, target: Item.Implementation): Promise<Item.Implementation[]> {
  const { actor } = item;
  if (!actor || item === target || item.type !== target.type) return [];
  const list: Item.Implementation[] = actor.items.filter(({ type }) => type === item.type).sort(byPlace);
  const moved = list.toSpliced(list.indexOf(item), 1).toSpliced(list.indexOf(target), 0, item);
  await actor.updateEmbeddedDocuments(
    "Item",
    moved.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP })),
  );
  return moved;
}
