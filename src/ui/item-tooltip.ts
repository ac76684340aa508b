import { renderTemplate } from "../platform/handlebars.ts";
import { enrichText } from "../platform/rich-text.ts";
import { factsAbout, type ItemFacts } from "./item-facts.ts";

interface ItemTooltip extends ItemFacts {
  /** Enriched HTML, without the secrets that this user may not read. */
  description: string;
}

/** The HTML that Foundry's tooltip shows over an item, on a sheet or on a card. */
export async function itemTooltip(item: Item.Implementation): Promise<string> {
  const { system } = item;
  const description = await enrichText("description" in system ? String(system.description) : "", item);
  return renderTemplate("sheets/item-tooltip", { ...factsAbout(item), description } satisfies ItemTooltip);
}

/** The tooltips of an actor's items, by id. */
export async function itemTooltips({ items }: Actor.Implementation): Promise<Record<string, string>> {
  return Object.fromEntries(await Promise.all(items.map(async (item) => [item.id, await itemTooltip(item)])));
}
