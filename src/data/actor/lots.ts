/** A lot is some amount of one item or one currency, as a card stores it while it changes hands. */
import { gameOf, type GameId } from "../../platform/game-choice.ts";
import { derivedId } from "../../platform/ids.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { coinsOf, currenciesOf, currencyLabel } from "./inventory.ts";
import { group, integer, list, text, type ValuesOf } from "../fields.ts";
import { currencyIn, currencyKey } from "../inventory-receipts.ts";
import { countOf, isStack, unitOf } from "../item/count.ts";
import { byPlace } from "../items-of.ts";

type Item = Item.Implementation;

const lotSchema = () => ({
  /** `currencyKey` for coins. For an item, a digest that is the same for all that are alike. */
  key: text(),
  name: text(),
  img: text(),
  /** Coins, items, or a consumable's uses. */
  amount: integer(),
  /** How much of `amount` is one item. */
  unit: integer(1),
  /** The item's type, its id on the actor that it leaves, and its data as JSON. Blank for coins. */
  type: text(),
  itemId: text(),
  data: text(),
});
export type Lot = ValuesOf<ReturnType<typeof lotSchema>>;

export const lotsField = () => list(group(lotSchema()));

/** Items are alike if only their count, and whether they are worn, differs. */
export function likenessOf(item: Item): string {
  const { type, name, img, system, effects } = item.toObject();
  const fields = Object.entries(system).filter(([field]) => !["quantity", "used", "equipped"].includes(field));
  return derivedId(type, name, img ?? "", JSON.stringify(fields), ...effects.map((effect) => effect.name));
}

export function itemLot(item: Item, amount = countOf(item)): Lot {
  const { type, name, img, system, effects, flags, _stats } = item.toObject();
  const compendiumSource = item.pack && !item.actor ? item.uuid : _stats.compendiumSource;
  const data = { type, name, img, system, effects, flags, _stats: { compendiumSource } };
  Reflect.deleteProperty(Object(Reflect.get(flags, SYSTEM_ID)), "counted");
  const identity = { key: likenessOf(item), type, name, img: img ?? "", itemId: item.id ?? "" };
  return { ...identity, amount, unit: unitOf(item), data: JSON.stringify(data) };
}

/** A lot as its holder has it now, since its item may have been edited while a dialog was open. */
export function asHeldNow(lot: Lot, holder: Actor.Implementation | null): Lot {
  const item = holder?.items.get(lot.itemId);
  return item && likenessOf(item) !== lot.key ? itemLot(item) : lot;
}

export function coinLot(id: string, amount: number, gameId: GameId): Lot {
  const name = currencyLabel(id, gameId);
  return { key: currencyKey(id), name, img: "", amount, unit: 1, type: "", itemId: "", data: "" };
}

/** How many items or coins a lot is. One that is partly used counts. */
export function quantityIn({ amount, unit }: Lot): number {
  return Math.ceil(amount / unit);
}

/** So many items or coins of a lot. Whole items go first. */
export function partOf(lot: Lot, quantity: number): Lot {
  return { ...lot, amount: Math.min(lot.amount, quantity * lot.unit) };
}

/** A currency goes by its present name. */
export function lotName({ key, name }: Lot, gameId: GameId): string {
  return currencyIn(key) ? currencyLabel(currencyIn(key), gameId) : name;
}

/** What can be taken from an actor as loot. A creature's weapons may be its claws, so only a stash gives weapons. */
export function lootOn(actor: Actor.Implementation): Lot[] {
  const isLoot = (item: Item): boolean =>
    isStack(item) || item.type === "gear" || (item.type.endsWith("Weapon") && !("vida" in actor.system));
  return [
    ...actor.items
      .filter(isLoot)
      .sort(byPlace)
      .map((item) => itemLot(item)),
    ...currenciesOf(actor).map((id) => coinLot(id, coinsOf(actor, id), gameOf(actor.type))),
  ].filter(({ amount }) => amount > 0);
}
