/** What an actor carries: its items, and its coins by currency. See `inventory-receipts.ts` for how they are counted. */
import { gameOf, type GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t, termLabel } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { notify } from "../../platform/refusal.ts";
import { house } from "../../rules/index.ts";
import { integer, keyed, type ValuesOf } from "../fields.ts";
import { currencyIn, currencyKey, inventoryReceiptsField, receiptsOf, totalMoved } from "../inventory-receipts.ts";
import { ConsumableData } from "../item/consumable.ts";
import { itemsOf } from "../items-of.ts";

type Actor = Actor.Implementation;

/** An actor with these fields can hold, give and receive. */
export const inventorySchema = () => ({
  /** Coins by currency id. A currency that the house rules drop keeps its entry. */
  currency: keyed(integer()),
  /** The total of the receipts that each amount in `currency` includes. */
  currencyCounted: keyed(integer()),
  inventoryReceipts: inventoryReceiptsField(),
});
type Inventory = ValuesOf<ReturnType<typeof inventorySchema>>;

export function hasInventory(actor: Actor | null | undefined): boolean {
  return actor !== null && actor !== undefined && "inventoryReceipts" in actor.system;
}

export function isParty(actor: { type: string } | null): boolean {
  return actor?.type === "party";
}

export function consumablesOf(actor: Actor): ConsumableData[] {
  return itemsOf(actor, ConsumableData);
}

export function listedCurrencies(gameId: GameId): string[] {
  return houseRules()[gameId].currencies.map(({ id }) => id);
}

/** A currency's present name. One that the house rules no longer list says so. */
export function currencyLabel(id: string, gameId: GameId): string {
  const entry = house.findEntry(houseRules()[gameId].currencies, id);
  return entry ? termLabel("Currency", id, entry.label) : t("FL.Common.unlisted", { id });
}

function storedIn(actor: Actor, field: Exclude<keyof Inventory, "inventoryReceipts">): Record<string, number> {
  return Reflect.get(actor._source.system, field) ?? {};
}

/** Unlinked tokens and copies inherit these totals without the receipts, so the key names the actor too. */
function countedKey(actor: Actor, id: string): string {
  return derivedId(actor.uuid, id);
}

function moved(actor: Actor, id: string): number {
  return totalMoved(receiptsOf(actor), currencyKey(id));
}

function uncounted(actor: Actor, id: string): number {
  return moved(actor, id) - (storedIn(actor, "currencyCounted")[countedKey(actor, id)] ?? 0);
}

export function coinsOf(actor: Actor, id: string): number {
  return Math.max(0, (storedIn(actor, "currency")[id] ?? 0) + uncounted(actor, id));
}

function everHeld(actor: Actor): string[] {
  const received = receiptsOf(actor).flatMap(({ amounts }) => Object.keys(amounts).map(currencyIn));
  return [...new Set([...Object.keys(storedIn(actor, "currency")), ...received])].filter(Boolean);
}

/** The currencies of the actor's game, and then any other that it has coins of. */
export function currenciesOf(actor: Actor): string[] {
  const held = everHeld(actor).filter((id) => coinsOf(actor, id) > 0);
  return [...new Set([...listedCurrencies(gameOf(actor.type)), ...held])];
}

/** The update that stores the coins that the receipts have moved. It is empty if they are all stored. */
export function storingCoins(actor: Actor): Record<string, number> {
  const behind = everHeld(actor).filter((id) => uncounted(actor, id) !== 0);
  return Object.fromEntries(
    behind.flatMap((id) => [
      [`system.currency.${id}`, coinsOf(actor, id)],
      [`system.currencyCounted.${countedKey(actor, id)}`, moved(actor, id)],
    ]),
  );
}

/** For `_preCreate` and `_preUpdate`: warns of a negative amount of coins, and `false` cancels the write. */
export function passesCoinCheck(actor: Actor, data: object): boolean {
  const amounts: unknown = foundry.utils.getProperty(data, "system.currency");
  const [id, value] = Object.entries(amounts ?? {}).find(([, amount]) => Number(amount) < 0) ?? [];
  if (id) notify("warn", t("FL.Inventory.Refusal.negative", { name: currencyLabel(id, gameOf(actor.type)), value }));
  return !id;
}
