/** The steps of the cards that give one condition or end one. */
import { mayActFor } from "../../cards/access.ts";
import type { Step } from "../../cards/registry.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { ConditionData } from "../../data/item/condition.ts";
import type { OrderCard } from "../../data/message/action.ts";
import type { ConditionOrderCard } from "../../data/message/condition-cards.ts";
import type { ReceiptRef } from "../../data/receipts.ts";
import { findActor, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { applyCondition, removeCondition } from "../conditions/apply.ts";
import { hasFallen } from "../conditions/upkeep.ts";
import { changeActor, undoActorChange } from "./change-actor.ts";

/** Names the receipt for a condition that ended because its payer fell. */
export function fallReceiptRef({ parent: message }: ConditionOrderCard): ReceiptRef {
  return { message, verb: "fall" };
}

async function carryOut(card: ConditionOrderCard): Promise<undefined> {
  const { verb, bearer, itemId, condition, payer, img } = card;
  const ownsActor = mayActFor(bearer, card.parent.author);
  if (verb === "apply") {
    if (!ownsActor) throw new Refusal("FL.Refusal.notOwner", { name: bearer.name });
    if (!/^[a-z\d]{16}$/i.test(itemId)) throw new Refusal("FL.Card.unreadable");
    await applyCondition(requireActor(bearer), condition, { id: itemId, payer, img });
    return;
  }
  const actor = findActor(bearer.uuid);
  const held: object | undefined = actor?.items.get(itemId)?.system;
  if (!(held instanceof ConditionData)) return;
  const pays = held.duration.type === "active" && held.payer === card.actor.uuid;
  if (!ownsActor && !pays) throw new Refusal("FL.Refusal.notOwner", { name: bearer.name });
  const fighter = fighterOf(actor);
  if (verb !== "fall" || !fighter) return void (await removeCondition(actor, itemId));
  await changeActor(fighter, fallReceiptRef(card), (vitals) => ({ vitals, ends: [held.parent] }));
}

export function conditionOrderSteps(card: ConditionOrderCard): Step[] {
  return card.verb === "keep" ? [] : [{ changes: findActor(card.bearer.uuid), run: () => carryOut(card) }];
}

/** The GM gives back a condition that ended with a fall, once that fall has been undone or its payer has risen. */
export function undoFallSteps(card: ConditionOrderCard, { parent: order }: OrderCard): Step[] {
  if (!order.author?.isGM) throw new Refusal("FL.Refusal.gmOnly");
  if (hasFallen(requireActor(card.actor))) throw new Refusal("FL.Upkeep.stillDown", { name: card.actor.name });
  const bearer = requireActor(card.bearer);
  const request = { ...fallReceiptRef(card), askedBy: order };
  return [{ changes: bearer, run: async () => void (await undoActorChange(bearer, request)) }];
}
