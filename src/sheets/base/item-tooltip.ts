import { itemTooltip } from "../../ui/item-tooltip.ts";

/** The tooltips of an actor's items, by id. */
export async function itemTooltips({ items }: Actor.Implementation): Promise<Record<string, string>> {
  return Object.fromEntries(await Promise.all(items.map(async (item) => [item.id, await itemTooltip(item)])));
}
