import { takesFrom } from "../../actions/inventory/hand-over.ts";
import { mayTakeFrom } from "../../cards/transfers.ts";
import { fighterOf, luaFighterOf } from "../../data/actor/fighter.ts";
import { coinsOf, currenciesOf, currencyLabel, isParty } from "../../data/actor/inventory.ts";
import { currencyKey } from "../../data/inventory-receipts.ts";
import { countOf, isStack, quantityOf, unitOf } from "../../data/item/count.ts";
import { MAX_QUANTITY } from "../../data/item/loot.ts";
import { byPlace } from "../../data/items-of.ts";
import { lootOn } from "../../data/actor/lots.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { isUsedUp } from "../../play/inventory/counts.ts";
import { factsAbout, itemSummary } from "../../ui/item-facts.ts";

type Actor = Actor.Implementation;

interface InventoryRow {
  id: string | null;
  name: string;
  img: string | null;
  summary: string;
  isStack: boolean;
  quantity: number;
  isEmpty: boolean;
  /** What is left of the one that is open, if each has several uses. */
  uses: string;
  canUse: boolean;
  /** Null if it cannot be worn here. */
  worn: { on: boolean } | null;
}

/** What `fl-inventory` shows. */
export interface InventoryView {
  /** What the GM's actors carry is a secret until it is offered, even from a player who may read their sheets. */
  isSecret: boolean;
  coins: { id: string; key: string; name: string; amount: number }[];
  groups: { id: string; addable: string; rows: InventoryRow[] }[];
  most: number;
  /** `take` for a player at the party's stash, `give` for any other owner, and otherwise "". */
  handing: string;
  canOffer: boolean;
}

function rowOf(item: Item.Implementation, isFighter: boolean): InventoryRow {
  const { id, name, img, type } = item;
  const [count, unit] = [countOf(item), unitOf(item)];
  return {
    ...{ id, name, img, summary: type === "consumable" ? factsAbout(item).sentence : itemSummary(item) },
    isStack: isStack(item),
    quantity: quantityOf(item),
    isEmpty: count === 0,
    uses: unit > 1 && count > 0 ? t("FL.Combat.usesLeft", { left: count % unit || unit, uses: unit }) : "",
    canUse: isFighter && type === "consumable" && count > 0,
    worn: isFighter && type === "gear" ? { on: Reflect.get(item.system, "equipped") === true } : null,
  };
}

function hidesInventory(actor: Actor): boolean {
  return !actor.isOwner && !actor.hasPlayerOwner && !isParty(actor) && !actor.pack;
}

/** A fighter's weapons, and its gear in A Dança da Lua, are listed elsewhere on its sheet. */
export function inventoryView(actor: Actor, isEditing: boolean): InventoryView {
  const isFighter = fighterOf(actor) !== null;
  const isInWorld = findActor(actor.uuid) !== null;
  const groups = [
    { id: "consumables", addable: "consumable", types: ["consumable"] },
    { id: "weapons", addable: "", types: isFighter ? [] : ["riftWeapon", "luaWeapon"] },
    { id: "gear", addable: "gear", types: luaFighterOf(actor) ? [] : ["gear"] },
    { id: "items", addable: "loot", types: ["loot"] },
  ];
  return {
    isSecret: hidesInventory(actor),
    coins: currenciesOf(actor).map((id) => {
      return { id, key: currencyKey(id), name: currencyLabel(id, gameOf(actor.type)), amount: coinsOf(actor, id) };
    }),
    groups: groups.flatMap(({ id, addable, types }) => {
      const items = actor.items
        .filter((item) => types.includes(item.type) && (isEditing || !isUsedUp(item)))
        .sort(byPlace);
      const isShown = items.length > 0 || (addable && types.length > 0);
      return isShown ? { id, addable, rows: items.map((item) => rowOf(item, isFighter)) } : [];
    }),
    most: MAX_QUANTITY,
    handing: !isInWorld || !mayTakeFrom(actor) ? "" : takesFrom(actor) ? "take" : "give",
    canOffer: isInWorld && game.user.isGM && !actor.hasPlayerOwner && !isParty(actor) && lootOn(actor).length > 0,
  };
}
