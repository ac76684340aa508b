import { type FighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { dataOf } from "../../data/data-of.ts";
import { ConsumableData } from "../../data/item/consumable.ts";
import { ConsumableCard } from "../../data/message/consumable.ts";
import { callPreHook, callResultHook } from "../../platform/hooks.ts";
import { findActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { rollAbility } from "../../rolls/amounts.ts";
import { aimAbility, postAction, type UseOptions } from "./use-ability.ts";

/** Uses a consumable on the current targets, or on its owner. Its card spends the use. Null if the user backs out. */
export async function consume(
  fighter: FighterData,
  item: Item.Implementation,
  options: UseOptions = {},
): Promise<ConsumableCard | null> {
  const { parent: actor } = fighter;
  requireOwner(actor);
  const { ability, usesLeft, description } = dataOf(item, ConsumableData);
  if (usesLeft === 0) throw new Refusal("FL.Inventory.Refusal.usedUp", { name: actor.name, item: item.name });
  // An ability whose uses are counted is one that the executor must charge for.
  const use = { fighter, item, ability: { ...ability, uses: 1 } };
  const aimed = await aimAbility(use, options);
  const targets = aimed?.targets.flatMap(({ uuid }) => findActor(uuid) ?? []) ?? [];
  if (!aimed || !callPreHook("consume", actor, item, targets)) return null;
  const { use: rolled, rolls } = await rollAbility(ability);
  const facts = { ...rolled, description, game: luaFighterOf(actor) ? "lua" : "rift" };
  const card = await postAction(ConsumableCard, use, aimed, { facts, rolls });
  if (card) callResultHook("consume", actor, item, card.parent);
  return card;
}
