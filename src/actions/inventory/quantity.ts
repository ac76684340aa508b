import { coinsOf, currencyLabel } from "../../data/actor/inventory.ts";
import { currencyIn } from "../../data/inventory-receipts.ts";
import { countOf, quantityOf, unitOf } from "../../data/item/count.ts";
import { checkQuantity } from "../../data/item/loot.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { Refusal } from "../../platform/refusal.ts";
import { addByHand } from "../../play/inventory/counts.ts";

/** Stores the quantity typed for an item or a currency: a number, or a change such as "+5" or "-3" as text. */
export async function typeQuantity(actor: Actor.Implementation, key: string, typed: unknown): Promise<void> {
  const currency = currencyIn(key);
  const item = actor.items.get(key);
  if (!item && !currency) throw new Refusal("FL.Refusal.itemGone");
  const before = item ? quantityOf(item) : coinsOf(actor, currency);
  const name = item?.name ?? currencyLabel(currency, gameOf(actor.type));
  const added = checkQuantity(typeof typed === "string" ? before + Number(typed) : typed, name) - before;
  await addByHand(actor, key, item ? Math.max(added * unitOf(item), -countOf(item)) : added);
}
